"""Chapter 0: start here."""

from dicelib import d
from dicelib.display import Chart, Slider, View, counted, explorer, listed
from dicelib.display.throws import CUBE, THROW_BUTTONS, Handful, pile_plot, piled, tray
from dicelib.engine.formatting import percent

WAITING = (5, 2, 3, 4, 6, 1, 4, 3)  # the faces of the dice before they are thrown


@explorer(presses=THROW_BUTTONS, n=Slider("Number of dice", 1, len(WAITING), 2))
def more_dice(presses: tuple[str, ...], n: int) -> View:
    """The chance of each total as dice are added, and the reader's own rolls piling up under it."""
    total, pile = n @ d(6), piled(Handful((CUBE,) * n), presses)
    best = max(map(total.p, total.outcomes))
    likeliest = [result for result in total.outcomes if total.p(result) == best]
    if pile.size > 1:
        leaders = pile.commonest
        noun = "total is" if len(leaders) == 1 else "totals are"
        lead = f"the commonest {noun} {listed(leaders, last='and')}" if len(leaders) <= 3 else "no total stands out"
        title = f"After {counted(pile.size, 'roll')}, {lead}"
    elif pile.size:
        title = f"You rolled {pile.recent[-1]}, which has a chance of {percent(total.p(pile.recent[-1]))}"
    elif n == 1:
        title = "With 1 die, every face is as likely as any other"
    elif len(likeliest) == 1:
        title = f"With {n} dice, the best bet is {likeliest[0]}, at {percent(best)}"
    else:
        title = f"With {n} dice, the best bets are {listed(likeliest, last='and')}, at {percent(best)} each"
    dice = tray(pile, WAITING[:n], f"total {sum(pile.faces)}")
    alt = f"Bars for the totals from {n} to {6 * n}. The tallest is {percent(best)}. {pile.in_words}"
    plot, note = pile_plot(pile, total, "total", top=0.21)
    return View(Chart(title, dice, plot, alt=alt, height=285), note=note)
