"""Chapter 18: spread and the bell."""

import math
from fractions import Fraction
from statistics import NormalDist

from dicelib import DiceError, Die, Pool, d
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
    weighted_terms,
)
from dicelib.parsing.lists import read_list
from dicelib.topics.spread import STANDARD, area_between, poll_margin

problems = ProblemSet(18)
Tenths = tuple[int, ...]  # a row of chances, each in tenths
AREA_TOLERANCE = 0.0006  # Printed tables round each area, and an answer may use two of them.
Z_TOLERANCE = 0.006  # They give z to two places, so that 1.645 may be read as 1.64 or 1.65.
NOT_ROOTED = "That is the variance. Take its square root."
OTHER_SIDE = "That is the area on the other side. Sketch the curve, and shade the part that you want."

problems.prediction(
    "A poll asks 1,000 people, chosen at random from a million. Nineteen times in twenty, how close does its result "
    "come to the true percentage?",
    {
        "Within about half a percentage point.": "That would take a poll of nearly 40,000 people.",
        "Within about 3 percentage points.": "And it would do about as well in a country of a hundred million.",
        "Within about 20 percentage points.": "A poll of just 25 people would do about as well as that.",
        "There is no telling, with so many left out.": "Chance has habits, and we can work out what they are.",
    },
    right="B",
)

problems.prediction(
    "Ann rolls one d6 and doubles it. Ben rolls two d6 and adds them. Whose score is more spread out?",
    {
        "Ann's.": "She scores 12 one time in six. Ben needs both dice to agree, which is one time in 36.",
        "Ben's.": "He has more possible scores, but most of his rolls land near the middle.",
        "Neither, as both run from 2 to 12.": "The ends are the same, but how often does each of them get there?",
    },
    right="A",
)

problems.prediction(
    "You win a prize if the average of your rolls of a d6 is 4 or more. Would you rather roll 5 times or 50 times?",
    {
        "5 times.": "You need a fluke, and small samples have more of them. The chances are 30.5% and 2.1%.",
        "50 times.": "More rolls hold the average closer to 3.5, which is not where you want it.",
        "It makes no difference.": "The mean is 3.5 either way, but the spread is not the same.",
    },
    right="A",
)


def _decimals(tenths: Tenths) -> list[str]:
    return [number(Fraction(tenth, 10)) for tenth in tenths]


def _area(z: float) -> str:
    return f"{STANDARD.cdf(z):.4f}"


@problems.quick_check
def check_mean() -> Problem:
    return Problem(
        "A spinner scores 0 with chance 0.5, 2 with chance 0.3, and 10 with chance 0.2. What is its mean score?",
        hint="Multiply each score by its chance, and add.",
        solution=r"The mean is $0 \times 0.5 + 2 \times 0.3 + 10 \times 0.2$, which is **2.6**.",
        answer=Number(
            Fraction(13, 5),
            {
                4: "That treats the three scores as equally likely. Multiply each by its own chance.",
                Fraction(13, 15): "The chances have already done the dividing, so there is no need to divide by 3.",
            },
        ),
    )


@problems.quick_check
def check_deviation() -> Problem:
    return Problem(
        "A spinner scores 1 with chance 0.8, and 6 with chance 0.2, so its mean is 2. What is its standard deviation?",
        hint="Find the two deviations. Square each, multiply by its chance, and add. One step is then left.",
        solution=r"""The deviations are $-1$ and 4. The variance is $1 \times 0.8 + 16 \times 0.2 = 4$, and its square
        root is **2**.""",
        answer=Number(
            2,
            {
                4: NOT_ROOTED,
                Fraction(8, 5): "Square the deviations before you average them.",
                math.sqrt(8.5): "Multiply each squared deviation by its own chance.",
            },
        ),
    )


@problems.quick_check
def check_scaling() -> Problem:
    return Problem(
        "A random variable $X$ has standard deviation 4. What is the standard deviation of $5X + 3$?",
        hint="One of the two steps stretches the picture, and the other only slides it.",
        solution=r"Multiplying by 5 makes it $5 \times 4$, and adding 3 changes no deviation. It is **20**.",
        answer=Number(
            20,
            {
                23: "Adding 3 moves the mean too, so the deviations stay as they were.",
                100: "It is the variance that is multiplied by 25.",
                400: NOT_ROOTED,
            },
        ),
    )


