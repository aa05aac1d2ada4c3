"""Chapter 2: cards remember, dice don't."""

from fractions import Fraction
from math import prod

from dicelib import DiceError, d
from dicelib.display.diagrams import Branch, tree, venn
from dicelib.exercises.writing import (
    Judged,
    Number,
    Options,
    Problem,
    ProblemSet,
    Program,
    Verdict,
    added,
    frac,
    multiplied,
    number,
    percent,
    tex,
)
from dicelib.parsing.lists import read_list

problems = ProblemSet(2)

problems.prediction(
    "After five red cards, and after five heads from a fair coin, where is a change now more likely than not?",
    {
        "At the card table only.": "Five red cards have left the deck, so black is ahead. The coin has lost nothing.",
        "At the coin table only.": "Think what is left in the deck, and what is left of the coin.",
        "At both tables.": "It feels that way. But what about the coin has changed?",
        "At neither.": "That is right for the coin. But count the cards that are left in the deck.",
    },
    right="A",
)

problems.prediction(
    "The top card of a shuffled deck is an ace with chance 4/52. We put it aside, face down. What is the chance "
    "that the second card is an ace?",
    {
        "3/51, as one ace may have gone.": "That would be right if we knew that the first card was an ace.",
        "4/51, as there is one card fewer.": "That would be right if we knew that the first card was not an ace.",
        "4/52, the same as for the first.": "A card that we have not seen tells us nothing. The tree will confirm it.",
        "We cannot say without looking.": "Looking would change the chance, but there is a chance before we look.",
    },
    right="C",
)

problems.prediction(
    "We toss a fair coin 100 times. What is the chance that it shows the same face six or more times running?",
    {
        "About 3%.": "That is the chance that the *first* six tosses match. A streak can start in many other places.",
        "About 30%.": "Long streaks are much commoner than that.",
        "About 80%.": "Such a streak is rare in any one place, but it has 95 places in which to start.",
    },
    right="C",
)


@problems.quick_check
def even_given_high() -> Problem:
    return Problem(
        "I roll a d10 behind a screen, and tell you that it shows 6 or more. What is the chance that it is even?",
        hint="Write down the ten faces, and cross out those that my news rules out.",
        solution="The news leaves 6, 7, 8, 9 and 10, and three of those five are even. The chance is **3/5**.",
        answer=Number(
            Fraction(3, 5),
            {
                Fraction(1, 2): "That was the chance before the news. Count again among the faces that are left.",
                Fraction(3, 10): "Five faces have been crossed out, so do not divide by 10.",
            },
        ),
    )


@problems.quick_check
def by_the_formula() -> Problem:
    return Problem(
        r"Two events have $P(A) = 0.5$, $P(B) = 0.4$ and $P(A \text{ and } B) = 0.3$. Find $P(A \mid B)$.",
        hint="Divide by the chance of the event that is given, the one after the bar.",
        solution=r"We know that $B$ has happened, so we divide by its chance: $0.3 \div 0.4$ is **0.75**.",
        answer=Number(
            Fraction(3, 4),
            {
                Fraction(3, 5): r"That is $P(B \mid A)$. Divide by the chance of the event after the bar.",
                Fraction(1, 2): "That is the chance of $A$ before the news about $B$.",
                Fraction(5, 4): "The top of the fraction is the chance of both.",
            },
        ),
    )


@problems.quick_check
def missing_branch() -> Problem:
    branches = [
        Branch("black", "5/8", [Branch("black", "4/7"), Branch("red", "3/7")]),
        Branch("red", "3/8", [Branch("black"), Branch("red", "?", lit=True)]),
    ]
    return Problem(
        """A pencil case holds 5 black pens and 3 red ones. You take two at random, without replacement. Which chance
        belongs at the question mark?""",
        hint="One red pen has gone. How many pens are left, and how many of them are red?",
        solution="After a red pen, 7 pens are left and 2 of them are red. The branch has a chance of **2/7**.",
        answer=Number(
            Fraction(2, 7),
            {
                Fraction(3, 8): "That would be right if the first pen were put back.",
                Fraction(2, 8): "The case now holds one pen fewer in all.",
                Fraction(3, 7): "The pen that has gone was one of the red ones.",
                Fraction(3, 28): "That is the chance of the whole path. We want only its second branch.",
            },
        ),
        figure=tree("Two pens, without replacement", branches, ["first pen", "second"]),
    )


