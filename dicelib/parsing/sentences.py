"""Find the number in an answer that has a label, a unit or some working: P = 5/36 = 0.139, or 495 teams."""

import re
from collections.abc import Iterable
from itertools import pairwise

from dicelib import DiceError
from dicelib.parsing.arithmetic import NotArithmetic
from dicelib.parsing.numbers import LONGEST, not_a_number, readings
from dicelib.parsing.text import check_length, plain, quoted

QUOTES = "*`'\"“”"  # with Markdown's, from a copied solution
OUTSIDE_BRACKETS = r"(?![^(\[]*[)\]])"
EQUALS = re.compile(
    r"(?:[≈≃~→]|=>|->"
    r"|(?<![<>!])=+|(?<=\d!)="  # not >= or !=, though 5!=120 is a factorial
    r"|(?<=[^\d\s]) ?:"  # after a label, and not in odds
    r"|\bis\b(?=.*\d))" + OUTSIDE_BRACKETS
)
IN_OTHER_WORDS = re.compile(r"(?:,? (?:or|so|i\.?e\.?) |[,;] )(?=.*\d)" + OUTSIDE_BRACKETS)
RESTATED = re.compile(
    r"(?=.*(?:%|\d[.,]\d))(?=.*[%/])"  # Two whole numbers, two fractions or two decimals would be a product.
    r"([\d.,/% ]+) \((?:[=≈~]|[a-z ]*)([\d.,/% ]+)\)"  # 5/36 (about 13.9%)
)
ROUNDING_NOTE = re.compile(r",? \(?(to )?\d ?(s\.? ?f|d\.? ?p|sig[a-z.]* fig[a-z]*|decimal places?)\.?\)?$")
LETTER = r"[^\W\d_]"
WORD = re.compile(rf"{LETTER}+(?:'[a-z]+)?")
BETWEEN_WORDS = re.compile(
    rf"(?P<before>(?:{LETTER}|[' ,.])* )?"
    r"(?P<number>.*[\d)\]}%!])(?<![a-z.]\))"  # A bracket that closes on a word is not the number's.
    rf"(?P<after>(?:{LETTER}|[' ,.()!?])*)"
)
# Any other word beside a number is taken for a label or a unit.
CHANGES_THE_NUMBER = re.compile(
    r"not?|\w+n't|never|but|except|or|against|plus|point|twice|double"
    r"|less|more|fewer|than|over|under|above|below|least|most"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(dozen|hundred|thousand|[mb]illion)\w*|half|halves|(third|quarter|(four|fif|six|seven|eigh|nin|ten)th)s?"
    r"|squared|cubed|root|sqrt|factorial|recurring|repeating|pi|π|exp|log|ln|a?(rc)?(sin|cos|tan)"
    r"|[ck]m|(centi|kilo)?met(er|re)s?|inch(es)?"
)


def find_numbers(text: str, allowing: Iterable[str] = ()) -> list[str]:
    """Each form in which the answer gives its number. Phrases in `allowing` are passed over.

    >>> find_numbers("P(X=8) = 5/36, or about 13.9%"), find_numbers("495 teams"), find_numbers("11:1", [":1"])
    (['5/36', 'about 13.9%'], ['495'], ['11'])
    """
    check_length(text, LONGEST)
    tidy = ROUNDING_NOTE.sub("", plain(text.strip().strip(QUOTES)).rstrip(".;"))
    tidy = without_phrases(tidy, allowing)
    *working, last = (part.strip(" ,") for part in EQUALS.split(tidy))
    if restated := RESTATED.fullmatch(last):
        last = " or ".join(restated.groups())
    parts = [part for part in working if not _is_label(part)] + [last]
    parts = [part for part, following in pairwise(parts) if not _is_carried_on(part, following)] + [last]
    try:
        return [_without_words(form.strip()) for part in parts for form in IN_OTHER_WORDS.split(part)]
    except NotArithmetic:
        if re.search(r"\d ?(:|to) ?\d", last):
            raise DiceError(f"{quoted(text)} looks like odds or a range: give one number, such as 5/36.") from None
        raise not_a_number(text) from None


def without_phrases(text: str, phrases: Iterable[str]) -> str:
    for phrase in phrases:
        whole_phrase = r"(?![.,]?\d)" if phrase[-1].isdigit() else "(?![a-z])"
        text = re.sub(" ?".join(map(re.escape, phrase.split())) + whole_phrase, " ", text)
    return text


def check_words(words: str) -> None:
    """Refuse words that would make the numbers beside them mean something else."""
    for word in WORD.findall(words):
        if CHANGES_THE_NUMBER.fullmatch(word):
            raise DiceError(
                f"The word {quoted(word)} may change what you mean: give the answer in figures, without it."
            )


def _is_arithmetic(text: str) -> bool:
    try:
        readings(text)
    except NotArithmetic:
        return False
    return True


def _is_label(text: str) -> bool:
    return not text or (bool(re.search(r"^[^\W\d]|\bpr? ?\(", text)) and not _is_arithmetic(text))


def _is_carried_on(step: str, following: str) -> bool:
    """Whether the equals sign between them means "and then", as the first does in 6*6 = 36*6 = 216."""
    start = re.match(r"([\d.,]*\d) ?[-+*x/]", following)
    if not (start and _is_arithmetic(step) and _is_arithmetic(start[1])):
        return False
    return not readings(step)[0].finished and readings(step)[0].value == readings(start[1])[0].value


def _without_words(text: str) -> str:
    if _is_arithmetic(text):
        return text
    found = BETWEEN_WORDS.fullmatch(text)
    # A lone letter after a number, as in 20k or 3x, is not a unit.
    if not found or not _is_arithmetic(found["number"]) or re.fullmatch(" ?[a-z]", found["after"]):
        raise not_a_number(text)
    check_words(f"{found['before'] or ''} {found['after']}")
    return found["number"]
