"""Chapter 9: Penney's game."""

from fractions import Fraction
from math import comb

from dicelib.exercises.writing import (
    Judged,
    Number,
    Numbers,
    Options,
    Problem,
    ProblemSet,
    Program,
    Verdict,
    binom,
    frac,
    listed,
    number,
    percent,
    power,
    tex,
)
from dicelib.parsing.coins import read_pattern
from dicelib.topics import penney
from dicelib.topics.penney_cards import card_race

problems = ProblemSet(9)

SCORING = """The score $S(A, B)$ adds up $2^k$ for each $k$ such that the last $k$ flips of $A$ are the first $k$ flips
        of $B$."""


def _overlaps(ending: str, beginning: str) -> list[str]:
    """The runs that end one pattern and begin the other, longest first."""
    return [ending[start:] for start in range(len(ending)) if beginning.startswith(ending[start:])]


def _working(ending: str, beginning: str) -> str:
    """One score, with the overlaps that it comes from."""
    runs = _overlaps(ending, beginning)
    reason = f"matching {listed(runs)}" if runs else "no match"
    return rf"$S(\text{{{ending}}}, \text{{{beginning}}}) = {penney.score(ending, beginning)}$ ({reason})"


problems.prediction(
    "You choose HHH and I choose THH. We flip until one of them appears. How often do I win?",
    {
        "Half the time, as each pattern has a chance of 1/8.": "That would be right if we flipped in separate "
        "batches of three. Here each flip belongs to several overlapping threes.",
        "A little over half the time.": "It is far worse for you than that.",
        "Seven times in eight.": "You can win only on the first three flips. We shall soon see why.",
    },
    right="C",
)

problems.prediction(
    "No race this time. Ann flips a coin until she sees HT, and Ben flips another until he sees HH. "
    "Who needs more flips, on average?",
    {
        "Ben, who is waiting for HH.": "He needs 6 flips on average, and Ann needs 4. After a head, the wrong flip "
        "sends Ben back to the start, while Ann's wrong flip is another head.",
        "Ann, who is waiting for HT.": "Think about what each is left with after a head and then the wrong flip.",
        "Neither: each pattern has a chance of 1/4.": "They are equally common, but HH comes in clumps such as HHHH, "
        "with longer gaps in between.",
    },
    right="A",
)

problems.prediction(
    "On its own, THTH takes 20 flips on average to appear, and HTHH takes 18. Now they race on the same coin. "
    "Which is more likely to come first?",
    {
        "HTHH, the quicker one.": "Look at the last three flips of THTH and the first three of HTHH.",
        "THTH, the slower one.": "It wins 9 games in 14. The HTH that begins HTHH often has a T before it, and "
        "then THTH has already won.",
        "They are evenly matched.": "One of them lies in wait for the other.",
    },
    right="B",
)


@problems.quick_check
def three_tails() -> Problem:
    chance = penney.win_chance("TTT", "HTT")
    return Problem(
        "You choose TTT, and I choose HTT. What is the chance that you win?",
        hint="Can you still win once a head has been flipped?",
        solution="After any head, two tails win for me. You need the first three flips to be tails: **1/8**.",
        answer=Number(
            chance,
            {1 - chance: "That is my chance.", Fraction(1, 2): "One of the patterns lies in wait for the other."},
        ),
    )


@problems.quick_check
def which_state() -> Problem:
    return Problem(
        "HTH is racing HHT, and the flips so far are T, H, T, T, H, T. What is the state of the game?",
        hint="Follow the arrows from the start, or find the longest run of latest flips that begins a pattern.",
        solution="The last three flips, THT, begin neither pattern. The last two begin HTH, so the state is **HT**.",
        answer=Options(
            {
                "The start.": "The last tail came straight after a head, and that is of use to one of us.",
                "H.": "The state must end with the latest flip, which was a tail.",
                "HT.": "One more head would make HTH.",
                "THT.": "Neither pattern begins with T, so we can forget that first tail.",
            },
            right="C",
        ),
    )


