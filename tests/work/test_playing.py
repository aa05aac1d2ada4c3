"""A slider that stands for time: its clock, its buttons in Jupyter, and the frames of the book's own."""

from itertools import pairwise

import numpy as np
import pytest

from dicelib import DiceError
from dicelib.display import Dots, Polygons, Slider, Steps, Text, View, explorer
from dicelib.drawing import frame
from dicelib.explorers import almost_fair, convolution, pascal, start
from dicelib.jupyter.explorers import LiveExplorer
from dicelib.work import playback
from dicelib.work.exploring import Exploration
from dicelib.work.store import Store
from tests.book.catalogue import EXPLORER_MODULES, explorers_in

PLAYABLE = [each for module in EXPLORER_MODULES for each in explorers_in(module) if each.time_slider]


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(playback, "monotonic", clock := Clock())
    return clock


@explorer(t=Slider("Time", 0, lambda s: s["end"], 2, pace=4), end=Slider("End", 0, 9, 4), word=Text("Word", "a"))
def counting(t, end, word):
    if not word:
        raise DiceError("Type a word in the box.")
    return View(content=t)


@explorer(t=Steps("Time", [0, 10, 100], 10, pace=2, glides=True))
def gliding(t):
    return View(content=t)


def watch(state, clock, seconds_a_frame):
    """Press Play, and return every view until it stops."""
    state.play()
    views = [state.view]
    while state.playback.playing:
        clock.now += seconds_a_frame
        state.advance()
        views.append(state.view)
    return views


def test_it_plays_whole_from_the_opening_or_the_end_and_otherwise_carries_on(clock):
    state = Exploration(counting, Store())
    state.replace(state.settings)  # as a web page does when its Python starts
    assert not state.playback.playing
    for _ in range(2):
        assert [view.content for view in watch(state, clock, 5)] == [0, 1, 2, 3, 4]
    state.set("t", 2)
    assert [view.content for view in watch(state, clock, 5)] == [2, 3, 4]
    state.set("end", 0)
    assert [view.content for view in watch(state, clock, 5)] == [0]


def test_the_time_that_a_frame_took_comes_off_the_wait(clock):
    state = Exploration(counting, Store())
    state.play()
    for taken, wait in [(0, 0.25), (0.1, 0.15), (3, 0)]:
        clock.now = taken
        assert state.wait == pytest.approx(wait)


@pytest.mark.parametrize("stop", [("t", 1), ("word", ""), None])
def test_it_stops_for_the_reader_and_a_late_request_moves_nothing(stop):
    state = Exploration(counting, Store())
    state.play()
    state.set("end", 6)
    state.advance()
    assert state.play_label == "Pause"
    state.set(*stop) if stop else state.pause()
    state.advance()
    assert (state.play_label, state.settings["t"]) == ("Play", 1)


def test_a_glide_keeps_time_and_pauses_where_it_is(clock):
    state = Exploration(gliding, Store())
    assert [view.content for view in watch(state, clock, 0.125)] == [0, 2.5, 5, 7.5, 10, 32.5, 55, 77.5, 100]
    assert len(watch(state, clock, 60)) == 6  # A computer that stalls does not miss the film.
    state.play()
    clock.now += 0.125
    state.advance()
    state.pause()
    assert (state.view.content, state.settings["t"]) == (2.5, 0)
    steps = []
    for _ in range(3):
        state.step()
        steps.append(state.view.content)
    assert steps == [10, 100, 0] and not state.playback.playing


def test_jupyter_answers_only_the_latest_frame():
    live = LiveExplorer(counting, Store())
    player, ticker = live.player, live.ticker
    player.play.click()
    overtaken = ticker.frames
    player.play.click()
    player.play.click()
    ticker.receipt.value = f"shown {overtaken}"
    assert live.inputs["t"].value == 0
    ticker.receipt.value = f"shown {ticker.frames}"
    assert (live.inputs["t"].value, player.play.description) == (1, "Pause")
    ticker.receipt.value = f"unseen {ticker.frames}"
    assert (live.inputs["t"].value, player.play.description) == (1, "Play")


