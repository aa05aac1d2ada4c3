"""An event may be a function, a collection of outcomes, or one outcome."""

import re
from collections.abc import Callable, Collection
from itertools import islice
from typing import Any

from dicelib.engine import limits
from dicelib.engine.errors import DiceError
from dicelib.engine.faces import NUMBERS, are_integers, exact, hashable

A_TEST_IN_WORDS = r"[<>=≥≤\d]|\b(even|odd|prime)\b"


def as_test(event: Any, outcomes: Collection[Any], complete: bool = True) -> Callable[[Any], Any]:
    """The test for an event. If the outcomes are `complete`, one that was surely mistyped is refused."""
    if callable(event):
        return event
    if hasattr(event, "outcomes"):
        raise DiceError("An event is an outcome, a list or a test, not a die: to compare dice, use .beats().")
    if isinstance(event, range):  # A range searches itself from end to end for anything but an int.
        return lambda outcome: isinstance(outcome, int) and outcome in event
    if isinstance(event, tuple):
        is_one = any(isinstance(x, tuple) for x in outcomes) and not all(isinstance(x, tuple) for x in event)
        named = [event, tuple(map(exact, event))] if is_one else [event, *event]
    elif hasattr(event, "__iter__") and not isinstance(event, str | bytes) and getattr(event, "ndim", 1) > 0:
        named = list(islice(event, limits.MAX_OUTCOMES + 1))
        limits.check_size(len(named))
    else:
        named = [event]
    if complete and isinstance(event, bool) and not {0, 1}.issuperset(outcomes) and bool not in map(type, outcomes):
        raise DiceError(f"The event is just {event}: for the chance that two dice match, write a.compare(b).p(0).")
    wanted = set(map(exact, map(hashable, named)))
    if complete and (absent := wanted.difference(outcomes)):
        _refuse_slips(absent, outcomes)
    return wanted.__contains__


def _refuse_slips(absent: set[Any], outcomes: Collection[Any]) -> None:
    """An outcome that cannot happen has chance 0. But "Hit" for "hit", or "7" for 7, is a slip."""
    kinds, absent_kinds = set(map(type, outcomes)), set(map(type, absent))
    if kinds == {tuple} and absent_kinds <= NUMBERS:
        raise DiceError("These outcomes are tuples: name a whole one, or take one place with .map(lambda x: x[0]).")
    if kinds == absent_kinds == {tuple} and _are_sets(outcomes):
        matches = {_without_ones(outcome): outcome for outcome in outcomes}
        for name in absent:
            if match := matches.get(_without_ones(name)):
                raise DiceError(f"There is no outcome {name}, but there is {match}.")
    if str in kinds | absent_kinds:
        spellings = {_loosely(outcome): outcome for outcome in outcomes}
        for name in absent:
            if (spelling := _loosely(name)) in spellings:
                raise DiceError(f"There is no outcome {name!r}, but there is {spellings[spelling]!r}.")
            if kinds <= NUMBERS and isinstance(name, str) and re.search(A_TEST_IN_WORDS, spelling):
                raise DiceError(f"Text such as {name!r} is not read as a test: write one as in lambda n: n >= 5.")


def _are_sets(outcomes: Collection[Any]) -> bool:
    """Whether these are like the sizes of matching sets: different ways to split one number."""
    return all(map(are_integers, outcomes)) and len(set(map(sum, outcomes))) == 1 < len(set(map(len, outcomes)))


def _without_ones(sizes: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sorted((size for size in sizes if size != 1), key=str))


def _loosely(outcome: Any) -> str:
    return str(outcome).strip().removesuffix("s").casefold()
