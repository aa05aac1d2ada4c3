"""Chapter 16: which die was it?"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from dicelib import DiceError, d
from dicelib.display.diagrams import Branch, tree, venn
from dicelib.exercises.writing import (
    Judged,
    Number,
    Numbers,
    Options,
    Problem,
    ProblemSet,
    Program,
    Verdict,
    frac,
    listed,
    number,
    percent,
    power,
    table,
    tex,
    unwrapped,
)
from dicelib.parsing.lists import read_list
from dicelib.topics import bayes
from dicelib.topics.bayes import BERKELEY, HAIR_AND_EYES, TITANIC, TwoWayTable

problems = ProblemSet(16)


def _around_table(before: str, lines: Sequence[Sequence[object]], after: str) -> str:
    return unwrapped(before + table(*lines, align="--:") + after)


problems.prediction(
    "Think only about my first roll, the 6. It cannot have come from the d4. What about the other four dice?",
    {
        "They are equally likely, as each has one 6.": "Each has one 6, but they do not all roll it equally often.",
        "The d6 is the likeliest.": "It rolls a 6 more often than any of the others. We shall find out how much that "
        "counts for.",
        "The d20 is the likeliest, as it has the most faces.": "Its extra faces make a 6 rarer, not commoner.",
    },
    right="B",
)

problems.prediction(
    "Nearly three quarters of the women and girls on the Titanic survived. What share of the survivors were female?",
    {
        "Nearly three quarters: it is the same thing.": "The people on top of the two fractions are the same, but "
        "the people underneath are not.",
        "Even more, as so few of the men survived.": "Only a small share of the men survived, but it was a small "
        "share of a large number.",
        "It could be far less: it depends on how many were on board.": "Men and boys outnumbered them by more than "
        "three to one, and just under half of the survivors were female.",
    },
    right="C",
)

problems.prediction(
    """One person in 100 has an illness. A test is positive for 80% of those who have it, and for 10% of those who do
    not. You are picked at random, and you test positive. What is the chance that you are ill?""",
    {
        "About 90%.": "That is how often the test is right about a well person. You do not know that you are one.",
        "About 80%.": "That is the chance of a positive test if you are ill. The question is the other way round.",
        "About 50%.": "It is lower still. Think how many well people take the test.",
        "Less than 10%.": "Well people are so common that their false alarms far outnumber the true ones.",
    },
    right="D",
)

problems.prediction(
    "You picked door 1, and the host has shown you a goat behind door 3. Should you switch to door 2?",
    {
        "Yes: switching is better.": "It doubles your chance, from 1/3 to 2/3, provided that the host keeps to his "
        "rule.",
        "No: staying is better.": "Your first pick is right in only one game in three.",
        "It makes no difference, as two doors are left.": "Two doors are left, but they need not be equally likely.",
    },
    right="A",
)


@problems.quick_check
def not_a_six() -> Problem:
    return Problem(
        """The bag holds a d6 and a d12. I draw one, roll it, and tell you only that the roll was *not* a 6. Use the
        table of 120 games to find the chance that I have the d6.""",
        hint="Which column are we in now? Cover up the other one.",
        solution=r"""The roll is not a 6 in 105 of the games, and 50 of those are played with the d6. The chance is
        $\frac{50}{105}$, or about **47.6%**. This news counts slightly against the d6.""",
        answer=Number(
            Fraction(50, 105),
            {
                Fraction(50, 60): "That is the chance of no 6, given the d6. Divide by the total of the column.",
                Fraction(50, 120): "The 15 games with a 6 have been crossed out, so do not divide by 120.",
                Fraction(55, 105): "That is the chance of the d12.",
            },
        ),
    )


@problems.quick_check
def second_class() -> Problem:
    return Problem(
        "Use the table of the Titanic. A second-class passenger is picked at random. What is the chance that this "
        "person survived?",
        hint="We know that the person was in second class, so only one row matters.",
        solution=r"Of the 285 people in that row, 118 survived. The chance is $\frac{118}{285}$, or about **41.4%**.",
        answer=Number(
            TITANIC.chance("survived", given="second class"),
            {
                Fraction(118, 2201): "We pick from the second class, not from everyone. Divide by the row's total.",
                Fraction(118, 711): "That picks from the survivors. We pick from the second class.",
                Fraction(118, 167): "Divide the survivors by everyone in the row, not by those who died.",
            },
        ),
    )


@problems.quick_check
def crew_given_survived() -> Problem:
    return Problem(
        r"""The Titanic had a crew of 885, and 212 of them were among the 711 survivors. Find
        $P(\text{crew} \mid \text{survived})$.""",
        hint="The group after the bar goes on the bottom of the fraction.",
        solution=r"We pick from the 711 survivors, of whom 212 were crew: $\frac{212}{711}$, or about **29.8%**.",
        answer=Number(
            TITANIC.chance("crew", given="survived"),
            {Fraction(212, 885): "That is the chance of surviving, given the crew. Turn it round."},
        ),
    )


@problems.quick_check
def independent_or_not() -> Problem:
    return Problem(
        r"Two events have $P(A) = 0.5$, $P(B) = 0.4$ and $P(A \text{ and } B) = 0.3$. Are they independent?",
        hint="What would the chance of both be, if they were?",
        solution=r"""Independence needs $P(A \text{ and } B) = 0.5 \times 0.4 = 0.2$. The chance of both is 0.3, so
        they are **not independent**.""",
        answer=Options(
            {
                "Yes, because they can happen together.": "That shows only that they are not mutually exclusive.",
                "No, because 0.5 × 0.4 is not 0.3.": "They happen together more often than independent events would.",
                "No, because 0.5 + 0.4 is not 1.": "Independent events can have any chances. The test is to multiply.",
            },
            right="B",
        ),
    )


@problems.quick_check
def rain_given_late() -> Problem:
    def bus(late: str, on_time: str) -> list[Branch]:
        return [Branch("late", late, lit=True), Branch("on time", on_time)]

    branches = [Branch("rain", "0.3", bus("0.6", "0.4")), Branch("dry", "0.7", bus("0.1", "0.9"))]
    return Problem(
        "The tree shows how the weather affects a bus. Today the bus is late. What is the chance that it is raining?",
        hint="Multiply along each of the two paths that end in “late”. What share of their total is the rainy one?",
        solution=r"""The paths that end in “late” have chances of $0.3 \times 0.6 = 0.18$ and $0.7 \times 0.1 = 0.07$,
        which add up to 0.25. The rainy path's share is $0.18 \div 0.25$, or **0.72**.""",
        answer=Number(
            Fraction(18, 25),
            {
                Fraction(6, 10): "That is the chance of a late bus, given rain. The question is the other way round.",
                Fraction(18, 100): "That is the chance of rain and a late bus. Divide by the chance of a late bus.",
                Fraction(25, 100): "That is the chance of a late bus. What share of it comes from the rainy path?",
                Fraction(3, 10): "That was the chance of rain before you knew about the bus.",
            },
        ),
        figure=tree("The weather, and then the bus", branches, ["weather", "bus"]),
    )