@problems.quick_check
def one_of_each() -> Problem:
    return Problem(
        """A bag holds 2 white beads and 3 black ones. You take two at random, *with* replacement. What is the chance of
        one of each colour?""",
        hint="Sketch the tree. The bag is the same for both draws, and two paths will do.",
        solution=r"""White then black has a chance of $\frac25 \times \frac35 = \frac{6}{25}$, and so has black then
        white. Together they make **12/25**.""",
        answer=Number(
            Fraction(12, 25),
            {
                Fraction(6, 25): "That is one path. The colours can come in the other order too.",
                Fraction(3, 5): "That would be right without replacement. Here the first bead goes back.",
            },
        ),
    )


@problems.quick_check
def six_is_due() -> Problem:
    return Problem(
        "A fair die has been rolled 20 times with no six. What is the chance of a six on the next roll?",
        hint="What has changed about the die?",
        solution="The rolls are independent, so a six is not due. Its chance is **1/6**, as it was for the first roll.",
        answer=Number(
            Fraction(1, 6),
            {
                Fraction(0): "The die is fair, so its six is still there to be rolled.",
                1 - Fraction(5, 6) ** 21: "That is for a six somewhere in 21 fresh rolls. Twenty are already over.",
            },
        ),
    )


@problems.quick_check
def bottle_top() -> Problem:
    return Problem(
        "A bottle top is tossed, and lands open side up 52 times and open side down 28 times. Estimate the chance "
        "that it lands open side up.",
        hint="Use the relative frequency. How many tosses were there in all?",
        solution=r"It landed open side up in 52 of the 80 tosses. The relative frequency is $52 \div 80$, or **0.65**.",
        answer=Number(
            Fraction(52, 80),
            {
                Fraction(1, 2): "There are two results, but nothing makes them equally likely. Use the tosses.",
                Fraction(52, 28): "Divide by all the tosses, not by the other result.",
                Fraction(28, 80): "That is the estimate for open side down.",
            },
        ),
    )


@problems.quick_check
def expected_highs() -> Problem:
    return Problem(
        "You roll a fair d8 200 times. What is the expected frequency of rolls that are 6 or more?",
        hint="Find the chance for one roll, and take that share of 200.",
        solution=r"The faces 6, 7 and 8 have a chance of $\frac38$, and $200 \times \frac38$ is **75**.",
        answer=Number(
            75,
            {
                Fraction(3, 8): "That is the chance for one roll. How many times should it happen in 200?",
                50: "“6 or more” includes the 6.",
                25: "That is the expected frequency of one face. Three faces will do.",
            },
        ),
    )


@problems.exercise("Socks in the dark", stars=1, vary={"red": [3, 4, 6, 7], "blue": [2, 5, 8]})
def socks(red: int = 4, blue: int = 6) -> Problem:
    every = red + blue
    chance = Fraction(red, every) * Fraction(red - 1, every - 1)
    return Problem(
        f"""A drawer holds {red} red socks and {blue} blue ones. You take two without looking. What is the chance that
        both are red?""",
        hint="Take them one at a time. If the first is red, what is left in the drawer?",
        solution=rf"""The first is red with chance ${frac(red, every)}$. Given that, {red - 1} of the remaining
        {every - 1} are red. So the chance is ${frac(red, every)} \times {frac(red - 1, every - 1)} = {tex(chance)}$,
        or about **{percent(chance)}**.""",
        answer=Number(
            chance,
            {
                Fraction(red, every) ** 2: "That would be right if you put the first sock back.",
                Fraction(red * (red - 1), every**2): "After the first sock, the drawer holds one sock fewer in all.",
                Fraction(red - 1, every - 1): "That is the second step alone. The first sock must be red too.",
            },
        ),
    )