@problems.quick_check
def check_adding() -> Problem:
    return Problem(
        """Your wait for the bus has a standard deviation of 3 minutes, and the ride has a standard deviation of
        4 minutes. They are independent. What is the standard deviation of the two together, in minutes?""",
        hint="Turn each into a variance first.",
        solution="The variances are 9 and 16, which add up to 25. The standard deviation is **5** minutes.",
        answer=Number(
            5, {7: "Standard deviations do not add. Variances do.", 25: NOT_ROOTED}, refusing=["hour", "second"]
        ),
    )


@problems.quick_check
def check_binomial() -> Problem:
    return Problem(
        "You roll a d6 180 times, and expect about 30 sixes. What is the standard deviation of the number of sixes?",
        hint="The variance is $np(1 - p)$.",
        solution=r"The variance is $180 \times \frac16 \times \frac56 = 25$, so the standard deviation is **5**.",
        answer=Number(5, {25: NOT_ROOTED, math.sqrt(30): "Multiply by the chance of failure as well."}),
    )


@problems.quick_check
def check_rule_of_thumb() -> Problem:
    return Problem(
        """The times that some runners take for a lap are normal, with mean 200 seconds and standard deviation
        15 seconds. By the rule of thumb, the middle 95% of them lie between which two times, in seconds?""",
        hint="How many standard deviations go with 95%?",
        solution="Two standard deviations make 30 seconds, so the times are **170 and 230**.",
        answer=Numbers(
            [170, 230],
            {
                (185, 215): "That is one standard deviation each way, which takes in about 68%.",
                (155, 245): "That is three standard deviations each way, which takes in about 99.7%.",
                (171, 229): "That is sharper than the rule of thumb, which goes two whole standard deviations.",
            },
            any_order=True,
            allowing=["s", "95%"],
        ),
    )


@problems.quick_check
def check_area() -> Problem:
    return Problem(
        """The apples' weights are normal, with mean 150 g and standard deviation 20 g. What is the chance that an
        apple weighs more than 174 g?""",
        hint="Find the z-score, and look it up. The table gives the area to the left.",
        solution=f"""The z-score is $24/20 = 1.2$. The area to its left is {_area(1.2)}, which leaves
        **{_area(-1.2)}** to its right.""",
        answer=Number(
            STANDARD.cdf(-1.2),
            {STANDARD.cdf(1.2): OTHER_SIDE, Fraction(6, 5): "That is the z-score. Now find the area beyond it."},
            within=AREA_TOLERANCE,
        ),
    )


@problems.quick_check
def check_cut() -> Problem:
    z = STANDARD.inv_cdf(0.8)
    return Problem(
        """The apples still have mean 150 g and standard deviation 20 g. The lightest 20% go for juice. Below what
        weight is that? Answer in grams, to one decimal place.""",
        hint="Find the z-score that has 80% to its left, and use the symmetry of the curve.",
        solution=rf"""An area of 0.8 lies to the left of $z = {z:.3f}$, so 0.2 lies to the left of $z = -{z:.3f}$.
        The weight is $150 - {z:.3f} \times 20$, or about **{150 - 20 * z:.1f}** g.""",
        answer=Number(
            150 - 20 * z,
            {
                150 + 20 * z: "That cuts off the heaviest 20%. The lightest lie below the mean.",
                146: "An area is not a z-score. Use the table to get from one to the other.",
            },
            within=20 * Z_TOLERANCE + 0.05,
            allowing=["g", "below"],
        ),
    )


@problems.quick_check
def check_standard_error() -> Problem:
    return Problem(
        """One apple's weight has a standard deviation of 20 g. You weigh a random sample of 16 apples. What is the
        standard deviation of their mean weight, in grams?""",
        hint="Divide by the square root of the size of the sample.",
        solution=r"It is $20/\sqrt{16}$, which is **5** g.",
        answer=Number(
            5,
            {
                Fraction(5, 4): "Divide by the square root of 16.",
                80: "That is for the total weight. The mean is a sixteenth of the total.",
                20: "That is for one apple. In a mean, heavy and light apples partly cancel.",
            },
            allowing=["g"],
        ),
    )


