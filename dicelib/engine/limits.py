"""How large a job may be. Each operation checks the size of its result, and pays for its steps before taking them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from dicelib.engine.errors import TooLargeError

MAX_DICE = 100_000
MAX_OUTCOMES = 1_000_000
MAX_BITS = 1_500_000_000  # All the counts of one die together; 10,000d6 needs 1,300,000,000.
MAX_STEPS = 100_000_000  # A step is about one pass through a short Python loop.
MAX_ROLLS = 10_000_000
MAX_STATES = 50_000  # Of a game,
MAX_MOVES = 1_000_000  # the arrows between them,
MAX_STATE_BYTES = 4_000  # the memory of one,
MAX_STATE_DIGITS = 1_000  # and the length of a number in it.
MAX_CHARACTERS = 5_000  # Of notation.
MAX_NESTING = 30
MAX_DIGITS = 18

DIGITS_PER_STEP = 100  # Long numbers are held as digits. To add or multiply this many is a step.
DIGIT_BITS, GMPY2_DIGIT_BITS = 30, 64
KARATSUBA_DIGITS = 70  # Past this many, Python multiplies by Karatsuba's method.
FOURIER_DIGITS = 20_000  # Past about this many, gmpy2 takes no longer for each digit.

_steps_left = ContextVar("steps_left", default=math.inf)


def too_large(cause: str) -> TooLargeError:
    return TooLargeError(f"This is too large to work out exactly, as it {cause}: use fewer dice or fewer sides.")


@contextmanager
def budget(steps: float = MAX_STEPS) -> Iterator[None]:
    """All the work inside shares this many steps, which also count against any budget outside."""
    outer = _steps_left.get()
    _steps_left.set(granted := min(steps, outer))
    try:
        yield
    finally:
        _steps_left.set(outer - granted + _steps_left.get())


def spend(steps: float, later: float = 0) -> None:
    """Pay for work before doing it, or refuse if there would be too little left for what must come `later`.

    Outside any budget, each payment may be as large as a whole one.
    """
    left = _steps_left.get()
    if steps + later > left or steps + later > MAX_STEPS:
        raise too_large("needs too many steps")
    _steps_left.set(left - steps)


def check_size(outcomes: float = 0, bits: float = 0, dice: int = 0) -> None:
    """Refuse a result with too many outcomes or dice, or whose counts, of this many bits each, would not fit."""
    if dice > MAX_DICE:
        raise too_large(f"has more than {MAX_DICE:,} dice")
    if outcomes > MAX_OUTCOMES:
        raise too_large(f"could have more than {MAX_OUTCOMES:,} outcomes")
    if outcomes * bits > MAX_BITS:
        raise too_large("needs too much memory")


def product_steps(a: float, b: float) -> float:
    """The steps that Python takes to multiply numbers of a and b bits, and add the result to a total."""
    short, long = (a / DIGIT_BITS, b / DIGIT_BITS) if a < b else (b / DIGIT_BITS, a / DIGIT_BITS)
    saving = (short / KARATSUBA_DIGITS) ** math.log2(3 / 4) if short > KARATSUBA_DIGITS else 1
    return 1 + (short * long * saving + 2 * (short + long)) / DIGITS_PER_STEP


def fast_product_steps(a: float, b: float) -> float:
    """The same for gmpy2, whose time grows about as n log² n until it takes to Fourier transforms."""
    short, long = min(a, b) / GMPY2_DIGIT_BITS, max(a, b) / GMPY2_DIGIT_BITS
    return 1 + long * math.log2(2 + min(short, FOURIER_DIGITS)) ** 2 / DIGITS_PER_STEP


def multisets(faces: int, n: int) -> int:
    """About how many different rolls n like dice have, when order does not matter. It stops far past any limit."""
    return round(math.exp(min(math.lgamma(n + faces) - math.lgamma(n + 1) - math.lgamma(faces), 40)))
