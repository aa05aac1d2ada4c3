/** The axes of a plot: which ticks there is room for, and the area that is left for the marks. */

import * as Plot from "@observablehq/plot";
import { type Axis, type PlotPanel, SPAN, type Tick } from "./data";
import { type Box, clamp, middleOf, widthOf } from "./geometry";
import { svgElement, textBlock } from "./svg";
import { LINE_HEIGHT, textWidth, widest, wrapWithin } from "./text";
import type { Theme } from "./theme";

const TICK_LENGTH = 4;
const NAME_GAP = 6;
const LEAST_NAME_ROOM = 30; // so that the plot does not shift each time that its scale gains a digit
const RIGHT_MARGIN = 14;
const ROUND_TICKS_APART = { across: 48, up: 34 };
const SMALLEST_NAME = 10.5;

export interface Axes {
  area: Box;
  element: SVGGElement;
}

interface Names {
  ticks: Tick[];
  size: number;
  lowerRow?: Tick[];
}

/** The room under a plot's area, for one line of names and one of label. */
export const footHeight = (size: number): number => TICK_LENGTH + 9 + 2 * LINE_HEIGHT * size;

/** Axes are slow to draw and seldom change, so the latest are kept. */
const kept = new Map<string, Axes>();
const MOST_KEPT = 200;

export function drawAxes(panel: PlotPanel, room: Box, size: number, theme: Theme): Axes {
  const key = JSON.stringify([panel.x, panel.y, room, size, theme.dark]);
  let axes = kept.get(key);
  if (!axes) {
    if (kept.size > MOST_KEPT) kept.clear();
    axes = newAxes(panel, room, size, theme);
    kept.set(key, axes);
  }
  return { area: axes.area, element: axes.element.cloneNode(true) as SVGGElement };
}

function newAxes({ x, y }: PlotPanel, room: Box, size: number, theme: Theme): Axes {
  const line = LINE_HEIGHT * size;
  const xLabel = wrapWithin(x.label, widthOf(room), 2, size);
  const top = room.top + size / 2;
  const bottom = room.bottom - footHeight(size) + (1 - xLabel.length) * line;
  const yLabel = wrapWithin(y.label, bottom + line - room.top, 2, size);
  const yNames = namesUp(y, bottom - top, widthOf(room) * 0.42, size);
  const nameRoom = Math.max(LEAST_NAME_ROOM, ...yNames.ticks.map(({ name }) => widest(name.split("\n"), yNames.size)));
  const labelRoom = yLabel.length ? yLabel.length * line + 5 : 0;
  const left = room.left + (yNames.ticks.length ? labelRoom + nameRoom + NAME_GAP : labelRoom + RIGHT_MARGIN);
  const area = { left, top, right: room.right - RIGHT_MARGIN, bottom };
  const xNames = namesAcross(x, widthOf(area), size);
  area.right -= overhang(xNames, area, room);
  if (xNames.lowerRow) area.bottom -= xNames.size;

  const centred = { "text-anchor": "middle" };
  const xMiddle = centreWithin(middleOf(area)[0], widest(xLabel, size), room.left, room.right);
  const yMiddle = centreWithin(middleOf(area)[1], widest(yLabel, size), room.top, bottom + line);
  const element = svgElement(
    "g",
    { class: "axes" },
    ...ticksAndGrid(area, xNames, yNames, y.chosen ? y.ticks[0] : yNames.ticks, theme),
    textBlock(xLabel, xMiddle, bottom + TICK_LENGTH + 5 + line, size, centred),
    textBlock(yLabel, -yMiddle, room.left, size, { ...centred, transform: "rotate(-90)" }),
  );
  return { area, element };
}

function centreWithin(middle: number, length: number, low: number, high: number): number {
  return clamp(middle, low + length / 2, high - length / 2);
}

/** How far the last name would stick out of the room. */
function overhang({ ticks, size }: Names, area: Box, room: Box): number {
  const ends = ticks.map(({ place, name }) => area.left + (place / SPAN) * widthOf(area) + textWidth(name, size) / 2);
  return Math.max(0, ...ends.map((end) => end - room.right));
}

