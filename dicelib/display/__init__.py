"""Descriptions of what the book shows: charts, tables, explorers and exercises. All of them are plain data."""

from dicelib.display.chart import Chart
from dicelib.display.controls import Buttons, Choice, Hidden, Loaded, Menu, Slider, Steps, Text, Toggle, Upload
from dicelib.display.explorer import Explorer, View, explorer
from dicelib.display.geometry import box, circle, curve
from dicelib.display.marks import Band, Bars, Dots, Labels, Line, Lines, Mark, Polygons, Rule, split_bars
from dicelib.display.panels import Axis, Diagram, Plot, chance_axis, round_up, totals_axis
from dicelib.display.tables import Cell, Meter, grid, side_by_side, table
from dicelib.display.text import Chip, Coin, Content, LineBreak, Notice, bold, code, italic, joined, paragraph, unbroken
from dicelib.engine.wording import counted, listed, signed, true_minus
