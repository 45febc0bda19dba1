// The reader's prediction: one of some choices, or some cells of the map.
import type { Choice } from "../../core/bound/learn.js";
import { button, make } from "../page.ts";
import { tell } from "../words/lesson.ts";
import type { Mark } from "./board.ts";
import type { Figure } from "./figures.ts";
import type { Grid } from "./grid.ts";
import type { Player } from "./player.ts";

/** It is given what to say of the reader's answer. */
type Answered = (verdict: string) => void;

export function choose(choices: Choice[], answered: Answered): HTMLElement {
  const right = choices.findIndex(({ isRight }) => isRight);
  const buttons = choices.map(({ text }, index) =>
    button(text, () => {
      buttons.forEach((one) => (one.disabled = true));
      buttons[index].className = "chosen";
      buttons[right].className = "right";
      answered(index === right ? tell("isRight") : tell("rightChoice", { choice: choices[right].text }));
    }),
  );
  return make("div", { className: "row choices" }, ...buttons);
}

/** Each round is checked once. A wrong answer is marked on the map until the reader goes on. */
export function pick(rounds: Required<Figure>["rounds"], grid: Grid, player: Player, answered: Answered): HTMLElement {
  const [prompt, action] = [make("p", { role: "status" }), make("button", { className: "primary" })];
  const view = make("div", { className: "picking" }, prompt, action);

  function ask(round: number, praise = ""): void {
    if (round === rounds.length) {
      view.remove();
      return answered(praise);
    }
    const picked = new Set<number>();
    const pressed = (cell: number): void => {
      if (!picked.delete(cell) && grid.isOpen(cell)) picked.add(cell);
      player.stopAt(round);
    };
    player.picker = { pressed, marks: (cell) => (picked.has(cell) ? ["picked"] : []) };
    player.stopAt(round);
    prompt.textContent = `${praise} ${tell(rounds[round].prompt)}`;
    action.textContent = tell("check");
    action.onclick = () => check(round, picked);
  }

  function check(round: number, picked: Set<number>): void {
    const right = rounds[round].cells(grid);
    const marks = (cell: number): Mark[] => {
      if (right.includes(cell)) return [picked.has(cell) ? "picked" : "missed"];
      return picked.has(cell) ? ["mistaken"] : [];
    };
    if (picked.size === right.length && right.every((cell) => picked.has(cell))) return ask(round + 1, tell("isRight"));
    player.picker = { pressed: () => {}, marks };
    player.stopAt(round);
    prompt.textContent = tell("wrongCells");
    action.textContent = tell("goOn");
    action.onclick = () => ask(round + 1);
  }

  ask(0);
  return view;
}