@problems.quick_check
def reply_to_tht() -> Problem:
    return Problem(
        "Your opponent chooses THT. Use the rule to find your best reply.",
        hint="Your pattern must end with their first two flips.",
        solution="Take TH, and put the opposite of H in front, to get **TTH**.",
        answer=Options(
            {
                "HTH.": "Put in front the opposite of their second flip, not of their first.",
                "TTH.": "It ends with their TH, and wins two games in three.",
                "HTT.": "That begins with their ending, which helps them. End with their beginning.",
            },
            right="B",
        ),
    )


@problems.quick_check
def wait_for_hht() -> Problem:
    return Problem(
        "The mean wait for HH is 6 flips. What is the mean wait for HHT?",
        hint="Once you have HH, what are you waiting for? Does another head set you back?",
        solution="After HH, more heads do no harm, and a tail takes 2 flips on average. That makes **8** in all.",
        answer=Number(
            penney.waiting_time("HHT"),
            {
                7: "The flip after HH may not be a tail. How long is the mean wait for one?",
                14: "Another head does not send you back to the start, as the latest flips are still HH.",
            },
        ),
    )


@problems.quick_check
def one_score() -> Problem:
    return Problem(
        r"Find the score $S(\text{THH}, \text{HHT})$.",
        hint="Which endings of THH are beginnings of HHT? An overlap of $k$ flips scores $2^k$.",
        solution="THH ends with HH and with H, and each of those begins HHT. The score is $4 + 2$, or **6**.",
        answer=Number(
            penney.score("THH", "HHT"),
            {
                2: "Match the end of THH with the beginning of HHT. There are two overlaps.",
                4: "A single H is an overlap too.",
                3: "An overlap of $k$ flips scores $2^k$, not $k$.",
            },
        ),
    )


@problems.quick_check
def scores_to_a_chance() -> Problem:
    chance = penney.win_chance("THH", "HHT")
    return Problem(
        """Let $A$ be HHT and $B$ be THH. Then $S(A, A) = 8$, $S(A, B) = 2$, $S(B, B) = 8$ and $S(B, A) = 6$. What is
        the chance that $B$ comes first?""",
        hint="Find the odds for $B$ by Conway's rule, and then turn them into a chance.",
        solution="The odds for $B$ are $8 - 2$ to $8 - 6$, or 6 : 2. Its chance is 6 out of 8, which is **3/4**.",
        answer=Number(
            chance,
            {
                1 - chance: "That is the chance for $A$.",
                3: "Those are the odds. Odds of X : Y mean a chance of X/(X + Y).",
            },
        ),
    )


@problems.exercise("A longer ambush", stars=1, vary={"k": [5, 6, 7, 8]})
def longer_ambush(k: int = 4) -> Problem:
    yours, mine = "H" * k, "T" + "H" * (k - 1)
    chance = penney.win_chance(mine, yours)
    return Problem(
        f"""We flip a fair coin until it gives your pattern, {yours}, or mine, {mine}. What is the chance that mine
        comes first?""",
        hint="Suppose that a tail has been flipped, and the game is not over. Can you still win?",
        solution=f"""After any tail, {k - 1} heads in a row win for me, before you can have {k}. So you win only if
        the first {k} flips are all heads, with a chance of ${tex(1 - chance)}$. My chance is **{chance}**.""",
        answer=Number(
            chance,
            {1 - chance: "That is your chance. What is mine?", Fraction(1, 2): "The two patterns share their flips."},
        ),
    )


