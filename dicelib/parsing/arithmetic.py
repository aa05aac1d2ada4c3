"""Work out typed arithmetic by a grammar, exactly where that is possible, and never past a size limit."""

import math
import re
from fractions import Fraction
from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from dicelib import DiceError

MOST_DIGITS = 3_000  # in any number along the way
LARGEST_FACTORIAL = 1_000
TOO_LARGE = f"That is too large to work out: no number along the way may have more than {MOST_DIGITS:,} digits."

GRAMMAR = r"""
?ratio:     sum | sum _IN sum                       -> divide
?sum:       product
          | sum _PLUS product                       -> add
          | sum "-" product                         -> subtract
?product:   factors
          | product _TIMES factors                  -> multiply
          | product _DIVIDED signed                 -> divide
          | product "//" signed                     -> floor_divide
?factors:   signed | factors adjacent               -> multiply
?signed:    power | _PLUS signed | "-" signed       -> negate
?power:     suffixed | suffixed "^" signed          -> power
          | _E_TO signed                            -> exponential
?adjacent:  enclosed | enclosed "^" signed          -> power
          | _E_TO signed                            -> exponential
          | (number | enclosed) "!"                 -> factorial
?suffixed:  atom
          | atom "!"                                -> factorial
          | atom "%"                                -> percent
?atom:      number | enclosed
          | number _CHOOSE number                   -> choose
          | number _ARRANGE number                  -> arrange
?enclosed:  _bracketed
          | _SQRT (number | _bracketed)             -> square_root
          | _CBRT (number | _bracketed)             -> cube_root
          | "exp" _bracketed                        -> exponential
          | _FACTORIAL _bracketed                   -> factorial
          | _CHOOSE _pair                           -> choose
          | _ARRANGE _pair                          -> arrange
          | _FRACTION _pair                         -> divide
          | "pow" _pair                             -> power
_bracketed: "(" ratio ")" | "[" ratio "]" | "{" ratio "}"
_pair:      "(" sum ("," | ";") sum ")"
number:     NUMBER

NUMBER:     /\d*\.?\d+(e[-+]?\d{1,3}(?!\d))?/
_IN.2:      /((chances?|times?) )?(in|out of)/
_PLUS:      /\+|plus/
_TIMES:     /[*x]|times/
_DIVIDED:   /\/(?!\/)|over|divided by/
_SQRT:      /√|sqrt|(square )?root( of)?/
_CBRT.2:    /∛|cbrt|cube root( of)?/
_E_TO:      /e ?\^/
_FACTORIAL: /fact(orial)?/
_CHOOSE:    /choose|comb(in)?|binom(ial)?|ncr|c/
_ARRANGE:   /perm(ut)?|npr|p(?= ?\d)/
_FRACTION:  /frac(tion)?/
%ignore " "
"""
# The comma in C(5,2) is not a decimal comma.
PAIR = re.compile(
    r"((?:choose|comb|combin|binom|binomial|ncr|c|perm|permut|npr|fraction|pow) ?\([^(),;]*),([^(),;]*\))"
)


class NotArithmetic(DiceError):
    """The text does not follow the grammar."""


def mark_pairs(text: str) -> str:
    """Put a semicolon between a function's two arguments, before anything else looks at the commas.

    >>> mark_pairs("c(5,2) * 0,5")
    'c(5;2) * 0,5'
    """
    return PAIR.sub(r"\1;\2", text)


def evaluate(text: str) -> Fraction:
    """The value of plain text whose numbers are written as in Python.

    >>> [str(evaluate(text)) for text in ("1-(5/6)^4", "c(5;2)", "6x6x6", "8!/24", "1 in 6")]
    ['671/1296', '10', '216', '1680', '1/6']
    """
    try:
        value = _parser().parse(text)
    except UnexpectedInput:
        # Calculators disagree about 1/2(3), so the grammar leaves it out.
        if re.search(r"/ ?[\d.]+!? ?(\(|√|sqrt|e ?\^|exp|(?<=[! ])\d+!)", text):
            raise DiceError("It is not clear how much of that is under the line: add brackets, or a *.") from None
        raise NotArithmetic("That is not arithmetic.") from None
    except ZeroDivisionError:
        raise DiceError("That divides by zero.") from None
    except OverflowError:
        raise DiceError(TOO_LARGE) from None
    assert isinstance(value, Fraction)
    return value


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="ratio", parser="lalr", transformer=Calculator())


def _digits(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def _limited(value: Fraction) -> Fraction:
    if _digits(value) > MOST_DIGITS:
        raise DiceError(TOO_LARGE)
    return value


def _count(value: Fraction) -> int:
    if value.denominator != 1 or not 0 <= value <= LARGEST_FACTORIAL:
        raise DiceError(f"Factorials and C(n, k) need whole numbers from 0 to {LARGEST_FACTORIAL:,}.")
    return int(value)


@v_args(inline=True)
class Calculator(Transformer[Token, Fraction]):
    """A method for each rule of the grammar."""

    def number(self, digits: Token) -> Fraction:
        return Fraction(digits)

    def add(self, a: Fraction, b: Fraction) -> Fraction:
        return _limited(a + b)

    def subtract(self, a: Fraction, b: Fraction) -> Fraction:
        return _limited(a - b)

    def multiply(self, a: Fraction, b: Fraction) -> Fraction:
        return _limited(a * b)

    def divide(self, a: Fraction, b: Fraction) -> Fraction:
        return _limited(a / b)

    def floor_divide(self, a: Fraction, b: Fraction) -> Fraction:
        return _limited(Fraction(a // b))

    def negate(self, a: Fraction) -> Fraction:
        return -a

    def percent(self, a: Fraction) -> Fraction:
        return a / 100

    def power(self, base: Fraction, exponent: Fraction) -> Fraction:
        if _digits(base) * abs(exponent) > MOST_DIGITS:
            raise DiceError(TOO_LARGE)
        if base < 0 and exponent.denominator > 1:
            raise DiceError("That takes a root of a negative number.")
        return Fraction(base**exponent)

    def square_root(self, a: Fraction) -> Fraction:
        return self.power(a, Fraction(1, 2))

    def cube_root(self, a: Fraction) -> Fraction:
        return self.power(a, Fraction(1, 3))

    def exponential(self, a: Fraction) -> Fraction:
        return Fraction(math.exp(a))

    def factorial(self, n: Fraction) -> Fraction:
        return Fraction(math.factorial(_count(n)))

    def choose(self, n: Fraction, k: Fraction) -> Fraction:
        return Fraction(math.comb(_count(n), _count(k)))

    def arrange(self, n: Fraction, k: Fraction) -> Fraction:
        return Fraction(math.perm(_count(n), _count(k)))
