"""Rules that tools read in different ways, or that would have no effect. Each check gives a cause and spellings."""

import re
from collections.abc import Iterator

from dicelib.engine.notation.rolls import SEPARATE, Roll, Roller
from dicelib.engine.notation.rules import CLAMP, EXPLODE, FAILURE, KEEP, SUCCESS, Rule, at_stage, spell
from dicelib.engine.notation.scanner import SIGN

Doubts = Iterator[tuple[str, list[str]]]
STRICT = "< and > leave the number out, but in Roll20 they include it"
MARKS = "Foundry's cs counts dice, but Roll20's only marks a critical hit"
CRITICAL = range(17, 21)  # Where a critical range on a d20 may begin.
TENS = {"66": "d6*10+d6", "666": "d6*100+d6*10+d6"}


def _swapped(head: str, rules: list[Rule], old: Rule, *new: Rule) -> str:
    return spell(head, [each for rule in rules for each in (new if rule == old else [rule])])


def _renamed(head: str, rules: list[Rule], names: dict[str, str]) -> str:
    return spell(head, [rule._replace(name=names.get(rule.name, rule.name)) for rule in rules])


def _unmarked(head: str, rules: list[Rule]) -> str:
    """Without the cs and cf with which Roll20 only colours a critical hit or a fumble."""
    return spell(head, [rule for rule in rules if rule.stage < SUCCESS])


def in_dice(count: str, letter: str, sides: str, rules: list[Rule]) -> Doubts:
    if letter == "k" and count.isdigit() and sides.isdigit() and 0 < int(sides) <= int(count):
        heads = [f"{count}d10!!kh{sides}", f"{count}d{sides}"]
        yield "This k may mean roll-and-keep or plain dice", [spell(head, rules) for head in heads]
    if test := re.fullmatch(rf"\(\s*1?(d[0-9]+)\s*({SIGN})\s*([0-9]+)\s*\)", sides):
        yield "AnyDice counts successes in this way", [f"{count}{test[1]}cs{test[2]}{test[3]}"]
    if sides in TENS:
        digits = TENS[sides].replace("d", count + "d")
        cause = f"A d{sides} may be a d6 for each digit, or a die with {sides} sides"
        yield cause, [spell(f"({digits})", rules), spell(f"{count}d{{1..{sides}}}", rules)]


def in_rules(head: str, rules: list[Rule], most: int) -> Doubts:
    """What is wrong with some rules for up to `most` dice, whatever their faces."""
    names, stages = [rule.name for rule in rules], [rule.stage for rule in rules]
    for i, rule in enumerate(rules):
        if rule.name == "d" and (rule.amount >= most > 0 or (rule.after_space and rule.amount > 1)):
            before, after = spell(head, rules[:i]), spell("", rules[i + 1 :])
            spellings = [f"{before}+{rule}{after}", f"{before}dl{rule.amount}{after}"]
            if not rule.after_space:
                spellings.insert(0, f"({before}){rule}{after}")
            yield f"This {rule} may be more dice, or a number to drop", spellings
    if "r" in names:
        cause = "Foundry's r rerolls once, but Roll20's goes on until those faces are gone"
        yield cause, [_renamed(head, rules, {"r": name}) for name in ("ro", "rr")]
    if "cf" in names:
        counted = _renamed(head, rules, {"cf": "f" if "cs" in names else "cs"})
        yield "Foundry's cf counts dice, but Roll20's only marks a fumble", [_unmarked(head, rules), counted]
    if max(names.count("cs"), stages.count(FAILURE), len({rule.name for rule in at_stage(EXPLODE, rules)})) > 1:
        yield "Dice can have only one cs, one f and one kind of explosion", []
    if FAILURE in stages and SUCCESS not in stages:
        yield "Failures are taken from a count of successes, as in 6d10cs>=6f1", []
    if stages != sorted(stages):
        spellings = [spell(head, sorted(rules, key=lambda rule: rule.stage))]
        if stages[-1] == EXPLODE:
            spellings.insert(0, spell("{" + spell(head, rules[:-1]) + "}", rules[-1:]))
        yield "Tools disagree on rules out of the order reroll, explode, min or max, keep or drop, count", spellings
    if (KEEP in stages and set(SEPARATE) & set(names)) or ("!p" in names and stages[-1] > EXPLODE):
        cause = "Extra rolls may stand alone or add to their die, and only adding can be worked out here"
        yield cause, [_renamed(head, rules, {"!": "!!", "!o": "!!o", "!p": "!!p"})]