@problems.exercise("How long a wait?", stars=1, vary={"pattern": ["HTHTH", "HTTHT", "THHHT", "HTHHTH", "TTHHTT"]})
def how_long(pattern: str = "HHTHH") -> Problem:
    runs, wait = _overlaps(pattern, pattern), penney.waiting_time(pattern)
    return Problem(
        f"On average, how many flips of a fair coin does it take for {pattern} to appear?",
        hint="Find each run that both begins and ends it, the whole pattern included. A run of $k$ scores $2^k$.",
        solution=f"""The runs that both begin and end it are {listed(runs, last="and")}. They score
        ${listed((2 ** len(run) for run in runs), " + ")}$, so the mean wait is **{wait} flips**.""",
        answer=Number(
            wait,
            {
                2 ** len(pattern): "That counts only the whole pattern. It overlaps itself in other ways too.",
                wait - 2 ** len(pattern): "The whole pattern counts as an overlap too.",
            },
        ),
    )


@problems.exercise("Equal waits", stars=2)
def equal_waits() -> Problem:
    return Problem(
        """A student says: “On its own, HHT takes 8 flips on average to appear, and so does THH. So when they race on
        one coin, each comes first half the time.” What is wrong with that?""",
        hint="How must the game begin if HHT is to win?",
        solution="""Both waits are 8, but they say nothing about how the two patterns meet on the same coin. After any
        tail, the next HH completes THH before it can become HHT. So HHT wins only if the game begins HH, one time
        in four. **The waits are right, and the conclusion does not follow.**""",
        answer=Options(
            {
                "The two waits are not really equal.": "Neither overlaps itself, except as a whole, so both are 8.",
                "Nothing is wrong.": "Try to write down a game that begins with T and is won by HHT.",
                "The patterns can finish on the same flip.": "One ends in T and the other in H.",
                "The waits ignore how one pattern leads into the other.": "THH ends with the HH that HHT needs, and "
                "wins three games in four.",
            },
            right="D",
        ),
    )


@problems.exercise("Draw the states", stars=2)
def draw_the_states() -> Problem:
    chance = penney.win_chance("HTT", "HH")
    return Problem(
        """A fair coin is flipped until HH or HTT appears. Draw the state diagram, and use it to find the chance that
        HTT comes first.""",
        hint="The states are start, H and HT. Let $x$ be the chance from H. Where does a head lead from HT?",
        solution=rf"""Tails at the start change nothing, so every game reaches H. Let $x$ be the chance that HTT wins
        from there. A head loses. A tail leads to HT, where another tail wins and a head goes back to H. So

        $$x = \frac{{1}}{{2}} \times \left(\frac{{1}}{{2}} + \frac{{1}}{{2}} x\right),$$

        which gives $4x = 1 + x$, and $x$ is **{chance}**.""",
        answer=Number(
            chance,
            {
                1 - chance: "That is the chance for HH.",
                Fraction(1, 4): "After HTH nobody has won, and the game goes on from H.",
            },
        ),
    )


@problems.exercise(
    "Four scores", stars=2, vary={"pair": ["HHTT THHT", "HHTT HTTH", "THHT TTHH", "THHT HHTH", "HTHH THHH"]}
)
def four_scores(pair: str = "HTHT HHTH") -> Problem:
    a, b = pair.split()
    aa, ab, bb, ba = (penney.score(*patterns) for patterns in ((a, a), (a, b), (b, b), (b, a)))
    chance = penney.win_chance(b, a)
    return Problem(
        f"Use Conway's rule to find the chance that {b} appears before {a} when a fair coin is flipped.",
        hint=f"""{SCORING} The odds for $B$ against $A$ are $S(A, A) - S(A, B)$ to $S(B, B) - S(B, A)$.""",
        solution=f"""{_working(a, a)}. {_working(a, b)}. {_working(b, b)}. {_working(b, a)}.

        The odds for {b} are ${aa} - {ab} = {aa - ab}$ to ${bb} - {ba} = {bb - ba}$. Its chance is {aa - ab} out of
        {aa - ab + bb - ba}, or **{chance}**.""",
        answer=Number(
            chance,
            {
                1 - chance: f"That is the chance for {a}.",
                chance / (1 - chance): "Those are the odds. Odds of X : Y mean a chance of X/(X + Y).",
            },
        ),
    )


