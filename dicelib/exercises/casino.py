"""Chapter 10: expected value and the house edge."""

from fractions import Fraction

from dicelib import Die, Pool, d
from dicelib.exercises.writing import (
    Judged,
    Number,
    Options,
    Problem,
    ProblemSet,
    Program,
    Verdict,
    frac,
    listed,
    number,
    percent,
    tex,
)
from dicelib.parsing.lists import read_list
from dicelib.topics import casino

WAYS = casino.TWO_DICE.counts

problems = ProblemSet(10)

problems.prediction(
    "You play chuck-a-luck 200 times, staking one counter each time. What should you expect?",
    {
        "To gain about 16 counters, thanks to the bonuses.": "That would be so if you won half the time. "
        "But three chances of 1/6 cannot be added, because they can happen together.",
        "To come out about level.": "The bonuses make up for some of the games that you lose, but not for all.",
        "To lose about 16 counters.": "You win only 91 games in 216, and the bonuses are too small to make up for "
        "the other 125. We shall soon see where every counter goes.",
    },
    right="C",
)

problems.prediction(
    "A roulette wheel has 38 pockets. A bet on red wins on 18 of them and pays 1 to 1. A bet on the number 17 wins "
    "on one and pays 35 to 1. For the same stake, which loses more on average?",
    {
        "They lose the same.": "In 38 spins, red returns 2 counters 18 times, and the 17 returns 36 counters once. "
        "Either way you stake 38 and get back 36.",
        "The 17, because it hardly ever wins.": "It loses more often, but expected value weighs the prize as well.",
        "Red, because its prize is so small.": "The prize is small, but it comes 18 times as often.",
    },
    right="A",
)


@problems.quick_check
def check_table() -> Problem:
    return Problem(
        """A spinner gives these prizes. What is the expected value of one spin, in counters?

        | Prize | 0 | 5 | 20 |
        |:--|:-:|:-:|:-:|
        | Probability | 0.7 | 0.2 | 0.1 |""",
        hint="Multiply each prize by its probability, and add.",
        solution=r"It is $0 \times 0.7 + 5 \times 0.2 + 20 \times 0.1$, or **3 counters**.",
        answer=Number(
            3,
            {
                Fraction(25, 3): "That treats the prizes as equally likely. Multiply each by its own probability.",
                1: "The probabilities have already done the dividing, so there is no need to divide by 3.",
                0: "That is the likeliest prize. The expected value is the average over many spins.",
            },
        ),
    )


@problems.quick_check
def check_gain() -> Problem:
    return Problem(
        """It costs 3 counters to roll a die. A 6 wins a prize of 12 counters, and anything else wins nothing.
        What is your expected gain on one turn? Give a loss as a negative number.""",
        hint="Find the expected prize, and take away the price.",
        solution=r"""The expected prize is $12 \times \frac16 = 2$. The price is 3, so the expected gain is
        **−1 counter**, and the game is not fair.""",
        answer=Number(
            -1,
            {
                2: "That is the expected prize. You also pay to play.",
                1: "The price is more than the expected prize, so this is a loss: it needs a minus sign.",
                Fraction(-1, 2): "You pay the 3 counters on every turn, even when you win.",
            },
        ),
    )


@problems.quick_check
def check_edge() -> Problem:
    return Problem(
        "On a stake of 20 counters, you expect to lose 3. What is the house edge, as a fraction or a percentage?",
        hint="The edge is the expected loss as a share of the stake.",
        solution=r"It is $\frac{3}{20}$, or **15%**.",
        answer=Number(
            Fraction(3, 20),
            {
                Fraction(17, 20): "That is the share that comes back. The edge is the rest.",
                Fraction(3, 17): "Divide by the whole stake.",
            },
        ),
    )


@problems.quick_check
def check_returns() -> Problem:
    return Problem(
        "You stake 5 counters on a bet that pays 3 to 1, and you win. How many counters does the bet return?",
        hint="The house pays 3 for each counter staked. What happens to the stake?",
        solution=r"The house pays $3 \times 5 = 15$, and you get your own 5 back, so it returns **20 counters**.",
        answer=Number(
            20,
            {
                15: "That is what it pays. Your stake comes back as well.",
                8: "The house pays 3 for each of your 5 counters.",
                4: "That is the return on one counter, and you staked 5.",
            },
        ),
    )


