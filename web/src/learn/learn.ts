// The Learn tab. It is fetched when it is first opened, with all of its words and its style.
import { element, make } from "../page.ts";
import { tell } from "../words/lesson.ts";
import { COLOURS } from "./board.ts";
import { lessonPage } from "./lesson.ts";
import { pageLink } from "./open.ts";
import { mistakePage, problemPage, solutionsPage } from "./pages.ts";
import style from "./style.css?text" with { type: "text" };

const PARTS = { problem: problemPage, lesson: lessonPage, mistakes: mistakePage, solutions: solutionsPage };
type Part = keyof typeof PARTS;

document.head.append(make("style", {}, `#learn { ${COLOURS} } ${style}`));

/** `page` is a part, and perhaps `/` and something in that part. */
export function show(page: string): void {
  const [name, id = ""] = page.split("/");
  const part = Object.hasOwn(PARTS, name) ? (name as Part) : "problem";
  const link = (other: Part) =>
    Object.assign(pageLink(other, tell(other)), { ariaCurrent: other === part ? "page" : null });
  const links = (Object.keys(PARTS) as Part[]).map(link);
  element("learn").replaceChildren(
    make("nav", { className: "parts", ariaLabel: tell("parts") }, ...links),
    PARTS[part](id),
  );
}