@problems.exercise("Bent just enough", stars=2)
def bent_just_enough() -> Problem:
    p = 0.5 ** (1 / 3)
    return Problem(
        """HHH is racing THH on a bent coin. What chance of heads gives each pattern the same chance of coming
        first? Give three significant figures.""",
        hint="However the coin is bent, HHH has only one way to win.",
        solution=f"""HHH wins only if the first three flips are heads, so we need $p^3 = {frac(1, 2)}$. The cube root
        of a half is **{p:.3f}**. The coin must land heads nearly four times in five merely to make the game even.""",
        answer=Number(
            p, {0.5: "With a fair coin HHH wins one game in eight.", 0.5**0.5: "HHH needs three heads."}, finished=True
        ),
    )


@problems.exercise("A small pack", stars=2, vary={"n": [3, 4, 5, 6]}, extension=True)
def small_pack(n: int = 4) -> Problem:
    orders, tie = comb(2 * n, n), card_race("RRB", "BRR", n, tricks=False).tie
    return Problem(
        f"""A pack of {n} red cards and {n} black cards is shuffled and dealt in a row. What is the chance that neither
        RRB nor BRR appears anywhere in the row?""",
        hint="Can two reds be side by side? Lay out the black cards, and count the places where a red could go.",
        solution=f"""Any run of two or more reds has a black card at one end or the other, and so makes one of the
        patterns. The reds must all be apart. The {n} blacks leave {n + 1} places for them, counting the two ends,
        and one place stays empty. That gives {n + 1} of the ${binom(2 * n, n)} = {orders}$ orders of the colours,
        a chance of **{tie}**, or about {percent(tie, 2)}. In a full pack the same argument finds 27 such orders,
        which is about one in 18 million million.""",
        answer=Number(tie, {Fraction(2, orders): "The colours need not alternate: two blacks may be side by side."}),
    )


@problems.exercise("A wait to order", stars=2)
def wait_to_order() -> Problem:
    def judge(text: str) -> Verdict:
        pattern = read_pattern(text, 20)
        wait = penney.waiting_time(pattern)
        return Verdict(wait == 68, f"The mean wait for {pattern} is {int(wait):,} flips.")

    found = [pattern for pattern in penney.patterns(6) if penney.waiting_time(pattern) == 68]
    return Problem(
        "Design a pattern of heads and tails that takes exactly 68 flips of a fair coin, on average, to appear.",
        hint="Write 68 as a sum of different powers of 2. Each power is an overlap of the pattern with itself.",
        solution=f"""As $68 = 2^6 + 2^2$, the pattern has six flips, and its first two are also its last two. It must
        have no other overlap, so those two flips differ. Those that work are **{listed(found, last="and")}**.""",
        answer=Judged(found[0], judge, "a pattern, such as HTH"),
    )


@problems.exercise(
    "How long a game?", stars=3, vary={"pair": ["HHT THH", "HTT HHT", "TTH HTT", "HTH TTH"]}, extension=True
)
def how_long_a_game(pair: str = "HHH THH") -> Problem:
    a, b = pair.split()
    chance, aa, ba = penney.win_chance(a, b), penney.score(a, a), penney.score(b, a)
    length = chance * aa + (1 - chance) * ba
    return Problem(
        f"""A fair coin is flipped until {a} or {b} appears. {a} comes first with a chance of ${tex(chance)}$. What is
        the mean number of flips in a game?""",
        hint=f"Send in one team of gamblers, betting on {a}. What do they hold at the end, for each way it can end?",
        solution=rf"""Before each flip a gambler brings one token and begins to bet on {a}. The bets are fair, so
        the mean number of flips is the mean number of tokens held at the end. If {a} wins, the team holds
        {_working(a, a)}. If {b} wins, it holds {_working(b, a)}. The mean is
        ${tex(chance)} \times {aa} + {tex(1 - chance)} \times {ba}$, or **{length} flips**.""",
        answer=Number(length, {aa: f"That is the wait for {a} alone. The game may end sooner."}),
    )