@problems.quick_check
def check_margin() -> Problem:
    return Problem(
        """In a random sample of 400 people, 20% cycle to work. What is the margin of error, at 95% confidence?
        Give it in percentage points, to one decimal place.""",
        hint=r"Work out the standard error, with $\hat p = 0.2$, and multiply it by 1.96.",
        solution=r"""The standard error is $\sqrt{0.2 \times 0.8/400} = 0.02$. The margin is 1.96 times that, or
        0.0392, which is about **3.9** percentage points. The interval runs from 16.1% to 23.9%.""",
        answer=Number(
            100 * poll_margin(0.2, 400),
            {
                2: "That is the standard error. Multiply it by 1.96.",
                4: "Two standard errors is a good rough answer. Now use 1.96.",
                7.84: "That is the whole width of the interval. The margin is half of it.",
                0.0392: "That is the margin as a decimal. Multiply by 100 to get percentage points.",
            },
            within=0.03,
            allowing=["±", "+/-", "%", "percentage points", "per cent", "percent"],
        ),
    )


@problems.exercise("The missing chance", stars=1, vary={"tenths": [(1, 3, 4), (4, 3, 2), (2, 2, 3), (3, 1, 2)]})
def missing_chance(tenths: Tenths = (3, 4, 2)) -> Problem:
    whole = (*tenths, 10 - sum(tenths))
    goals = Die(dict(enumerate(whole)))
    last = Fraction(whole[-1], 10)
    return Problem(
        f"""A model for the number of goals $X$ that a team scores in a match allows only the four values in this
        table. Fill in the missing chance, and use it to find $E(X)$. Give $E(X)$ as your answer.

        | $x$ | 0 | 1 | 2 | 3 |
        |:--|--:|--:|--:|--:|
        | $P(X = x)$ | {listed(_decimals(tenths), " | ")} | ? |""",
        hint="The four chances must add up to 1.",
        solution=f"""The three given chances add up to {number(1 - last)}, so the last is {number(last)}. The mean is
        ${weighted_terms(range(4), _decimals(whole))}$, which is **{number(goals.mean)}** goals.""",
        answer=Number(
            goals.mean,
            {
                last: "That is the missing chance. Now find the mean.",
                Fraction(3, 2): "The four values are not equally likely. Multiply each by its chance.",
                goals.mean - 3 * last: "Remember the matches with three goals.",
            },
        ),
    )


@problems.exercise(
    "A variance from a table", stars=1, vary={"tenths": [(2, 2, 4, 2), (1, 1, 4, 4), (4, 3, 2, 1), (1, 3, 2, 4)]}
)
def from_a_table(tenths: Tenths = (1, 4, 3, 2)) -> Problem:
    prizes, chances = (0, 5, 10, 20), _decimals(tenths)
    prize = Die(dict(zip(prizes, tenths, strict=True)))
    deviations = [x - prize.mean for x in prizes]
    squares = [number(deviation**2) for deviation in deviations]
    return Problem(
        f"""A lucky dip gives a prize of $X$ tokens. Find the mean, and then work out the variance of $X$ from its
        definition. Give the variance as your answer.

        | $x$ | {listed(prizes, " | ")} |
        |:--|--:|--:|--:|--:|
        | $P(X = x)$ | {listed(chances, " | ")} |""",
        hint="Add a row for the deviations from the mean, and another for their squares.",
        solution=f"""The mean is ${weighted_terms(prizes, chances)} = {number(prize.mean)}$. The deviations are
        ${listed(map(number, deviations))}$. Square each and multiply by its chance, to get
        ${weighted_terms(squares, chances)}$. The variance is **{number(prize.variance)}**.""",
        answer=Number(
            prize.variance,
            {
                prize.mean: "That is the mean. Now find the deviations from it.",
                prize.sd: "That is the standard deviation. The variance is its square.",
                prize.variance + prize.mean**2: "That is the mean of the squares. Square the deviations instead.",
                sum(deviation**2 for deviation in deviations) / 4: "Multiply each square by its own chance.",
            },
        ),
    )


@problems.exercise("The taxi", stars=1, vary={"rate": [2, 4, 5], "sd": [2, 4]})
def taxi(rate: int = 3, sd: int = 2) -> Problem:
    mean = 4 + 7 * rate
    return Problem(
        f"""A taxi charges 4 euros, and then {rate} euros for each kilometre. Its trips have a mean length of 7 km,
        with a standard deviation of {sd} km. Give the mean and the standard deviation of the fare, in that order.""",
        hint=f"If a trip is $X$ km long, the fare is ${rate}X + 4$.",
        solution=rf"""The mean is ${rate} \times 7 + 4$. The fixed charge does not affect the spread, so the standard
        deviation is ${rate} \times {sd}$. In euros they are **{mean} and {rate * sd}**.""",
        answer=Numbers(
            [mean, rate * sd],
            {
                (mean, rate * sd + 4): "Every trip pays the same 4 euros, so that adds no spread.",
                (mean, rate**2 * sd): f"It is the variance that is multiplied by {rate**2}.",
                (mean - 4, rate * sd): "The fixed charge does raise the mean.",
            },
            names=["mean|average|μ", r"standard deviation|s\.?d|σ"],
        ),
    )


