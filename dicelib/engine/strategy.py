"""Best play in a game with choices, found by working backwards from its endings."""

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from dicelib.engine import limits
from dicelib.engine.die import Die, as_die
from dicelib.engine.errors import DiceError
from dicelib.engine.faces import NUMBERS, exact
from dicelib.engine.game import checked_state, endless, named, next_states

STATE_STEPS = 200
START = object()


class Plan:
    """The best choice in every state that a game can reach. `value` is the expected score of best play."""

    def __init__(self, first: Die, choices: Callable[[Any], Any], score: Callable[[Any], Any]) -> None:
        self._choices, self._score = choices, score
        self._values: dict[Any, tuple[int, int]] = {}  # As numerator and denominator, which add faster.
        self._options: dict[Any, dict[Any, Fraction]] = {}
        self._means: dict[int, tuple[Die, Fraction]] = {}  # By identity, as many choices may share one die.
        path = {START: iter(first.outcomes)}  # Each state being worked out, and those that it still needs.
        while path:
            needed = next(path[next(reversed(path))], START)
            if needed is START:  # It needs no more.
                path.popitem()
            elif needed in path:
                raise DiceError(
                    f"This game can return to the state {named(needed)}, so it cannot be solved backwards: "
                    "put the number of turns left in the state."
                )
            elif len(path) > limits.MAX_STATES:
                raise endless(f"more than {limits.MAX_STATES:,} turns")
            elif needed not in self._values:
                path[needed] = self._work_out(checked_state(needed))
        self.value = self._mean(first)

    def _work_out(self, state: Any) -> Iterator[Any]:
        """Find the value of a state, pausing to ask for each later one that has none yet."""
        limits.spend(STATE_STEPS)
        moves = self._choices(state)
        if not isinstance(moves, Mapping):
            raise DiceError(f"The choices in state {named(state)} must be a dict, which is empty at an ending.")
        options = self._options[state] = {}
        if len(self._means) > 5_000:  # Then the dice are made afresh each time, and would only fill the memory.
            self._means.clear()
        for name, move in moves.items():
            if id(move) not in self._means:
                die = next_states(state, move)
                yield from [later for later in die.outcomes if later not in self._values]
                self._means[id(move)] = move, self._mean(die)
            options[name] = self._means[id(move)][1]
        value = max(options.values()) if options else exact(self._score(state))
        if type(value) not in NUMBERS:
            raise DiceError(f"The score of the ending {named(state)} must be a number.")
        self._values[state] = value.as_integer_ratio()

    def _mean(self, die: Die) -> Fraction:
        sums: dict[int, int] = {}  # For each denominator.
        for state, weight in die.counts.items():
            top, bottom = self._values[state]
            sums[bottom] = sums.get(bottom, 0) + weight * top
        common = math.lcm(*sums)
        limits.spend(50 + (len(die.outcomes) + 5) * 3 * limits.product_steps(common.bit_length(), common.bit_length()))
        return Fraction(sum(top * (common // bottom) for bottom, top in sums.items()), common * die.total)

    def options(self, state: Any) -> dict[Any, Fraction]:
        """The expected score of each choice in a state, with best play after it."""
        if isinstance(state, list) or (state := exact(state)) not in self._options:
            raise DiceError(f"The game never reaches the state {named(state)}.")
        return dict(self._options[state])

    def best(self, state: Any) -> Any:
        """The name of the best choice in a state: the first listed, if several are as good."""
        if not (options := self.options(state)):
            raise DiceError(f"There is no choice to make in the state {named(state)}, as it is an ending.")
        return max(options, key=options.__getitem__)


@limits.budget()
def solve(start: Any, choices: Callable[[Any], Any], score: Callable[[Any], Any]) -> Plan:
    """Best play from a start state, or a die of them, in a game that never returns to an earlier state.

    choices(state) maps the name of each choice to a die of next states, and is empty at an ending.
    score(ending) is the number whose mean is to be made as high as possible.
    """
    return Plan(as_die(start), choices, score)