@problems.exercise("Sixes in a row", stars=3, extension=True)
def sixes_in_a_row() -> Problem:
    same, different = penney.waiting_time("HHH", Fraction(1, 6)), 6**3
    return Problem(
        """On average, how many rolls of an ordinary die does it take to see 6, 6, 6 in a row? And how many to see
        1, 2, 3 in a row? Give the two numbers in that order.""",
        hint="A fair bet on one face of a die turns one token into six. Who holds what when the pattern appears?",
        solution=f"""Each gambler brings one token, and multiplies it by 6 with every right guess. When 6, 6, 6
        appears, the last three gamblers are all still in, and hold ${power(6, 3)} + {power(6, 2)} + 6 = {same}$.
        When 1, 2, 3 appears, only one is still in, as the other two bet on a 1 and lost. So the waits are
        **{same} and {different}** rolls.""",
        answer=Numbers(
            [int(same), different],
            {(different, different): "One of the patterns overlaps itself."},
            names=[r"\b6,? ?6,? ?6 ?[:=]", r"\b1,? ?2,? ?3 ?[:=]"],
        ),
    )


@problems.exercise("Count the tricks", stars=3, extension=True)
def count_the_tricks() -> Problem:
    cases = [("BRRB", [0, 1]), ("RRBRR", [1, 0]), ("RBRBRB", [0, 0]), ("RRRBBBRRBRRRRB", [2, 2]), ("", [0, 0])]
    return Problem(
        """Write `tricks(cards, first, second)`, which returns the tricks that two patterns take from a row of cards.
        When a pattern appears it takes a trick, and no card dealt so far may be used again. So
        `tricks("BRRB", "RRB", "BRR")` is `[0, 1]`.""",
        hint="Keep a string of the cards on the table. `table.endswith(first)` tells you whether a pattern has come.",
        solution="""Add the cards to the table one at a time, and clear the table after each trick.

        ```python
        def tricks(cards, first, second):
            taken, table = [0, 0], ""
            for card in cards:
                table += card
                for player, pattern in enumerate([first, second]):
                    if table.endswith(pattern):
                        taken[player] += 1
                        table = ""
            return taken
        ```

        Without the clearing, BRRB would count as a trick for each player.""",
        answer=Program(
            "tricks",
            [*(((cards, "RRB", "BRR"), taken) for cards, taken in cases), (("RRRRRRRB", "RRR", "BRR"), [2, 0])],
        ),
    )


@problems.exercise("Run the race", stars=2, vary={"pair": ["HHTH HTHH", "TTHH THHH", "HTTH TTHT"]}, computer=True)
def run_the_race(pair: str = "THHT HHTT") -> Problem:
    mine, yours = pair.split()
    chance = penney.win_chance(mine, yours)
    return Problem(
        f"""Change the chapter's simulation so that it flips until either {mine} or {yours} appears. Play 10,000 games,
        and estimate the chance that {mine} comes first, to two decimal places. Then check it with Conway's rule.""",
        hint=f"""`row.endswith(("{mine}", "{yours}"))` asks about both patterns at once. Have the function return
        whether the row ends with {mine}.""",
        solution=f"""The mean of a list of trues and falses is the share that are true.

        ```python
        import numpy as np

        rng = np.random.default_rng(1)


        def race():
            row = ""
            while not row.endswith(("{mine}", "{yours}")):
                row += rng.choice(["H", "T"])
            return row.endswith("{mine}")


        print(np.mean([race() for _ in range(10_000)]))
        ```

        Conway's rule gives ${tex(chance)}$, which is about **{number(chance, 3)}**.""",
        answer=Number(chance, {1 - chance: f"That is the chance for {yours}."}, within=0.02),
    )
