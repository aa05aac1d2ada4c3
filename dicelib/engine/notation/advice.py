"""Refusals that offer other spellings. Each one is read before it is offered, and comes with its own reading."""

import re
from collections.abc import Sequence
from contextlib import suppress

from dicelib.engine import limits
from dicelib.engine.errors import DiceError, TooLargeError
from dicelib.engine.notation.expression import Reader
from dicelib.engine.notation.scanner import Unclear

LONGEST = 120  # Longer text is not spelled out whole.
MOST_OFFERS = 5
ADVICE_STEPS = 3_000_000
TRIAL_STEPS = 100_000
ONE_DIE = r"(?<![\w)])(?:1|2(?=d20))?(d[0-9]+)(?![0-9])([^,()]*?)\s*(?:with |at |\()?(?<![a-z])"
# Words and other tools' spellings, and what they may stand for.
REWRITES = {
    ONE_DIE + r"adv(?:antage)?\b\)?": [r"2\1kh1\2"],
    ONE_DIE + r"dis(?:adv|advantage)?\b\)?": [r"2\1kl1\2"],
    r"^(.+?)\s+(?:with )?adv(?:antage)?$": [r"max(\1,\1)"],
    r"^(.+?)\s+(?:with )?dis(?:adv|advantage)?$": [r"min(\1,\1)"],
    r"[,\s]*\b(?:(d)rop|(k)eep)(?:ping|ing)? (?:the )?(?:(l)ow|(h)igh)(?:est)? (\d+)": [r"\1\2\3\4\5"],
    r"[,\s]*\b(?:(d)rop|(k)eep)(?:ping|ing)? (?:the )?(?:(l)ow|(h)igh)(?:est)?": [r"\1\2\3\g<4>1"],
    r"[,\s]*\b(?:(?:keep )?(?:the )?best|keep) (\d+)|b(\d+)": [r"kh\1\2"],
    r"\s*-\s*([lh])\b|p([lh])1": [r"d\1\g<2>1"],
    r"[,\s]*\breroll(?:ing)? 1s? (?:and|or) 2s?": ["ro<=2", "rr<=2"],
    r"[,\s]*\breroll(?:ing)? (\d+)s?": [r"ro\1", r"rr\1"],
    r"[,\s]*\bexplod(?:e|es|ing)$": ["!"],
    r"(?<=\d)\s*i?e(\d*)\b": [r"!\1", r"!o\1"],
    r"^(.+?)\s*(?:vs\.?|versus|against|(?=dc))\s*(?:dc|ac|tn)?\s*(.+)": [r"(\1)>=\2"],
    r"(?<=\d)s[ad]?\b|^output\s+(?!.*(/|d\s*\())|\s+named\s*\".*\"": [""],
    r"\[(?:(h)ighest|(l)owest) (\d+) of ([^\[\]]+)\]": [r"\4k\1\2\3"],
    r"\[(?:(h)ighest|(l)owest) of ([^\[\]]+) and ([^\[\]]+)\]": [r"{\3,\4}k\1\g<2>1"],
    r"\[absolute ([^\[\]]+)\]": [r"abs(\1)"],
    r"\[count \{(\d+)\.\.(\d+)\} in (\d+d\2)\]": [r"\3cs>=\1"],
    r"\[count (\d+) in (\d+d\d+)\]": [r"\2cs\1"],
    r"(?<=\d),(\d{3})\b": [r"\1"],
    r"\[explode (1?d\d+)\]": [r"\1!"],
    r"(d\d+)[,\s]+(\d*d\d)": [r"\1+\2"],
    r"((?:[^(),]|\([^()]*\))+?)\s*!\s*=\s*((?:[^(),]|\([^()]*\))+)": [r"\1!\2", r"1-((\1)=\2)"],
    r"(?<=\d)ms>=?(\d+)": [r"-\1"],
    r"(?<=\d)d\s*$": ["d6"],
    r"(?<=[\d)])\(": ["*("],
}
HINTS = {
    r"[.,][0-9]": "use whole numbers in plain digits, and / for a fraction",
    r"output.*(/|d\s*\()": "leave out that word, and note that AnyDice's d6/2 is d6//2 here, and its 2d(2d2) is 4d2",
    r"@[a-z{]|\?{": "put the number in place of its name",
    r"}": "a die needs at least one face, and braces at least one roll",
    r"(?<=\d)[a-z]{2}": "there is no such rule here",
    r"[^\W\d]{2}|#": "words are not read, so write a rule as in 4d6kh3, and a mere label in square brackets",
}


def advise(text: str, error: Unclear) -> str:
    offers: dict[str, str] = {}
    for spellings in (_respelled(text, error), error.spellings):  # The part alone, if the rest is at fault too.
        with suppress(TooLargeError), limits.budget(ADVICE_STEPS):
            if spellings and not 0 < len(offers) <= MOST_OFFERS:
                offers = _offers(spellings)
    if offers:
        choices = [f"{spelling} for {reading}" for reading, spelling in offers.items()]
        return f"{error}: write {'; or '.join(choices[:MOST_OFFERS])}."
    for pattern, hint in HINTS.items():
        if not error.end and re.compile(pattern).match(text, error.position):
            return f"{error}: {hint}."
    return f"{error}."


def _respelled(text: str, error: Unclear) -> list[str]:
    """The whole text, with each spelling of the part at fault."""
    if len(text) > LONGEST:
        return []
    if error.end:
        return [text[: error.position] + spelling + text[error.end :] for spelling in error.spellings]
    for pattern, templates in REWRITES.items():
        for found in re.finditer(pattern, text):
            if found.start() <= error.position <= found.end():
                return [text[: found.start()] + found.expand(each) + text[found.end() :] for each in templates]
    return []


def _offers(spellings: Sequence[str], depth: int = 4) -> dict[str, str]:
    """A spelling for each reading. One that would be refused in its turn gives way to its own offers."""
    offers: dict[str, str] = {}
    for spelling in spellings:
        spelling = re.sub(r"^\(([^()]*)\)$", r"\1", spelling.strip())
        limits.spend(300 * len(spelling))
        try:
            phrase = Reader(spelling).read()
            with suppress(TooLargeError), limits.budget(TRIAL_STEPS):  # It might divide by zero.
                phrase.work()
            found = {phrase.words: spelling}
        except Unclear as error:
            found = _offers(_respelled(spelling, error), depth - 1) if depth else {}
        except DiceError:
            continue
        offers |= {reading: offer for reading, offer in found.items() if reading not in offers}
    return offers
