// The names and idioms of the plain solutions that someone who knows only loops and lists has not met.
import { make } from "../page.ts";
import { type Lesson, tell } from "../words/lesson.ts";

/** A term is explained beside any code that holds it. */
const TERMS: [string, Lesson][] = [
  ["grid[y][x]", "termGrid"],
  ["NEVER", "termNever"],
  ["fire[y][x]", "termFire"],
  ["person[y][x]", "termPerson"],
  ["distance[y][x]", "termDistance"],
  ["to_person", "termToPerson"],
  ["second", "termSecond"],
  ["(y, x)", "termTuple"],
  ["STEPS", "termSteps"],
  ["DY[d]", "termSteps"],
  ["ny", "termNeighbour"],
  ["deque", "termDeque"],
  ["while queue", "termWhile"],
  ["while person_queue", "termWhile"],
  ["for _ in range(len(fire_queue))", "termRing"],
  ["[[NEVER] * width for _ in range(height)]", "termTable"],
  ["->", "termTypes"],
  ["sys.stdin.readline()", "termReadline"],
  ["queue<pair<int, int>>", "termCppQueue"],
  ["ArrayDeque", "termJavaQueue"],
  ["queue[front]", "termFront"],
  ["fireQueue[fireFront++]", "termFront"],
];

export function glossary(source: string): HTMLElement[] {
  const code = source.replace(/(#|\/\/) .*/g, "");
  const entry = ([term, word]: [string, Lesson]) => make("li", {}, make("code", {}, term), `: ${tell(word)}`);
  return TERMS.filter(([term]) => code.includes(term)).map(entry);
}
