"""Chapter 19: playing well."""

from collections.abc import Sequence
from fractions import Fraction

from dicelib import DiceError, Pool, d
from dicelib.display import Chart
from dicelib.display.diagrams import Branch, tree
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
    tex,
)
from dicelib.parsing.lists import read_list
from dicelib.topics.design import pig_turn
from dicelib.topics.playing import ladders

problems = ProblemSet(19)


def _worth(faces: Sequence[int], rolls: int) -> Fraction:
    """The expected score of best play, with up to this many rolls of a die, of which the last counts."""
    worth = Fraction(sum(faces), len(faces))
    for _ in range(rolls - 1):
        worths = [max(Fraction(face), worth) for face in faces]
        worth = Fraction(sum(worths), len(faces))
    return worth


problems.prediction(
    "Your first roll is a 4, and you may roll up to twice more. You want the highest score on average. "
    "What should you do?",
    {
        "Keep it, since 4 is above the average roll.": "It is better than one more roll. But you have two.",
        "Roll again.": "Two rolls, with a choice between them, are worth 4.25. We shall see why in a moment.",
        "It makes no difference.": "It is close, but one choice is better by a quarter of a point.",
    },
    right="B",
)

problems.prediction(
    "You roll 1, 2, 2, 3, 6, and have two rerolls left. Which dice should you keep, for the best chance of a large "
    "straight?",
    {
        "1, 2, 3": "That is three fifths of a straight, but of only one of the two straights.",
        "2, 3": "The 1 ties you to the low straight. Without it, either straight will do.",
        "None of them": "Both straights need a 2 and a 3, so those are worth having.",
    },
    right="B",
)

problems.prediction(
    "You take a pen and add one more ladder to the board, between two squares that have no snake or ladder. "
    "What happens to the average length of a game?",
    {
        "It must fall.": "A ladder takes you to a higher number. Is a higher number sure to be a better square?",
        "It may fall or stay the same, but it cannot rise.": "Think of what a ladder might carry you past.",
        "It may rise.": "A short ladder can carry you past the foot of a long one.",
    },
    right="C",
)

problems.prediction(
    "In a game of Pig to 100, you have banked 50 and have 25 more at stake. Your opponent has 90. What should you do?",
    {
        "Hold, since 25 is more than 20.": "That gives you more points on average, and fewer wins.",
        "Roll once more, and then hold.": "You would still be handing the die to someone who needs only 10.",
        "Keep rolling until you reach 100.": "It will probably fail. But if you hand over the die, you will "
        "probably never get it back.",
    },
    right="C",
)


@problems.quick_check
def spinner() -> Problem:
    return Problem(
        r"""A spinner scores 0 with a chance of $\frac12$, 6 with a chance of $\frac13$, and 12 with a chance of
        $\frac16$. What is its expected value?""",
        hint="Multiply each score by its chance, and add.",
        solution=r"$\frac12 \times 0 + \frac13 \times 6 + \frac16 \times 12 = 0 + 2 + 2$, which is **4**.",
        answer=Number(Fraction(4), {6: "That treats the three scores as equally likely. Weigh each by its chance."}),
    )


@problems.quick_check
def two_rolls_of_a_d4() -> Problem:
    return Problem(
        """A d4 shows 1, 2, 3 or 4, so one roll is worth 2.5. You roll it, and may keep the result or swap it for a
        second roll. What is your expected score, with best play?""",
        hint="Write down what each of the four first rolls is worth: the face or 2.5, whichever is larger.",
        solution="""Swap a 1 or a 2, and keep a 3 or a 4. The four first rolls are worth 2.5, 2.5, 3 and 4, and their
        mean is **3**.""",
        answer=Number(
            _worth(range(1, 5), 2),
            {
                Fraction(5, 2): "That is one roll. The chance to swap a poor roll is worth something.",
                Fraction(7, 2): "That is the mean of the faces that you keep. Half the time you roll again.",
                Fraction(25, 8): "That is the higher of two rolls, but you cannot go back to the first.",
            },
        ),
    )


