"""The rules that say what each column holds. Each offers the readings that it allows, and two make a question."""

from collections import Counter
from itertools import pairwise

from dicelib.topics.rolls.cells import DATE, DICE, are_numbered_dice, as_count, is_numbering, numbers_in
from dicelib.topics.rolls.columns import SAVED_TALLY, Column, headed, not_aside, without
from dicelib.topics.rolls.faces import Faces
from dicelib.topics.rolls.roles import Roles
from dicelib.topics.rolls.tables import Table

USUAL_SIDES = {4, 6, 8, 10, 12, 20, 100}

Way = dict[str, list[Column]]  # The columns that have each role.


def readings(table: Table, faces: Faces, kind: str) -> list[Roles]:
    """Every reading that the table allows. `kind` settles a doubt between "rolls" and "counts"."""
    columns = [Column(table, i, faces) for i in range(len(table.columns))]
    kind = table.kind or kind
    if table.separator == ":" and not table.header and len(columns) == 2:
        return face_or_group(table, faces, kind)
    numbers = [column for column in columns if column.is_numeric]
    if numbers and not table.header and (len(table.rows) == 1 or table.separator == " "):
        # In a typed list, a word among the numbers is a slip.
        numbers = [column for column in columns[numbers[0].index :] if column.values]
    dice, names = headed_labels(table, columns)
    numbers = without(numbers, dice + names)
    if not numbers:
        return []
    namings = [names] if names else names_in_words(table, without(columns, numbers + dice), numbers)
    labels = dice + namings[0]
    as_counts = headed_counts(columns, numbers) or listed_faces(table, numbers, labels) or counts_alone(table, numbers)
    ways = as_counts
    if not as_counts or not are_surely_counts(as_counts[0], numbers, labels):
        rolls = without_numbering(table, not_aside(numbers) or numbers[-1:])
        ways = (single_dice(rolls, faces) or headed_rolls(rolls) or every_column(rolls)) + as_counts
    ways = [way for way in ways if kind and ("counts" in way) == (kind == "counts")] or ways
    found = (_roles(way | {"group": group, "dice": dice}, len(columns)) for way in ways for group in namings)
    return list(dict.fromkeys(found))


def _roles(way: Way, width: int) -> Roles:
    roles = {column.index: role for role, columns in way.items() for column in columns}
    return tuple(roles.get(i, "skip") for i in range(width))


def face_or_group(table: Table, faces: Faces, kind: str) -> list[Roles]:
    """Lines like "2: 7" take the reading that leaves fewer numbers that the dice cannot give."""
    before, after = (sum(map(faces.could_be_rolls, column)) for column in table.columns)
    if not kind and before != after:
        kind = "counts" if before > after else "rolls"
    return [roles for roles in [("group", "rolls"), ("faces", "counts")] if kind in ("", roles[1])]


def headed_labels(table: Table, columns: list[Column]) -> tuple[list[Column], list[Column]]:
    """The columns that say what kind of die was rolled, and those that say by whom."""
    dice, names = [], []
    has_rolls = any(column.is_numeric for column in headed(columns, "rolls"))
    for column in (column for column in columns if column.values):
        cells = column.different
        is_die = column.says == "die" and str(column.heading).isalpha() and (has_rolls or not column.is_numeric)
        is_notation = all(DICE.fullmatch(str(cell)) for cell in cells) and not are_numbered_dice(cells)
        is_sizes = column.says == "sides" or (is_die and cells <= USUAL_SIDES)
        if is_sizes or (is_notation and column.says != "group") or (table.header, column.index) == (SAVED_TALLY, 0):
            dice.append(column)
        elif column.says == "group" or is_die:
            names.append(column)
    return dice, names


def names_in_words(table: Table, words: list[Column], numbers: list[Column]) -> list[list[Column]]:
    """With no heading such as Name, words before the numbers are names. Words that repeat after them might be."""
    mixed = [column for column in numbers if column.has_words and headed(numbers, "rolls")]
    before, doubtful = [], []
    for column in (column for column in headed(words + mixed, "") if column.values):
        if DATE.fullmatch(str(column.values[0])) or (is_numbering(column.values[0]) and len(numbers) == 1):
            continue
        could_be_notes = bool(table.header) and len(numbers) == 1 and 1 in Counter(column.values).values()
        is_before = column.index < numbers[-1].index
        if is_before and not could_be_notes and column not in mixed:
            before.append(column)
        elif is_before or 1 < len(column.different) < len(column.values):
            doubtful.append(column)
    return [before] if before or not doubtful else [doubtful, []]


