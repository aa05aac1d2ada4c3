"""One term of dice, such as 4d6ro1kh3: its distribution and its words."""

from collections.abc import Sequence
from itertools import groupby

from dicelib.engine import limits
from dicelib.engine.die import Die
from dicelib.engine.notation.rules import CLAMP, EXPLODE, FAILURE, KEEP, SUCCESS, Rule, at_stage, dropped
from dicelib.engine.pool import Pool

SEPARATE = ("!", "!o", "!p")  # The explosions whose extra rolls are dice of their own.


class Roller:
    """One kind of die under a list of rules, ready to be rolled any number of times."""

    def __init__(self, die: Die, rules: list[Rule], tolerance: float) -> None:
        limits.spend(len(die.outcomes) * (2 + 4 * len(rules)))
        self.rules, self.faces = rules, die.outcomes
        self.tested: dict[Rule, Sequence[int]] = {}  # The faces that each rule's test is put to.
        for name, times in [("rr", None), ("ro", 1)]:
            if rerolls := [rule for rule in rules if rule.name == name]:
                die = die.reroll(self._picked(rerolls, die.outcomes), times)
        explosions = at_stage(EXPLODE, rules)
        hot, name = self._picked(explosions, die.outcomes), explosions[0].name if explosions else ""
        depth = 1 if name.endswith("o") else None
        self.endless = name in ("!!", "!!p")  # Whether one die can show more than can be listed.
        if name.endswith("p"):  # The first roll gets its 1 back.
            die = die.explode(hot, depth, lambda face: face - 1, tolerance) + 1
        elif name.startswith("!!"):
            die = die.explode(hot, depth, None, tolerance)
        shown = die.map(self._clamp) if at_stage(CLAMP, rules) else die
        self.shown, self.one, self.counting = shown.outcomes, shown, bool(at_stage(SUCCESS, rules))
        self.successes = self._picked(at_stage(SUCCESS, rules), self.shown)
        self.failures = self._picked(at_stage(FAILURE, rules), self.shown)
        if rules and rules[-1].name == "df":  # In Foundry a failure is never a success as well.
            self.successes -= self.failures
        self.score = self._count if self.counting else None
        if name in ("!", "!o"):  # Each roll is a die of its own, so it is clamped and counted alone.
            self.one = die.explode(hot, depth, lambda face: self._count(self._clamp(face)), tolerance)
            self.score = None

    def _picked(self, rules: list[Rule], faces: Sequence[int]) -> set[int]:
        self.tested |= dict.fromkeys(rules, faces)
        return {face for rule in rules for face in rule.picks(self.faces if rule.number is None else faces)}

    def _clamp(self, face: int) -> int:
        for rule in at_stage(CLAMP, self.rules):
            face = max(face, rule.amount) if rule.name == "min" else min(face, rule.amount)
        return face

    def _count(self, face: int) -> int:
        return int(face in self.successes) - int(face in self.failures) if self.counting else face

    def roll(self, n: int) -> Die:
        if n == 1 and not self.rules:
            return self.one
        return Pool({self.one: n}).drop(*dropped(n, self.rules), self.score)

    def words(self, list_faces: bool = True) -> list[str]:
        words = []
        for _, run in groupby(self.rules, lambda rule: rule.name):
            rules = list(run)
            if list_faces and rules[0] in self.tested and not (self.endless and rules[0].stage >= SUCCESS):
                words.append(rules[0].words(sorted(self._picked(rules, self.tested[rules[0]]))))
            else:
                words += [rule.words() for rule in rules]
        return words


class Roll:
    """The number of dice and the number of sides are rolled once each, and then those dice."""

    def __init__(self, head: str, count: Die, sides: Die, rollers: dict[int, Roller]) -> None:
        self.head, self.count, self.sides, self.rollers = head, count, sides, rollers
        self.roller, self.most = rollers[max(rollers)], count.outcomes[-1]
        self.rules, self.cases = self.roller.rules, len(count.outcomes) * len(rollers)
        self.kept = self.most - sum(dropped(self.most, self.rules))
        self.outcomes = 1 + self.kept * (1 if self.roller.score else len(self.roller.one.outcomes) - 1)  # At least.
        self.bits = self.most * (self.roller.one.total.bit_length() - 1) * max(self.cases / 3, 1)  # For each outcome.
        self.only_keeps = self.cases == 1 and self.rules == at_stage(KEEP, self.rules)
        self.is_plain = self.cases == 1 and all(rule.stage < KEEP and rule.name not in SEPARATE for rule in self.rules)

    def total(self) -> Die:
        if self.cases == 1 and not (self.count.leftover or self.sides.leftover):
            return self.roller.roll(self.most)
        with limits.budget(2 * limits.MAX_STEPS / self.cases):  # If the largest case is too slow, say so at once.
            self.roller.roll(self.most)
        return self.sides.then(lambda sides: self.count.then(self.rollers[sides].roll))

    def kept_then_exploded(self, explosion: Roller) -> Die:
        """Only the dice that are kept explode. One score carries both their total and how many explode."""
        hot, base = set(explosion.rules[0].picks(explosion.faces)), self.most + 1
        longest, bits = self.kept * len(explosion.one.outcomes), self.kept * explosion.one.total.bit_length()
        limits.check_size(self.kept * longest / 3, bits)  # There is a total for each number that explode.
        pool = Pool({self.roller.one: self.most})
        scores = pool.drop(*dropped(self.most, self.rules), lambda face: face * base + int(face in hot))

        def total(exploding: int) -> Die:
            return scores.given(lambda score: score % base == exploding) // base + exploding @ explosion.one

        return (scores % base).then(total)