@problems.quick_check
def two_to_find() -> Problem:
    return Problem(
        "You keep 3, 4, 5 and roll the other two dice for the last time. What is the chance of a large straight?",
        hint="Which pair completes 1, 2, 3, 4, 5, and which completes 2, 3, 4, 5, 6? Tell the two dice apart.",
        solution="""You need a 1 and a 2, or a 2 and a 6. Each pair can come in two orders, which makes 4 of the 36
        rolls, or **1/9**.""",
        answer=Number(
            Fraction(4, 36),
            {Fraction(2, 36): "There are two straights to aim for, and each pair of faces can come in two orders."},
        ),
    )


@problems.quick_check
def one_square() -> Problem:
    return Problem(
        """On a certain board, the six rolls take you from your square to squares with 10, 8, 8, 14, 6 and 2 expected
        turns to go. What is the expected number of turns to go from your square?""",
        hint="Find the mean of the six. Has every turn been counted?",
        solution=r"The six have a mean of $48 \div 6 = 8$. Add the turn that gets you there, to make **9**.",
        answer=Number(Fraction(9), {8: "Add one, for the turn that you are about to take."}),
    )


@problems.quick_check
def one_more_roll() -> Problem:
    return Problem(
        """In Pig you have 8 points at stake. You decide to roll exactly once more, and then hold if you can.
        What is your expected score for the turn?""",
        hint="Write down your score for each of the six faces.",
        solution=r"""The six faces leave you with 0, 10, 11, 12, 13 and 14. Their mean is $60 \div 6$, or **10**, which
        is better than holding at 8.""",
        answer=Number(
            Fraction(10),
            {
                Fraction(23, 2): "A 1 does not add a point. It loses all 8.",
                Fraction(34, 3): "A 1 leaves you with nothing, and not with 8.",
                12: "That is the mean if you escape a 1. Count the 1 as well, with a score of 0.",
                2: "That is the expected gain. Add the 8 that you began with.",
            },
        ),
    )


@problems.quick_check
def last_roll() -> Problem:
    return Problem(
        """You have one roll left in a game, and need 5 or more to win. You may use a steady die, with the faces
        4, 4, 4, 4, 4, 5, or a wild one, with 0, 0, 0, 0, 6, 6. Which should you use?""",
        hint="What do you want to be as large as possible?",
        solution="""**The wild die** wins on two faces, and the steady die on only one. The steady die has more than
        twice the mean, but a 4 loses just as surely as a 0.""",
        answer=Options(
            {
                "The steady die": "It has the higher mean. How many of its faces win the game?",
                "The wild die": "It wins one time in three, and the steady die one time in six.",
                "It makes no difference": "Count the faces of each die that show 5 or more.",
            },
            right="B",
        ),
    )


@problems.quick_check
def laptop() -> Problem:
    return Problem(
        """A laptop worth 600 pounds has a 1 in 20 chance of being stolen this year. A policy that would pay the whole
        600 has a premium of 45 pounds. What is the insurer's expected profit on the policy, in pounds?""",
        hint="The insurer is sure to get the premium. What does it expect to pay out?",
        solution=r"It expects to pay $\frac{1}{20} \times 600 = 30$ pounds, and $45 - 30$ leaves **15** pounds.",
        answer=Number(
            Fraction(15),
            {
                30: "That is the expected payout. Take it from the premium.",
                -15: "That is the owner's side of the bargain. The insurer gains what the owner loses.",
                Fraction(51, 4): "The insurer keeps the premium even when the laptop is stolen.",
            },
            refusing=["loss", "lose"],
        ),
    )


@problems.exercise("A second chance", stars=1, vary={"s": [8, 12, 16, 20]})
def second_chance(s: int = 10) -> Problem:
    faces, half = range(1, s + 1), s // 2
    once, twice, kept = _worth(faces, 1), _worth(faces, 2), Fraction(half + 1 + s, 2)
    higher = Pool(2 * [d(s)]).highest().mean
    return Problem(
        f"""You roll a d{s}, numbered from 1 to {s}. You may keep the result, or roll once more and take the second
        result instead. What is your expected score, with best play?""",
        hint="What is the second roll worth? Keep the faces that are better than that.",
        solution=rf"""The second roll is worth {number(once)}, so keep {half + 1} or more. That happens half the time,
        and those faces have a mean of {number(kept)}. The expected score is
        $\frac12 \times {number(kept)} + \frac12 \times {number(once)}$, or **{number(twice)}**.""",
        answer=Number(
            twice,
            {
                once: "That is one roll. The chance to swap a poor roll is worth something.",
                kept: "That is the mean of the faces that you keep. Half the time you roll again.",
                higher: "That is the higher of two rolls, but you cannot go back to the first.",
            },
        ),
    )