@problems.quick_check
def in_the_clinic() -> Problem:
    return Problem(
        """Of 200 people at a clinic, 20 are ill. A test is positive for 18 of the ill people and for 9 of the well
        ones. We pick at random someone who tested positive. What is the chance that this person is ill?""",
        hint="How many people test positive in all?",
        solution=r"""There are $18 + 9 = 27$ positive tests, and 18 belong to ill people. The chance is
        $\frac{18}{27}$, or about **66.7%**.""",
        answer=Number(
            Fraction(18, 27),
            {
                Fraction(18, 20): "That is the chance of a positive test, given the illness. Turn it round.",
                Fraction(18, 200): "We know that the test was positive, so pick only from those people.",
                Fraction(20, 200): "That was the chance before the test.",
            },
        ),
    )


@problems.quick_check
def a_ten() -> Problem:
    return Problem(
        "I draw afresh from the bag of five dice, and my first roll is a 10. What is the chance that I have the d12?",
        hint="Make a Bayes table. Three of the five likelihoods are 0.",
        solution=r"""Only the d12 and the d20 can roll a 10. Their products are
        $\frac15 \times \frac1{12} = \frac{5}{300}$ and $\frac15 \times \frac1{20} = \frac{3}{300}$. The d12 has 5 of
        those 8 parts, so its chance is **5/8**.""",
        answer=Number(
            bayes.beliefs([4, 6, 8, 12, 20], [10])[-1][12],
            {
                Fraction(1, 2): "Two dice are left, but one of them rolls a 10 more often than the other.",
                Fraction(1, 12): "That is the likelihood: the chance of a 10, given the d12.",
                Fraction(1, 60): "That is the product. Now divide it by the total of the products.",
                Fraction(3, 8): "That is the chance of the d20.",
            },
        ),
    )


