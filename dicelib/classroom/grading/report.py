"""What a teacher reads: one description, for the page, the terminal and the saved file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import median_low

from dicelib.classroom.grading.hand_ins import HandIn, Result
from dicelib.classroom.grading.marks_table import marks_table
from dicelib.classroom.grading.mistakes import Mistake, commonest
from dicelib.classroom.grading.pile import Markbook, right
from dicelib.classroom.grading.quoting import right_answer, said, statement, title, typed, written
from dicelib.classroom.questions import Kind, Question, book_problem
from dicelib.display import Content, LineBreak, Meter, Notice, bold, italic, joined, paragraph, table
from dicelib.display.answers import Markable, Options, Program
from dicelib.display.style import GREEN, GREY, ORANGE
from dicelib.display.text import Fold, Heading, Markdown, Prose
from dicelib.engine.wording import counted, listed
from dicelib.work.marks import Mark

MOST_UNFOLDED = 6  # in a list


def warnings(notices: Sequence[str]) -> Content:
    return _folded_after([Notice(notice, ORANGE) for notice in notices], "notice")


def report(book: Markbook) -> Content:
    sections = {
        "Marks": marks_table(book),
        "Answers that could not be read": _unreadable(book),
        "Commonest mistakes": _mistakes(book),
        "Who needs what": _needs(book),
        "Predictions": [_guesses(book, question) for question in book.questions if question.kind is Kind.PREDICTION],
        "Written work": _writing(book),
    }
    parts = [joined(Heading(heading, 3), *inside) for heading, inside in sections.items() if inside]
    return joined(Heading(book.title), paragraph(_summary(book)), *parts)


def _folded_after(parts: Sequence[Content], noun: str) -> Content:
    first, rest = parts[:MOST_UNFOLDED], parts[MOST_UNFOLDED:]
    return joined(*first, Fold(counted(len(rest), f"more {noun}"), joined(*rest)) if rest else None)


def _names(book: Markbook, hand_ins: Iterable[HandIn]) -> str:
    return listed(book.labels[hand_in] for hand_in in hand_ins)


def _results(book: Markbook, question: Question) -> dict[HandIn, Result]:
    return {hand_in: hand_in.results[question] for hand_in in book.hand_ins if question in hand_in.results}


def _summary(book: Markbook) -> str:
    words = f"{counted(len(book.hand_ins), 'hand-in')} and {counted(len(book.questions), 'question')}."
    if book.marked and len(book.hand_ins) > 1:
        totals = book.totals.values()
        words += f" Marks run from {min(totals)} to {max(totals)} out of {len(book.marked)},"
        words += f" and the middle one is {median_low(totals)}."
    if book.assignment:
        words += f" Students {'could' if book.assignment.checked else 'could not'} check their answers."
    return words


def _unreadable(book: Markbook) -> list[Content]:
    lines = [
        paragraph(bold(f"{book.labels[hand_in]}, {question.name}: "), f"{typed(result.last)}. ", said(result.last))
        for question in book.marked
        for hand_in, result in _results(book, question).items()
        if result.last.mark is Mark.UNREADABLE
    ]
    return [_folded_after(lines, "answer")] if lines else []


def _mistakes(book: Markbook) -> list[Content]:
    mistakes = commonest(book)
    parts = [joined(_mistake(book, mistake), _example(book, mistake)) for mistake in mistakes[:MOST_UNFOLDED]]
    parts += [joined(_mistake(book, mistake)) for mistake in mistakes[MOST_UNFOLDED:]]
    return [_folded_after(parts, "mistake")] if mistakes else []


def _mistake(book: Markbook, mistake: Mistake) -> Content:
    first, attempt = next(iter(mistake.made.items()))
    if not mistake.reason:
        reason = joined(f"They answered {typed(attempt)}, for which the checker knows no reason.")
    elif mistake.reworded:
        reason = joined(italic(Markdown(mistake.reason)), f" (In the version that {book.labels[first]} had.)")
    else:
        reason = italic(Markdown(mistake.reason))
    heading = title(book, *mistake.questions)
    lines = [bold(f"{heading} ({counted(len(mistake.made), 'student')})"), LineBreak(), reason]
    groups = {
        "Still wrong": [hand_in for hand_in in mistake.made if hand_in in mistake.still_wrong],
        "Put right later": [hand_in for hand_in in mistake.made if hand_in not in mistake.still_wrong],
    }
    for label, some in groups.items():
        if some:
            lines.append(joined(LineBreak(), bold(f"{label}: "), _names(book, some)))
    return paragraph(*lines)


def _example(book: Markbook, mistake: Mistake) -> Content:
    """A reason makes little sense without its question."""
    first, attempt = next(iter(mistake.made.items()))
    problem = first.results[mistake.question].problem
    answered = paragraph(f"{book.labels[first]} answered {typed(attempt)}. ", right_answer(problem))
    return Fold("The question", joined(statement(problem), answered))


def _needs(book: Markbook) -> list[Content]:
    """Students by how they did, and then by the topics on which they are still wrong. Guesses do not count."""
    questions = [question for question in book.marked if question.kind is not Kind.PREDICTION]
    if not questions:
        return []
    weak, unfinished, strong = [], [], []
    for hand_in, label in book.labels.items():
        tried, score = sum(question in hand_in.results for question in questions), right(hand_in, questions)
        left_out = sum(question not in hand_in.results for question in book.questions)
        if 2 * score < tried:
            weak.append(f"{label} ({score} of {tried})")
        if left_out and (book.assignment or not tried):  # Nothing says how much ordinary work was set.
            unfinished.append(f"{label} ({left_out} left)")
        if score == len(questions):
            strong.append(label)
    groups = {"Under half right, of those tried": weak, "Left questions out": unfinished, "Everything right": strong}
    students = [paragraph(bold(f"{heading}: "), listed(some)) for heading, some in groups.items() if some]
    return [*students, _folded_after(_topics(book, questions), "topic")]


def _topics(book: Markbook, questions: Iterable[Question]) -> list[Content]:
    stuck: dict[str, set[HandIn]] = defaultdict(set)
    topics = defaultdict(list)  # The questions of one skill and level share a heading.
    for question in questions:
        topics[question.heading].append(question)
        for hand_in, result in _results(book, question).items():
            if result.last.mark is not Mark.RIGHT:
                stuck[question.heading].add(hand_in)
    lines: list[Content] = []
    for heading, some in sorted(stuck.items(), key=lambda pair: -len(pair[1])):
        topic, chapter = title(book, *topics[heading]), topics[heading][0].chapter
        names = _names(book, (hand_in for hand_in in book.hand_ins if hand_in in some))
        advice = ", so go over it with the class" if 2 * len(some) >= len(book.hand_ins) > 3 else ""
        lines.append(paragraph(bold(topic), f" (chapter {chapter}). {len(some)} not yet right{advice}: {names}"))
    return lines


def _guesses(book: Markbook, question: Question) -> Content:
    """A chapter tells a wrong guesser the answer, so there the first guess counts. An assignment does not."""
    problem = book_problem(question)
    options = problem.answer
    assert isinstance(options, Options)
    guessed = defaultdict(list)
    for hand_in, result in _results(book, question).items():
        readable = [attempt.text for attempt in result.tries if attempt.mark is not Mark.UNREADABLE]
        if readable:
            guessed[options.letter(readable[-1] if book.assignment else readable[0])].append(hand_in)
    total = sum(map(len, guessed.values()))
    rows = []
    for letter, words in options.lettered.items():
        is_right, count = letter == options.right, len(guessed[letter])
        option = joined(bold(f"{letter}. "), Markdown(words), bold(" ✓") if is_right else None)
        rows.append([option, count, Meter(count / max(total, 1), GREEN if is_right else GREY, 100)])
    who = [paragraph(bold(f"{letter}: "), _names(book, some)) for letter, some in sorted(guessed.items()) if some]
    return joined(
        Prose(f"**{question.name}.** {problem.question}"),
        table(["Guess" if book.assignment else "First guess", "Students", ""], rows, left=[0, 2]),
        Fold("Who guessed what", joined(*who)) if who else None,
    )


def _writing(book: Markbook) -> list[Content]:
    folds: list[Content] = []
    for question in book.questions:
        if isinstance(book_problem(question).answer, Markable):
            continue
        versions = defaultdict(list)  # Students who had the same numbers are read together.
        for hand_in, result in _results(book, question).items():
            versions[result.problem.statement].append(joined(paragraph(bold(book.labels[hand_in])), written(result)))
        count = sum(map(len, versions.values()))
        noun = "program" if isinstance(book_problem(question).answer, Program) else "explanation"
        inside = [joined(Prose(asked), *pieces) for asked, pieces in versions.items()]
        heading = f"{title(book, question)}: {counted(count, noun)}"
        folds.append(Fold(heading, joined(*inside)) if count else paragraph(heading))
    return folds
