"""Dice rolled together, and the questions asked of a pool or a hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import islice, repeat
from numbers import Number
from typing import Any

from dicelib.engine import keeps, limits, opposed
from dicelib.engine.die import Die, as_die, from_counts
from dicelib.engine.errors import DiceError
from dicelib.engine.events import as_test
from dicelib.engine.faces import are_integers, exact, hashable, in_order, mapped, numeric, ranked, whole
from dicelib.engine.sets import even_largest_set, even_sets
from dicelib.engine.sources import Both, Dice, Mixed, Ranks, Source
from dicelib.engine.sweep import sweep
from dicelib.engine.wording import counted

Score = Callable[[Any], Any] | None
NOT_DICE = "A pool needs a list of dice, as in Pool(4 * [d(6)])."


class Group:
    """What a pool of dice and a hand of cards have in common. Every answer is a Die."""

    _kind = Dice

    def __init__(self, members: list[tuple[Die, int]]) -> None:
        self._members, self.size = [(die, n) for die, n in members if n], sum(n for _, n in members)
        limits.check_size(dice=self.size)
        self._leftover = sum((n * die.leftover for die, n in members if die.leftover), Die.leftover)

    def _faces(self, *others: Group) -> list[Any]:
        """Every face, in order if they have one."""
        dice = [die for group in (self, *others) for die, _ in group._members]
        faces = dice[0].outcomes if len(dice) == 1 else in_order({face: 1 for die in dice for face in die.outcomes})
        limits.check_size(len(faces) * len(dice) // 2)
        return list(faces)

    def _source(self, faces: list[Any]) -> Source:
        kinds = [self._kind(n, list(map(die.counts.get, faces, repeat(0)))) for die, n in self._members]
        return kinds[0] if len(kinds) == 1 else Mixed(kinds)

    def _both(self, other: Group, faces: list[Any]) -> Both:
        return Both(self._source(faces), other._source(faces))

    def _from_highest(self, start: Any, step: Callable[..., Any]) -> Die:
        """From that end, dice of different sizes soon become alike."""
        faces = self._faces()[::-1]
        return from_counts(sweep(self._source(faces), faces, start, step), self._leftover)

    # Any question

    def sweep(
        self, start: Any, step: Callable[..., Any], against: Any = None, highest_first: bool = False, until: Any = None
    ) -> Die:
        """The last state, where state = step(state, face, how many show it), from the lowest face or the highest.

        Against another pool or hand, it is step(state, face, how many here, how many there).
        A state that passes the test `until`, or is in that list, is decided, and takes no more steps.
        """
        others = [] if against is None else [_opponent(against)]
        faces = ranked(self._faces(*others))[::-1] if highest_first else self._faces(*others)
        source = self._both(against, faces) if others else self._source(faces)
        is_decided = None if until is None else as_test(until, [start], complete=False)

        def checked(state: Any, face: Any, count: Any) -> Any:
            return hashable(step(state, face, *divmod(count, source.base)) if others else step(state, face, count))

        counts = sweep(source, faces, hashable(start), checked, is_decided, zeros=True)
        return from_counts(counts, self._leftover + (against._leftover if others else 0))

    def map(self, f: Callable[[tuple[Any, ...]], Any]) -> Die:
        """Any function of the roll, which it gets as a tuple from lowest to highest."""
        held = tuple(die.outcomes[0] for die, n in self._members if _is_fixed(die) for _ in range(n))
        if held:  # Numbers that stay put need no sweep.
            rolled, faces = Group([(die, n) for die, n in self._members if not _is_fixed(die)]), self._faces()
            place = {face: i for i, face in enumerate(faces)}.__getitem__  # Faces may have no order of their own.
            return rolled.map(lambda roll: f(tuple(sorted(held + roll, key=place))))
        if not self.size:
            return as_die(()).map(f)
        faces = self._faces()[::-1]
        source = self._source(faces)
        limits.check_size(source.rolls(), 64 * self.size + source.bits)
        rolls = sweep(source, faces, (), lambda roll, face, count: (face,) * count + roll)
        return from_counts(rolls, self._leftover).map(f)

    # Ranks

    def highest(self, k: int = 1, score: Score = None) -> Die:
        """The sum of the k highest."""
        return self.drop(lowest=max(self.size - whole(k, "The number to keep"), 0), score=score)

    def lowest(self, k: int = 1, score: Score = None) -> Die:
        """The sum of the k lowest."""
        return self.drop(highest=max(self.size - whole(k, "The number to keep"), 0), score=score)

    def middle(self, k: int = 1, score: Score = None) -> Die:
        """The sum of the k in the middle."""
        each_end, odd = divmod(max(self.size - whole(k, "The number to keep"), 0), 2)
        if odd and k:
            raise DiceError(f"There is no middle {k} of {self.size}: say which to leave out with .drop().")
        return self.drop(each_end + odd, each_end, score)

    @limits.budget()
    def drop(self, lowest: int = 0, highest: int = 0, score: Score = None) -> Die:
        """The sum without the lowest and highest few. Each one kept adds score(face), if that is given."""
        lowest, highest = whole(lowest, "The number to drop"), whole(highest, "The number to drop")
        keep, skip = self.size - lowest - highest, min(lowest, highest)
        if keep <= 0:
            return as_die(0)
        if keep == self.size and (keep > 1 or score):
            return self._sum_all([(die.map(score) if score else die, n) for die, n in self._members])
        order = -1 if highest <= lowest else 1  # Start from the nearer end.
        faces = ranked(self._faces())[::order]
        source = self._source(faces)
        if keep == 1 and not score and (not skip or type(source) is Dice):
            pairs = zip(faces[::order], keeps.single(source, faces, skip)[::order], strict=True)
            return from_counts({face: weight for face, weight in pairs if weight}, self._leftover)
        values = [exact(score(face)) for face in faces] if score else faces
        return from_counts(keeps.kept_sum(source, values, skip, keep), self._leftover)

    def ranks(self, *places: int) -> Die:
        """A tuple of the faces at these places in the sorted roll: 0 is the lowest, and -1 the highest."""
        wanted = [whole(place, "A place in the roll", -self.size, self.size - 1) % self.size for place in places]
        if not wanted:
            raise DiceError("Say which places to pick, as in .ranks(0, -1) for the lowest and the highest.")
        faces = ranked(self._faces())
        if max(wanted) >= self.size - 1 - min(wanted):  # Start from the nearer end.
            faces, wanted = faces[::-1], [self.size - 1 - place for place in wanted]
        source, index = Ranks(self._source(faces), set(wanted)), sorted(set(wanted)).index
        counts = sweep(source, faces, (), lambda picked, face, count: picked + (face,) * count)
        return from_counts(mapped(counts, lambda picked: tuple(picked[index(p)] for p in wanted)), self._leftover)

    # Sums, counts and sets

    def sum(self, score: Score = None) -> Die:
        return self.drop(score=score)

    def count(self, event: Any) -> Die:
        """How many show a face, one of a list of faces, or a face that passes a test."""
        test = as_test(event, self._faces())
        return self.drop(score=lambda face: 1 if test(face) else 0)

    def _sum_all(self, members: list[tuple[Die, int]]) -> Die:
        """The sum of them all, where order does not matter and there is a quicker way."""
        return sum((n @ die for die, n in members), as_die(0))

    def _even(self) -> Dice | None:
        """The dice or cards, if they are of one kind whose faces all weigh the same."""
        weights = [weight for die, _ in self._members for weight in die.counts.values()]
        return self._kind(self.size, weights) if len(self._members) == len(set(weights)) == 1 else None

    def sets(self) -> Die:
        """The sizes of the matching sets, largest first: a full house is (3, 2)."""
        if even := self._even():
            return from_counts(even_sets(even), self._leftover)
        with_set = cache(lambda sets, count: tuple(sorted((*sets, count), reverse=True)))
        return self._from_highest((), lambda sets, _, count: with_set(sets, count) if count else sets)

    def largest_set(self) -> Die:
        """The most that show the same face."""
        if (even := self._even()) and len(even.weights) > 4:  # With fewer faces, a sweep is quicker.
            return from_counts(even_largest_set(even), self._leftover)
        return self._from_highest(0, lambda best, _, count: max(best, count))

    def longest_straight(self) -> Die:
        """The longest run of consecutive whole numbers."""
        faces = set(self._faces())
        if not are_integers(faces):
            raise DiceError("A straight needs faces that are whole numbers.")
        bottom = min(faces, default=0)

        def step(state: tuple[int, int], face: int, count: int) -> tuple[int, int]:
            best, run = state
            run = 0 if not count else run + 1 if face + 1 in faces else 1
            if run > best:
                return run, run
            return best, run if run + face - bottom > best else 0  # Forget a run that cannot win.

        return self._from_highest((0, 0), step).map(lambda state: state[0])

    # One against another

    def pair_off(self, other: Group) -> Die:
        """(Our wins, their wins), highest against highest and so on down. Ties and spare dice count for neither."""
        faces = ranked(self._faces(_opponent(other)))[::-1]
        counts = opposed.pair_wins(self._both(other, faces), faces) if self.size and other.size else {(0, 0): 1}
        return from_counts(counts, self._leftover + other._leftover)

    def cancel(self, other: Group, keep: int | None = None, score: Score = None) -> Die:
        """(Our total, their total) once equal faces cancel one for one. Only the `keep` best survivors count."""
        faces = self._faces(_opponent(other))
        if keep is not None:
            faces, keep = ranked(faces), whole(keep, "The number to keep")
        values = numeric([exact(score(face)) for face in faces] if score else faces)
        counts = opposed.survivors(self._both(other, faces[::-1]), values[::-1], keep)
        return from_counts(counts, self._leftover + other._leftover)


class Pool(Group):
    """Dice rolled together: Pool(4 * [d(6)]), Pool([d(8), d(6)]) or Pool({d(6): 3, d(8): 2})."""

    def __init__(self, dice: Iterable[Any] | Mapping[Any, int]) -> None:
        if not hasattr(dice, "__iter__"):
            raise DiceError(NOT_DICE)
        if hasattr(dice, "items"):
            super().__init__([(_member(die), whole(n, "The number of dice")) for die, n in dice.items()])
        else:
            super().__init__(_like_together(list(islice(dice, limits.MAX_DICE + 1))))

    def __repr__(self) -> str:
        return f"<Pool of {counted(self.size, 'die', 'dice')}>"


def _opponent(x: Any) -> Group:
    if not isinstance(x, Group):
        raise DiceError("The other side must be a pool or a hand, such as Pool(3 * [d(6)]).")
    return x


def _is_fixed(die: Die) -> bool:
    return die.total == 1 and not die.leftover


def _member(x: Any) -> Die:
    if not isinstance(x, Die | Number):
        raise DiceError(NOT_DICE)
    return as_die(x)


def _like_together(dice: list[Any]) -> list[tuple[Die, int]]:
    """Each different die, and its number of copies."""
    by_identity = dict(zip(map(id, dice), dice, strict=True))  # So that the faces of a repeated die are read once.
    members: dict[Any, tuple[Die, int]] = {}
    for identity, n in Counter(map(id, dice)).items():
        die = _member(by_identity[identity])
        key = die.outcomes, tuple(die.counts.values()), die.leftover.as_integer_ratio()
        members[key] = die, n + (members[key][1] if key in members else 0)
    return list(members.values())