@problems.quick_check
def other_doors() -> Problem:
    return Problem(
        """You play against the knowing host, and this time you pick door 2. Suppose that the car is behind door 3.
        What is the chance that he opens door 1?""",
        hint="List the doors that his rule allows him to open.",
        solution="""He may not open your door or the car's, so door 1 is the only one left, and the chance is **1**.
        Whenever your first pick is wrong, his hand is forced.""",
        answer=Number(
            Fraction(1),
            {
                Fraction(1, 2): "He has a choice only when you have picked the car. May he open door 3?",
                Fraction(1, 3): "He does not open just any door. Which two does his rule forbid?",
                Fraction(2, 3): "That is the chance that switching wins. Here we know where the car is.",
            },
        ),
    )


@problems.exercise("Hair and eyes", stars=1, vary={"hair": ["black", "brown", "red"], "eyes": ["brown", "green"]})
def hair_and_eyes(hair: str = "blond", eyes: str = "blue") -> Problem:
    row, column = f"{hair} hair", f"{eyes} eyes"
    both, chance = HAIR_AND_EYES.count(row, column), HAIR_AND_EYES.chance(row, given=column)
    return Problem(
        _around_table(
            "A survey at the University of Delaware recorded the colours of 592 students' hair and eyes.",
            HAIR_AND_EYES.with_totals(),
            f"A student with {column} is picked at random. What is the chance that this student has {row}?",
        ),
        hint="What do you know about the student? Use only that row or column.",
        solution=f"""We pick from the {HAIR_AND_EYES.count(column)} students with {column}, and {both} of them have
        {row}. The chance is ${frac(both, HAIR_AND_EYES.count(column))}$, or about **{percent(chance)}**.""",
        answer=Number(
            chance,
            {
                HAIR_AND_EYES.chance(column, given=row): f"That picks from the students with {row}. Use the column.",
                Fraction(both, 592): f"That picks from all the students, but we know that this one has {column}.",
                HAIR_AND_EYES.chance(row): f"That is the chance of {row} when we know nothing about the eyes.",
            },
        ),
    )


@problems.exercise("Fill the gaps", stars=1, vary={"younger": [42, 45, 48], "walkers": [31, 34, 37]})
def fill_the_gaps(younger: int = 46, walkers: int = 35) -> Problem:
    older = 80 - younger
    a, b = younger - 19, walkers - 19
    c = older - b
    lines: list[list[object]] = [
        ["", "walk", "ride", "total"],
        ["younger", 19, "*a*", younger],
        ["older", "*b*", "*c*", ""],
        ["total", walkers, "", 80],
    ]
    return Problem(
        _around_table(
            "Each of 80 pupils either walks to school or rides.",
            lines,
            "Copy and complete the two-way table. What are *a*, *b* and *c*, in that order?",
        ),
        hint="Look for a row or a column with only one gap in it.",
        solution=f"""The top row gives $a = {younger} - 19 = {a}$, and the first column gives
        $b = {walkers} - 19 = {b}$. There are $80 - {younger} = {older}$ older pupils, so $c = {older} - {b} = {c}$.
        The answer is **{a}, {b}, {c}**. As a check, the riders add up to {a + c}, which is $80 - {walkers}$.""",
        answer=Numbers(
            [a, b, c],
            {(a, b, older): f"There are {older} older pupils in all, and some of them walk."},
            names=[r"a\)?", r"b\)?", r"c\)?"],
        ),
    )