@problems.exercise("One die short", stars=1, vary={"kept": [(1, 2, 3, 4), (1, 2, 4, 5), (2, 3, 5, 6), (3, 4, 5, 6)]})
def one_die_short(kept: tuple[int, ...] = (2, 3, 4, 5)) -> Problem:
    wanted = [face for face in range(1, 7) if {*kept, face} in ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})]
    p = Fraction(len(wanted), 6)
    chance = p + (1 - p) * p
    return Problem(
        f"""In Yahtzee you keep {listed(kept)}, and have two rerolls of the fifth die. You stop as soon as you have a
        large straight. What is the chance that you get one?""",
        hint="Work backwards. What is the position worth with only one reroll left?",
        solution=rf"""You need a {listed(wanted, last="or")}, so with one reroll left the position is worth ${tex(p)}$.
        The first reroll either succeeds, which is worth 1, or leaves you in that position. So the chance is
        ${tex(p)} \times 1 + {tex(1 - p)} \times {tex(p)}$, which is **{chance}**, or about {percent(chance)}.""",
        answer=Number(
            chance,
            {
                p: "That is for one reroll, and you have two.",
                2 * p: "You use the second reroll only if the first has failed.",
                p * p: "That is the chance that both rerolls would succeed. One is enough.",
            },
        ),
    )


@problems.exercise("Three ways to own a phone", stars=1, vary={"screen": [100, 150, 200], "lost": [500, 700]})
def phone(screen: int = 120, lost: int = 600) -> Problem:
    basic, full, excess = 30, 75, 100
    bare, paid = screen // 5 + lost // 20, excess // 5 + excess // 20
    costs = [bare, basic + paid, full]
    return Problem(
        f"""In a year, exactly one of these things will happen to your phone.

        | What happens | Chance | Bill, in pounds |
        |:--|--:|--:|
        | Nothing | 0.75 | 0 |
        | A broken screen | 0.20 | {screen} |
        | It is lost | 0.05 | {lost} |

        You can do without insurance. You can pay {basic} pounds for a basic policy, with which you pay the first
        {excess} pounds of a bill and the insurer pays the rest. Or you can pay {full} pounds for a full policy, which
        pays the whole bill. Find your expected cost for the year in each case, premium included. Give the three
        numbers in that order.""",
        hint="With the basic policy, what do you pay yourself for a broken screen? And for a lost phone?",
        solution=rf"""With no insurance you expect to pay $0.2 \times {screen} + 0.05 \times {lost} = {bare}$. With
        the basic policy either mishap costs you {excess}, so you expect ${basic} + 0.25 \times {excess} = {costs[1]}$.
        The full policy costs {full} whatever happens. So the costs are **{listed(costs)}**. The worst that can
        happen is a year that costs {lost}, {basic + excess} or {full}, and a fair comparison looks at that too.""",
        answer=Numbers(
            costs,
            {
                (bare, paid, 0): "Add the premiums, which you pay whatever happens.",
                (bare, basic, full): f"With the basic policy you also pay the first {excess} pounds of a bill.",
            },
            names=["no insurance|none|without|uninsured", "basic", "full"],
        ),
    )


@problems.exercise("A fourth roll", stars=1)
def fourth_roll() -> Problem:
    three, four = _worth(range(1, 7), 3), _worth(range(1, 7), 4)
    return Problem(
        rf"""With up to three rolls of a d6, of which the last counts, best play is worth ${tex(three)}$. What is it
        worth with up to four rolls?""",
        hint="If you turn down the first roll, you are playing the game with three rolls.",
        solution=rf"""Rolling again is worth ${tex(three)}$, or about {number(three, 2)}, so keep only a 5 or a 6.
        The game is worth $\frac46 \times {tex(three)} + \frac16 \times 5 + \frac16 \times 6$, which is **{four}**, or
        about {number(four, 2)}.""",
        answer=Number(four, {Fraction(29, 6): "That keeps a 4, but rolling again is worth more than 4."}),
    )