@problems.quick_check
def check_true_odds() -> Problem:
    return Problem(
        "A bet wins if a d10 shows 9 or 10, and pays $k$ to 1. What value of $k$ makes it fair?",
        hint="How many faces lose for each one that wins?",
        solution="Eight faces lose and two win. The odds against are 8:2, so a fair bet pays **4 to 1**.",
        answer=Number(
            4,
            {5: "That is what a win returns, with your own stake included.", 8: "Two faces share those 8 counters."},
            allowing=["to 1", ": 1"],
        ),
    )


@problems.exercise("The price of a roll", stars=1, vary={"prize": [9, 15, 21, 27], "small": [3, 6]})
def price_of_a_roll(prize: int = 18, small: int = 3) -> Problem:
    mean = Die([0, 0, 0, small, small, prize]).mean
    return Problem(
        f"""At a school fair you roll one die. A 6 wins {prize} counters, a 4 or a 5 wins {small}, and anything
        else wins nothing. What is the fair price of a roll, in counters?""",
        hint="Imagine six rolls, one of each face. How many counters do they win between them?",
        solution=rf"""Six rolls, one of each face, win $0 + 0 + 0 + {small} + {small} + {prize} = {6 * mean}$
        counters. The fair price is a sixth of that, or **{number(mean)} counters**.""",
        answer=Number(
            mean,
            {
                Fraction(prize + small, 3): "The three prizes are not equally likely. Count each face once.",
                Fraction(prize + small, 6): f"Two faces win {small} counters, so count that prize twice.",
                2 * mean: "The three faces that win nothing belong in the average too.",
            },
        ),
    )


@problems.exercise("True odds", stars=1, vary={"total": [3, 4, 5, 9, 11]})
def fair_payout(total: int = 10) -> Problem:
    ways, odds = WAYS[total], casino.true_odds(casino.TWO_DICE.p(total))
    return Problem(
        f"""A bet wins if the next roll of two dice totals {total}, and otherwise loses. It pays $k$ to 1.
        What value of $k$ makes it fair?""",
        hint="In 36 rolls, the counters paid on the wins must match the stakes taken on the losses.",
        solution=f"""Of the 36 rolls, {ways} win and {36 - ways} lose. A fair bet has ${ways}k = {36 - ways}$, so it
        pays **{odds} to 1**, the true odds against it.""",
        answer=Number(
            odds,
            {
                odds + 1: "That is what a win returns, with your own stake included.",
                Fraction(ways, 36): "That is the chance of winning. What should a win pay?",
            },
            allowing=["to 1", ": 1"],
        ),
    )


@problems.exercise("Doubles", stars=1, vary={"sides": [8, 10, 12, 20], "short": [1, 2, 3]})
def doubles(sides: int = 8, short: int = 2) -> Problem:
    pays = sides - 1 - short
    edge = casino.edge(casino.wager(Fraction(1, sides), pays))
    return Problem(
        f"""Two dice with {sides} sides each are rolled. A bet that they match pays {pays} to 1.
        What is the house edge, as a fraction or a percentage?""",
        hint="Whatever the first die shows, how often does the second match it? A win returns the stake too.",
        solution=f"""The dice match one time in {sides}. For every {sides} counters staked, one win returns
        ${pays} + 1 = {pays + 1}$, and the house keeps {short}. The edge is ${frac(short, sides)}$, or
        **{percent(edge)}**.""",
        answer=Number(
            edge,
            {
                edge + Fraction(1, sides): "A win gives back your stake as well as the payout.",
                1 - edge: "That is the share that comes back. The edge is the rest.",
                -edge: "That is the player's expected gain. The house edge has the opposite sign.",
            },
        ),
    )


@problems.exercise("Thirty-four what?", stars=1, extension=True)
def thirty_four() -> Problem:
    return Problem(
        """The field bet wins on 2, 3, 4, 9, 10, 11 and 12, and pays double on 2 and 12. James Ernest plays each of
        the 36 rolls once, for one counter each, and reports that the player has won 34 bets. His edge comes out
        right, but his wording could mislead. What does the 34 count?""",
        hint="Add up the ways to roll the winning totals. Then add up what is handed to the player.",
        solution=r"""Only $1 + 2 + 3 + 4 + 3 + 2 + 1 = 16$ rolls win. They give back 16 stakes and pay 18 more
        counters, so 34 is **the number of counters returned**. The player staked 36, and is 2 down.""",
        answer=Options(
            {
                "The rolls that win.": "The totals 5, 6, 7 and 8 lose, and they take up 20 rolls.",
                "The player's profit.": "If so, the casino would not last the night.",
                "The counters that the house pays out of its own pile.": "The house pays only 18 of them.",
                "The counters returned, stakes included.": "They are 16 stakes given back, and 18 counters paid.",
            },
            right="D",
        ),
    )