@pytest.mark.parametrize("playable", PLAYABLE, ids=lambda each: each.function.__name__)
def test_the_books_films_hold_their_axes_still_and_end_on_the_sliders_last_view(playable, clock):
    state = Exploration(playable, Store())
    views = watch(state, clock, 0.13)
    name = playable.time_slider
    last = playable.view(**{name: playable.controls[name].positions(state.settings)[-1]})
    assert len(views) > 2 and repr(views[-1].chart) == repr(last.chart) and views[-1].note == last.note
    if last.chart:
        assert all(frame.description(view.chart) == frame.description(last.chart) for view in views)


def test_thrown_dice_tumble_without_giving_the_roll_away_unless_motion_is_refused(clock):
    state = Exploration(start.more_dice, Store())
    state.press("presses", "Roll 10")
    assert state.wait is None and state.shown is state.view
    before = state.view
    state.press("presses", "Roll once", with_motion=True)
    frames = []
    while state.wait is not None:
        frames.append(state.shown)
        clock.now += 0.11
        state.advance()
    assert len({repr(view.chart) for view in frames}) == 6 and state.shown is state.view
    assert all(view.chart.panels[1] is before.chart.panels[1] and view.note == before.note for view in frames)
    tray = state.view.chart.panels[0]
    assert np.allclose(tray.tumbling(1).marks[1].shapes, tray.marks[1].shapes)

    for interrupt in (state.pause, lambda: state.set("n", 3), lambda: state.press("presses", "Clear", True)):
        state.press("presses", "Roll once", with_motion=True)
        interrupt()
        assert state.wait is None and state.shown is state.view


def marks(view, kind):
    return [mark for mark in view.chart.panels[0].marks if isinstance(mark, kind)]


def test_a_ball_falls_without_jumping_and_meets_a_pin_in_every_row():
    views = [pascal.galton_board.function(balls, 8, 0.5) for balls in np.linspace(2.204, 3, 200)]
    path = np.array([(marks(view, Dots)[-1].xs[0], marks(view, Dots)[-1].ys[0]) for view in views])
    pins = np.column_stack([marks(views[0], Dots)[0].xs, marks(views[0], Dots)[0].ys])
    assert np.linalg.norm(np.diff(path, axis=0), axis=1).max() < 15
    assert (np.linalg.norm(path[:, None] - pins, axis=2).min(axis=0) < 7).sum() == 8
    assert views[100].chart.title == "2 balls in the bins, and 1 on the way down"


def test_the_heaps_only_grow_and_hold_as_many_balls_as_the_title_says():
    heaps = []
    for balls in np.linspace(111, 199, 30):
        view = pascal.galton_board.function(balls, 8, 0.5)
        heaps.append([int(word) for word in view.chart.alt.replace(",", "").split()[5:] if word.isdigit()])
        assert len(marks(view, Dots)[1].xs) == sum(heaps[-1]) and f"{sum(heaps[-1])} " in view.chart.title
    assert (np.diff(heaps, axis=0) >= 0).all() and sum(heaps[-1]) > 190


def test_the_strip_slides_one_place_for_each_total():
    views = [convolution.flip_and_slide.function(total, "2d6", "d6") for total in np.linspace(8, 9, 41)]
    edges = [np.min(marks(view, Polygons)[1].shapes, axis=(0, 1))[0] for view in views]
    assert all(0 <= after - before < 0.15 for before, after in pairwise(edges)) and edges[-1] - edges[0] == 1


def test_the_polygons_fall_bounce_and_lie_flat(clock):
    views = watch(Exploration(almost_fair.drop, Store()), clock, 0.05)
    for die in (1, 3):
        corners = np.array([marks(view, Polygons)[die].shapes[0][:, 1] for view in views])
        centre = corners.mean(axis=1)
        assert corners[0].min() > 1 and corners.min() > -0.01
        assert (centre - np.minimum.accumulate(centre)).max() > 0.5
        assert np.sort(corners[-1])[1] < 0.02
    assert "are moving" in views[0].chart.alt and "come to rest" in views[-1].chart.alt
