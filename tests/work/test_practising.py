"""The practice page's state."""

from dicelib.display.answers import Number
from dicelib.display.html import to_html
from dicelib.display.problems import Problem
from dicelib.display.skills import Practice, Skill
from dicelib.jupyter.practice import LivePractice
from dicelib.work.practising import Practising, streak
from dicelib.work.store import Store


def pick(draw):
    n = draw.whole(2, 10**6)
    return Problem(f"Type ${n}$.\n\n| a | b |\n|--|--|\n| 1 | 2 |", "Copy it.", f"$${n}$$", Number(n))


KINDS = {1: [pick], 2: [pick]}
COPYING, OTHER = Skill("copying", "Copying", 1, KINDS), Skill("other", "Another skill", 2, KINDS)
PRACTICE = Practice([COPYING, OTHER])


def answer(state, *texts):
    for text in texts:
        state.answering.type(state.problem.answer.example if text == "right" else text)
        state.answering.check()
    state.another()
    return streak(state.store.record, COPYING, 1)


def test_three_in_a_row_at_the_first_try_is_mastery_for_good():
    state = Practising(PRACTICE, Store())
    tries = [["right"], ["1", "right"], ["right"], [], ["?!", "right"], ["right"], ["1"]]
    assert [answer(state, *texts) for texts in tries] == [1, 0, 1, 1, 2, 3, 3]
    assert to_html(state.mastery).count("✓ mastered") == 2  # under the question, and in the table
    assert "You have mastered 1 of the 4 levels." in to_html(state.mastery)


def test_a_reader_comes_back_to_the_question_that_they_left():
    state = Practising(PRACTICE, Store())
    first = state.problem.question
    answer(state, "right")
    state.choose(state.menus[0].options["Another skill"])
    state.choose(state.menus[1].options["Examination standard"])
    state.another()
    state.answering.type("half")
    tomorrow = Practising(PRACTICE, state.store)
    assert (tomorrow.problem.question, tomorrow.answering.text) == (state.problem.question, "half")
    tomorrow.choose({"skill": "copying", "level": 1})
    assert tomorrow.count == 2 and tomorrow.problem.question != first


def test_the_widgets_follow_the_state():
    live = LivePractice(PRACTICE, Store())
    assert "<table>" in live.question.value and "\\[" in live.folds.value
    box, check = live.answer.children[0].children[0].children
    box.value = live.state.problem.answer.example
    check.click()
    assert "1 of 3" in live.mastery.value
    live.another.click()
    assert "Question 2" in live.question.value