@problems.exercise("From a Venn diagram", stars=1, vary={"both": [3, 5, 7], "only_b": [8, 10, 13]})
def from_a_venn(both: int = 6, only_b: int = 9) -> Problem:
    only_a, in_b = 11, both + only_b
    return Problem(
        r"""The Venn diagram sorts 40 pupils. Event $A$ is that a pupil picked at random plays an instrument, and
        event $B$ is that the pupil sings in the choir. Find $P(A \mid B)$.""",
        hint="Cover up everything outside circle $B$. The overlap is part of that circle.",
        solution=f"""Circle $B$ holds ${both} + {only_b} = {in_b}$ pupils, and {both} of them are also in $A$. The
        chance is ${frac(both, in_b)}$, or **{percent(Fraction(both, in_b))}**. The four regions of a Venn diagram are
        the four cells of a two-way table.""",
        answer=Number(
            Fraction(both, in_b),
            {
                Fraction(both, both + only_a): r"That is $P(B \mid A)$. Divide by the number in $B$.",
                Fraction(both, only_b): "The pupils in the overlap are in $B$ too. Count them on the bottom as well.",
                Fraction(both, 40): "That is the chance of both. We are told that $B$ has happened.",
            },
        ),
        figure=venn(
            "40 pupils",
            ["A: instrument", "B: choir"],
            {"A": only_a, "AB": both, "B": only_b, "": 40 - only_a - in_b},
        ),
    )


@problems.exercise("Safer on a unicycle", stars=1)
def unicycle() -> Problem:
    return Problem(
        """A made-up advertisement says: “Of all the people hurt on our roads last year, 60% were in a car, and hardly
        any were on a unicycle. Be safe: go by unicycle!” Suppose that its figures are true. What is wrong?""",
        hint="Write the 60% as a conditional probability. Which one does a traveller need?",
        solution=r"""The 60% is $P(\text{car} \mid \text{hurt})$, but a traveller wants to compare
        $P(\text{hurt} \mid \text{car})$ with $P(\text{hurt} \mid \text{unicycle})$. **The figures are the wrong way
        round.** Unicyclists are so rare that they would be few among the injured even if every one of them
        fell off.""",
        answer=Options(
            {
                "Nothing: a journey by car has a 60% chance of hurting you.": "Then most drivers would be hurt within "
                "a week. The 60% is a share of which people?",
                "It gives P(hurt | car), and we need P(car | hurt).": "Read it again. Which people is the 60% a share "
                "of?",
                "It gives P(car | hurt), and we need P(hurt | car).": "To turn it round we would have to know how many "
                "people travel in each way.",
                "The percentages do not add up to 100%.": "They need not, as there are other ways to travel.",
            },
            right="C",
        ),
    )


@problems.exercise("Cats and dogs", stars=2, vary={"cats": [20, 40, 60], "dogs": [30, 45], "surplus": [-3, 0, 4]})
def cats_and_dogs(cats: int = 40, dogs: int = 30, surplus: int = 0) -> Problem:
    both = cats * dogs // 100 + surplus
    homes = TwoWayTable(
        ("cat", "no cat"), ("dog", "no dog"), [(both, cats - both), (dogs - both, 100 - cats - dogs + both)]
    )
    product = homes.chance("cat") * homes.chance("dog")
    verdict = "differ, so the events are **dependent**" if surplus else "are equal, so the events are **independent**"
    working = f"P(cat) × P(dog) is {number(product)}, and P(cat and dog) is {number(Fraction(both, 100))}."
    return Problem(
        _around_table(
            "One of the 100 homes in this table is picked at random.",
            homes.with_totals(),
            "Are the events “it has a cat” and “it has a dog” independent? Do the working before you choose.",
        ),
        hint="Find the chance of a cat, of a dog, and of both. Then multiply the first two.",
        solution=rf"""From the margins,
        $P(\text{{cat}}) \times P(\text{{dog}}) = {frac(cats, 100)} \times {frac(dogs, 100)} = {number(product)}$.
        From the top left cell, $P(\text{{cat and dog}}) = {number(Fraction(both, 100))}$. These
        {verdict}. You could also compare $P(\text{{dog}} \mid \text{{cat}}) = {frac(both, cats)}$ with
        $P(\text{{dog}}) = {frac(dogs, 100)}$.""",
        answer=Options(
            {
                "Yes, because P(cat) × P(dog) equals P(cat and dog).": working,
                "No, because P(cat) × P(dog) does not equal P(cat and dog).": working,
                "No, because some homes have both.": "That shows only that the events are not mutually exclusive.",
                "No, because the two counts under “dog” are different.": "The rows may have different totals, so "
                "compare shares and not counts.",
            },
            right="B" if surplus else "A",
        ),
    )


