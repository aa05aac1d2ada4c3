"""The chance of each mix of two symbols, as a grid, and of meeting a need for any number of them."""

from fractions import Fraction
from functools import lru_cache

from dicelib import DiceError, Die
from dicelib.display import Cell, View, counted, grid, joined, listed, signed, table
from dicelib.display.style import BLUE, GREY
from dicelib.engine import limits
from dicelib.engine.errors import TooLargeError
from dicelib.engine.formatting import percent
from dicelib.engine.spreadsheets import table_csv
from dicelib.explorers.design.bench import files
from dicelib.parsing.symbols import Face, SymbolDice, read_face, read_pool, symbols_in
from dicelib.parsing.workbench import MOST_STEPS
from dicelib.topics.design import counts_of

RARE = Fraction(1, 500)  # Counts further out than this share the row or column at the edge.


def _read_need(text: str, known: list[str]) -> Face:
    need = read_face(text[:200].lower().replace(",", " ").replace(" and ", " "), known)
    if not (need and set(need) <= set(known)):
        raise DiceError(f"Ask for some of the symbols on the dice, which are: {listed(known, last='and')}.")
    return need


def _headings(count: Die, needed: int | None, symbol: str) -> dict[int, str]:
    """The counts that get a row or a column. The need is always at a border between two of them."""
    least, most = count.outcomes[0], count.outcomes[-1]
    low, high = count.quantile(RARE), count.quantile(1 - RARE)
    if needed is not None:
        low, high = max(least, min(low, needed - 1)), min(most, max(high, needed))
    headings = {k: f"{signed(k)} {symbol}" for k in range(low, high + 1)}
    if high < most:
        headings[high] = f"≥ {headings[high]}"
    if low > least:
        headings[low] = f"≤ {headings[low]}"
    return headings


def _joint_counts(pool: list[SymbolDice], symbols: list[str]) -> Die:
    try:
        with limits.budget(MOST_STEPS):
            return counts_of(pool, symbols)
    except TooLargeError:
        raise DiceError(
            "This is too heavy to work out as you type: ask for fewer symbols, or roll fewer dice."
        ) from None


@lru_cache(maxsize=8)
def symbols_view(faces: str, typed_need: str) -> View:
    pool = read_pool(faces)
    known = symbols_in(pool)
    try:
        need, warning = _read_need(typed_need, known), ""
    except DiceError as error:  # New dice are typed before the need is changed, and should be drawn meanwhile.
        need, warning = dict.fromkeys(known[:2], 1), f"Need at least: {error}"
    first, second = list(dict.fromkeys([*need, *known, ""]))[:2]
    counted_symbols = list(dict.fromkeys([first, second, *need]))
    joint = _joint_counts(pool, counted_symbols)
    pairs = joint.map(lambda counts: counts[:2])
    alone = {symbol: counts_of(pool, [symbol]).map(sum) for symbol in known}
    top = _headings(alone[first], need[first], first)
    left = _headings(alone[second], need.get(second), second) if second else {0: ""}

    def enough(counts: tuple[int, ...]) -> bool:
        return all(many >= need.get(symbol, many) for symbol, many in zip(counted_symbols, counts, strict=False))

    x0, x1, y0, y1 = min(top), max(top), min(left), max(left)
    weights = pairs.map(lambda pair: (min(max(pair[0], x0), x1), min(max(pair[1], y0), y1))).counts
    tallest = max(weights.values())

    def cell(pair: tuple[int, int]) -> Cell:
        weight, good = weights.get(pair, 0), enough(pair)
        text = "<0.1%" if weight * 1000 < pairs.total else percent(weight / pairs.total)
        return Cell(text if weight else "", BLUE if good else GREY, 0.1 + 0.5 * weight / tallest, bold=good, ring=good)

    asked = listed((f"{signed(many)} × {symbol}" for symbol, many in need.items()), last="and")
    title = f"The chance of at least {asked} is {percent(joint.p(enough))}"
    picture = grid([[cell((x, y)) for x in top] for y in left], [*top.values()], [*left.values()], title=title, size=46)
    rolled = listed((f"{counted(copies, 'die', 'dice')} with {len(sides)} faces" for copies, sides in pool), last="and")
    rows = [
        [symbol, signed(alone[symbol].mean)]
        + ([signed(need[symbol]), percent(alone[symbol].at_least(need[symbol]))] if symbol in need else ["", ""])
        for symbol in known
    ]
    lines = [(*counts, Fraction(weight, joint.total)) for counts, weight in joint.counts.items()]
    met = f"the need for {first} and {second}, whatever else is rolled" if len(need) > 2 else "the need"
    return View(
        content=joined(picture, table(["Symbol", "Mean", "Needed", "Chance of that alone"], rows, left=[0])),
        note=f"Outlined cells meet {met}. The roll is {rolled}.",
        warning=warning,
        downloads=files(
            "symbols", lambda: table_csv([first, second or "other", *counted_symbols[2:], "chance"], lines)
        ),
    )
