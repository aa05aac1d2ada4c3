"""Games played to the end: the exact chance of each ending, and how long they last."""

import math
import sys
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Any

from dicelib.engine import limits
from dicelib.engine.die import EXACT, Die, as_die, from_counts
from dicelib.engine.elimination import NEVER, START, TURNS, Row, eliminate
from dicelib.engine.errors import DiceError, TooLargeError
from dicelib.engine.events import as_test
from dicelib.engine.faces import in_order, whole
from dicelib.engine.formatting import outcome_text, percent

LONGEST_NUMBER = 10**limits.MAX_STATE_DIGITS


class Game:
    """A game's states and moves. They are listed at once, while the variables that its rules use are unchanged."""

    def __init__(self, first: Die, step: Callable[[Any], Any], is_over: Callable[[Any], Any], turns: float) -> None:
        self._first, self._is_over, self._leftover = first, is_over, EXACT
        self._numbers: dict[Any, int] = {}
        self._ended: set[int] = set()
        self._waiting: list[Any] = []  # The states that are new this turn.
        self._rows = {START: self._row(first)}
        self._unfinished = ""  # Why some states have no row.
        try:
            self._explore(step, turns)
        except TooLargeError as error:  # What is listed still serves for the first turns.
            self._unfinished = str(error)

    def _row(self, die: Die) -> Row:
        row = {}
        for state, weight in die.counts.items():
            if (number := self._numbers.get(state)) is None:
                number = self._numbers[state] = len(self._numbers)
                if self._is_over(state):
                    self._ended.add(number)
                else:
                    self._waiting.append((number, state))
            row[number] = weight
        return row

    @limits.budget()
    def _explore(self, step: Callable[[Any], Any], turns: float) -> None:
        moves = 0
        while self._waiting:
            if turns == 0:
                raise TooLargeError("This game goes on past its `turns`: raise that number, or leave it out.")
            states, self._waiting, turns = self._waiting, [], turns - 1
            for number, state in states:
                die = next_states(state, step(checked_state(state)))
                self._rows[number] = self._row(die)
                self._leftover = max(self._leftover, die.leftover) if die.leftover else self._leftover
                moves += len(self._rows[number])
                if len(self._numbers) > limits.MAX_STATES or moves > limits.MAX_MOVES:
                    raise endless(f"more than {limits.MAX_STATES:,} states or {limits.MAX_MOVES:,} moves")

    @limits.budget()
    def ends_within(self, turns: int) -> Fraction:
        """The chance that the game is over after this many turns."""
        totals = {state: sum(row.values()) for state, row in self._rows.items()}
        playing, total = {START: 1}, 1
        for _ in range(whole(turns, "The number of turns") + 1):  # Choosing the start is not a turn.
            if not playing:
                break
            if not playing.keys() <= totals.keys():
                raise TooLargeError(self._unfinished)
            scale = math.lcm(*{totals[state] for state in playing})
            moves = sum(len(self._rows[state]) + 2 for state in playing)
            limits.spend(30 + 2 * moves * limits.product_steps(total.bit_length(), scale.bit_length()))
            following: Row = defaultdict(int)
            for state, weight in playing.items():
                share = weight * (scale // totals[state])
                for target, ways in self._rows[state].items():
                    following[target] += share * ways
            playing, total = {state: w for state, w in following.items() if state not in self._ended}, total * scale
        return 1 - Fraction(sum(playing.values()), total)

    @cached_property
    def _solved(self) -> tuple[Die, Fraction]:
        if self._unfinished:
            raise TooLargeError(self._unfinished)
        rows = {state: {TURNS: 0 if state == START else sum(row.values()), **row} for state, row in self._rows.items()}
        try:
            trap = eliminate(rows)
        except TooLargeError:
            raise TooLargeError("This game is too large to solve exactly: give it fewer states or loops.") from None
        row, states = rows[START], list(self._numbers)
        turns, total = row.pop(TURNS), sum(row.values())
        if trap is not None:
            raise DiceError(
                f"This game may never end: with chance {percent(Fraction(row[NEVER], total))} it reaches "
                f"a state, such as {named(states[trap])}, from which no ending can be reached."
            )
        length, common = Fraction(turns, total), math.gcd(*row.values())
        counts = in_order({states[i]: weight // common for i, weight in sorted(row.items())})
        return from_counts(counts, self._first.leftover + self._leftover * length), length

    @property
    def endings(self) -> Die:
        """The state in which the game ends."""
        return self._solved[0]

    @property
    def length(self) -> Fraction:
        """The expected number of turns."""
        return self._solved[1]

    def __repr__(self) -> str:
        try:
            return f"Game(endings={self.endings!r}, length={self.length!r})"
        except ValueError as error:
            return f"<Game: {error}>"


def play(start: Any, step: Callable[[Any], Any], until: Any, turns: int | None = None) -> Game:
    """Play from a start state, or a die of them. step(state) gives a die of next states.

    The game ends in a state that passes the test `until`, or is in the list `until`.
    With `turns` it is followed no further than that, which saves time in a game with no bounds.
    """
    first, limit = as_die(start), math.inf if turns is None else whole(turns, "The number of turns")
    return Game(first, step, as_test(until, first.outcomes, complete=False), limit)


def named(state: Any) -> str:
    return outcome_text(state)[:60]


def checked_state(state: Any) -> Any:
    """The state, unless it is so large that it must be growing without end."""
    if sys.getsizeof(state) > limits.MAX_STATE_BYTES:
        raise endless(f"a state of more than {limits.MAX_STATE_BYTES:,} bytes")
    for part in state if isinstance(state, tuple) else [state]:
        if type(part) in (int, Fraction) and abs(part.numerator) + part.denominator > LONGEST_NUMBER:
            raise endless(f"a state with a number of more than {limits.MAX_STATE_DIGITS:,} digits")
    return state


def next_states(state: Any, result: Any) -> Die:
    die = as_die(result)
    if None in die.outcomes:
        raise DiceError(f"The move from state {named(state)} gave None: is a return missing?")
    return die


def endless(cause: str) -> TooLargeError:
    return TooLargeError(
        f"This game has {cause}, and may never end: keep in a state only what the rest of the game depends on."
    )