@problems.exercise("No connection", stars=2, vary={"left": [12, 18, 24], "glasses": [25, 50, 100]})
def no_connection(left: int = 24, glasses: int = 50) -> Problem:
    total = 150
    both = Fraction(left * glasses, total)
    return Problem(
        f"""Of the {total} members of a club, {left} are left-handed and {glasses} wear glasses. For a member picked at
        random, being left-handed and wearing glasses are independent. How many members are right-handed and do *not*
        wear glasses? Everyone is either left-handed or right-handed.""",
        hint="Draw a two-way table and fill in its margins. What share of each row must wear glasses?",
        solution=rf"""Glasses are worn by ${tex(Fraction(glasses, total))}$ of the club, and by independence the same
        share holds in each row. So ${tex(1 - Fraction(glasses, total))}$ of the {total - left} right-handed members
        do not wear them, which is **{total - left - glasses + both}** members.""",
        answer=Number(
            total - left - glasses + both,
            {
                both: "That many are left-handed and wear glasses. Now fill in the rest of the table.",
                total - left - glasses: "That would be right if nobody were in both groups, but some must be.",
                glasses - both: "That many are right-handed and do wear glasses.",
            },
        ),
    )


@problems.exercise("Two bakers", stars=2, vary={"share": [60, 70, 80], "careful": [2, 5], "hasty": [10, 20]})
def two_bakers(share: int = 75, careful: int = 4, hasty: int = 20) -> Problem:
    ann, ben = Fraction(share, 100), Fraction(100 - share, 100)
    ann_burns, ben_burns = Fraction(careful, 100), Fraction(hasty, 100)
    by_ann, by_ben = ann * ann_burns, ben * ben_burns
    chance = by_ben / (by_ann + by_ben)
    return Problem(
        f"""Ann bakes {share}% of a shop's loaves, and burns {careful}% of those that she bakes. Ben bakes the rest,
        and burns {hasty}% of his. Draw a tree diagram, with a chance on every branch. A loaf picked at random turns out
        to be burnt. What is the chance that Ben baked it?""",
        hint="The first fork is the baker, and the second is burnt or not. Two paths end in a burnt loaf.",
        solution=rf"""The first fork has {number(ann)} for Ann and {number(ben)} for Ben. Ann's branch divides into
        {number(ann_burns)} for burnt and {number(1 - ann_burns)} for not, and Ben's into {number(ben_burns)} and
        {number(1 - ben_burns)}. The paths to a burnt loaf have chances of
        ${number(ann)} \times {number(ann_burns)} = {number(by_ann)}$ and
        ${number(ben)} \times {number(ben_burns)} = {number(by_ben)}$, or {number(by_ann + by_ben)} in all. Ben's share
        is ${number(by_ben)} \div {number(by_ann + by_ben)}$, or **{percent(chance)}**.""",
        answer=Number(
            chance,
            {
                ben_burns: "That is the chance of a burnt loaf, given Ben. The question is the other way round.",
                by_ben: "That is the chance that a loaf is Ben's and burnt. Divide by the chance that it is burnt.",
                by_ann + by_ben: "That is the chance that a loaf is burnt. What share of it comes from Ben's path?",
                1 - chance: "That is the chance that Ann baked it.",
                Fraction(hasty, careful + hasty): "That would be right if they baked equal numbers of loaves.",
            },
        ),
    )


@problems.exercise("The alarm at the door", stars=2, vary={"thieves": [200, 400, 1000], "false_alarms": [1, 3, 5]})
def shop_alarm(thieves: int = 200, false_alarms: int = 2) -> Problem:
    honest = 100_000 - thieves
    caught, wronged = Fraction(95 * thieves, 100), Fraction(false_alarms * honest, 100)
    chance = caught / (caught + wronged)
    return Problem(
        f"""One in {100_000 // thieves} of a shop's customers is a thief. The alarm at the door rings for 95% of
        thieves, and for {false_alarms}% of honest customers. It has just rung for a customer. What is the chance that
        this one is a thief?""",
        hint="Imagine 100,000 customers. How many thieves set off the alarm, and how many honest people?",
        solution=f"""Of 100,000 customers, we expect {thieves:,} to be thieves, and the alarm rings for
        {number(caught)} of them. It also rings for {number(wronged)} of the {honest:,} honest ones. The
        chance is ${frac(caught, caught + wronged)}$, or about **{percent(chance)}**, so the staff had
        better be polite.""",
        answer=Number(
            chance,
            {
                Fraction(95, 100): "That is the chance that it rings, given a thief. Turn it round.",
                1 - Fraction(false_alarms, 100): "That is the chance that it stays quiet for an honest customer.",
                caught / wronged: "Divide by all the alarms, the true ones as well as the false.",
                caught / 100_000: "That is the chance of a thief and an alarm. Divide by the chance of an alarm.",
                Fraction(95, 95 + false_alarms): "That would be right if half of the customers were thieves.",
            },
        ),
    )


