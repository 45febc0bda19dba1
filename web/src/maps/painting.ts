// Painting with a mouse, a finger or the keyboard.
import type { Panel } from "../../../src/draw/viewer/panel.js";
import type { Brush, Place } from "../core/types.ts";
import { say } from "../words/index.ts";
import type { Board, Stroke } from "./board.ts";

const ARROWS: Record<string, Place | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Each shares a side with the one before it, so that a wall has no gaps. */
function placesBetween([row, column]: Place, [lastRow, lastColumn]: Place): Place[] {
  const [down, across] = [lastRow - row, lastColumn - column];
  const steps = Math.abs(down) + Math.abs(across);
  return Array.from({ length: steps }, (_, index) => {
    const stepsDown = Math.round(((index + 1) * Math.abs(down)) / steps);
    return [row + Math.sign(down) * stepsDown, column + Math.sign(across) * (index + 1 - stepsDown)];
  });
}

/** A finger that stays down this long paints, whichever way it then goes. */
const HOLD_MILLISECONDS = 300;
/** A finger that has moved no further than this is still. */
const STILL_POINTS = 8;

/** A pointer that is down on the map. */
interface Press extends Stroke {
  panel: Panel;
  down: PointerEvent;
  /** Where it has painted last. A finger paints nothing until it is known not to scroll or to pinch. */
  last?: Place;
}

/** While there is no `brush`, the pointers are the viewer's. */
export function listenToPainting(board: Board, brush: () => Brush | null): void {
  listenToPointers(board, brush);
  listenToKeys(board, brush);
}

function isInside({ shown }: Board, [row, column]: Place): boolean {
  return row >= 0 && column >= 0 && row < (shown?.scene.height ?? 0) && column < (shown?.scene.width ?? 0);
}

function paint(board: Board, stroke: Stroke, places: Place[]): void {
  const inside = places.filter((place) => isInside(board, place));
  if (inside.length > 0) board.paint(stroke, inside);
}

function placeOf({ canvas, camera }: Panel, { clientX, clientY }: PointerEvent): Place {
  const { x, y } = canvas.getBoundingClientRect();
  const [column, row] = camera.inCells([clientX - x, clientY - y]).map(Math.floor);
  return [row, column];
}

/** A finger paints by a tap, a hold or a drag that starts sideways. The browser takes one that starts up or down. */
function listenToPointers(board: Board, brush: () => Brush | null): void {
  const { stage } = board.viewer;
  let press: Press | null = null;

  function paintTo(press: Press, event: PointerEvent): void {
    const [from, to] = [press.last ?? placeOf(press.panel, press.down), placeOf(press.panel, event)];
    paint(board, press, [...(press.last ? [] : [from]), ...placesBetween(from, to)]);
    press.last = to;
  }

  stage.addEventListener("pointerdown", (down) => {
    const [chosen, panel] = [brush(), board.viewer.panels.find(({ canvas }) => canvas === down.target)];
    // A second finger makes it a pinch, which is the viewer's.
    press = chosen && panel && down.isPrimary && down.button === 0 ? { brush: chosen, places: [], panel, down } : null;
    if (press && down.pointerType !== "touch") paintTo(press, down);
    else setTimeout(() => press?.down === down && !press.last && paintTo(press, down), HOLD_MILLISECONDS);
  });
  stage.addEventListener(
    "pointermove",
    (event) => {
      if (!press) return;
      event.stopPropagation();
      const [across, down] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY].map(Math.abs);
      if (press.last || across > Math.max(down, STILL_POINTS)) paintTo(press, event);
      else if (down > STILL_POINTS) press = null;
    },
    { capture: true },
  );
  stage.addEventListener("touchmove", (event) => press?.last && event.preventDefault(), { passive: false });
  stage.addEventListener("pointerup", (event) => {
    if (press) paintTo(press, event);
    press = null;
  });
  stage.addEventListener("pointercancel", () => (press = null));
}

function listenToKeys(board: Board, brush: () => Brush | null): void {
  const { viewer } = board;
  const { stage } = viewer;
  Object.assign(stage, { tabIndex: 0, role: "application", ariaLabel: say("map") }).setAttribute(
    "aria-describedby",
    "map-keys",
  );
  stage.addEventListener("keydown", (event) => {
    const [move, chosen, scene] = [ARROWS[event.key], brush(), board.shown?.scene];
    if (!scene || !(move || event.key === "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    const from: Place = [Math.floor((viewer.chosen ?? 0) / scene.width), (viewer.chosen ?? 0) % scene.width];
    const next: Place = move && viewer.chosen !== null ? [from[0] + move[0], from[1] + move[1]] : from;
    const to = isInside(board, next) ? next : from;
    viewer.choose(to[0] * scene.width + to[1]);
    viewer.moveCameras((camera) => camera.follow(to[0] * scene.width + to[1]));
    if (chosen && (!move || event.shiftKey)) paint(board, { brush: chosen, places: [] }, [from, to]);
  });
}
