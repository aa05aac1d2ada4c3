"""Chapter 14: almost fair."""

from fractions import Fraction
from math import atan, degrees, pi, sin, sqrt

from dicelib.exercises.writing import Number, Options, Problem, ProblemSet, Program, frac, percent
from dicelib.topics import almost_fair
from dicelib.topics.chances import successes

problems = ProblemSet(14)

problems.prediction(
    "All 14 faces have exactly the same area. Does that make the die fair?",
    {
        "Yes: equal areas have equal chances.": "The table does not choose a point of the surface at random. What "
        "counts is how each face lies in relation to the centre of gravity.",
        "No, and we can work out the true chances from its shape.": "The shape is not enough to go on.",
        "No, and its chances depend on how it is thrown.": "We shall meet one way of throwing that gives the "
        "hexagons nearly their share, and another in which they hardly ever come up.",
    },
    right="C",
)

problems.prediction(
    "A pyramid stands on a square base. We make it taller. What happens to its chance of landing on that base?",
    {
        "It rises.": "Think of trying to drop a sharpened pencil so that it stands on its blunt end.",
        "It falls.": "A very flat pyramid is like a coin, and lands on its base about half the time or more. A very "
        "tall one is like a spike, and nearly always falls over.",
        "Nothing, as the base has not changed.": "The base is the same, but the centre of gravity has moved away.",
    },
    right="B",
)

problems.prediction(
    "Tossed from just above a slippery floor with no bounce, our 3 by 2 rectangle lands on a long side about 63% of "
    "the time. With the same gentle toss, what will a bouncy floor do?",
    {
        "Favour the long sides even more.": "A bounce that is strong enough to knock it off a short side may be too "
        "weak to knock it off a long one. The long sides are better traps.",
        "Mix things up, and bring it closer to 50%.": "Bouncing makes a throw harder to predict. That is not the "
        "same as making the sides equally likely.",
        "Nothing: the shape is the same.": "A symmetry that swapped long sides with short ones would make the floor "
        "irrelevant, but there is none.",
    },
    right="A",
)


@problems.quick_check
def fair_squares() -> Problem:
    return Problem(
        "Suppose that a juryeonggu is fair. How many times would you expect it to land on a square in 350 throws?",
        hint="How many of its 14 faces are squares?",
        solution=r"""Six of the 14 faces are squares, so the expected frequency is $350 \times \frac{6}{14}$, which is
        **150**.""",
        answer=Number(
            150,
            {
                25: "That is for one particular square, and there are six.",
                175: "There are fewer squares than hexagons.",
                200: "That is for the hexagons.",
            },
        ),
    )


@problems.quick_check
def other_rectangle() -> Problem:
    return Problem(
        """Seen from the centre of another rectangle, each short side fills 54°. With no bounce, what is the chance
        that it lands on one or other of its long sides?""",
        hint="The four angles add up to 360°.",
        solution=r"""The two short sides fill 108°, which leaves 252° for the long ones. Their chance is
        $\frac{252}{360}$, or **70%**.""",
        answer=Number(
            Fraction(252, 360),
            {
                Fraction(126, 360): "That is for one long side, and there are two.",
                Fraction(108, 360): "That is for the short sides.",
                Fraction(306, 360): "There are two short sides to take away.",
            },
        ),
    )


@problems.quick_check
def shorter_block() -> Problem:
    return Problem(
        """The steel block of length 0.75 was thrown 799 times, and landed on an end 438 times. The model gives the
        ends 44.2%. What was their relative frequency?""",
        hint="A relative frequency comes from the throws alone.",
        solution=r"""It was $\frac{438}{799}$, or about **54.8%**, which is well above the model's 44.2%.""",
        answer=Number(
            Fraction(438, 799),
            {
                Fraction(442, 1000): "That is the theoretical probability. What did the throws give?",
                Fraction(361, 799): "That is for the other four faces.",
                Fraction(438, 361): "Divide by the number of all the throws.",
            },
        ),
    )


@problems.quick_check
def gentler_shaking() -> Problem:
    return Problem(
        """With gentler shaking, each of the 6 squares is four times as likely as each of the 8 hexagons. What is the
        chance that the die lands on a hexagon?""",
        hint="Give each hexagon a weight of 1 and each square a weight of 4.",
        solution=r"""The weights add up to $8 + 6 \times 4 = 32$, and the hexagons have 8 of that. Their chance is
        $\frac{8}{32}$, or **25%**.""",
        answer=Number(
            Fraction(8, 32),
            {
                Fraction(1, 5): "That would be so with equal numbers of squares and hexagons.",
                Fraction(1, 32): "That is for one particular hexagon, and there are eight.",
                Fraction(24, 32): "That is for the squares.",
            },
        ),
    )