@problems.exercise("Two rolls", stars=2, vary={"large": [10, 12, 20], "first": [1, 3], "second": [5, 6]})
def two_rolls(large: int = 12, first: int = 3, second: int = 5) -> Problem:
    bag = [4, 6, large]
    _, after_one, after_two = bayes.beliefs(bag, [first, second])
    products = {sides: after_one[sides] * d(sides).p(second) for sides in bag}
    lines: list[list[object]] = [["die", "prior", "likelihood", "product", "posterior"]]
    for sides in bag:
        cells = [after_one[sides], d(sides).p(second), products[sides], after_two[sides]]
        lines.append([f"d{sides}", *cells])
    return Problem(
        f"""A bag holds a d4, a d6 and a d{large}. I draw one at random and roll it twice, getting a {first} and then a
        {second}. What is the chance that it is the d6?""",
        hint="Make a Bayes table for the first roll. Its posteriors are the priors for the second.",
        solution=_around_table(
            f"""The priors are equal, and the likelihoods of a {first} are 1/4, 1/6 and 1/{large}. Dividing each product
            by their total gives {listed(after_one.values(), last="and")}. These are the priors for the {second}.""",
            lines,
            f"The chance of the d6 is ${tex(after_two[6])}$, or **{percent(after_two[6])}**.",
        ),
        answer=Number(
            after_two[6],
            {
                bayes.beliefs(bag, [second])[-1][6]: f"That uses only the {second}. The {first} is evidence too.",
                after_one[6]: f"That is the chance after the {first}. Now use the {second}.",
                Fraction(1, 2): "Two dice are left, but they are not equally good at making those rolls.",
                Fraction(1, 36): "That is the chance of those rolls, given the d6. Turn it round.",
            },
        ),
    )


@problems.exercise("One in ten thousand", stars=2)
def prosecutor() -> Problem:
    return Problem(
        """A crime was committed by one of the 200,000 adults in a town. The police check people's shoes at random,
        and arrest the first person whose shoes match the culprit's footprint. There is no other evidence. The
        prosecutor says: “An innocent person has only 1 chance in 10,000 of matching. So there is only 1 chance in
        10,000 that this man is innocent.” Explain the mistake to the jury, and give them a better figure.""",
        hint="About how many innocent people in the town have shoes that match?",
        solution=r"""The prosecutor has been told $P(\text{match} \mid \text{innocent})$, and has passed it off as
        $P(\text{innocent} \mid \text{match})$. We expect about 20 of the town's innocent adults to match, as well as
        the culprit, and the police have no reason to prefer one of these 21 people to another. So the chance that this
        man is innocent is **about 20 in 21**, or 95%. The mistake is known as the prosecutor's fallacy. The footprint
        is useful, as it has raised his chance of guilt from 1 in 200,000, but it is far from enough.""",
    )


@problems.exercise("As lopsided as you like", stars=2)
def lopsided() -> Problem:
    def judge(text: str) -> Verdict:
        counts = read_list(text, 4, "count")
        if len(counts) != 4 or min(counts) < 0:
            raise DiceError("Type four counts with no totals: the top row and then the bottom row.")
        both, only_a, only_b, _ = counts
        if sum(counts) != 100:
            return Verdict(False, "Your four counts must add up to 100.")
        if both == 0:
            return Verdict(False, "Somebody must be in both A and B, or neither chance can be above 0.")
        a_given_b, b_given_a = Fraction(both, both + only_b), Fraction(both, both + only_a)
        found = f"Your table has P(A | B) = {percent(a_given_b)} and P(B | A) = {percent(b_given_a)}."
        return Verdict(a_given_b == Fraction(4, 5) and b_given_a == Fraction(1, 10), found)

    return Problem(
        _around_table(
            r"Share 100 people among these four cells so that $P(A \mid B) = 80\%$ but $P(B \mid A) = 10\%$.",
            [["", "B", "not B"], ["A", "?", "?"], ["not A", "?", "?"]],
            "Give the top row and then the bottom row.",
        ),
        hint="Start with the top left cell. It must be 80% of its column, and 10% of its row.",
        solution="""Put 4 people in the top left cell. Then column B must hold 5 people, and row A must hold 40, which
        gives **4, 36, 1, 59**. Starting with 8 gives 8, 72, 2, 18, and there is no other way. Either way, A is eight
        times as common as B, and so one conditional probability is eight times the other.""",
        answer=Judged("4, 36, 1, 59", judge, "four counts, such as 10, 20, 30, 40"),
    )