def headed_counts(columns: list[Column], numbers: list[Column]) -> list[Way]:
    """A column that says it holds counts goes with the faces beside it."""
    said = headed(numbers, "count") or headed(columns, "count")[:1]
    if not said:
        return []
    others = without(numbers, said)
    counts = [column for column in said if str(column.heading).lower() != "tally"] or said  # Marks, such as 1111.
    keys = headed(others, "face", "rolls") or not_aside(others) or others
    return [{"faces": [key], "counts": without_working(key, counts)} for key in keys] or [{"counts": counts}]


def listed_faces(table: Table, numbers: list[Column], labels: list[Column]) -> list[Way]:
    """A table of counts lists the faces, each once, in the column headed Face or else the first."""
    key = (headed(numbers, "face") or numbers)[0]
    others, listed, faces = without(numbers, [key]), len(key.different), len(key.faces)
    counts = not_aside(others) or (others if listed >= faces or numbers[0].says == "face" else [])  # Shape first.
    if not counts or any(len(label.different) == len(label.cells) for label in labels):
        return []
    if key.says != "face":
        are_enough = 2 * listed > faces or key.says in ("rolls", "total", "die") or table.kind == "counts"
        is_no_luck = listed >= faces or key.is_sorted or not all(c.has_only_faces for c in headed(counts, ""))
        # "Rolls" can head counts, but "Result" cannot.
        results = [c for c in headed(counts, "rolls") if c.has_a_face and str(c.heading)[-1] not in "sS"]
        if results or listed < 2 or not (are_enough and is_no_luck and key.has_only_faces):
            return []
    return [{"faces": [key], "counts": without_working(key, counts)}] if key.has_no_repeats(labels) else []


def without_working(key: Column, columns: list[Column]) -> list[Column]:
    """A Total column is left out, and so is a last column of each row's sum or its face times its count."""
    columns = without(columns, headed(columns, "total")) or columns
    rows = [numbers_in(tuple(map(as_count, row))) for row in zip(*(c.cells for c in [key, *columns]), strict=True)]
    has_sums = all(len(row) > 3 and row[-1] == sum(row[1:-1]) for row in rows)
    has_products = all(len(row) > 2 and row[-1] == row[0] * row[-2] for row in rows)
    return columns[:-1] if has_sums or has_products else columns


def counts_alone(table: Table, numbers: list[Column]) -> list[Way]:
    """One number for each face may be counts. Several sets of them have equal sums, or cannot be rolls."""
    columns, faces = not_aside(numbers) or numbers, numbers[0].faces
    sets = sets_in(columns)
    has_shape = all(len(each) == len(faces) for each in sets) and not any(column.says for column in columns)
    is_likely = has_shape and (len(set(map(sum, sets))) == 1 or not any(map(faces.all.issuperset, sets)))
    return [{"counts": columns}] if is_likely or table.kind == "counts" else []


def sets_in(columns: list[Column]) -> list[list[int]]:
    """Counts with no faces beside them run along the rows if those are of the right length, or else down."""
    if len(columns) == len(columns[0].faces) and columns[0].heading == "":
        return [numbers_in(row) for row in zip(*(column.cells for column in columns), strict=True)]
    return [column.numbers for column in columns]


def are_surely_counts(way: Way, numbers: list[Column], labels: list[Column]) -> bool:
    """Whether a heading says so, or the numbers cannot be rolls with a slip among them."""
    counts, faces = way["counts"], numbers[0].faces
    if "faces" not in way:  # A 1 could be one of the dice of 2d6.
        sets = [[number for number in each if number != 1] for each in sets_in(counts)]
        return bool(headed(counts, "count")) or all(has_two_impossible(each, faces) for each in sets)
    (key,) = way["faces"]
    is_complete = len(key.different) >= len(faces)
    if headed(counts, "count"):
        is_a_list = key.is_sorted or ((is_complete or key.says != "") and not counts[0].counts_up)
        return bool(labels) or (is_a_list and key.has_no_repeats([]))
    is_plain = is_complete or (key.is_sorted and not_aside(counts))
    if key.says == "face" and is_plain and not headed(counts, "rolls"):
        return True
    if is_complete and not all(column.has_only_faces for column in counts + not_aside(numbers)):
        return True
    if key.is_sorted and all(not column.says and has_two_impossible(column.numbers, faces) for column in counts):
        return True
    return not any(column.has_a_face for column in counts) and (key.is_sorted or key.says == "")