@problems.exercise("A bigger jackpot", stars=2, vary={"triple": [5, 8, 12, 15]})
def bigger_jackpot(triple: int = 10) -> Problem:
    edge, paid = casino.edge(casino.chuck_a_luck((1, 2, triple))), 105 + triple
    return Problem(
        f"""In chuck-a-luck your number shows on no dice in 125 rolls, on one die in 75, on two in 15, and on all
        three in 1. A stall pays 1 to 1 for one die, 2 to 1 for two, and a tempting {triple} to 1 for three.
        What is its edge, as a fraction or a percentage?""",
        hint="Play each of the 216 rolls once. How many counters does the stall collect, and how many does it pay?",
        solution=rf"""The stall collects 125 and pays $75 + 2 \times 15 + {triple} = {paid}$. It keeps {125 - paid}
        of the 216 counters staked, an edge of **{percent(edge, 2)}**. The triple is so rare that it would have
        to pay 20 to 1 before the game was fair.""",
        answer=Number(
            edge,
            {
                Fraction(17, 216): "That is the edge when the triple pays 3 to 1.",
                Fraction(125 - paid, 125): "Divide by all 216 stakes, not only by those that lose.",
            },
        ),
    )


@problems.exercise("Shop around", stars=2, vary={"point": [4, 5, 6, 8, 9, 10]}, extension=True)
def shop_around(point: int = 8) -> Problem:
    ways = WAYS[point]
    edge = casino.edge(casino.wager(casino.make_point(point)))
    return Problem(
        f"""Two dice are rolled until they total {point} or 7. A bet that the {point} comes first pays 1 to 1.
        What is the house edge, as a fraction or a percentage?""",
        hint=f"Only the rolls that make {point} or 7 matter. How many are there of each?",
        solution=f"""There are {ways} ways to win and 6 to lose, so the expected gain is
        ${frac(ways, ways + 6)} - {frac(6, ways + 6)} = {tex(-edge)}$. The edge is **{percent(edge, 2)}**.
        A place bet wins on exactly the same rolls, and its edge is only
        {percent(casino.edge(casino.place(point)), 2)}.""",
        answer=Number(
            edge,
            {
                Fraction(6 - ways, 36): "That is the loss on one roll. The bet stays until it is settled.",
                casino.make_point(point): "That is the chance of winning. Now find the expected loss.",
            },
        ),
    )


@problems.exercise("Half back", stars=2)
def half_back() -> Problem:
    edge = casino.edge(casino.roulette(18, 1, half_back=True))
    return Problem(
        """A wheel has 18 red pockets, 18 black and one zero, and red pays 1 to 1. Under a rule called *la partage*,
        a bet on red loses only half its stake when the zero comes up. What is the edge, as a fraction or a
        percentage?""",
        hint="The red and black pockets cancel. What is left?",
        solution=rf"""In 37 spins you gain $18 - 18 - \frac{{1}}{{2}}$ counters. Half a counter in 37 is an edge of
        ${tex(edge)}$, or **{percent(edge, 2)}**.""",
        answer=Number(
            edge,
            {
                Fraction(1, 37): "That is the edge when the zero takes the whole stake.",
                Fraction(1, 72): "The wheel has 37 pockets.",
            },
        ),
    )


@problems.exercise("Both sides at once", stars=2, extension=True)
def both_sides() -> Problem:
    return Problem(
        """At craps, the pass line has an edge of 7/495 and don't pass has an edge of 3/220. Each pays 1 to 1. One
        wins whenever the other loses, except that a first roll of 12 loses the pass line and is a push for don't
        pass. A friend puts a counter on each, “so that the edges cancel”. Find her expected gain in two ways, and
        explain what is wrong with her plan.""",
        hint="First add the two expected values. Then ask on which rolls her pile changes at all.",
        solution=r"""Expected values add, even for bets on the same roll, so she expects
        $-\frac{7}{495} - \frac{3}{220} = -\frac{1}{36}$. More directly, her bets cancel unless the first roll is 12,
        when she loses one counter. That happens one time in 36. **The wins cancel, but the edges add.** She has
        built a bet that can lose and cannot win.""",
    )


