"""Dice notation, case by case."""

from fractions import Fraction

import pytest

from dicelib import DiceError, Die, Pool, d, dice

MEANS = {
    "d20": "21/2",
    "1d20": "21/2",
    "D20": "21/2",
    "2d6+3": "10",
    "2d6 + 3": "10",
    " 2 d 6 +3 ": "10",
    "2D6+3": "10",
    "2d6\xa0+\xa03": "10",
    "2W6+3": "10",
    "2T6+3": "10",
    "2t6+3": "10",
    "2k6+3": "10",
    "1d20-2": "17/2",
    "1d20−2": "17/2",
    "1d20 + -2": "17/2",
    "2d6*10": "70",
    "2d6×10": "70",
    "2d6x10": "70",
    "(3d6+30)*5": "405/2",
    "2d6": "7",
    "2*d6": "7",
    "d6*2": "7",
    "d6-d6": "0",
    "-d6": "-7/2",
    "1d8+2d6+4": "31/2",
    "2d6[fire]+3": "10",
    "0d6": "0",
    "d%": "101/2",
    "d100": "101/2",
    "d{1..66}": "67/2",
    "6d4xo4": "75/4",
    "6d4!o": "75/4",
    "5d10cs>=6df<=1": "2",
    "{4d6+3d8}kh1": "1495709/221184",
    "{4d6+3d8}dl1": "17303281/663552",
    "d6cs>=4df6": "1/6",
    "d6cs>=4f6": "1/3",
    "{4d6}kh3": "15869/1296",
    "{2d20+5}kh1": "753/40",
    "{d6,d8,2}cs>=5": "5/6",
    "/r 1d20+5": "31/2",
    "/gmroll d20": "21/2",
    "!r 1d20": "21/2",
    "[[1d20+5]]": "31/2",
    "[[/r 1d20 + 3[STR] + [[1+1]]]]": "31/2",
    "[[2d6]]d5": "21",
    "2d20[hit]kh1": "553/40",
    "3d+2": "25/2",
    "3d-1": "19/2",
    "2d20h1+7": "833/40",
    "2d20l1": "287/40",
    "4d6 d1": "15869/1296",
    "2d6 x d4": "35/2",
    "round(4d10/3)": "73333/10000",
    "round(d2/2-1)": "0",
    "floor(d2*1.5)": "2",
    "d{0..9}": "9/2",
    "d{0:4,1:2}": "1/3",
    "d{-1..1:2,7}": "1",
    "1d20cs20+5": "101/20",
    "d{1,5}ro<3": "4",
    "4dF": "0",
    "4dF+2": "2",
    "d{2,3,3,4,4,5}": "7/2",
    "3d{0,0,1}": "1",
    "4d6kh3": "15869/1296",
    "4d6k3": "15869/1296",
    "4d6dl1": "15869/1296",
    "4d6d1": "15869/1296",
    "4D6KH3": "15869/1296",
    "4d6 kh3": "15869/1296",
    "4d6kl3": "11347/1296",
    "2d20kh1": "553/40",
    "2d20kh": "553/40",
    "2d20kl1": "287/40",
    "2d20kl": "287/40",
    "5d6dh1dl1": "21/2",
    "4d6kh5": "14",
    "4d6dl5": "0",
    "{d8,d6}kh1": "251/48",
    "max(d8,d6)": "251/48",
    "1d6+1d8k1": "8",
    "d6ro1": "47/12",
    "d6ro=1": "47/12",
    "d6ro": "47/12",
    "d6rr1": "4",
    "2d6ro<=2": "25/3",
    "d4rr1rr4": "5/2",
    "4d6rr1kh3": "8396/625",
    "2d6min3": "8",
    "2d6mi3": "8",
    "max(1,d4-2)": "5/4",
    "10d10cs>=8": "3",
    "10d10cs>7": "3",
    "6d10cs>=6f1": "12/5",
    "3d6>=10": "5/8",
    "3d6 >= 10": "5/8",
    "(3d6)>=10": "5/8",
    "d20+5>=15": "11/20",
    "(2d6)>=5": "5/6",
    "d20>d20": "19/40",
    "d6/2": "7/4",
    "d6//2": "3/2",
    "floor(d6/2)": "3/2",
    "ceil(d6/2)": "2",
    "(1d4)d6": "35/4",
    "(d2-1)d6": "7/4",
    "d(2*3)": "7/2",
}
ENDLESS_MEANS = {
    "d6!": "21/5",
    "d6!!": "21/5",
    "d6!>=5": "21/4",
    "2d6!!kh1": "29/5",
    "{d8!,d6!}kh1": "21494566/3317755",
    "5d10!cs>=8": "5/3",
    "1d6x": "21/5",
    "1d6x+2": "31/5",
    "1d6x[fire]*2": "42/5",
    "1d8x + 1d6x + 2": "397/35",
    "{1d8x,1d6x}kh": "21494566/3317755",
    "5d10x>=9cs>=8": "15/8",
    "d6!5!6": "21/4",
    "1d6!p": "4",
    "{2d6kh1}!": "2072/360",  # 161/36, and 11 times in 36 an exploding die as well
}
OFFERS = {
    "2d6!kh1": ["2d6!!kh1"],
    "10d10>7": ["(10d10)>7", "10d10cs>7", "10d10cs>=7"],
    "2d6>=5": ["(2d6)>=5", "2d6cs>=5"],
    "d6r1": ["d6ro1", "d6rr1"],
    "2d10r<2": ["2d10ro1", "2d10ro<=2", "2d10rr1", "2d10rr<=2"],
    "4d6kh3rr1": ["4d6rr1kh3"],
    "2d6kh1!": ["2d6!!kh1", "{2d6kh1}!"],
    "7k3": ["7d10!!kh3", "7d3"],
    "3d6x5": ["3d6*5", "3d6!5"],
    "d6!=6": ["d6!6", "1-((d6)=6)"],
    "d4d6": ["(d4)d6", "d4dl6"],
    "4d6-L": ["4d6dl1"],
    "4d6 - h + 2": ["4d6dh1 + 2"],
    "4d6kh3x5": ["4d6kh3*5", "4d6!!5kh3"],
    "4d6kh3>=5": ["(4d6kh3)>=5", "4d6kh3cs>=5"],
    "4dF>=-1": ["(4df)>=-1", "4dfcs>=-1"],
    "2d4d6": ["(2d4)d6", "2d4+d6"],
    "6k6": ["6d10!!kh6", "6d6"],
    "5d10cs>7!": ["5d10!cs>7"],
    "3d6[fire]>=4": ["(3d6)>=4", "3d6cs>=4"],
    "2d6!kh1ro1": ["2d6ro1!!kh1"],
    "2d6r1r2!kh1": ["2d6ro1ro2!!kh1", "2d6rr1rr2!!kh1"],
    "d20+5!=15": ["1-((d20+5)=15)"],
    "max(1+d6!=6,2)": ["max(1+d6!6,2)", "max(1-((1+d6)=6),2)"],
    "4d6ro1-L-H": ["4d6ro1dl1dh1"],
    "d66": ["d6*10+d6", "d{1..66}"],
    "3*d66": ["3*(d6*10+d6)"],
    "2d6ro<2": ["2d6ro1", "2d6ro<=2"],
    "d6!>5": ["d6!6", "d6!>=5"],
    "d20>19": ["(d20)=20", "(d20)>=19"],
    "1d20ro<1": ["1d20ro1"],
    "1d20cs>20+5": ["1d20+5"],
    "1d20cs>19+5": ["1d20+5", "1d20cs20+5"],
    "1d20cs>18+5": ["1d20+5", "(1d20cs>=19)+5"],
    "1d20cs>18": ["1d20", "1d20cs>=19"],
    "1d20cs>=19+5": ["1d20+5", "(1d20cs>=19)+5"],
    "10d(d10 >= 8)": ["10d10cs>=8"],
    "[count {5..6} in 6d6]": ["6d6cs>=5"],
    "output [count 6 in 6d6]": ["6d6cs6"],
    "3d6ms>10": ["3d6-10"],
    "2d20 adv": ["2d20kh1"],
    "2d6,1d8": ["2d6+1d8"],
    "d20 != 1": ["1-((d20)=1)"],
    "2d20cs>19cf<2kh1+7": ["2d20kh1+7"],
    "5+1d20cs>18": ["5+1d20"],
    "6d6cf<=2": ["6d6", "6d6cs<=2"],
    "2d6ro12": ["2d6ro1ro2"],
    "3d6cs>=10": ["(3d6)>=10"],
    "5d6!!>8": ["(5d6!!)>8", "5d6!!cs>=8"],
    "d8! >= 4": ["d8!>=4", "(d8!)>=4"],
    "3d6max15": ["min(3d6,15)"],
    "8d4kh4!": ["{8d4kh4}!", "8d4!!kh4"],
    "8d6 d4": ["8d6+d4", "8d6dl4"],
    "8d6xd4": ["8d6*d4"],
    "5d10x10cs>=8": ["5d10!10cs>=8"],
    "3d6>3f1": ["3d6cs>=3f1"],
    "{4d6+3d8}>5": ["4d6cs>=5+3d8cs>=5", "(4d6+3d8)>5"],
    "{d6,d8}": ["d6+d8", "{d6,d8}kh1"],
    "{2d6!+d8!}kh1": ["{2d6!!+d8!!}kh1"],
    "1d20 adv": ["2d20kh1"],
    "1d20+5 with disadvantage": ["2d20kl1+5"],
    "2d6 advantage": ["max(2d6,2d6)"],
    "4d6 drop lowest": ["4d6dl1"],
    "4d6, keep the highest 3": ["4d6kh3"],
    "2d6 reroll 1s and 2s": ["2d6ro<=2", "2d6rr<=2"],
    "d20+5 vs DC 15": ["(d20+5)>=15"],
    "3d6e6": ["3d6!6", "3d6!o6"],
    "8d6sd": ["8d6"],
    "2d6 1d8": ["2d6+1d8"],
    "output [highest 3 of 4d6]": ["4d6kh3"],
    "2(d6)": ["2*(d6)"],
    "max(2d20)": ["2d20kh1", "2d20"],
}
CAUSES_AND_PLACES = {
    "d1!": ("never end", 0),
    "d6rr<7": ("never end", 0),
    "d0": ("number of sides", 0),
    "d{}": ("at least one face", 2),
    "d6/(d2-1)": ("zero", 0),
    "": ("nothing to roll", 0),
    "d": ("stops too soon", 1),
    "2d": ("stops too soon", 2),
    "2d6+": ("stops too soon", 4),
    "(2d6": ("closing bracket", 4),
    "2.5d6": ("whole numbers", 1),
    "3d[explode d6]": ("Cannot read", 1),
    "d6rr6!": ("touches no face", 0),
    "d20d": ("number to drop", 0),
    "d6!7": ("touches no face", 0),
    "d20+@{str}": ("put the number", 4),
    "d{6..1}": ("upwards", 6),
    "1d20+5 to hit": ("label", 7),
    "6d6even": ("no such rule", 3),
    "99999d99999": ("too large", 0),
    "1 0d6": ("Cannot read", 2),
    "d6 6": ("Cannot read", 3),
    "d6²": ("Cannot read", 2),
    "3+d6//0": ("zero", 2),
    "3+(d6-3)d6": ("number of dice", 2),
    "d(d6/2)": ("number of sides", 0),
    "6d10f1": ("count of successes", 0),
    "d6!!!": ("only one", 0),
    "floor(d6,d6)": ("one value", 0),
    "d6>2>1": ("Cannot read", 4),
    "d6[fire": ("Cannot read", 2),
}