@problems.exercise("What is left over", stars=1, vary={"share": [5.5, 6, 6.5, 7.5, 8]})
def left_over(share: float = 6.5) -> Problem:
    square = Fraction(str(share)) / 100
    rest = 1 - 6 * square
    return Problem(
        f"""A juryeonggu has 6 squares and 8 hexagons. Seen from its centre, each square fills {share}% of all
        directions. In the solid-angle model, what is the chance that it lands on one particular hexagon?""",
        hint="The 14 faces fill all directions between them, and the hexagons are all alike.",
        solution=f"""The squares fill {percent(6 * square, 0)} together, which leaves {percent(rest, 0)} for the eight
        hexagons. Each has **{percent(rest / 8, 3)}**, where a fair share would be 7.143%.""",
        answer=Number(rest / 8, {rest: "That is for all eight hexagons together."}),
    )


@problems.exercise("The third die", stars=1, vary={"low": [360, 372, 384], "high": [410, 424, 440]}, extension=True)
def third_die(low: int = 372, high: int = 424) -> Problem:
    x = almost_fair.interpolate(0.25, low, 0.35, high)
    return Problem(
        f"""You carve two juryeonggu and throw each 700 times. The one with $x = 0.25$ lands on a hexagon {low} times,
        and the one with $x = 0.35$ does so {high} times. A fair one would average 400. Use a straight line through
        your two results to choose $x$ for a third die.""",
        hint=f"How far is 400 along the way from {low} to {high}? Go the same fraction of the way from 0.25 to 0.35.",
        solution=rf"""The count must rise by {400 - low} out of {high - low}. So
        $x = 0.25 + 0.1 \times {frac(400 - low, high - low)}$, which is **{x:.3f}** to three places.""",
        answer=Number(x, {0.6 - x: "You have measured from the wrong end."}),
    )


@problems.exercise("Sharper, at a price", stars=1, vary={"times": [2, 3, 4, 5, 6]}, extension=True)
def sharper(times: int = 5) -> Problem:
    return Problem(
        f"""In 700 throws of a fair juryeonggu, the share that land on a hexagon has a standard deviation of about
        1.9 percentage points. How many throws would you need to divide that by {times}?""",
        hint="The standard deviation of a count grows like the square root of the number of throws. And of a share?",
        solution=rf"""With $k$ times as many throws, the count's standard deviation is $\sqrt{{k}}$ times as big. We
        divide by $k$ times as many throws to get the share, so the share's is divided by $\sqrt{{k}}$. We need
        $k = {times**2}$, which means **{700 * times**2:,}** throws.""",
        answer=Number(700 * times**2, {700 * times: f"That would divide it by only the square root of {times}."}),
    )


@problems.exercise("A flat brick", stars=2, vary={"length": [2, 3, 4, 5]})
def flat_brick(length: int = 2) -> Problem:
    half = degrees(atan(length))
    return Problem(
        f"""A rectangle {length} units long and 1 unit wide is a two-dimensional die. It falls on whichever side is
        straight below its centre, and all angles are equally likely. What is the chance that it lands on one or
        other of its long sides?""",
        hint="""Draw it to scale, and measure the angles between its diagonals. Or calculate them: join the centre to
        the middle and to one end of a long side, which makes a right-angled triangle.""",
        solution=rf"""Half a long side is {length / 2:g}, and it is 0.5 from the centre. It fills an angle whose
        tangent is {length}, which is {half:.2f}°. The two long sides have four such halves, or {4 * half:.1f}° out
        of 360°: a chance of **{percent(half / 90)}**.""",
        answer=Number(
            half / 90,
            {
                Fraction(length, length + 1): "That is their share of the perimeter. We need their share of the angle.",
                half / 180: "That is for one long side, and there are two.",
            },
            within=0.01,  # The chapter finds such angles with a protractor.
        ),
    )


@problems.exercise("Equal heights, by hand", stars=2, extension=True)
def equal_heights() -> Problem:
    return Problem(
        r"""A juryeonggu's centre is $(1 + x)/\sqrt{2}$ from each square and $(2 + x)/\sqrt{6}$ from each hexagon.
        Show that these are equal when $x = (\sqrt{3} - 1)/2$, and for no other $x$.""",
        hint=r"Multiply both by $\sqrt{6}$. There is no need to square anything.",
        solution=r"""We need $\sqrt{3}(1 + x) = 2 + x$, so $(\sqrt{3} - 1)x = 2 - \sqrt{3}$. This equation is linear, so
        it has **just one solution**. Multiply both sides by $\sqrt{3} + 1$. The left becomes $2x$, and the right
        becomes $2\sqrt{3} + 2 - 3 - \sqrt{3} = \sqrt{3} - 1$, as we wanted.""",
    )


