import pytest

from dicelib import DiceError
from dicelib.parsing.symbols import read_pool


@pytest.mark.parametrize("blanks", ["3 blank", "3 Blanks", "blank blank"])
def test_several_blanks_are_never_taken_for_one_face(blanks):
    with pytest.raises(DiceError, match="each blank face by itself"):
        read_pool(f"3 attack: hit, hit, {blanks}, star")


def test_one_blank_is_an_empty_face():
    assert read_pool("2 hit, 1 blank, Blank")[0].faces == [{"hit": 2}, {}, {}]
