"""dicelib lab, from the checkout and from real installs."""

import json
import os
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from dicelib.cli import main
from dicelib.commands import lab
from dicelib.contents import CHAPTERS, PACKAGE
from tests.browser.lab import wait_until_listening

FIRST, SECOND = (chapter.path for chapter in CHAPTERS[:2])
ROOT = PACKAGE.parent


def test_a_changed_notebook_is_never_overwritten(tmp_path, capsys):
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert "fresh copy" not in capsys.readouterr().out
    (tmp_path / FIRST.name).write_text("my work")
    (tmp_path / SECOND.name).unlink()

    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / FIRST.name).read_text() == "my work"
    assert (tmp_path / SECOND.name).read_bytes() == SECOND.read_bytes()
    said = capsys.readouterr().out
    assert FIRST.name in said and SECOND.name not in said and "fresh copy" in said


def test_fresh_copies_set_the_readers_own_aside(tmp_path):
    (tmp_path / "my-work.json").write_text("my answers")
    for n in (1, 2):
        (tmp_path / FIRST.name).write_text(f"my notes {n}")
        assert main(["lab", str(tmp_path), "--copy-only", "--fresh"]) == 0
        assert (tmp_path / FIRST.name).read_bytes() == FIRST.read_bytes()
    assert [path.read_text() for path in sorted(tmp_path.glob("earlier-*/*"))] == ["my notes 1", "my notes 2"]
    assert (tmp_path / "my-work.json").read_text() == "my answers"


def test_the_folder_may_be_the_one_that_the_book_is_installed_in(tmp_path, monkeypatch):
    book = tmp_path / ".venv" / "dicelib" / "notebooks"
    book.mkdir(parents=True)
    (book / "1.ipynb").write_text("a chapter")
    monkeypatch.setattr(lab, "NOTEBOOKS", book)
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / "1.ipynb").read_text() == "a chapter"


def git(folder, *words):
    subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@b", *words], cwd=folder, capture_output=True)


@pytest.mark.parametrize(
    "upgrade",
    [
        ["stash", "pull", "stash pop"],
        ["pull --autostash"],
        ["commit -am mine", "pull --no-rebase"],
        ["commit -am mine", "pull --rebase"],
    ],
    ids=str,
)
def test_edits_made_in_a_clone_carry_over_whole_and_once(upgrade, tmp_path, monkeypatch):
    origin, book, copy = tmp_path / "origin", tmp_path / "clone" / "notebooks", tmp_path / "copy"
    (origin / "notebooks").mkdir(parents=True)
    for name in ("1.ipynb", "2.ipynb"):
        (origin / "notebooks" / name).write_text("first edition")
    for command in ("init", "add .", "commit -m first", "clone . ../clone"):
        git(origin, *command.split())
    (origin / "notebooks" / "1.ipynb").write_text("second edition")
    git(origin, "commit", "-am", "second")
    mine = {"1.ipynb": "in conflict", "2.ipynb": "merged cleanly", "my tally.csv": "added"}
    for name, text in mine.items():
        (book / name).write_text(text)
    for command in upgrade:
        git(book, *command.split())
    assert "<<<<<<<" in (book / "1.ipynb").read_text()

    monkeypatch.setattr(lab, "NOTEBOOKS", book)
    assert main(["lab", str(copy), "--copy-only"]) == 0
    assert (copy / "1.ipynb").read_text() == "second edition" and (copy / "my tally.csv").read_text() == "added"
    besides = sorted(copy.glob("*-from-clone-*"))
    assert [path.read_text() for path in besides] == ["in conflict", "merged cleanly"]

    for path in besides:
        path.unlink()
    (copy / "my tally.csv").write_text("added to")
    assert main(["lab", str(copy), "--copy-only", "--fresh"]) == 0
    assert not list(copy.glob("*-from-clone-*")) and (copy / "my tally.csv").read_text() == "added to"


def test_a_file_is_not_a_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["lab", str(tmp_path / "notes")]) == 2
    assert "is a file" in capsys.readouterr().err


def run(*command, cwd):
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def serves_the_book_with_a_token(command, home):
    settings = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    with (home / "log").open("w") as log:
        server = subprocess.Popen(command, cwd=home, env=os.environ | settings, stdout=log, stderr=log)
    try:
        about = wait_until_listening(home / "RUNTIME", server)
        assert about["hostname"] == "127.0.0.1"
        assert FIRST.name in next(home.glob("RUNTIME/jpserver-*-open.html")).read_text()
        address = f"{about['url']}api/contents/{FIRST.name}"
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(address)
        assert json.load(urllib.request.urlopen(f"{address}?token={about['token']}"))["content"]["cells"]
        assert "dicelib.jupyter.server | extension was successfully loaded" in (home / "log").read_text()
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """Those of a new environment. The packages that one install of the book brings to it stay for the next."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    return folder / "env" / Path(sys.executable).parent.name


@pytest.mark.skipif(not os.environ.get("CI"), reason="builds a new environment: set CI=true to run it")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout(source, programs, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    pip = [sys.executable, "-m", "pip"]
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", ROOT, cwd=tmp_path)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip += ["--python", programs / "python"]
    run(*pip, "uninstall", "--yes", "counting-on-dice", cwd=tmp_path)
    run(*pip, "install", "--no-compile", "-c", ROOT / "requirements.txt", package, cwd=tmp_path)

    serves_the_book_with_a_token([programs / "dicelib", "lab", "--no-browser", "--port", "0"], tmp_path)
    assert all((tmp_path / "my-dice-book" / chapter.path.name).exists() for chapter in CHAPTERS)
    run(programs / "jupyter-execute", f"my-dice-book/{CHAPTERS[4].path.name}", cwd=tmp_path)
    assert "12.24" in run(programs / "dicelib", "odds", "4d6kh3", cwd=tmp_path)
    run(programs / "dicelib", "worksheet", "4", cwd=tmp_path)
    assert len(list(tmp_path.rglob("04*.pdf"))) == 2