def _quiz_tree(second: int, prize: int) -> Chart:
    last = [Branch("right", f"1/{second}", end=prize), Branch("wrong", f"{second - 1}/{second}", end=0)]
    first = [Branch("right: 160", "1/2", last), Branch("wrong", "1/2", end=0)]
    return tree("If you try both questions", first, ["first", "second", "points"])


@problems.exercise("The quiz show", stars=2, vary={"second": [3, 4], "prize": [900, 960, 1200]})
def quiz_show(second: int = 3, prize: int = 720) -> Problem:
    going_on = Fraction(prize, second)
    return Problem(
        f"""You have 100 points in a quiz, and may stop there. Or you may try a question that you have an even chance
        of getting right, which would raise your total to 160. After that you may stop, or try a second, with a 1 in
        {second} chance of raising your total to {prize:,}. A wrong answer ends the quiz and leaves you with nothing.
        What is your expected total, if you play so as to make it as high as possible?""",
        hint="Make the last decision first. What is it worth to be standing on 160, with the second question to come?",
        solution=rf"""On 160, going on is worth ${frac(1, second)} \times {tex(prize)} = {tex(going_on)}$, so you would
        go on, and that position is worth {going_on}. The first question is then worth half of that, which is
        **{number(going_on / 2)}** and beats stopping at 100. Taken alone, the first question is worth only 80. Its
        real prize is the right to try the second.""",
        answer=Number(
            going_on / 2,
            {
                100: "Stopping beats trying just one question. What if you mean to try both?",
                80: "That is for stopping after one question. Is that the best that you can do?",
                going_on: "That is the value once you have got the first question right.",
            },
        ),
        figure=_quiz_tree(second, prize),
    )


@problems.exercise("The best of three", stars=2)
def best_of_three() -> Problem:
    return Problem(
        """A student works out, correctly, that the highest of three dice has a mean of 4.96. “With up to three
        rolls of one die, a good player ends up with the best of them,” she says, “so that game is worth 4.96, and not
        4.67.” Find her mistake. Give a run of three rolls on which best play does not get the highest.""",
        hint="What does the player know at the moment of choosing?",
        solution="""**The player must choose before seeing the later rolls**, and cannot go back. On the run 4, 2, 1,
        best play turns down the 4 and the 2, and is left with the 1. On 5, 6, 6, it keeps the 5. Neither is a blunder.
        Her 4.96 is what the game would be worth to someone who could see the future.""",
    )


@problems.exercise("Move the snake", stars=2)
def move_the_snake() -> Problem:
    return Problem(
        """A board has the squares 0 to 4, and a snake from 2 down to 0. You start on 0 and toss a coin, moving one
        square for heads and two for tails. You must land on 4 exactly, and a toss that would take you past it is a
        wasted turn. What is the expected number of turns?""",
        hint="You can rest only on 0, 1 and 3. Write an equation for each, and solve the one for square 3 first.",
        solution=r"""Let $a$, $b$ and $c$ be the turns to go from 0, 1 and 3. Then $c = 1 + \frac12 c$, so $c = 2$.
        From 1 you reach the snake or square 3, so $b = 1 + \frac12 a + \frac12 c = 2 + \frac12 a$. From 0 you reach
        square 1 or the snake, so $a = 1 + \frac12 b + \frac12 a = 2 + \frac34 a$. A quarter of $a$ is 2, and the
        answer is **8** turns.""",
        answer=Number(
            Fraction(8),
            {
                6: "That is the value of square 1. You start on 0.",
                7: "Tails on square 3 does not finish the game. It is a wasted turn.",
            },
        ),
    )