@problems.exercise("A high roll, by simulation", stars=2, vary={"lowest": [3, 4, 5, 6]}, computer=True)
def high_roll(lowest: int = 7) -> Problem:
    bag = [4, 6, 8, 12, 20]
    likelihood = {sides: d(sides).at_least(lowest) for sides in bag}
    chance = bayes.posterior(dict.fromkeys(bag, Fraction(1, 5)), likelihood)[20]
    return Problem(
        f"""A bag holds a d4, a d6, a d8, a d12 and a d20. I draw one, roll it, and tell you only that the roll is
        {lowest} or more. Change the chapter's simulation so that it plays 100,000 games and keeps the right ones.
        Estimate the chance that I have the d20, to two decimal places. Then check it with a Bayes table.""",
        hint="Python writes “is at least” as `>=`. To get a number in place of a bar, print `np.mean(kept == 20)`.",
        solution=f"""Only the size and the test need to change. The mean of a list of trues and falses is the share
        that are true.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)
        drawn = rng.choice([4, 6, 8, 12, 20], size=100_000)
        rolled = rng.integers(1, drawn + 1)
        kept = drawn[rolled >= {lowest}]
        print(np.mean(kept == 20))
        ```

        In the Bayes table the likelihoods are {listed(likelihood.values(), last="and")}. The priors are equal, so the
        d20's posterior is its share of their total: ${tex(chance)}$, or about **{number(chance, 3)}**.""",
        answer=Number(
            chance,
            {likelihood[20]: "That is the chance of such a roll, given the d20. Turn it round."},
            within=0.015,
        ),
    )


@problems.exercise("More doors", stars=3, vary={"doors": [5, 6, 7, 10]})
def more_doors(doors: int = 4) -> Problem:
    others = doors - 2
    chance = Fraction(doors - 1, doors * others)
    return Problem(
        f"""A show has {doors} doors, with a car behind one and goats behind the rest. You pick a door. The host, who
        knows where the car is, always opens *one* other door with a goat behind it, choosing at random among those that
        he may open. You switch to one of the other closed doors, at random. What is your chance of the car?""",
        hint="Draw a tree. Is your first pick right or wrong? If it is wrong, how many doors can you switch to?",
        solution=rf"""If your first pick is right, switching loses. It is wrong with a chance of
        ${frac(doors - 1, doors)}$, and then the car is behind one of the {others} doors to which you may switch. So
        your chance is ${frac(doors - 1, doors)} \times {frac(1, others)}$, which is **{chance}**. Staying would give
        only ${frac(1, doors)}$.""",
        answer=Number(
            chance,
            {
                Fraction(1, doors - 1): "The closed doors are not equally likely: he was not allowed to open yours.",
                Fraction(doors - 1, doors): "That is the chance that your first pick is wrong. You must still choose "
                "the right door from the rest.",
                Fraction(1, doors): "That is your chance if you stay.",
            },
        ),
    )


@problems.exercise("A second opinion", stars=3)
def second_opinion() -> Problem:
    settings = [(0.01, 0.8, 0.1, 1), (0.01, 0.8, 0.1, 2), (0.01, 0.8, 0.1, 0), (0.2, 0.9, 0.3, 3), (0.5, 0.6, 0.6, 4)]
    cases = []
    for prior, if_ill, if_well, tests in settings:
        chance = bayes.chance_ill(Fraction(prior), Fraction(if_ill) ** tests, Fraction(if_well) ** tests)
        cases.append(((prior, if_ill, if_well, tests), float(chance)))
    return Problem(
        """Write a Python function `chance_ill(prior, if_ill, if_well, tests)`. A patient is ill with a chance of
        `prior`. A test is positive with a chance of `if_ill` for an ill patient, and `if_well` for a well one. The
        function returns the chance of illness after `tests` positive results in a row. Assume that, for any one
        patient, the results are independent. So `chance_ill(0.01, 0.8, 0.1, 1)` should be about 0.0748. How many
        positive results does it take to pass 95%, and why might the assumption fail?""",
        hint="The loop `for test in range(tests):` repeats `tests` times. Let each posterior be the next prior.",
        solution="""Each turn of the loop is a Bayes table with two rows.

        ```python
        def chance_ill(prior, if_ill, if_well, tests):
            for test in range(tests):
                ill = prior * if_ill
                well = (1 - prior) * if_well
                prior = ill / (ill + well)
            return prior
        ```

        The chance goes from 7.5% to 39.3%, 83.8% and 97.6%, so it takes **four** results. But if something in your
        blood fooled the test once, it may well fool it again. Then repeating it tells you less, and a different kind of
        test would be a better second opinion.""",
        answer=Program("chance_ill", cases),
    )