@problems.exercise("Which was the better mark?", stars=1)
def better_mark() -> Problem:
    return Problem(
        """Mina scores 75 in history, where the class has mean 60 and standard deviation 15. She scores 68 in physics,
        where it has mean 58 and standard deviation 5. In which subject does she stand further above her class, as
        measured by z-scores?""",
        hint="Count how many standard deviations each mark is above its mean.",
        solution="""Her z-scores are $(75 - 60)/15 = 1$ and $(68 - 58)/5 = 2$, so the answer is **physics**. If the
        marks are roughly normal, about 16% of the class beat her in history, and about 2% in physics.""",
        answer=Options(
            {
                "History.": "She is more marks above the mean, but the history marks are far more spread out.",
                "Physics.": "Her z-score is 2 in physics, and 1 in history.",
                "They are the same.": "Divide each deviation by its own standard deviation.",
            },
            right="B",
        ),
    )


@problems.exercise("Twice, or two?", stars=2, vary={"sd": [3, 4, 6, 7]})
def twice_or_two(sd: int = 5) -> Problem:
    variance = sd**2
    return Problem(
        f"""A spinner's score $X$ has standard deviation {sd}. Two independent spins score $X_1$ and $X_2$. Give the
        variances of $2X$, of $X_1 + X_2$ and of $X_1 - X_2$, in that order.""",
        hint=f"Start from the variance of one spin, which is ${sd}^2$. Which of the three uses only one spin?",
        solution=rf"""Doubling one spin doubles each deviation, so the variance is $4 \times {variance}$. For two
        spins the variances add, whether we add the scores or subtract them, to make $2 \times {variance}$. The three
        variances are **{listed([4 * variance, 2 * variance, 2 * variance])}**.""",
        answer=Numbers(
            [4 * variance, 2 * variance, 2 * variance],
            {
                (4 * variance, 2 * variance, 0): "A variance of 0 would mean that the two spins are sure to be equal.",
                (2 * variance, 2 * variance, 2 * variance): "Doubling a deviation makes its square four times as big.",
                (4 * variance, 4 * variance, 4 * variance): "Two separate spins partly cancel. Add their variances.",
                (4 * sd, 2 * sd, 2 * sd): f"The variance of one spin is the square of {sd}.",
            },
            names=[rf"(var ?)?\(?{spins}\)?" for spins in (r"2x(?!\d)", r"x_?1 ?\+ ?x_?2", "x_?1 ?- ?x_?2")],
        ),
    )


@problems.exercise("Medium eggs", stars=2, vary={"mean": [57, 59, 60, 61]})
def eggs(mean: int = 56) -> Problem:
    curve = NormalDist(mean, 5)
    low, high = curve.zscore(53), curve.zscore(63)
    share = area_between(curve, 53, 63)
    return Problem(
        f"""The weights of a farm's eggs are normal, with mean {mean} g and standard deviation 5 g. The farm sells
        those from 53 g to 63 g as medium. What share of its eggs are medium?""",
        hint="Find a z-score for each end, and the area to the left of each. One of the z-scores is negative.",
        solution=f"""The z-scores are ${low:.1f}$ and ${high:.1f}$. The area to the left of ${high:.1f}$ is
        {_area(high)}, and to the left of ${low:.1f}$ it is $1 - {_area(-low)} = {_area(low)}$. Subtracting leaves
        about **{percent(share)}**.""",
        answer=Number(
            share,
            {
                curve.cdf(63): "That takes in the small eggs as well. Subtract the area below 53 g.",
                abs(STANDARD.cdf(high) - STANDARD.cdf(-low)): "53 g is below the mean, so its z-score is negative.",
                1 - share: "That is the share that are not medium.",
            },
            within=AREA_TOLERANCE,
        ),
    )


