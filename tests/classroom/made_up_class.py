"""A made-up class, whose marks are known because each answer is chosen to be right or wrong. The benchmark uses it."""

import json
from random import Random

from dicelib.classroom.questions import book_problem
from dicelib.display.answers import Number, Numbers, Options, Program

FIRST = "Ana Ben Chloé Dev Émile Fatima Gus Hana Ivo Jun Kofi Léa Mo Nia Oskar Priya Quinn Rui Sam Tomasz"
LAST = "Adams Bello Chen Diaz Evans Farah García Haddad Ito Jones Khan López Mensah Nowak O'Neill"
EXPLANATIONS = [
    "Each roll can be turned upside down, so every total has a partner with just as many ways.",
    "because its symmetrical",
    "I counted a small case first.\nThen I saw that the same thing must happen with any number of dice, as each new "
    "die only spreads the counts that were already there, and spreads both sides alike.",
]


def names(count):
    return [f"{FIRST.split()[place % 20]} {LAST.split()[(place + place // 60) % 15]}" for place in range(count)]


def wrong_answer(answer, random):
    if isinstance(answer, Options):
        return random.choice([letter for letter in answer.lettered if letter != answer.right])
    if isinstance(answer, Number) and answer.mistakes and random.random() < 0.8:
        return str(random.choice(list(answer.mistakes)))
    if isinstance(answer, Numbers) and answer.mistakes:
        return ", ".join(map(str, random.choice(list(answer.mistakes))))
    return "no idea" if random.random() < 0.1 else str(random.randint(77_701, 77_720))


def attempts_and_mark(answer, skill, random):
    if random.random() > 0.8 + skill / 4:
        return [], ""
    if answer is None:
        return [random.choice(EXPLANATIONS)], ""
    if isinstance(answer, Program):
        return [f"def {answer.name}(n):\n    total = 0\n    for face in range(n):\n        total += face\n"], ""
    attempts = []
    while random.random() > skill:
        attempts.append(wrong_answer(answer, random))
        if random.random() < 0.5:
            return attempts, "0"
    return [*attempts, answer.example], "1"


def made_up_class(size, questions, assignment=None):
    """Each student's file, and their row of marks."""
    random, files, marks = Random(size), {}, {}
    for name in names(size):
        skill, answers, marks[name] = random.uniform(0.25, 0.98), {}, {}
        for question in questions:
            problem = assignment.problem(question, name) if assignment else book_problem(question)
            answers[question.name], marks[name][question.name] = attempts_and_mark(problem.answer, skill, random)
        data = {"format": 1, "name": name, "answers": answers}
        if assignment:
            data["assignment"] = assignment.to_data()
        files[f"{name}.json"] = json.dumps(data).encode()
    return files, marks