@problems.exercise("A three-sided coin", stars=2, vary={"width": [20, 24, 26, 30]})
def thick_coin(width: int = 24) -> Problem:
    thickness = width / sqrt(8)
    return Problem(
        f"""Archimedes found that if you cut a sphere into slices of equal thickness, each slice gets the same area of
        the surface. A coin is {width} mm across. How many millimetres thick must it be for heads, tails and edge to
        be equally likely in the solid-angle model?""",
        hint="""Draw the sphere that passes through both rims. The edge's shadow is the belt between the rims, so the
        coin's thickness must be a third of the sphere's diameter.""",
        solution=rf"""Call the thickness $t$. The sphere's diameter is the coin's diagonal, so
        $(3t)^2 = t^2 + {width}^2$. Then $8t^2 = {width**2}$, and $t$ is about **{thickness:.2f} mm**. For its edge and
        faces to be equally far from the centre it would have to be {width} mm thick, so no coin suits both models.""",
        answer=Number(
            thickness,
            {
                Fraction(width, 3): "It is a third of the coin's diagonal, not of its width.",
                Fraction(width, 4): "That gives the edge the same area as a face. We need the same solid angle.",
            },
        ),
    )


@problems.exercise("A quarter of what?", stars=2, extension=True)
def quarter_of_what() -> Problem:
    return Problem(
        """We want a square pyramid whose centre of gravity is equally far from all five faces. Here is an argument
        like Michon's. The centre of gravity is a quarter of the way up. The line to it from the middle of a base
        edge must halve the angle between base and side. That line has slope 1/4, and doubling its angle gives the
        sides a slope of 8/15. Where is the slip?""",
        hint="Slope is rise over run. If the pyramid has height $h$ and the run is $r$, what is the line's slope?",
        solution=r"""The line rises $h/4$ in a run of $r$, and the side rises $h$ in the same run. So the line has **a
        quarter of the side's slope**, which need not be $1/4$. Call the line's slope $m$. Doubling its angle gives
        the slope $2m/(1 - m^2)$, which must equal $4m$. So $m^2 = 1/2$, and the sides have slope $4m = 2\sqrt{2}$.""",
        answer=Options(
            {
                "The centre of gravity is a third of the way up.": "That is so for a flat triangle, not for a pyramid.",
                "The line's slope is a quarter of the side's slope, not 1/4.": "A quarter of the height is not a "
                "quarter of the distance along the base.",
                "The line need not halve the angle.": "It must, if its end is equally far from base and side.",
            },
            right="B",
        ),
    )


@problems.exercise("One in six", stars=3)
def one_in_six() -> Problem:
    return Problem(
        """Design a pyramid on a square base of side 1 that lands on its base exactly one time in six, in the
        solid-angle model. A pyramid's centre of gravity is a quarter of the way up. How tall must it be? You need no
        formula for solid angles.""",
        hint="You know another solid in which a square of side 1 fills a sixth of all directions.",
        solution="""From the centre of a cube of side 1, each face fills a sixth of all directions, and that centre is
        $1/2$ above the base. The base looks just the same from the pyramid's centre of gravity if that is $1/2$ above
        it too. So the pyramid's height is **2**.""",
        answer=Number(2, {Fraction(1, 2): "That is the height of the centre of gravity. The tip is higher."}),
    )


@problems.exercise("No impostors in two dimensions", stars=3, extension=True)
def no_impostors() -> Problem:
    return Problem(
        """A circle touches every side of a polygon, and every side fills the same angle at the circle's centre. Show
        that symmetries take any side to any other. Must the polygon be regular?""",
        hint="""Join the centre to each corner, and to each point where the circle touches. The two right-angled
        triangles that meet at a corner are mirror images.""",
        solution="""Each corner has two equal angles at the centre, one on either side of it. Call them $a$ at the first
        corner, $b$ at the next, then $c$, and so on. The sides fill $a + b$, $b + c$, $c + d$ and so on. These are all
        equal, so $c = a$ and $d = b$: the angles alternate. Then the line from the centre to any corner is a mirror
        line of the whole polygon, and it swaps the two sides that meet there. Step by step, **any side can be taken
        to any other**.

        With an odd number of sides, going right round forces $a = b$, and the polygon is regular. With an even
        number **it need not be**: a rhombus passes both tests.""",
    )