@problems.exercise("Neat or mixed?", stars=1)
def which_order() -> Problem:
    return Problem(
        "You toss a fair coin six times. Which is more likely: exactly HHHHHH, or exactly HTTHTH, in that order?",
        hint="Work out each chance one toss at a time.",
        solution=r"""Each asks for one particular face on each of six independent tosses, so **both have chance
        $\frac{1}{64}$**. The second feels likelier because many sequences look *something like* it, and only TTTTTT
        looks like the first. But we did not ask for something like it.""",
        answer=Options(
            {
                "HTTHTH, because it is well mixed.": "Mixed sequences are common, but this is only one of them.",
                "They are equally likely.": "Each is one of 64 equally likely sequences.",
                "HHHHHH, because coins run hot.": "A toss is not swayed by the tosses before it.",
            },
            right="B",
        ),
    )


@problems.exercise("Cards on the table", stars=1, vary={"nines": [2, 3, 4], "tens": [2, 5], "others": [3, 6]})
def on_the_table(nines: int = 3, tens: int = 4, others: int = 2) -> Problem:
    seen = nines + tens + others
    bad, left = 17 - nines - tens, 53 - seen
    return Problem(
        f"""The Pairs deck has 55 cards: one 1, two 2s, and so on up to ten 10s. You hold a 9 and a 10. The other
        players' cards are face up: {nines} nines, {tens} tens and {others} lower cards. Given all that, what is the
        chance that the next card from the deck makes you a pair?""",
        hint="Cross out every card that you can see, including your own.",
        solution=f"""You can see {seen + 2} cards, which leaves {left}. Among those, the nines and tens come to
        ${8 - nines} + {9 - tens} = {bad}$. The chance is ${frac(bad, left)}$, or about
        **{percent(Fraction(bad, left))}**. It pays to look round the table.""",
        answer=Number(
            Fraction(bad, left),
            {
                Fraction(17, 53): "That is the chance before you look at the other players' cards.",
                Fraction(bad, 53): "The cards on the table are not in the deck, so the bottom shrinks too.",
                Fraction(bad, left + others): "The lower cards on the table have left the deck too.",
            },
        ),
    )