@problems.exercise("Made to measure", stars=2)
def made_to_measure() -> Problem:
    def judge(text: str) -> Verdict:
        bet = casino.one_roll(dict.fromkeys(read_list(text, what="total"), 4))
        reply = f"That wins on {36 * bet.p(4)} of the 36 rolls, and returns {180 * bet.p(4)} counters for 36 staked."
        return Verdict(casino.edge(bet) == Fraction(1, 36), reply)

    return Problem(
        """Design a bet on one roll of two dice that pays 4 to 1 and has a house edge of exactly 1/36.
        List the totals on which it wins. All the others lose.""",
        hint="The 36 rolls must return 35 counters between them. How many does each win return?",
        solution="""Each win returns 5 counters and we need 35, so the bet must win on **any totals with 7 ways
        between them**. The totals 7 and 12 will do, and so will 4 and 5, or 2, 4 and 10.""",
        answer=Judged("7, 12", judge, "totals, separated by commas"),
    )


@problems.exercise("A second chance", stars=3, vary={"sides": [4, 8, 10, 12]}, extension=True)
def second_chance(sides: int = 6) -> Problem:
    die, half = d(sides), sides // 2
    value, kept = die.reroll(range(1, half + 1)).mean, range(half + 1, sides + 1)
    return Problem(
        f"""You roll a d{sides} and win as many counters as it shows. If you do not like your roll you may roll
        once more, but then you must take the second roll. What is the fair price for a player who chooses well?""",
        hint="Work backwards. What is the second roll worth before you see it? Which first rolls are worth more?",
        solution=rf"""The second roll is worth {number(die.mean)}, so keep any first roll above that, and reroll the
        others. Each of the {half} low faces is then worth {number(die.mean)}, and the price is

        $$\frac{{{half} \times {number(die.mean)} + {listed(kept, " + ")}}}{{{sides}}},$$

        or **{number(value)} counters**. A choice has a value, and we have just measured it.""",
        answer=Number(
            value,
            {
                die.mean: "That is the price with no second chance.",
                die.combine(die, max).mean: "You cannot go back to the first roll once you have seen the second.",
            },
        ),
    )


@problems.exercise("An edge calculator", stars=3)
def edge_calculator() -> Problem:
    bets = [{7: 4}, casino.field_pays(), casino.field_pays(3, 3), {12: 30}, {2: 40}, {6: 5, 7: 0}]
    return Problem(
        """Write `house_edge(pays)` for any bet on one roll of two dice. The dictionary `pays` gives the payout, to 1,
        for each total that does not lose. So `{7: 4}` pays 4 to 1 on a 7, and its edge is 1/6. A payout of 0 is a
        push.""",
        hint="Loop over both dice. `pays.get(total, -1)` gives the payout, or −1 if the total is not listed.",
        solution="""Play each of the 36 rolls once, add up the player's gains, and change the sign.

        ```python
        from fractions import Fraction


        def house_edge(pays):
            faces = range(1, 7)
            gain = sum(pays.get(a + b, -1) for a in faces for b in faces)
            return -Fraction(gain) / 36
        ```

        A negative answer, as for `{2: 40}`, means that the edge is the player's.""",
        answer=Program("house_edge", [((pays,), casino.edge(casino.one_roll(pays))) for pays in bets]),
    )


@problems.exercise("The smudged table", stars=1, vary={"none": [30, 35, 45, 50], "top": [5, 10]})
def smudged_table(none: int = 40, top: int = 5) -> Problem:
    nothing, five, best = Fraction(none, 100), Fraction(65 - none - top, 100), Fraction(top, 100)
    known = Fraction(70, 100) + 20 * best
    return Problem(
        f"""The table gives the probability distribution of $X$, the number of points that a scratch card wins.
        One probability has been smudged. Find $E(X)$.

        | $x$ | 0 | 2 | 5 | 20 |
        |:--|:-:|:-:|:-:|:-:|
        | $P(X = x)$ | {number(nothing)} | 0.35 | ? | {number(best)} |""",
        hint="First find the smudged number. What must all the probabilities add up to?",
        solution=rf"""The probabilities add up to 1, so the smudged one is {number(five)}. Then $E(X)$ is
        $0 \times {number(nothing)} + 2 \times 0.35 + 5 \times {number(five)} + 20 \times {number(best)}$,
        or **{number(known + 5 * five)} points**.""",
        answer=Number(
            known + 5 * five,
            {
                five: "That is the smudged probability. Now use it to find the expected value.",
                known: "That leaves out the prize of 5. Its probability is whatever makes the row add up to 1.",
                Fraction(27, 4): "The four prizes are not equally likely.",
            },
        ),
    )