@problems.exercise("Sure enough", stars=2, vary={"large": [3, 5, 20, 50]}, extension=True)
def sure_enough(large: int = 9) -> Problem:
    needed = next(rolls for rolls in count() if 2**rolls >= 99 * large)
    return Problem(
        f"""A bag holds one d6 and {large} d12s. I draw a die and keep rolling it, and every roll is 6 or less. What is
        the smallest number of rolls after which the chance that it is the d6 is at least 99%?""",
        hint="Work in odds. A chance of 99% is odds of 99:1, and each roll has the same likelihood ratio.",
        solution=rf"""The odds for the d6 start at 1:{large}, and each roll doubles them. They must reach 99:1, which
        is {99 * large:,}:{large}. Since ${power(2, needed - 1)} = {tex(2 ** (needed - 1))}$ and
        ${power(2, needed)} = {tex(2**needed)}$, it takes **{needed}** rolls.""",
        answer=Number(Fraction(needed), {7: "That would be right if the bag held just one d12."}),
    )


@problems.exercise("A host with a habit", stars=3, vary={"habit": [60, 70, 80, 90]}, extension=True)
def host_with_a_habit(habit: int = 75) -> Problem:
    leaning = Fraction(habit, 100)
    chance = 1 / (1 + leaning)
    return Problem(
        f"""In the game of three doors, the host always shows a goat behind a door that you did not pick. But he has a
        habit. When you pick door 1 and the car is there, so that he has a choice, he opens door 3 in {habit}% of games.
        You pick door 1, and he opens door 3. What is the chance that the car is behind door 2?""",
        hint="Only one number in the chapter's Bayes table for the doors has to change.",
        solution=rf"""The priors are equal, and the likelihoods for doors 1, 2 and 3 are ${tex(leaning)}$, 1 and 0.
        Door 2's share is $1 \div (1 + {tex(leaning)})$, which is **{chance}**. Even if he opened door 3 whenever he
        could, the answer would be $\frac12$, so no habit of this kind makes switching worse than staying.""",
        answer=Number(
            chance,
            {
                Fraction(2, 3): "That is the answer when he chooses evenly. His habit changes one likelihood.",
                1 - chance: "That is the chance for door 1.",
                Fraction(1, 2): "That would be right if he opened door 3 whenever he could.",
            },
        ),
    )


@problems.exercise("Better in each, worse in all", stars=3, extension=True)
def simpson() -> Problem:
    lines: list[list[object]] = [["", "applied", "admitted"]]
    for department, counts in BERKELEY.items():
        lines += [[f"{department}: {row}", counts.count(row), counts.count(row, "admitted")] for row in counts.rows]
    return Problem(
        _around_table(
            """These are the applications to two departments, known as A and F, of the University of California at
            Berkeley in 1973.""",
            lines,
            """Find the chance of admission for a man and for a woman in department A, then in F, and then in the two
            together. Explain how your results can all be true.""",
        ),
        hint="Which department was hard to get into? Where did most of the women apply?",
        solution="""In A the chances are 62.1% for a man and 82.4% for a woman, and in F they are 5.9% and 7.0%. Women
        did better in each. Yet together, 534 of 1,198 men were admitted, or 44.6%, and 113 of 449 women, or 25.2%.
        **Most of the women applied to the department that was hard to enter**: 75.9% of them chose F, against 31.1% of
        the men. A comparison that turns round when groups are merged is called Simpson's paradox. It is one reason why
        an association in a table does not prove a cause.""",
    )
