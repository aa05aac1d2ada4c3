"""dicelib lab: give the reader a copy of the book, and open it."""

import argparse
import itertools
import os
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

from dicelib import DiceError
from dicelib.contents import CHAPTERS, NOTEBOOKS
from dicelib.engine.wording import listed

Files = dict[Path, bytes]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path("my-dice-book"), help="default: my-dice-book")
    parser.add_argument("--fresh", action="store_true", help="move your changed files to a folder, and copy them anew")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="print the address instead of opening it")
    parser.add_argument("--port", type=int, help="default: the first free one from 8888")


def add_file(path: Path, content: bytes) -> bool:
    """Write a file unless there is one already, and say whether it was written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:  # x: fail rather than overwrite
            file.write(content)
    except FileExistsError:
        return False
    return True


def git(book: Path, *words: str) -> bytes:
    """What a git command prints in a clone's book. It is nothing if the command fails, or if there is no clone."""
    if not ((book.parent / ".git").exists() and shutil.which("git")):
        return b""
    return subprocess.run(["git", *words], cwd=book, capture_output=True).stdout


def git_names(book: Path, command: str, *options: str) -> set[Path]:
    return {Path(os.fsdecode(name)) for name in git(book, command, "-z", *options).split(b"\0") if name}


def read_book(book: Path, folder: Path) -> tuple[Files, Files]:
    """The book's own files, and those that a reader has changed or added in a clone."""
    files = {}
    for path in sorted(book.rglob("*")):
        name = path.relative_to(book)
        is_hidden = any(part.startswith((".", "__pycache__")) for part in name.parts)
        is_in_the_copy = folder.is_relative_to(book) and path.is_relative_to(folder)
        if path.is_file() and not is_hidden and not is_in_the_copy:
            files[name] = path.read_bytes()

    # A pull or a popped stash may have stopped at a conflict, whose marks would make a notebook unreadable.
    is_merging = git(book, "rev-parse", "--verify", "--quiet", "MERGE_HEAD")
    edition, readers_side = ("MERGE_HEAD", ":2") if is_merging else ("HEAD", ":3")
    changed = git_names(book, "diff", "--name-only", "--relative", edition) | git_names(book, "ls-files", "--others")
    edits = {}
    for name in sorted(changed & files.keys()):
        as_it_stands = files.pop(name)
        edits[name] = git(book, "cat-file", "blob", f"{readers_side}:./{name.as_posix()}") or as_it_stands
        if original := git(book, "cat-file", "blob", f"{edition}:./{name.as_posix()}"):
            files[name] = original
    return files, edits


def copy_book(files: Files, folder: Path) -> list[Path]:
    """Add whichever of the files the folder lacks. Return those that it has in a different form."""
    for name, content in files.items():
        add_file(folder / name, content)
    return sorted(name for name, content in files.items() if (folder / name).read_bytes() != content)


def set_aside(names: list[Path], folder: Path) -> Path:
    """Move files into a new folder inside their own, and return it."""
    aside = next(path for n in itertools.count(1) if not (path := folder / f"earlier-{n}").exists())
    for name in names:
        (aside / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).rename(aside / name)
    return aside


def carry_over(edits: Files, folder: Path) -> list[Path]:
    """Add a clone's edits to the copy, under a new name where theirs is taken. Return the names that they got."""
    added = []
    for name, content in edits.items():
        checksum = f"{zlib.crc32(os.fsencode(name) + content):08x}"
        # Each version is carried once, however the reader goes on to change, rename or delete it.
        done = folder / ".carried-over" / checksum
        is_taken = (folder / name).exists() and (folder / name).read_bytes() != content
        place = name.with_stem(f"{name.stem}-from-clone-{checksum}") if is_taken else name
        if not done.exists() and add_file(folder / place, content):
            added.append(place)
        add_file(done, b"")
    return added


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.folder.expanduser().resolve()
    if folder.exists() and not folder.is_dir():
        raise DiceError(f"{folder} is a file, so name a folder for the book instead.")
    files, edits = read_book(NOTEBOOKS, folder)
    different = copy_book(files, folder)
    print(f"The book is in {folder}")
    if different:
        named = listed(map(str, different), last="and", most=4)
        if arguments.fresh:
            print(f"Moved your own {named} to {set_aside(different, folder)}")
            copy_book(files, folder)
        else:
            print(f"Kept your own {named}.")
            print("For a fresh copy of one, rename yours and run this again. Your answers stay.")
            print("For fresh copies of all, add --fresh (make lab OPTIONS=--fresh), which moves yours to a folder.")
    for name in carry_over(edits, folder):
        print(f"Your edits in the clone are in {name}")
    sys.stdout.flush()
    if arguments.copy_only:
        return

    from jupyterlab.labapp import LabApp  # slow to import

    options = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{CHAPTERS[0].path.name}"]
    options += ["--ip=127.0.0.1", "--allow-root"]  # A container often has no other user.
    if arguments.no_browser:
        options.append("--no-browser")
    if arguments.port is not None:
        options.append(f"--port={arguments.port}")
    LabApp.launch_instance(options)