function ticksAndGrid(area: Box, xNames: Names, yNames: Names, grid: Tick[], theme: Theme): Element[] {
  const places = ({ ticks }: Names) => ticks.map((tick) => tick.place);
  const named = ({ ticks, size }: Names) => ({ text: ticks.map((tick) => tick.name), fontSize: size, label: null });
  const below = (names: Names, tickSize: number) =>
    Plot.axisX(places(names), { ...named(names), stroke: theme.axis, textStroke: "none", tickSize, tickPadding: 3 });
  const plot = Plot.plot({
    width: area.right,
    height: area.bottom,
    margin: 0,
    marginLeft: area.left,
    marginTop: area.top,
    x: { type: "linear", domain: [0, SPAN], axis: null },
    y: { type: "linear", domain: [0, SPAN], axis: null },
    marks: [
      Plot.gridY(
        grid.map((tick) => tick.place),
        { stroke: theme.grid, strokeOpacity: 1 },
      ),
      Plot.ruleY([0], { stroke: theme.axis }),
      below(xNames, TICK_LENGTH),
      xNames.lowerRow && below({ ...xNames, ticks: xNames.lowerRow }, TICK_LENGTH + xNames.size + 1),
      Plot.axisY(places(yNames), { ...named(yNames), tickSize: 0, tickPadding: NAME_GAP }),
    ],
  });
  return [...plot.querySelectorAll(":scope > g")];
}

/** Whether each tick is far enough from the next, on an axis of some length. */
function spaced(ticks: Tick[], length: number, needed: (one: Tick, next: Tick) => number): boolean {
  return ticks
    .slice(1)
    .every((next, i) => (Math.abs(next.place - ticks[i].place) / SPAN) * length >= needed(ticks[i], next));
}

/** The first set of ticks that fits. The author's own are set a little smaller before any is left out. */
function choose(axis: Axis, size: number, fits: (ticks: Tick[], size: number) => boolean): Names {
  if (!axis.chosen) return { ticks: axis.ticks.find((ticks) => fits(ticks, size)) ?? axis.ticks.at(-1) ?? [], size };
  const all = axis.ticks[0].toSorted((a, b) => a.place - b.place);
  for (let smaller = size; smaller >= SMALLEST_NAME; smaller -= 0.5) {
    if (fits(all, smaller)) return { ticks: all, size: smaller };
  }
  for (let step = 2; ; step++) {
    const ticks = all.filter((_, i) => i % step === 0);
    if (fits(ticks, size)) return { ticks, size };
  }
}

function namesAcross(axis: Axis, length: number, size: number): Names {
  const least = axis.chosen ? 0 : ROUND_TICKS_APART.across;
  const shortened = renamed(axis, (name) => wrapWithin(name, length / 2, 1, size).join(""));
  // Names with spaces in them run together unless the gap between them is wider than a space.
  const gap = (one: Tick, next: Tick) => ((one.name + next.name).includes(" ") ? 9 : 4);
  const fits = (ticks: Tick[], size: number) =>
    spaced(ticks, length, (one, next) =>
      Math.max(least, (textWidth(one.name, size) + textWidth(next.name, size)) / 2 + gap(one, next)),
    );
  const names = choose(shortened, size, fits);
  if (!axis.chosen) return names;

  // A number that is left out can be worked out from its neighbours, but a word cannot. Words take two rows.
  const all = shortened.ticks[0].toSorted((a, b) => a.place - b.place);
  const lostWords = all.some((tick) => !names.ticks.includes(tick) && /\p{L}/u.test(tick.name));
  const [upper, lower] = [0, 1].map((row) => all.filter((_, i) => i % 2 === row));
  if (!lostWords || !fits(upper, SMALLEST_NAME) || !fits(lower, SMALLEST_NAME)) return names;
  return { ticks: upper, size: SMALLEST_NAME, lowerRow: lower };
}

function namesUp(axis: Axis, length: number, room: number, size: number): Names {
  const least = axis.chosen ? 0 : ROUND_TICKS_APART.up;
  const { ticks, size: chosenSize } = choose(axis, size, (ticks, size) =>
    spaced(ticks, length, () => Math.max(least, size + 1)),
  );
  const names = ticks.map((tick) => tick.name);
  const mostLines = spaced(ticks, length, () => 2 * chosenSize + 3) ? 2 : 1;
  const fitting = clamp((mostLines * room) / widest(names, 1), SMALLEST_NAME, chosenSize);
  const wrapped = ticks.map(({ place, name }) => ({
    place,
    name: wrapWithin(name, room, mostLines, fitting).join("\n"),
  }));
  return { ticks: wrapped, size: fitting };
}

function renamed(axis: Axis, rename: (name: string) => string): Axis {
  return { ...axis, ticks: axis.ticks.map((ticks) => ticks.map(({ place, name }) => ({ place, name: rename(name) }))) };
}