@problems.exercise("A helpful snake", stars=2, computer=True)
def helpful_snake() -> Problem:
    drop, target = 10, 38

    def judge(text: str) -> Verdict:
        squares = read_list(text, 2, "square")
        if len(squares) != 2 or not all(0 < square < ladders.FINISH for square in squares):
            raise DiceError("Give two squares from 1 to 99: the snake's head, and then its tail.")
        head, tail = squares
        if head - tail < drop:
            return Verdict(False, f"The tail, which comes second, must be at least {drop} below the head.")
        if head in ladders.BOARD or tail in ladders.BOARD:
            return Verdict(False, "A snake or a ladder already starts on one of those squares.")
        turns = ladders.turns_to_go(ladders.BOARD | {head: tail})[0]
        return Verdict(turns < target, f"With that snake the average game lasts {turns:.2f} turns.")

    return Problem(
        f"""Add one snake to the chapter's board of 100 squares, so that the average game falls from 39.2 turns to
        fewer than {target}. It must take you back at least {drop} squares, and neither end may be on a square where a
        snake or a ladder already starts. Give the squares of its head and its tail.""",
        hint="Look among the chapter's dots for a high one that has a much lower one some way to its left.",
        solution=f"""One answer is **81, 70**. Square 81 has just missed the ladder from 80 to the finish, and has four
        snakes ahead of it. Square 70 has the ladders at 71 and 80 still to come. The average game falls to
        {ladders.turns_to_go(ladders.BOARD | {81: 70})[0]:.1f} turns.""",
        answer=Judged("81, 70", judge, "head, tail"),
    )


@problems.exercise("A bigger pig", stars=2, vary={"s": [4, 12, 20]})
def bigger_pig(s: int = 10) -> Problem:
    gains = sum(range(2, s + 1))
    return Problem(
        f"""Pig is played with a d{s} in place of the d6. A 1 still loses the points at stake, and any other face is
        added to them. At what stake does one more roll neither raise nor lower your expected score for the turn?""",
        hint=f"Imagine {s} rolls, one of each face. What do you gain in all, and what do you lose?",
        solution=rf"""With $t$ at stake, one face loses $t$, and the faces from 2 to {s} gain {gains} between them. The
        expected change is ${frac(f"{gains} - t", s)}$, which is zero at a stake of **{gains}**.""",
        answer=Number(
            Fraction(gains),
            {gains + 1: "The 1 adds nothing, so leave it out of the gains.", 20: "That is the answer for a d6."},
        ),
    )


@problems.exercise("Send up the goalkeeper", stars=2)
def goalkeeper() -> Problem:
    return Problem(
        """A team is one goal down in the last minute of a cup final, with time for one more goal at most. The coach
        can send the goalkeeper up to join the attack. Suppose that the chances are these.

        | Goalkeeper | We score | Nobody scores | They score |
        |:--|--:|--:|--:|
        | Stays back | 0.04 | 0.94 | 0.02 |
        | Goes up | 0.08 | 0.72 | 0.20 |

        A critic says that sending the goalkeeper up loses goals on average. Check the claim, and then explain why the
        coach should do it anyway.""",
        hint="Find the expected change in the goal difference for each choice. Does losing by two matter?",
        solution="""The critic's sum is right. Staying back gains $0.04 - 0.02 = 0.02$ goals on average, and going up
        loses $0.20 - 0.08 = 0.12$. But losing a final by two goals is no worse than losing it by one. **Only the
        chance of scoring matters, and going up doubles it.** At 0–0 in the first minute, a goal given away would
        matter very much.""",
    )


@problems.exercise("Ten thousand turns", stars=2, computer=True)
def simulate_pig() -> Problem:
    scores = pig_turn(20)
    return Problem(
        """Simulate 10,000 turns of Pig in which you hold as soon as you have 20 or more at stake. Estimate the mean
        score of a turn, counting the turns that score nothing. An answer within 0.4 will do.""",
        hint="Copy the cell that simulates Snakes and Ladders. Roll while the stake is below 20. After a 1, set the "
        "stake to 0 and leave the loop with `break`.",
        solution=f"""The exact mean is about **{number(scores.mean, 2)}**, and a run like this one should come close.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)
        scores = []
        for turn in range(10000):
            stake = 0
            while stake < 20:
                face = rng.integers(1, 7)
                if face == 1:
                    stake = 0
                    break
                stake = stake + face
            scores.append(stake)
        print(np.mean(scores))
        ```

        The mean is far below 20 because {percent(scores.p(0), 0)} of the turns end in a 1.""",
        answer=Number(scores.mean, within=0.4),
    )


