// Painting with a mouse, a finger or the keyboard.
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

/** While there is no `brush`, the pointers are the viewer's. */
export function listenToPainting(board: Board, brush: () => Brush | null): void {
  const { viewer } = board;
  const { stage } = viewer;
  let stroke: (Stroke & { last: Place }) | null = null;

  function placeOf({ clientX, clientY }: PointerEvent, panel = viewer.panels[0]): Place {
    const { x, y } = panel.canvas.getBoundingClientRect();
    const [column, row] = panel.camera.inCells([clientX - x, clientY - y]).map(Math.floor);
    return [row, column];
  }

  const isInside = ([row, column]: Place): boolean =>
    row >= 0 && column >= 0 && row < (board.shown?.scene.height ?? 0) && column < (board.shown?.scene.width ?? 0);

  function paint(painting: Stroke, places: Place[]): void {
    if (places.some(isInside)) board.paint(painting, places.filter(isInside));
  }

  let panelIndex = 0;
  stage.addEventListener(
    "pointerdown",
    (event) => {
      const chosen = brush();
      panelIndex = viewer.panels.findIndex(({ canvas }) => canvas === event.target);
      if (!chosen || panelIndex < 0 || event.button !== 0) return;
      event.stopPropagation();
      if (!event.isPrimary) return void (stroke = null);
      stage.setPointerCapture(event.pointerId);
      stroke = { brush: chosen, places: [], last: placeOf(event, viewer.panels[panelIndex]) };
      paint(stroke, [stroke.last]);
    },
    { capture: true },
  );
  stage.addEventListener("pointermove", (event) => {
    if (!stroke) return;
    const place = placeOf(event, viewer.panels[panelIndex]);
    paint(stroke, placesBetween(stroke.last, place));
    stroke.last = place;
  });
  stage.addEventListener("lostpointercapture", ({ target }) => target === stage && (stroke = null));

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
    const to = isInside(next) ? next : from;
    viewer.choose(to[0] * scene.width + to[1]);
    viewer.moveCameras((camera) => camera.follow(to[0] * scene.width + to[1]));
    if (chosen && (!move || event.shiftKey)) paint({ brush: chosen, places: [] }, [from, to]);
  });
}