def in_tests(head: str, roller: Roller, kept: int, has_bonus: bool = False) -> Doubts:
    """Rules that touch no face, or whose writer may have taken < and > to include the number."""
    rules = roller.rules
    for rule, faces in roller.tested.items():
        picked = rule.picks(faces) if rule.number is not None else [x for x in rule.picks(roller.faces) if x in faces]
        inclusive = rule._replace(sign=rule.sign + "=") if rule.sign in "<>" else rule
        one_count = rule.stage == SUCCESS and kept == 1
        plain = [_unmarked(head, rules)] if one_count else []
        on_total = f"({_swapped(head, rules, rule, rule._replace(number=None))}){rule.sign}{rule.number}"
        if not picked:
            meant = inclusive.picks(faces) or [int(digit) for digit in str(abs(rule.amount))]
            spellings = plain
            if set(meant) <= set(faces) and (rule.sign == "=" or inclusive.picks(faces)):
                spellings.append(_swapped(head, rules, rule, *(Rule(rule.name, "=", face) for face in meant)))
            if rule.stage == EXPLODE and rule.sign != "=":
                counted = _swapped(head, rules, rule, Rule(rule.name), inclusive._replace(name="cs"))
                spellings += [on_total, counted] if kept > 1 else [on_total]
            elif rule.stage == SUCCESS and kept > 1:
                spellings.append(f"({_unmarked(head, rules)}){rule.sign}{rule.number}")
            yield f"{rule} touches no face", spellings
        elif picked in ([faces[0]], [faces[-1]]) and rule != inclusive and picked != inclusive.picks(faces):
            tests = [Rule(rule.name, "=", picked[0]), inclusive]
            yield STRICT, plain + [_swapped(head, rules, rule, test) for test in tests]
        elif one_count and rule.sign in "<>" and (has_bonus or picked[0] in CRITICAL):
            test = Rule("cs", inclusive.sign, picked[0] if rule.sign == ">" else picked[-1])
            yield MARKS, [*plain, _swapped(head, rules, rule, test)]
        elif one_count and rule.sign == ">=" and has_bonus and picked[0] in CRITICAL:
            yield MARKS, [*plain, f"({spell(head, rules)})"]
        elif rule.stage == EXPLODE and rule.after_space and rule.sign != "=":
            yield "This test may be for the faces that explode, or for the total", [spell(head, rules), on_total]
    for rule in at_stage(CLAMP, rules):
        if roller.faces[-1] < rule.amount < kept * roller.faces[-1]:
            bounded = f"{'min' if rule.name == 'max' else 'max'}({_swapped(head, rules, rule)},{rule.amount})"
            yield f"{rule} is a limit for each die, and is past every face", [bounded]


def in_comparison(roll: Roll, sign: str, target: int) -> Doubts:
    """One bare term of dice, compared with a number."""
    text, shown = spell(roll.head, roll.rules), roll.roller.shown
    signs = [sign, sign + "="] if sign in "<>" else [sign]
    if roll.roller.counting or not isinstance(target, int):
        return
    if roll.kept > 1 and shown[0] <= target <= shown[-1]:
        counts = [f"{text}cs{each}{target}" for each in signs]
        yield "This has two readings, a test of the total and a count of dice", [f"({text}){sign}{target}", *counts]
    elif not at_stage(EXPLODE, roll.rules) and (sign, target) in [("<", *shown[1:2]), (">", *shown[-2:-1])]:
        yield STRICT, [f"({text})={shown[0] if sign == '<' else shown[-1]}", f"({text}){sign}={target}"]


def in_x(roll: Roll, letter: str, number: int) -> Doubts:
    """Dice followed by an x and then a number, or a d and a number."""
    times = f"{spell(roll.head, roll.rules)}*{letter}{number}"
    exploded = spell(roll.head, [rule for rule in roll.rules if rule.stage != EXPLODE]) + f"!{letter}{number}"
    if (letter and number < roll.most) or (not letter and number in roll.roller.faces):
        yield "This x has two readings, times and Foundry's explosion", [times, exploded]