@problems.exercise("The guarantee", stars=2, vary={"share": [1, 10], "sd": [4, 5, 8]})
def guarantee(share: int = 5, sd: int = 6) -> Problem:
    z = STANDARD.inv_cdf(1 - share / 100)
    both_tails = STANDARD.inv_cdf(1 - share / 200)
    return Problem(
        f"""The life of a battery is normal, with mean 40 hours and standard deviation {sd} hours. The maker wants to
        promise a life that only {share}% of batteries fail to reach. How many hours should it promise? Give one
        decimal place.""",
        hint="Go from the area to a z-score, and then to hours. Should the answer be above the mean or below it?",
        solution=rf"""An area of {number(1 - Fraction(share, 100))} lies to the left of $z = {z:.3f}$, so {share}% lies
        to the left of $z = -{z:.3f}$. The promise is $40 - {z:.3f} \times {sd}$, or about **{40 - z * sd:.1f}**
        hours.""",
        answer=Number(
            40 - z * sd,
            {
                40 + z * sd: f"Only {share}% of batteries would last as long as that.",
                40 - both_tails * sd: f"That shares the {share}% between two tails. Here it is all in the lower one.",
            },
            refusing=["day", "minute"],
            within=sd * Z_TOLERANCE + 0.05,
            allowing=["h"],
        ),
    )


@problems.exercise("Guessing the test", stars=2, vary={"mark": [54, 56, 58, 59]})
def guessing(mark: int = 57) -> Problem:
    curve = NormalDist(50, 5)
    z, chance = curve.zscore(mark - 0.5), 1 - curve.cdf(mark - 0.5)
    return Problem(
        f"""A test has 100 questions, each to be answered true or false. You toss a coin for every one. Use the normal
        curve, with a continuity correction, to estimate your chance of getting at least {mark} right.""",
        hint=f"Find the mean and standard deviation of the number right. Where does the bar for {mark} begin?",
        solution=rf"""The mean is 50, and the standard deviation is $\sqrt{{100 \times 0.5 \times 0.5}} = 5$. The bar
        for {mark} begins at {mark - 0.5}, where $z = {z:.1f}$. The area beyond is $1 - {_area(z)}$, or
        **{chance:.4f}**. The binomial distribution gives {float((100 @ Die([0, 1])).at_least(mark)):.4f}.""",
        answer=Number(
            chance,
            {
                1 - curve.cdf(mark): f"That leaves out half of the bar for {mark}. Start from {mark - 0.5}.",
                1 - curve.cdf(mark + 0.5): f"That leaves out the bar for {mark}. Start from {mark - 0.5}.",
                1 - chance: OTHER_SIDE,
            },
            within=AREA_TOLERANCE,
        ),
    )