@problems.exercise("Any die, any number of rolls", stars=3)
def any_die() -> Problem:
    plain = [1, 2, 3, 4, 5, 6]
    cases = [(plain, 1), (plain, 2), (plain, 3), ([1, 2, 3, 4], 5), ([0, 0, 0, 10], 4), ([7], 3), ([-6, -2, 2], 2)]
    return Problem(
        """Write `best_score(faces, rolls)`. A die has the equally likely faces in the list `faces`, some of which may
        be negative. You roll it at least once and at most `rolls` times, and score the last roll. Return the expected
        score of best play.""",
        hint="The last roll is worth the mean of the faces, as you cannot refuse it. Step back from there.",
        solution="""Start with the last roll, and take one step back for each of the others.

        ```python
        def best_score(faces, rolls):
            worth = sum(faces) / len(faces)
            for step in range(rolls - 1):
                worth = sum(max(face, worth) for face in faces) / len(faces)
            return worth
        ```

        Starting from `worth = 0` would let the player walk away from a negative last roll.""",
        answer=Program("best_score", [(case, float(_worth(*case))) for case in cases]),
    )


@problems.exercise("Neck and neck", stars=3)
def neck_and_neck() -> Problem:
    yours, theirs = Fraction(4, 6) + Fraction(1, 6) * Fraction(5, 6), Fraction(5, 6)
    again = (1 - yours) * (1 - theirs)
    chance = yours / (1 - again)
    return Problem(
        """In a game of Pig to 100 you have banked 97 and your opponent 99, and your turn is about to begin. Each of
        you will roll until you win or get a 1. What is your chance of winning the game?""",
        hint="First find your chance of winning in this turn. If you both fail, where are you?",
        solution=rf"""You win in this turn with a 3 or more, or with a 2 and then anything but a 1. The chance is
        $\frac46 + \frac16 \times \frac56 = {tex(yours)}$. You both fail with a chance of
        ${tex(1 - yours)} \times \frac16 = {tex(again)}$, and then you are back where you began. So your chance $p$
        obeys $p = {tex(yours)} + {tex(again)} p$, which gives **{chance}**, or about {percent(chance)}.""",
        answer=Number(
            chance,
            {
                yours: "That is for this turn alone. Your opponent may roll a 1 too.",
                yours + again * yours: "That allows you two turns, and the game may go on for longer.",
                Fraction(6, 7): "That would be right if you needed only 1 or 2 points. A 2 is not enough.",
            },
        ),
    )


@problems.exercise("What is safety worth?", stars=3, vary={"root": [20, 40, 60], "one_in": [10, 20]}, extension=True)
def worth_of_safety(root: int = 50, one_in: int = 10) -> Problem:
    wealth, left, risk = 10_000, root**2, Fraction(1, one_in)
    utility = (1 - risk) * 100 + risk * root
    premium, fair = wealth - utility**2, risk * (wealth - left)
    return Problem(
        f"""A beekeeper owns {wealth:,} pounds in all, and her utility is the square root of what she owns. There is a
        1 in {one_in} chance that she will lose her hives, which would leave her with {left:,}. A policy would make
        good the whole loss. At what premium, in pounds, is her expected utility the same with the policy as without
        it?""",
        hint="Find her expected utility with no insurance. What sure amount of money has that utility?",
        solution=rf"""With no insurance her expected utility is
        ${tex(1 - risk)} \times 100 + {tex(risk)} \times {root} = {number(utility)}$. The sure amount with that utility
        is ${power(number(utility), 2)}$, or {number(utility**2)} pounds, so she would pay up to
        **{number(premium)}** pounds. The insurer expects to pay out {number(fair)}, and any premium between the two
        suits them both.""",
        answer=Number(
            premium,
            {
                fair: "That is her expected loss in pounds. Work with the square roots.",
                utility: "That is her expected utility. Turn it back into pounds.",
                utility**2: "That is what she would have left after paying. What is the premium?",
            },
        ),
    )
