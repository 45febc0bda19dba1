// A step of the lesson. It tells, asks, and explains only once the reader has answered.
import type { LessonStep } from "../../core/bound/learn.js";
import { make } from "../page.ts";
import { problemNamed } from "../viewer.ts";
import { say } from "../words/index.ts";
import { tell } from "../words/lesson.ts";
import { FIGURES } from "./figures.ts";
import { Game } from "./game.ts";
import { Grid } from "./grid.ts";
import { pageLink } from "./open.ts";
import { Player } from "./player.ts";
import { choose, pick } from "./question.ts";
import { raceView } from "./race.ts";
import { prose, teaching } from "./teaching.ts";

export function lessonPage(id: string): HTMLElement {
  const { steps } = teaching;
  const index = Math.max(
    steps.findIndex((step) => step.id === id),
    0,
  );
  const [step, before, after] = [steps[index], steps[index - 1], steps[index + 1]];
  const stepLink = ({ id, title }: LessonStep, at: number) =>
    Object.assign(pageLink(`lesson/${id}`, String(at + 1)), { title, ariaCurrent: at === index ? "step" : null });
  const onward = after ? pageLink(`lesson/${after.id}`, tell("nextStep")) : pageLink("solutions", tell("yourTurn"));
  onward.classList.add("onward");
  return make(
    "div",
    { className: "lesson" },
    make("nav", { className: "steps", ariaLabel: tell("steps") }, ...steps.map(stepLink)),
    ...stepView(step, index + 1),
    make(
      "div",
      { className: "row turning" },
      ...(before ? [pageLink(`lesson/${before.id}`, tell("lastStep"))] : []),
      onward,
    ),
  );
}

function figureView(id: string, grid: Grid): Player | Siblings | Game {
  const figure = FIGURES[id];
  if (figure) return new Player(figure, figure.isOfFire ? grid.withoutPerson() : grid);
  return id === "siblings" ? new Siblings() : new Game(grid);
}

function stepView(step: LessonStep, number: number): HTMLElement[] {
  const [grid, figure] = [Grid.parse(step.map), FIGURES[step.id]];
  const shown = figureView(step.id, grid);
  const verdict = make("p", { className: "verdict" });
  const explanation = make(
    "div",
    { className: "explanation", hidden: true, tabIndex: -1 },
    verdict,
    prose(step.explanation),
  );
  const answered = (words: string): void => {
    verdict.textContent = words;
    explanation.hidden = false;
    if ("unlock" in shown) {
      shown.unlock();
      // Its controls are the next thing to use, so they come next on a phone and for the Tab key.
      explanation.parentElement?.after(shown.element);
    }
    explanation.focus({ preventScroll: true });
    verdict.scrollIntoView({ block: "nearest" });
  };
  const answer =
    shown instanceof Player && figure.rounds
      ? pick(figure.rounds, grid, shown, answered)
      : choose(step.choices, answered);
  return [
    make("div", { className: "intro" }, make("h2", {}, `${number}. ${step.title}`), prose(step.intro)),
    shown.element,
    make(
      "div",
      { className: "asking" },
      make("div", { className: "question" }, prose(step.question), answer),
      explanation,
    ),
  ];
}

/** The sample of each problem's statement. */
class Siblings {
  readonly element = make("div", { className: "figure locked" });
  private readonly sample = make("div", { className: "main" });

  constructor() {
    const option = ({ problem }: { problem: string }) => new Option(problemNamed(problem)?.judge);
    const picker = make(
      "select",
      { onchange: () => this.show(picker.selectedIndex) },
      ...teaching.statements.map(option),
    );
    const label = make("label", { className: "controls" }, make("span", {}, say("problem")), picker);
    this.element.append(make("div", { className: "main" }, label, this.sample));
    this.show(0);
  }

  unlock(): void {
    this.element.classList.remove("locked");
  }

  private show(index: number): void {
    const { problem, sample } = teaching.statements[index];
    const input = make("div", { className: "controls" }, make("p", {}, tell("asInput")), make("pre", {}, sample));
    this.sample.replaceChildren(raceView(sample), input, pageLink(`problem/${problem}`, say("readProblem")));
  }
}