@problems.exercise("Weighing the catch", stars=2, vary={"mean": [760, 905], "sd": [120, 160, 200]})
def catch(mean: int = 840, sd: int = 140) -> Problem:
    error = sd / 8
    margin = round(1.96 * error)
    return Problem(
        f"""A random sample of 64 trout from a large lake has a mean weight of {mean} grams. Take the standard
        deviation of the lake's trout to be {sd} grams. Give the two ends of a 95% confidence interval for the mean
        weight of all its trout, each to the nearest gram.""",
        hint="Find the standard error of the sample mean, and go 1.96 of them each way.",
        solution=rf"""The standard error is ${sd}/\sqrt{{64}} = {number(error)}$ g, and 1.96 times that is about
        {margin} g. The interval runs from **{mean - margin} to {mean + margin}** g.""",
        answer=Numbers(
            [mean - margin, mean + margin],
            {
                (mean - round(1.96 * sd), mean + round(1.96 * sd)): "That is for single fish. Use the standard error.",
                (mean - sd // 4, mean + sd // 4): "Two standard errors is a good rough answer. Now use 1.96.",
                (mean - round(1.96 * sd / 64), mean + round(1.96 * sd / 64)): "Divide by the square root of 64.",
            },
            any_order=True,
            finished=True,
            allowing=["g", "95%"],
        ),
    )


@problems.exercise("What the interval says", stars=2)
def reading_an_interval() -> Problem:
    return Problem(
        """From a random sample of a city's pupils, a 95% confidence interval for their mean night's sleep is 7.6 to
        8.0 hours. Which statement is right?""",
        hint="What is the interval trying to catch? What would change if the survey were done again?",
        solution="""The interval is about the mean of all the city's pupils, and **the 95% describes the method**:
        about 95% of random samples give an interval that contains that mean. Single pupils vary far more than a mean
        does. The sample's own mean is known to be 7.8, and a new sample would scatter round the true mean, which need
        not be 7.8.""",
        answer=Options(
            {
                "About 95% of the city's pupils sleep for 7.6 to 8.0 hours.": "The interval is for the mean. "
                "Single pupils vary much more.",
                "There is a 95% chance that this sample's mean is from 7.6 to 8.0 hours.": "This sample's mean is "
                "certainly there. It is the midpoint, 7.8.",
                "About 95% of intervals made in this way contain the mean for all the city's pupils.": "So we are 95% "
                "confident that this one does.",
                "In 95% of new samples, the mean would be from 7.6 to 8.0 hours.": "New samples scatter round the true "
                "mean, and this interval need not be centred there.",
            },
            right="C",
        ),
    )


@problems.exercise("How many must we ask?", stars=2, vary={"points": [2.5, 3, 4, 5]})
def how_many(points: float = 2) -> Problem:
    margin = Fraction(str(points)) / 100
    root = Fraction(98, 100) / margin
    needed = math.ceil(root**2)
    return Problem(
        f"""You are planning a poll on a question that splits people about evenly, so take $p = 0.5$. What is the
        smallest sample that gives a margin of error of at most {points} percentage points, at 95% confidence?
        Use 1.96.""",
        hint=rf"You need $1.96\sqrt{{0.5 \times 0.5/n}}$ to be at most {number(margin)}. Solve for $\sqrt n$ first.",
        solution=rf"""The margin is $0.98/\sqrt n$, so $\sqrt n$ must be at least $0.98/{number(margin)}$. The square
        of that is {number(root**2, 2)}, so the smallest whole number that will do is **{needed:,}** people.""",
        answer=Number(
            needed,
            {
                root: "That is the square root of the answer.",
                math.floor(root**2): "That falls just short. Round up.",
                math.ceil(1 / margin**2): "That uses 2, which is a good rough answer. Now use 1.96.",
            },
        ),
    )


@problems.exercise("Forty thousand clicks", stars=2)
def clicks() -> Problem:
    return Problem(
        """A cycling website asks its visitors whether the city needs more cycle lanes. Of 40,000 who click an answer,
        90% say yes. The editor writes: “With a sample this big, the margin of error is only 0.3 points, so at least
        89% of the city agrees with us.” Check the arithmetic. What is wrong, and what would you do instead?""",
        hint="What did we assume about how the people in a poll are chosen?",
        solution=r"""The arithmetic is right: $1.96\sqrt{0.9 \times 0.1/40{,}000}$ is about 0.003. But **the sample is
        not random**. Visitors to a cycling website are likely to want cycle lanes, and those who care most are
        likeliest to click. The margin of error allows for the luck of the draw, and not for this bias, which more
        clicks would not cure. It would be better to ask 400 people drawn at random from the whole city, and to chase
        up those who do not reply.""",
    )


@problems.exercise("Not a bell", stars=2)
def not_a_bell() -> Problem:
    def judge(text: str) -> Verdict:
        faces = read_list(text, 6, "face")
        if len(faces) != 6:
            raise DiceError(f"The die needs six faces, and you gave {len(faces)}.")
        die = Die(faces)
        if len(die.outcomes) < 3:
            return Verdict(False, "Use at least three different numbers.")
        furthest = max(abs(face - die.mean) for face in faces)
        facts = f"Your furthest face is {number(furthest)} from the mean, and σ is {number(die.sd)}."
        return Verdict(furthest**2 > 4 * die.variance, facts)

    return Problem(
        """A normal variable lands more than two standard deviations from its mean about one time in twenty. Design a
        fair six-sided die that does so one time in six. Use whole numbers, at least three of them different.""",
        hint="Moving one face outwards raises σ too. What can you do with the other five to keep σ small?",
        solution=r"""Huddle five faces together, and put the sixth far away. The die **1, 1, 2, 2, 2, 10** has mean 3
        and variance $(4 + 4 + 1 + 1 + 1 + 49)/6 = 10$. So $2\sigma$ is about 6.32, and the 10 is 7 from the mean.
        The 68–95–99.7 rule is for bell shapes, and this die is not one.""",
        answer=Judged("1, 1, 2, 2, 2, 10", judge, "six faces, separated by commas"),
    )


@problems.exercise("The lift", stars=3, vary={"limit": [1260, 1272, 1308, 1320]})
def lift(limit: int = 1290) -> Problem:
    total = NormalDist(16 * 75, 4 * 15)
    z = total.zscore(limit)
    return Problem(
        f"""A lift sounds an alarm if its load is over {limit:,} kg. Its passengers' weights are independent and
        normal, with mean 75 kg and standard deviation 15 kg. Sixteen people get in. What is the chance that the alarm
        sounds?""",
        hint="The load is the total of 16 separate weights, and not 16 times one weight. Find its mean and variance.",
        solution=rf"""The load has mean $16 \times 75 = 1{{,}}200$ and variance $16 \times 15^2$, so its standard
        deviation is $4 \times 15 = 60$. The limit has $z = {limit - 1200}/60 = {z:.1f}$. The area beyond is
        $1 - {_area(z)}$, or **{_area(-z)}**.""",
        answer=Number(
            STANDARD.cdf(-z),
            {
                STANDARD.cdf(-z / 4): "That is for 16 copies of one person. Add the variances of 16 different people.",
                STANDARD.cdf(z): "That is the chance that the alarm stays quiet.",
            },
            within=AREA_TOLERANCE,
        ),
    )


@problems.exercise("The better of two", stars=2, vary={"s": [8, 10, 12]}, computer=True)
def better_of_two(s: int = 20) -> Problem:
    sd = Pool(2 * [d(s)]).highest().sd
    return Problem(
        f"""You roll two d{s} and keep the higher. None of our rules gives the spread of that, so simulate it 100,000
        times, and estimate its standard deviation to two decimal places. Borrow from the chapter's simulation.""",
        hint=f"""Choose from `range(1, {s + 1})`, with two rolls in each row. Then `rolls.max(axis=1)` keeps the higher
        in each row.""",
        solution=f"""Your last digit may differ, but the answer is close to **{sd:.2f}**. One d{s} has a standard
        deviation of {d(s).sd:.2f}, so keeping the higher makes you steadier as well as luckier.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)
        rolls = rng.choice(range(1, {s + 1}), size=(100_000, 2))
        rolls.max(axis=1).std()
        ```""",
        answer=Number(
            sd,
            {
                d(s).sd: "That is for one die. Keep the higher of two.",
                d(s).sd / math.sqrt(2): "That is for the mean of the two. Keep the higher.",
                sd**2: NOT_ROOTED,
            },
            within=sd / 50,
        ),
    )


@problems.exercise("A pollster's tool", stars=2)
def pollsters_tool() -> Problem:
    def ends(yes: int, n: int) -> tuple[float, float]:
        share = yes / n
        margin = 1.96 * math.sqrt(share * (1 - share) / n)
        return share - margin, share + margin

    return Problem(
        """Write `interval(yes, n)`, which returns the lower and upper ends of the 95% confidence interval when `yes`
        people out of `n` say yes. Use 1.96, and do not round. So `interval(50, 100)` is `(0.402, 0.598)`.""",
        hint="`x ** 0.5` is the square root of `x`, and `return a, b` hands back two numbers.",
        solution="""Find the share, then the margin, and go that far each way.

        ```python
        def interval(yes, n):
            share = yes / n
            margin = 1.96 * (share * (1 - share) / n) ** 0.5
            return share - margin, share + margin
        ```""",
        answer=Program("interval", [(poll, ends(*poll)) for poll in [(50, 100), (540, 1000), (80, 400), (57, 75)]]),
    )


@problems.exercise("A rule for every shape", stars=3, extension=True)
def every_shape() -> Problem:
    return Problem(
        r"""Prove that no random variable with a standard deviation $\sigma > 0$ lands $2\sigma$ or more from its
        mean with a chance of over $\frac14$. Then find a spinner for which the chance is exactly $\frac14$.""",
        hint="Call the chance $q$. How much, at the least, do those far-off values add to the variance?",
        solution=rf"""Each far-off value has a squared deviation of at least $4\sigma^2$. If their chances add up to
        $q$, they put at least $4\sigma^2 q$ into the variance, and the other values cannot take any away. The whole
        variance is only $\sigma^2$, so **$q$ is at most $\frac14$**. The same argument gives $1/k^2$ for $k$ standard
        deviations, which is called Chebyshev's inequality.

        A spinner that scores $-2$, 0 and 2 with chances ${frac(1, 8)}$, ${frac(3, 4)}$ and ${frac(1, 8)}$ has mean 0
        and $\sigma = 1$, and reaches the limit.""",
    )