@problems.exercise("Made to measure", stars=3, extension=True)
def made_to_measure() -> Problem:
    def x_for(share: float) -> float:
        return sqrt((1 / sin(pi * (1 - share) / 6) - 1) / 2) - 1

    return Problem(
        r"""In the solid-angle model, a juryeonggu lands on a hexagon with chance
        $1 - \frac{6}{\pi} \arcsin \frac{1}{3 + 4x + 2x^2}$, where the angle is in radians, as it is in Python's `asin`.
        Write `x_for(share)`, which returns the $x$ between 0 and 10 that gives the hexagons that share of the throws.
        Get at least ten digits right.""",
        hint="The chance grows with $x$. Try the middle of the range, keep the half that holds the answer, and repeat.",
        solution="""Each halving gains about a third of a digit, so 60 halvings are plenty.

        ```python
        from math import asin, pi

        def x_for(share):
            low, high = 0, 10
            for _ in range(60):
                x = (low + high) / 2
                if 1 - 6 / pi * asin(1 / (3 + 4 * x + 2 * x**2)) < share:
                    low = x
                else:
                    high = x
            return x
        ```

        For an even contest between squares and hexagons, `x_for(0.5)` is about **0.197**.""",
        answer=Program("x_for", [((share,), x_for(share)) for share in (0.5, 0.6, 0.75, 0.9)]),
    )


@problems.exercise("Predicted and observed", stars=1, vary={"throws": [200, 300, 500, 600]})
def predicted_and_observed(throws: int = 400) -> Problem:
    expected, seen = throws * 12 // 100, throws * 3 // 100
    return Problem(
        f"""A model says that a block lands on each of its two ends with a chance of 6%. In {throws} throws it lands on
        one end or the other {seen} times. By how many does that fall short of the expected frequency?""",
        hint="Find the chance of either end, and then the expected frequency.",
        solution=rf"""The two ends together have a chance of 12%, so the expected frequency is
        $0.12 \times {throws} = {expected}$. That is **{expected - seen}** more than the {seen} that were observed.""",
        answer=Number(
            expected - seen,
            {
                expected: "That is the expected frequency. Now compare it with what happened.",
                expected // 2 - seen: "The block has two ends.",
                Fraction(expected, seen): "That is how many times as many. Here we want the difference.",
            },
        ),
    )


@problems.exercise("Whose estimate?", stars=1)
def whose_estimate() -> Problem:
    return Problem(
        """Three friends drop the same drawing pin on the same desk, in the same way. It lands point up in 8 of Asha's
        10 drops, 21 of Ben's 40, and 91 of Cleo's 150. Use all their results to estimate the chance that it lands
        point up.""",
        hint="Treat the three experiments as one long one.",
        solution=r"""It landed point up $8 + 21 + 91 = 120$ times in $10 + 40 + 150 = 200$ drops. The relative frequency
        is $\frac{120}{200}$, or **60%**. Averaging the three shares would give Asha's 10 drops as much say as Cleo's
        150.""",
        answer=Number(
            Fraction(120, 200),
            {
                (Fraction(8, 10) + Fraction(21, 40) + Fraction(91, 150)) / 3: "That gives 10 drops as much say as 150.",
                Fraction(91, 150): "Cleo's is the best of the three, but you can use all the drops.",
                Fraction(1, 2): "No symmetry swaps the two ways in which a pin can land.",
            },
        ),
    )


@problems.exercise("Could it be luck?", stars=2, computer=True)
def could_it_be_luck() -> Problem:
    chance = successes(20, Fraction(211, 1000)).at_most(1)
    return Problem(
        """The solid-angle model gives a block's ends a chance of 0.211. You have time for only 20 throws, and get one
        end. If the model were right, how often would 20 throws give one end or none? Estimate the chance by
        simulating at least 10,000 such experiments.""",
        hint="Change the chapter's simulation to 20 throws and 10,000 experiments. Then find `(ends <= 1).mean()`.",
        solution=f"""Each row of random numbers is one experiment.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)
        ends = (rng.random((10_000, 20)) < 0.211).sum(axis=1)
        print((ends <= 1).mean())
        ```

        The exact chance is about **{percent(chance)}**. Your share of ends is much the same as that of the steel
        block, but luck could do this about once in {round(1 / chance)} tries. It took hundreds of throws to be
        sure that the model is wrong.""",
        answer=Number(chance, {0: "It is rare, but it happens. Try more experiments."}, within=0.008),
    )


@problems.exercise("A perfect fit", stars=2)
def perfect_fit() -> Problem:
    return Problem(
        """Dev throws one block 500 times, and moves the shaking until the thermal model gives exactly his relative
        frequency. “So the model is right,” he says. Why is that weak evidence? Describe a better test.""",
        hint="If his count had been rather different, could he still have found a shaking to match it?",
        solution="""He **chose the shaking to fit that result**, and he could have matched a wide range of other results
        too. So the model has not yet predicted anything. He should keep the shaking fixed, work out the model's
        chances for blocks of other lengths, and then throw those many times, in the same way and on the same table.""",
    )