@problems.exercise("Swamped", stars=1, vary={"heads": [60, 64, 68], "more": [100, 300, 400, 1900]})
def swamped(heads: int = 70, more: int = 900) -> Problem:
    share = Fraction(heads + more // 2, 100 + more)
    return Problem(
        f"""A coin is known to be fair, but by a fluke its first 100 tosses give {heads} heads. You toss it {more:,}
        more times. What is the likeliest relative frequency of heads over all {100 + more:,} tosses?""",
        hint="The new tosses know nothing about the old ones. How many of them are likeliest to be heads?",
        solution=f"""The likeliest result for the new tosses is half heads, which is {more // 2}. That makes
        {heads + more // 2:,} heads in {100 + more:,} tosses, or **{percent(share)}**. The share has moved towards 50%,
        yet heads still lead tails by {2 * heads - 100}.""",
        answer=Number(
            share,
            {
                Fraction(1, 2): "That needs the new tosses to favour tails, to make up for the old ones. They do not.",
                Fraction(heads, 100): "The coin is fair, so the new tosses are likeliest to be half heads.",
            },
        ),
    )


@problems.exercise("A bigger hand", stars=2, vary={"n": [3, 4, 5], "wanted": [("ace", 4), ("heart", 13)]})
def bigger_hand(n: int = 3, wanted: tuple[str, int] = ("ace", 4)) -> Problem:
    name, copies = wanted
    steps = [(52 - copies - gone, 52 - gone) for gone in range(n)]
    none = prod(Fraction(*step) for step in steps)
    written = multiplied(frac(*step) for step in steps)
    return Problem(
        f"You are dealt {n} cards from a deck of 52, which has {copies} {name}s. What is the chance of at least one "
        f"{name}?",
        hint=f"Only one path through the tree has no {name} on it. The deck shrinks at every step.",
        solution=f"""The chance of no {name} is ${written}$, or about {percent(none)}. The complement is about
        **{percent(1 - none)}**.""",
        answer=Number(
            1 - none,
            {
                1 - Fraction(52 - copies, 52) ** n: "That would be right if each card were put back.",
                Fraction(n * copies, 52): f"Adding counts a hand with two {name}s twice.",
                none: f"That is the chance of no {name}. One step to go.",
            },
        ),
    )


@problems.exercise("A peek behind the screen", stars=2, vary={"s": [4, 10, 12, 20]})
def peek(s: int = 6) -> Problem:
    return Problem(
        f"""I roll two fair dice with {s} sides behind a screen. You ask, “Is at least one of them a {s}?” and I
        truthfully say yes. What is the chance that both are?""",
        hint=f"Draw the square of {s * s} rolls, and cross out those for which I would have said no.",
        solution=f"""My answer leaves a row and a column of the square. They share one cell, so they hold
        ${s} + {s} - 1 = {2 * s - 1}$ equally likely rolls, and one of those is the double. The chance is
        **1/{2 * s - 1}**. A yes about the *first* die would have left only one row, and a chance of 1/{s}.""",
        answer=Number(
            Fraction(1, 2 * s - 1),
            {
                Fraction(1, s): f"That would be right if you knew *which* die was a {s}. You know less than that.",
                Fraction(1, s * s): "That was the chance before I answered. Some rolls are now ruled out.",
                Fraction(1, 2 * s): "You have counted the double twice among the rolls that remain.",
            },
        ),
    )


@problems.exercise("Three in a row", stars=2, extension=True)
def three_in_a_row() -> Problem:
    return Problem(
        """A student wants the chance that five tosses of a fair coin hold a streak of three or more, of either face.
        She says: “It can start at toss 1, 2 or 3. In each place, three tosses match with chance 1/4. So the answer is
        3/4.” Find her mistake. What is the true chance?""",
        hint="How many times has she counted HHHHH? To get it right, list the 16 sequences that start with H.",
        solution="""Her three events are not mutually exclusive: HHHHH is in all of them. Of the 16 sequences that
        start with H, eight have such a streak: HHHHH, HHHHT, HHHTH, HHHTT, HHTTT, HTTTH, HTTTT and HTHHH. Those that
        start with T go the same way, so the chance is 16/32, or **1/2**.""",
        answer=Number(
            Fraction(1, 2),
            {
                Fraction(3, 4): "That is her answer, which counts the longer streaks more than once.",
                Fraction(37, 64): "The three places share tosses, so they are not independent. List the sequences.",
                Fraction(1, 4): "That counts streaks of one face only, or in one place only.",
            },
        ),
    )


@problems.exercise("The short straw", stars=2)
def short_straw() -> Problem:
    return Problem(
        """Five friends take turns to draw from five straws, one of which is short, and nobody puts a straw back. The
        last complains: “If it gets to me, I am certain to lose.” The first complains: “I am the only one who is sure
        to have to draw.” Show that the game is fair to all five.""",
        hint="For the third friend to lose, the first two must draw long straws. Multiply along that path.",
        solution=r"""The first loses with chance $\frac{1}{5}$, the second with $\frac{4}{5} \times \frac{1}{4}$,
        and the third with $\frac{4}{5} \times \frac{3}{4} \times \frac{1}{3}$. The fractions cancel each time, as they
        do for the last two friends, so **everyone's chance is 1/5**. A later turn is more dangerous *given* that
        it comes, but is less likely to come. Or argue as we did for the second ace: the straws come out in a shuffled
        order, and the short one is as likely to be in one place as in another.""",
    )


@problems.exercise("Counting switches", stars=2, extension=True)
def counting_switches() -> Problem:
    cases = {"HHTH": 2, "HHHH": 0, "HTHTH": 4, "T": 0, "TTHHHTTTTH": 3, "HT": 1}
    return Problem(
        """A switch is a toss that differs from the one before it. Write a Python function `switches(tosses)` that
        counts them in a string of H and T. For example, `switches("HHTH")` should give 2.""",
        hint="""Start from `longest_streak`, which remembers the previous toss. In Python, `!=` means “is not equal
        to”, and `tosses[0]` is the first toss.""",
        solution="""The first toss is not a switch, so we begin by comparing it with itself.

        ```python
        def switches(tosses):
            count = 0
            previous = tosses[0]
            for toss in tosses:
                if toss != previous:
                    count = count + 1
                previous = toss
            return count
        ```

        The number of switches is always one less than the number of streaks.""",
        answer=Program("switches", [((tosses,), count) for tosses, count in cases.items()]),
    )


@problems.exercise("Which die was it?", stars=3, vary={"fair": [2, 3, 4, 9], "sixes": [2, 4, 5]}, extension=True)
def which_die(fair: int = 4, sixes: int = 3) -> Problem:
    dice = fair + 1
    trick, honest, chance = frac(sixes, 6 * dice), frac(fair, 6 * dice), Fraction(sixes, sixes + fair)
    return Problem(
        f"""A bag holds {fair} ordinary dice and one trick die, which has a six on {sixes} of its six faces. A friend
        takes a die at random, rolls it once, and tells you the result: a six. What is the chance that she has the
        trick die?""",
        hint="Draw a tree: first which die, then six or not. Two paths end in a six. What share is the trick die's?",
        solution=rf"""The path “trick die, then six” has chance ${frac(1, dice)} \times {frac(sixes, 6)} = {trick}$.
        The path “ordinary die, then six” has ${frac(fair, dice)} \times {frac(1, 6)} = {honest}$. The six rules out
        the other paths, so the trick die's share is ${frac(sixes, f"{sixes} + {fair}")}$, or **{percent(chance)}**.
        As a check, the bag holds {sixes + fair} faces with a six, and {sixes} of them are on the trick die.""",
        answer=Number(
            chance,
            {
                Fraction(1, dice): "That was the chance before the roll. The six is a clue.",
                Fraction(sixes, 6): "That is the chance of a six given the trick die. We want it the other way round.",
                Fraction(sixes, 6 * dice): "That is one path. Divide it by the chance of a six from any die.",
            },
        ),
    )


@problems.exercise("An even bet", stars=3, extension=True)
def even_bet() -> Problem:
    def judge(text: str) -> Verdict:
        counts = read_list(text, 2, names=["r|reds?", "b|blues?"])
        if len(counts) != 2 or min(counts) < 1:
            raise DiceError("Type the number of red marbles and then the number of blue ones, each 1 or more.")
        red, blue = counts
        chance = Fraction(red, red + blue) * Fraction(red - 1, red + blue - 1)
        if (red, blue) == (3, 1):
            return Verdict(False, "That is the bag in the question. Find a bigger one.")
        return Verdict(chance == Fraction(1, 2), f"Both are red with a chance of ${tex(chance)}$.")

    return Problem(
        """A bag holds 3 red marbles and 1 blue one. If you take two, the chance that both are red is exactly 1/2.
        Design a bigger bag of red and blue marbles for which this is also true. Fewer than 25 marbles will do. How
        many are red, and how many blue?""",
        hint=r"""Two nearly equal fractions must multiply to a half, so about 71% of the marbles are red. Try 2, 3, 4, …
        blue marbles, each with about two and a half times as many red ones.""",
        solution=r"""With $r$ red marbles among $m$, we need $\frac{r}{m} \times \frac{r - 1}{m - 1} = \frac{1}{2}$.
        Trying the candidates turns up **15 red and 6 blue**: $\frac{15}{21} \times \frac{14}{20} = \frac{210}{420}$.
        The next bag that works has 85 red and 35 blue.""",
        answer=Judged("15, 6", judge, "red, then blue, such as 3, 1"),
    )


@problems.exercise("Three experiments", stars=1, vary={"cleo": [47, 55, 59], "spins": [400, 600, 1000]})
def three_experiments(cleo: int = 51, spins: int = 800) -> Problem:
    reds = 6 + 7 + cleo
    expected = Fraction(reds * spins, 200)
    return Problem(
        f"""Three friends test the same biased spinner.

        | | Ada | Ben | Cleo |
        |:--|--:|--:|--:|
        | spins | 10 | 40 | 150 |
        | reds | 6 | 7 | {cleo} |

        Using the best estimate that you can make of the probability of red, how many reds would you expect in
        {spins:,} more spins?""",
        hint="The more spins an estimate uses, the more you can trust it. You have more than Cleo's to go on.",
        solution=rf"""The best estimate uses all 200 spins, which gave {reds} reds. That is a relative frequency of
        {reds / 200}, and the expected frequency is ${tex(spins)} \times {reds / 200}$, or **{expected}** reds.""",
        answer=Number(
            expected,
            {
                Fraction(reds, 200): f"That is the best estimate of the probability. Now use it for {spins:,} spins.",
                Fraction(cleo * spins, 150): "Cleo's is the best single experiment, but all three together are better.",
                spins * (Fraction(6, 10) + Fraction(7, 40) + Fraction(cleo, 150)) / 3: "Averaging the three shares "
                "counts Ada's 10 spins as heavily as Cleo's 150. Add up the reds, and add up the spins.",
            },
        ),
    )


@problems.exercise("Two sets of lights", stars=1, vary={"first": [2, 4, 7], "second": [1, 6, 8]})
def two_lights(first: int = 3, second: int = 4) -> Problem:
    a, b = Fraction(first, 10), Fraction(second, 10)
    early, late = a * (1 - b), (1 - a) * b
    branches = [
        Branch("stop", float(a), [Branch("stop", float(b)), Branch("go")]),
        Branch("go", "", [Branch("stop"), Branch("go")]),
    ]
    return Problem(
        f"""A cyclist passes two sets of traffic lights. She must stop at the first with probability {float(a)}, and at
        the second with probability {float(b)}, independently. Copy and complete the tree diagram, and find the
        probability that she stops exactly once.""",
        hint="The branches at each fork add up to 1. Two paths have exactly one stop.",
        solution=rf"""The lights are independent, so both of the second forks carry {float(b)} and {float(1 - b)}. Stop
        then go has probability ${float(a)} \times {float(1 - b)} = {float(early)}$, and go then stop has
        ${float(1 - a)} \times {float(b)} = {float(late)}$. They add up to **{float(early + late)}**.""",
        answer=Number(
            early + late,
            dict.fromkeys([early, late], "That is one path. The stop could come at the other set of lights.")
            | {early + late + a * b: "That is at least one stop. Leave out the path with two."},
        ),
        figure=tree("Two sets of traffic lights", branches, ["first set", "second"]),
    )


@problems.exercise("A matching pair", stars=2, vary={"milk": [4, 6, 7], "plain": [3, 5]})
def matching_pair(milk: int = 5, plain: int = 4) -> Problem:
    sizes = [milk, plain, 2]
    every = sum(sizes)
    matches, pairs = sum(size * (size - 1) for size in sizes), every * (every - 1)
    paths = added(multiplied([frac(size, every), frac(size - 1, every - 1)]) for size in sizes)
    return Problem(
        f"""A box holds {milk} milk chocolates, {plain} plain ones and 2 white ones. You eat one at random, and then
        another. Draw a tree diagram, and find the probability that the two are of the same kind.""",
        hint="Each fork has three branches. An eaten chocolate is not replaced.",
        solution=f"""The first fork has fractions out of {every}. The second forks have fractions out of {every - 1},
        with one fewer of the kind that has gone. Three of the nine paths match, and we add them:

        $${paths} = {frac(matches, pairs)}.$$

        The probability is about **{percent(Fraction(matches, pairs))}**.""",
        answer=Number(
            Fraction(matches, pairs),
            {
                Fraction(matches + every, every**2): "That would be right with replacement, but you ate the first.",
                Fraction(matches, every**2): "After the first chocolate, the box holds one fewer in all.",
                Fraction(matches - 2, pairs): "The two white ones could make a pair too.",
            },
        ),
    )


@problems.exercise("Wind and tennis", stars=2, vary={"windy": [2, 4], "if_windy": [3, 5], "if_calm": [7, 9]})
def tennis(windy: int = 3, if_windy: int = 4, if_calm: int = 8) -> Problem:
    rough, calm = Fraction(windy * if_windy, 100), Fraction((10 - windy) * if_calm, 100)
    return Problem(
        f"""The probability that tomorrow is windy is {windy / 10}. If it is windy, Ben wins his tennis match with
        probability {if_windy / 10}. If it is not, he wins with probability {if_calm / 10}. Draw a tree diagram, and
        find the probability that he wins.""",
        hint="Put the weather first. This time the two forks for the match are different.",
        solution=rf"""The path “windy, then wins” has probability
        ${windy / 10} \times {if_windy / 10} = {float(rough)}$. The path “not windy, then wins” has
        ${(10 - windy) / 10} \times {if_calm / 10} = {float(calm)}$. They add up to **{float(rough + calm)}**.""",
        answer=Number(
            rough + calm,
            dict.fromkeys([rough, calm], "That is one path. He can win in the other kind of weather too.")
            | {Fraction(if_windy + if_calm, 20): "The two kinds of weather are not equally likely."},
        ),
    )


@problems.exercise("Given a circle", stars=2, vary={"both": [5, 7, 9], "swim": [12, 16]})
def given_a_circle(both: int = 6, swim: int = 14) -> Problem:
    members, swimmers, runners = 10 + both + swim + 20, both + swim, both + 10
    return Problem(
        r"""The Venn diagram shows how many members of a sports club run ($R$) and swim ($S$). One member is picked at
        random. Find $P(R \mid S)$. Then, on paper, compare it with $P(R)$, and say whether the two events are
        independent.""",
        hint="You are given $S$, so cover up everything outside its circle.",
        solution=rf"""The circle $S$ holds ${both} + {swim} = {swimmers}$ members, and {both} of them run. So
        $P(R \mid S)$ is **{both}/{swimmers}**, or {percent(Fraction(both, swimmers))}. Before the news,
        $P(R)$ was ${frac(runners, members)}$, or {percent(Fraction(runners, members))}. The two are not equal, so the
        events are not independent.""",
        answer=Number(
            Fraction(both, swimmers),
            {
                Fraction(both, members): r"That is $P(R \cap S)$. Pick only from those who swim.",
                Fraction(both, runners): r"That is $P(S \mid R)$. Divide by the circle that comes after the bar.",
                Fraction(both, swim): "The members in the overlap swim too, so they belong on the bottom as well.",
            },
            allowing=["not independent"],
        ),
        figure=venn("The members of a sports club", ["R", "S"], {"A": 10, "AB": both, "B": swim, "": 20}),
    )


@problems.exercise("Settling down, by simulation", stars=2, vary={"least": [11, 12, 14, 15]}, computer=True)
def settling_down(least: int = 13) -> Problem:
    roll = 3 @ d(6)
    chance = roll.at_least(least)
    return Problem(
        f"""Change the chapter's code for a relative frequency so that each try is the total of *three* dice, and the
        event is a total of {least} or more. Where does the relative frequency settle? Use 100,000 tries, and answer to
        two decimal places.""",
        hint="""Add three copies of `rng.integers(1, 7, size=tries)`. Python writes “is at least” as `>=`, and
        `print(shares[-1])` shows the last point of the line.""",
        solution=f"""Adding NumPy's lists adds them place by place, which gives a total for each try.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)
        tries = 100_000
        rolls = rng.integers(1, 7, size=tries) + rng.integers(1, 7, size=tries) + rng.integers(1, 7, size=tries)
        shares = np.cumsum(rolls >= {least}) / np.arange(1, tries + 1)
        print(shares[-1])
        ```

        The line settles near the exact chance, which is ${tex(chance)}$, or about **{number(chance, 3)}**.""",
        answer=Number(chance, {roll.at_least(least + 1): f"“{least} or more” includes {least} itself."}, within=0.015),
    )
