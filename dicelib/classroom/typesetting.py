"""Make PDFs: Typst fills a template with data."""

import itertools
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import matplotlib

from dicelib import DiceError
from dicelib.contents import PACKAGE
from dicelib.display import Chart
from dicelib.engine.wording import listed

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in millimetres
# Typst brings its own serif and mathematical fonts. Matplotlib brings the one that the charts use.
FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"


class Document(NamedTuple):
    template: str
    data: Any


def version_letters(versions: int) -> str:
    if not 1 <= versions <= len(ascii_uppercase):
        raise DiceError(f"The number of versions must be from 1 to {len(ascii_uppercase)}, not {versions}.")
    return ascii_uppercase[:versions]


def paper_size(paper: str) -> tuple[float, float]:
    if paper.lower() not in PAPER_SIZES:
        raise DiceError(f"The paper must be {listed(PAPER_SIZES, last='or')}, not {paper!r}.")
    return PAPER_SIZES[paper.lower()]


def picture(chart: Chart) -> dict[str, Any]:
    """A chart for a template's `picture`. Its width is a share of the text's."""
    return {"kind": "picture", "svg": chart.svg().decode(), "alt": chart.description, "width": 1}


@cache
def _fonts() -> Any:
    """Loading them takes as long as setting a worksheet."""
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[str(FONTS)])


def typeset(template: Path, data: Any, paper: str) -> bytes:
    """A PDF, which is the same on every computer. The template reads `data` as JSON."""
    try:
        import typst
    except ModuleNotFoundError:
        raise DiceError("PDFs need the typst package. On Windows on Arm, install the book with x64 Python.") from None

    inputs = {"data": json.dumps(data), "paper": json.dumps(paper_size(paper))}
    try:
        return typst.compile(str(template), root=str(PACKAGE.parent), font_paths=_fonts(), sys_inputs=inputs)
    except typst.TypstError as error:
        if refusal := re.search("refused: (.*)", str(error)):  # from `refuse` in common.typ
            raise DiceError(refusal[1]) from None
        raise


def template(name: str) -> Path:
    return Path(__file__).parent / "templates" / f"{name}.typ"


def save(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Write PDFs, given by their names without the ending. No different file is ever replaced.

    If one name is taken, all get the same new number, so that a worksheet still matches its key.
    """
    if folder.exists() and not folder.is_dir():
        raise DiceError(f"{folder} is a file, and the PDFs need a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for copy in itertools.count(1):
        ending = f"-{copy}.pdf" if copy > 1 else ".pdf"
        wanted = {folder / f"{name}{ending}": content for name, content in files.items()}
        if all(not path.exists() or path.is_file() and path.read_bytes() == pdf for path, pdf in wanted.items()):
            break
    for path, content in wanted.items():
        if not path.exists():
            path.write_bytes(content)
    return list(wanted)


def write(documents: Mapping[str, Document], folder: Path, paper: str = "a4") -> list[Path]:
    """Typeset them all, and only then save any."""
    return save({name: typeset(template(each.template), each.data, paper) for name, each in documents.items()}, folder)