@problems.exercise("A day at the stall", stars=1, vary={"players": [180, 360, 540, 720], "prize": [7, 8, 10]})
def day_at_the_stall(players: int = 360, prize: int = 9) -> Problem:
    winners = players // 6
    profit = 2 * players - prize * winners
    return Problem(
        f"""A stall charges 2 tokens to roll two dice. A total of 10 or more wins a prize of {prize} tokens, and the
        price is not given back. The game is played {players} times. How many tokens of profit should the stall
        expect?""",
        hint="Find the expected number of winners. Then compare what the stall takes with what it hands out.",
        solution=rf"""Six of the 36 rolls make 10 or more, so we expect ${players} \times \frac16 = {winners}$ winners.
        The stall takes ${players} \times 2 = {tex(2 * players)}$ and hands out
        ${winners} \times {prize} = {tex(winners * prize)}$, for a profit of **{profit} tokens**.""",
        answer=Number(
            profit,
            {
                prize * winners: "That is what the stall hands out. Take it from what the players pay.",
                profit + 2 * winners: "The winners pay to play too.",
                profit + prize * winners // 2: "Totals of 10, 11 and 12 all win, and they have six ways in all.",
            },
            refusing=["loss", "lose"],
        ),
    )


@problems.exercise("Make it fair", stars=2, vary={"price": [3, 4, 5, 6], "small": [1, 2]})
def make_it_fair(price: int = 4, small: int = 2) -> Problem:
    prize = 8 * price - 3 * small
    return Problem(
        f"""A player pays {price} counters to toss three coins. Three heads win a prize of $k$ counters, exactly two
        heads win a prize of {small}, and anything else wins nothing. The price is not given back. Find the value of
        $k$ for which the game is fair.""",
        hint="Make a table of the prizes and their probabilities. In a fair game, the expected prize is the price.",
        solution=rf"""Of the eight outcomes, one has three heads and three have exactly two. The expected prize must
        equal the price, so $k \times \frac18 + {small} \times \frac38 = {price}$. Multiplying by 8 gives
        $k + {3 * small} = {8 * price}$, so the prize is **{prize} counters**.""",
        answer=Number(
            prize,
            {
                8 * price - small: "Exactly two heads can happen in three ways.",
                8 * price: "The small prizes are worth something too.",
                4 * price - 3 * small: "The player pays on all eight outcomes, even the four that win.",
            },
        ),
    )


@problems.exercise("The insurer's table", stars=2, vary={"premium": [40, 45, 50, 60], "repair": [100, 150]})
def insurers_table(premium: int = 45, repair: int = 150) -> Problem:
    claim = Fraction(8, 100) * repair + Fraction(3, 100) * 600
    return Problem(
        f"""A firm charges {premium} pounds to insure a bicycle for a year. Its records give this table.

        | In one year | No claim | Damaged | Stolen |
        |:--|:-:|:-:|:-:|
        | The firm pays, in pounds | 0 | {repair} | 600 |
        | Probability | 0.89 | 0.08 | 0.03 |

        What is the firm's expected profit on 1,000 such policies, in pounds?""",
        hint="Find the expected payment on one policy, and compare it with the price.",
        solution=rf"""The expected payment is ${repair} \times 0.08 + 600 \times 0.03 = {claim}$, which leaves
        {premium - claim} on each policy. Expected values add, so 1,000 policies are expected to make
        **{number(1000 * (premium - claim))} pounds**. A cyclist who could not afford a new bicycle may still be wise to
        buy one of them.""",
        answer=Number(
            1000 * (premium - claim),
            {
                premium - claim: "That is the profit on one policy.",
                1000 * claim: "That is what the firm expects to pay out. It also collects the price.",
                890 * premium - 1000 * claim: "Those who claim have paid for their policies too.",
            },
            refusing=["loss", "lose"],
        ),
    )


@problems.exercise("The best of three", stars=2, vary={"sides": [8, 10, 12, 20]}, computer=True)
def best_of_three(sides: int = 6) -> Problem:
    die = d(sides)
    value = Pool(3 * [die]).highest().mean
    return Problem(
        f"""You roll three d{sides}, and win as many counters as the highest die shows. Simulate 100,000 games, and
        estimate the fair price to two decimal places. Borrow from the chapter's simulation.""",
        hint=f"""`rng.integers(1, {sides + 1}, size=(100_000, 3))` rolls the dice. Then `rolls.max(axis=1)` keeps the
        highest in each row, and `.mean()` averages them.""",
        solution=f"""Your last digit may differ, but the price is close to **{float(value):.2f} counters**.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)
        rolls = rng.integers(1, {sides + 1}, size=(100_000, 3))
        rolls.max(axis=1).mean()
        ```""",
        answer=Number(
            value,
            {die.mean: "That is the average of all the dice. Keep only the highest of each three."},
            within=sides / 200,
        ),
    )