@pytest.mark.parametrize(("text", "mean"), MEANS.items())
def test_means(text, mean):
    die = dice(text)
    assert (die.mean, die.leftover) == (Fraction(mean), 0)


@pytest.mark.parametrize(("text", "mean"), ENDLESS_MEANS.items())
def test_exploding_dice_are_close_and_say_so(text, mean):
    die = dice(text)
    assert abs(die.mean - Fraction(mean)) < 1e-9
    assert 0 < die.leftover < 1e-12
    assert "approximate" in repr(die) and "approximate" in die._repr_html_()


@pytest.mark.parametrize(("text", "offers"), OFFERS.items())
def test_two_readings_are_refused_with_spellings_that_work(text, offers):
    with pytest.raises(DiceError) as refusal:
        dice(text)
    for offer in offers:
        assert f" {offer} for " in str(refusal.value)
        assert isinstance(dice(offer), Die)


@pytest.mark.parametrize("text", CAUSES_AND_PLACES)
def test_errors_name_the_cause_and_the_place(text):
    cause, position = CAUSES_AND_PLACES[text]
    with pytest.raises(DiceError, match=cause) as refusal:
        dice(text)
    assert refusal.value.position == position


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6", d(6) + d(6)),
        ("2*d6", Die([2, 4, 6, 8, 10, 12])),
        ("d20\u20132", d(20) - 2),
        ("d6÷2", d(6) / 2),
        ("d20≥11", Die([0, 1])),
        ("d20 ≤ 5", Die([0, 0, 0, 1])),
        ("4d6kh3+2", Pool(4 * [d(6)]).highest(3) + 2),
        ("2d20kh>=11", Die([0, 1, 1, 1])),
        ("d4rr1rr4", Die([2, 3])),
        ("d3ro1rr2", Die([1, 3, 3, 3])),
        ("dFro=-1", Die({-1: 1, 0: 4, 1: 4})),
        ("(d2-1)d6", Die({0: 6} | d(6).counts)),
        ("2d(d2)", Die({2: 5, 3: 2, 4: 1})),
        ("(3d6)x5", 5 * (3 @ d(6))),
        ("2k6kh1", Pool(2 * [d(6)]).highest()),
        ("{d2,d{5,6},d{9}}dh1dl1", Die([5, 6])),
        ("d6!>d{0}", Die([1])),
        ("2d2>3/2", Die([1])),
    ],
)
def test_whole_distributions(text, expected):
    assert dice(text) == expected


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("2d6ro<3", "two d6, rerolling 1 or 2 once"),
        ("1d6+1d8k1", "one d6 plus (one d8, keeping the highest)"),
        ("{2d6+d8}kh1", "the separate dice of two d6 and one d8, keeping the highest"),
        (
            "5d10x>=9cs>=9df1",
            "five d10, rolling another die on 9 or 10, counting 9 or 10 as a success, counting 1 as -1",
        ),
        ("10d10cs>7", "ten d10, counting 8, 9 or 10 as a success"),
        ("1+2*d6", "1 plus (2 times one d6)"),
        ("d%rr>50", "one d100, rerolling 51 to 100 until gone"),
        ("2d6!!cs>7", "two d6, rolling again and adding on 6, counting more than 7 as a success"),
        ("d(d2+4)ro", "one die with (one d2 plus 4) sides, rerolling the lowest face once"),
    ],
)
def test_readings(text, reading):
    assert dice(text).reading == reading


def test_an_exploded_roll_is_a_die_of_its_own_unless_it_adds():
    assert dice("d6!").p(6) == 0
    assert dice("d6!min3").p(9) == Fraction(3, 36)
    assert dice("d6!!min3").p(9) == Fraction(1, 36)
    assert dice("d10!cs>=8").at_least(2) == Fraction(3, 100)
    assert dice("d10!!cs>=8").counts.keys() == {0, 1}


def test_only_text_is_read():
    with pytest.raises(DiceError, match="quotation marks"):
        dice(6)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("output d6/2", "d6//2 here"),
        ("output 2d(2d2)", "is 4d2"),
        ("1d4 x 1,000", "write 1d4*1000 for"),
        ("[highest of d8 and d6]", "write {d8,d6}kh1 for"),
        ("[absolute d6-d6]", "write abs(d6-d6) for"),
    ],
)
def test_advice_keeps_the_meaning_of_pasted_text(text, advice):
    with pytest.raises(DiceError) as refusal:
        dice(text)
    assert advice in str(refusal.value)


def test_unseen_marks_count_as_spaces():
    assert dice("\ufeff2d6\u2060+\xad3\u200e") == dice("2d6+3")
