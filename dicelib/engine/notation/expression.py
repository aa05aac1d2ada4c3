"""The grammar: each method reads one part of an expression, from the loosest to the tightest."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from dicelib.engine import limits
from dicelib.engine.die import Die, as_die, d
from dicelib.engine.errors import DiceError, NotationError
from dicelib.engine.faces import whole
from dicelib.engine.notation import ambiguities
from dicelib.engine.notation.rolls import Roll, Roller
from dicelib.engine.notation.rules import ALIASES, COMPARISONS, KEEP, Rule, dropped, read_rules, spell
from dicelib.engine.notation.scanner import LABELS, SIGN, Scanner, Unclear
from dicelib.engine.pool import Pool
from dicelib.engine.wording import listed

CHAT_COMMAND = r"[/!]((gm|blind|self|public)?roll|(gm?|[bsp])?r)(?![a-ce-z])"
NUMBER = r"[0-9]*\.[0-9]{1,2}(?![0-9]|\s*[dwtk])|[0-9]+"  # 1.000 may be a thousand.
LETTER = r"[dwtk](?=\s*([0-9%f({]|\[\[|$))"
NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
OPERATIONS: dict[str, tuple[Callable[..., Any], str]] = {
    "*": (operator.mul, "{} times {}"),
    "x": (operator.mul, "{} times {}"),
    "/": (operator.truediv, "{} divided by {}"),
    "//": (operator.floordiv, "{} divided by {}, rounded down"),
    "floor": (math.floor, "{} rounded down"),
    "ceil": (math.ceil, "{} rounded up"),
    "round": (lambda x: math.floor(x + Fraction(1, 2)), "{} rounded to the nearest whole number, halves up"),
    "abs": (abs, "the absolute value of {}"),
}
QUICK_STEPS = 10_000_000  # About a second.
LARGE_BITS = 1_000_000  # A term with more than this in all its counts may be slow.


class Phrase(NamedTuple):
    """A part that has been read. Its die is worked out later, once the whole is known to be sound."""

    work: Callable[[], Die]
    words: str
    simple: bool = False  # Whether the words need no brackets inside a longer phrase.
    outcomes: int = 1  # It has at least this many.
    constant: bool = False
    roll: Roll | None = None  # If it is one bare term of dice.
    addends: Sequence[Any] = ()  # Its phrases, if it is a bare sum.

    @property
    def inner(self) -> str:
        return self.words if self.simple else f"({self.words})"


class Reader(Scanner):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.rolls: list[Roll] = []
        self.depth = self.latest = 0  # How many brackets are open, and where the part in hand starts.
        explosions = self.text.replace("!!", "!").count("!") + self.text.count("x")
        self.tolerance = 1e-12 / max(explosions, 1)  # Each has an equal part.

    def read(self) -> Phrase:
        self.take(CHAT_COMMAND)
        if not self.sees("."):
            raise DiceError("There is nothing to roll: write some dice, such as 2d6+3.")
        with limits.budget(QUICK_STEPS):  # Single dice, and numbers of dice, are worked out as they are read.
            phrase = self._comparison()
        return self.fail() if self.sees(".") else phrase

    def _check(self, start: int, doubts: ambiguities.Doubts) -> None:
        for cause, spellings in doubts:
            raise Unclear(cause, start, self.end, spellings)

    def _comparison(self) -> Phrase:
        start, left = self.position, self._sum()
        if not (sign := self.take(SIGN)):
            return left
        sign, right = ALIASES.get(sign, sign), self._sum()
        if left.roll and right.constant:
            self._check(start, ambiguities.in_comparison(left.roll, sign, right.work().outcomes[0]))
        compare, relation = COMPARISONS[sign]
        words = f"1 if {left.inner} is {relation} {right.inner}, otherwise 0"
        return Phrase(lambda: left.work().compare(right.work()).map(lambda order: int(compare(order, 0))), words)

    def _sum(self) -> Phrase:
        addends = [self._product()]
        words = addends[0].inner
        while sign := self.take("[-+]"):
            phrase = self._product()
            addends.append(phrase if sign == "+" else _negated(phrase))
            words += f" {'plus' if sign == '+' else 'minus'} {phrase.inner}"
        return _added(addends, words)

    def _product(self) -> Phrase:
        start = last_start = self.position
        first = last = result = self._signed()
        steps: list[tuple[Callable[..., Any], Phrase]] = []

        def work() -> Die:
            die, operands = first.work(), [(operation, phrase.work()) for operation, phrase in steps]
            self.latest = start
            with limits.budget(QUICK_STEPS if len(steps) > 1 else limits.MAX_STEPS):  # A long product grows fast.
                for operation, operand in operands:
                    die = operation(die, operand)
            return die

        while self.sees("[*/x]"):
            if last.roll and (found := self.sees(r"x\s*(d?)([0-9]+)(?![0-9.]|\s*[dwt][0-9%f{(])")):
                for cause, spellings in ambiguities.in_x(last.roll, found[1], int(found[2])):
                    raise Unclear(cause, last_start, found.end(), spellings)
            operation, words = OPERATIONS[self.take("//|.")]
            last_start, last = self.position, self._signed()
            limits.check_size(result.outcomes * last.outcomes)
            limits.spend(3 * first.outcomes)
            steps.append((operation, last))
            result = Phrase(work, words.format(result.inner, last.inner), constant=result.constant and last.constant)
        return result

    def _signed(self) -> Phrase:
        signs, phrase = self.take(r"[-+][-+\s]*"), self._atom()
        self.take(LABELS)
        return _negated(phrase) if signs.count("-") % 2 else phrase

    def _atom(self) -> Phrase:
        start, earlier = self.position, len(self.rolls)
        if self.take("{"):
            return self._group(start, self._inside("}"))
        if name := self.take(r"(floor|ceil|round|abs|min|max)\s*\("):
            return self._function(start, name[:-1].strip())
        if self.sees(LETTER):
            return self._roll(start, "", _number("1"))
        phrase = self._amount()
        if self.sees(LETTER + r"|d\s*[-+]\s*[0-9]"):
            del self.rolls[earlier:]  # They are used up in the count.
            return self._roll(start, self.text[start : self.end], phrase)
        return phrase

    def _amount(self) -> Phrase:
        """A number, or anything in round brackets or in the double square brackets of a chat."""
        if opening := self.take(rf"\(|\[\[\s*({CHAT_COMMAND})?"):
            (phrase,) = self._inside(r"\)" if opening == "(" else r"\]\]", commas=False)
            return phrase._replace(roll=None, addends=())
        return _number(self.expect(NUMBER, "a number or a die"))

    def _inside(self, closing: str, commas: bool = True) -> list[Phrase]:
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise NotationError(f"Brackets can be nested at most {limits.MAX_NESTING} deep.", self.end - 1)
        members = [self._comparison()]
        while commas and self.take(","):
            members.append(self._comparison())
        self.expect(closing, "a closing bracket")
        self.depth -= 1
        return members

    def _function(self, start: int, name: str) -> Phrase:
        opening, (first, *others) = self.end, self._inside(r"\)")
        if name in ("min", "max"):
            keep, inside = Rule("kl" if name == "min" else "kh", number=1), self.text[opening : self.end - 1]
            if others:
                return _pooled([first, *others], [keep])
            spellings = [spell(inside if first.roll else "{" + inside + "}", [keep]), f"({inside})"]
            raise Unclear(f"The {name} of one total has no effect", start, self.end, spellings)
        if others:
            raise NotationError(f"{name} takes one value, not {1 + len(others)}.", start)
        f, words = OPERATIONS[name]
        return Phrase(lambda: first.work().map(f), words.format(first.inner), constant=first.constant)

    def _group(self, start: int, members: list[Phrase]) -> Phrase:
        head, rules = self.text[start : self.end], read_rules(self)
        roll, stages, total = members[0].roll, {rule.stage for rule in rules}, f"({head[1:-1].replace(',', '+')})"
        if not rules and (sign := self.take(SIGN)):
            count = f"{head}cs{sign}=" if sign in "<>" else f"{head}cs{sign}"
            raise Unclear("Roll20 counts what passes in braces", start, self.end, [count, total + sign])
        if len(members) > 1 and stages == {KEEP}:
            return _pooled(members, rules)
        if len(members) > 1 and rules and min(stages) >= KEEP:  # The totals are counted, as the faces of dice are.
            self._check(start, ambiguities.in_rules(head, rules, len(members)))
            dice = [member.work() for member in members]
            counter = Roller(Die({total for die in dice for total in die.outcomes}), rules, self.tolerance)
            self._check(start, ambiguities.in_tests(head, counter, len(members)))
            words = ", ".join([listed([member.inner for member in members], last="and"), *counter.words()])
            return Phrase(lambda: Pool(dice).drop(*dropped(len(dice), rules), counter.score), words)
        if stages == {KEEP} and (kept := _kept_among(members[0].addends or members, rules)):
            return kept
        if len(members) == len(rules) == 1 and roll and roll.only_keeps and rules[0].name == "!":
            explosion = Roller(roll.roller.one, rules, self.tolerance / max(roll.kept, 1))
            self._check(start, ambiguities.in_tests(head, explosion, roll.kept))
            words = f"{members[0].words}, and then, for the dice kept, {explosion.words()[0]}"
            return Phrase(lambda: roll.kept_then_exploded(explosion), words)
        spellings = [total, head + "kh1"]
        if rules:
            each_part = "+".join(spell(part, rules) for part in head[1:-1].split("+"))
            spellings = [spell(head.replace("!", "!!"), rules) if KEEP in stages else f"({each_part})"]
        raise Unclear("Braces keep, drop or count totals, or keep or drop dice in one sum", start, self.end, spellings)

    def _roll(self, start: int, count_text: str, amount: Phrase) -> Phrase:
        letter, sides_start, (sides, faces, name) = self.take("[dwtk]"), self.position, self._sides()
        head, sides_text, rules = self.text[start : self.end], self.text[sides_start : self.end], read_rules(self)
        count, self.latest = amount.work(), start
        most = max(whole(n, "The number of dice") for n in count.outcomes)
        self._check(start, ambiguities.in_dice(count_text, letter, sides_text, rules))
        self._check(start, ambiguities.in_rules(head, rules, most))
        limits.check_size(sum(whole(n, "The number of sides", 1) for n in sides.outcomes), dice=most)
        rollers = {n: Roller(faces or d(n), rules, self.tolerance / max(most, 1)) for n in sides.outcomes}
        roll = Roll(head, count, sides, rollers)
        has_bonus = bool(self.sees("[-+]")) or self.text[:start].rstrip().endswith("+")
        self._check(start, ambiguities.in_tests(head, roll.roller, roll.kept, has_bonus))
        self.rolls.append(roll)
        limits.check_size(sum(each.outcomes for each in self.rolls), sum(each.bits for each in self.rolls))
        if amount.constant and amount.simple:
            rolled = f"{NUMBER_WORDS[most] if most <= 10 else most} {name.format('die' if most == 1 else 'dice')}"
        else:
            rolled = f"as many {name.format('dice')} as {amount.inner}"

        def work() -> Die:
            large = sum(each.outcomes * each.bits > LARGE_BITS for each in self.rolls)
            with limits.budget(limits.MAX_STEPS / max(large, 1)):  # With equal shares, too much is refused at once.
                return roll.total()

        words = ", ".join([rolled, *roll.roller.words(list_faces=len(rollers) == 1)])
        return Phrase(work, words, not rules and amount.constant and amount.simple, roll.outcomes, roll=roll)

    def _sides(self) -> tuple[Die, Die | None, str]:
        """The number of sides, the faces unless they count up from 1, and a name with {} for "die" or "dice"."""
        if self.take("{"):
            faces, words = self._faces()
            return as_die(len(faces.outcomes)), faces, "{} with faces " + words
        if self.take("f"):
            return as_die(3), Die([-1, 0, 1]), "Fate {} (-1, 0 or 1)"
        if self.sees(r"[(\[]"):
            phrase = self._amount()
            return phrase.work(), None, "{} with " + phrase.inner + " sides"
        digits = "6" if self.sees("[-+]") else self.expect("[0-9]+|%", "a number")  # 3d+2 is how GURPS writes 3d6+2.
        sides = 100 if digits == "%" else int(digits)
        return as_die(sides), None, f"d{sides}"

    def _faces(self) -> tuple[Die, str]:
        """As in AnyDice, 0..9 is a run of faces and 0:4 is four of one."""
        counts, words = Counter[int](), list[str]()
        while not words or self.take(","):
            low = self.integer()
            high = self.integer() if self.take(r"\.\.") else low
            copies = self.integer() if self.take(":") else 1
            if high < low or copies < 1:
                raise NotationError("A run of faces goes upwards, as in d{0..9}, and has at least one copy.", self.end)
            limits.spend(3 * (high - low))
            counts.update(dict.fromkeys(range(low, high + 1), copies))
            run = str(low) if low == high else f"{low} to {high}"
            words.append(run if copies == 1 else f"{run} ({copies} times)")
        self.expect("}", "a closing bracket")
        return Die(counts), listed(words, last="and")


def _number(digits: str) -> Phrase:
    return Phrase(lambda: as_die(Fraction(digits) if "." in digits else int(digits)), digits, True, constant=True)


def _negated(phrase: Phrase) -> Phrase:
    return Phrase(lambda: -phrase.work(), f"minus {phrase.inner}", False, phrase.outcomes, phrase.constant)


def _added(addends: list[Phrase], words: str) -> Phrase:
    def work() -> Die:
        first, *others = sorted((phrase.work() for phrase in addends), key=lambda die: len(die.outcomes))
        return sum(others, first)

    if len(addends) == 1:
        return addends[0]
    outcomes = 1 + sum(phrase.outcomes - 1 for phrase in addends)
    return Phrase(work, words, False, outcomes, all(phrase.constant for phrase in addends), addends=addends)


def _pooled(members: list[Phrase], rules: list[Rule]) -> Phrase:
    words = ", ".join([listed([member.inner for member in members], last="and"), *(rule.words() for rule in rules)])
    return Phrase(lambda: Pool([member.work() for member in members]).drop(*dropped(len(members), rules)), words)


def _kept_among(addends: Sequence[Phrase], rules: list[Rule]) -> Phrase | None:
    """A keep or drop among the separate dice of a sum, after which its numbers are added."""
    rolls = [phrase.roll for phrase in addends if phrase.roll and phrase.roll.is_plain]
    numbers = [phrase for phrase in addends if phrase.constant]
    if not rolls or len(rolls) + len(numbers) < len(addends):
        return None
    dice = [roll.roller.one for roll in rolls for _ in range(roll.most)]
    words = "the separate dice of " + _pooled([phrase for phrase in addends if phrase.roll], rules).words
    kept = Phrase(lambda: Pool(dice).drop(*dropped(len(dice), rules)), words)
    return _added([kept, *numbers], " plus ".join(phrase.inner for phrase in [kept, *numbers]))