def has_two_impossible(numbers: list[int], faces: Faces) -> bool:
    return sum(not faces.could_be_rolls(number) for number in numbers) > 1


def without_numbering(table: Table, columns: list[Column]) -> list[Column]:
    """A column numbers the rows if it counts up, and that cannot be luck."""
    for column in (column for column in columns if column.counts_up):
        is_margin = column.heading == "" and column.index == 0 and not table.turned
        is_long = len(column.values) >= 4 and (is_margin or column.says != "")
        if is_long or (column.says == "rolls" and column.index == 0) or not column.has_only_faces:
            return without(columns, [column]) or columns
    return columns


def single_dice(columns: list[Column], faces: Faces) -> list[Way]:
    """For dice such as 2d6, the single dice may stand side by side, with or without their total."""
    if faces.is_one_die:
        return []
    totals = headed(columns, "total")
    parts = without(columns, totals)
    are_dice = bool(parts) and headed(parts, "die") == parts
    are_small = all(number * len(parts) <= faces.highest for column in parts for number in column.numbers)
    could_add = len(parts) > 1 and (are_dice or (are_small and len(parts) == faces.lowest))
    if totals and (are_dice or could_add):
        return [{"rolls": totals[:1]}]
    if could_add:
        as_rolls = every_column(parts)
        cannot_be_rolls = as_rolls[0]["rolls"] == parts and not all(column.has_only_faces for column in parts)
        is_sure = len(parts) == faces.lowest and (are_dice or cannot_be_rolls)
        return [{"add": parts}] if is_sure else [{"add": parts}, *as_rolls]
    return [{"rolls": totals[:1]}, {"rolls": parts}] if totals and parts and headed(parts, "") == parts else []


def headed_rolls(columns: list[Column]) -> list[Way]:
    """A column that says it holds the rolls is the only one that does. Roll 1, Roll 2 and so on say it together."""
    said = headed(columns, "rolls", "face")
    if not said:
        return []
    if all(str(column.heading)[-1].isdigit() for column in said):
        return [{"rolls": said}]
    unheaded = [column for column in columns if column.heading == "" and column.index > said[-1].index]
    return [{"rolls": [column]} for column in said] + ([{"rolls": said + unheaded}] if unheaded else [])


def every_column(columns: list[Column]) -> list[Way]:
    """If none says so, every column holds rolls, though some might be labels."""
    columns = without(columns, headed(columns, "total")) or columns
    doubtful = [column for column in columns if could_be_labels(column, columns)]
    if all(len(column.different) == 1 and column.has_a_face for column in columns):
        doubtful = []
    ways = [without(columns, doubtful), without(columns, doubtful[:1]), columns]
    return [{"rolls": way} for way in ways if way]


def could_be_labels(column: Column, columns: list[Column]) -> bool:
    """Whether it has no rolls, or is in order as a lesson's number is. The fewer the rows, the plainer that must be."""
    numbers, is_headed, is_long = column.numbers, column.heading != "", len(column.values) >= 8
    if column.values and (is_headed or is_long) and not column.has_a_face:
        return True
    if not (is_long or column is columns[0] or (is_headed and column is columns[-1])):
        return False
    if column.is_sorted and all(abs(a - b) <= 1 for a, b in pairwise(numbers)):
        return column.counts_up or len(numbers) >= (3 if numbers[:1] == [1] else 4)
    takes_turns = all(b in (a + 1, numbers[0]) and a != b for a, b in pairwise(numbers))  # As 1, 2, 1, 2 does.
    return column.counts_up or (len(numbers) >= 6 and (column.is_sorted or takes_turns))
