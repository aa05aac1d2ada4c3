"""Dice with symbols on their faces, as a designer types them."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from dicelib import DiceError
from dicelib.parsing.pastes import split_name
from dicelib.parsing.text import PLAIN_SIGNS, check_length, quoted
from dicelib.parsing.workbench import lines_in_use

MOST_DICE = 20
MOST_FACES = 20
MOST_ON_A_FACE = 4
MOST_SYMBOLS = 8
MOST_CHARACTERS = 3_000
BLANKS = ("", "blank", "1 blank", "-", "0")
SYMBOL = r"[ +]*(-?) *(\d{0,2}) *([^\W\d_]{1,20})(?![^\W\d_])"

Face = dict[str, int]  # How many of each symbol. A negative number cancels that many.


class SymbolDice(NamedTuple):
    copies: int
    faces: list[Face]


def _singular(word: str, known: Collection[str]) -> str:
    for stem in (word.removesuffix("es"), word.removesuffix("s")):
        if stem != word and stem in known:
            return stem
    return word


def read_face(text: str, known: Collection[str] = ()) -> Face:
    """Symbols with spaces between them. A plural counts as its singular, if that is known.

    >>> read_face("2 hits + star -Shield", known=["hit"])
    {'hit': 2, 'star': 1, 'shield': -1}
    """
    plain = " ".join(text.lower().translate(PLAIN_SIGNS).split())
    if plain in BLANKS:
        return {}
    if len(plain) > 100 or re.sub(SYMBOL, "", plain):
        raise DiceError(f"{quoted(text)} is not a set of symbols: write words, as in hit, 2 hit, hit star or -hit.")
    face: Counter[str] = Counter()
    for sign, many, word in re.findall(SYMBOL, plain):
        face[_singular(word, known)] += int(sign + (many or "1"))
    if face.keys() & {"blank", "blanks"}:  # "3 blank" is not a face with three symbols.
        raise DiceError(f"Write each blank face by itself, as in “blank, blank”, in place of {quoted(text)}.")
    return dict(face)


def _read_line(line: str, words: Collection[str]) -> SymbolDice:
    name, listed = split_name(line)
    copies = re.findall(r"(?<![^\W_])\d+|(?<=\bx)\d+", name.lower())  # the 3 of "3 red d6" or of "red x3"
    if len(copies) > 1:
        raise DiceError("Put only one number before the colon: how many of these dice are rolled.")
    faces = [read_face(face, words) for face in re.split("[,;]", listed.rstrip(",; "))]
    if not 2 <= len(faces) <= MOST_FACES:
        raise DiceError(f"A die needs from 2 to {MOST_FACES} faces, with commas between them.")
    if any(abs(many) > MOST_ON_A_FACE for face in faces for many in face.values()):
        raise DiceError(f"A face can have at most {MOST_ON_A_FACE} of one symbol.")
    return SymbolDice(int(copies[0]) if copies else 1, faces)


def read_pool(text: str) -> list[SymbolDice]:
    """A line for each kind of die, such as "3 red: hit, hit, 2 hit, star, blank, blank"."""
    check_length(text, MOST_CHARACTERS)
    words, pool = set(re.findall(r"[^\W\d_]+", text.lower())), []
    for number, line in lines_in_use(text):
        try:
            pool.append(_read_line(line, words))
        except DiceError as error:
            raise DiceError(f"Line {number}: {error}") from None
    if not 1 <= sum(kind.copies for kind in pool) <= MOST_DICE:
        raise DiceError(f"Describe from 1 to {MOST_DICE} dice, as in “3 red: hit, hit, star, blank”.")
    if not 1 <= len(symbols_in(pool)) <= MOST_SYMBOLS:
        raise DiceError(f"The dice need from 1 to {MOST_SYMBOLS} different symbols.")
    return pool


def symbols_in(pool: Sequence[SymbolDice]) -> list[str]:
    return list(dict.fromkeys(symbol for kind in pool for face in kind.faces for symbol in face))
