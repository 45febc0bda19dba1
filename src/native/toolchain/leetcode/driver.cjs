// Gives a solution the globals that LeetCode does, and calls it with each array on standard input.
const LIBRARY_MISSING = 97;

class Queue {
  /** @type {unknown[]} */
  #items;
  #first = 0;

  constructor(/** @type {unknown[]} */ items = []) {
    this.#items = items;
  }

  static fromArray = (/** @type {unknown[]} */ items) => new Queue(items);
  enqueue = (/** @type {unknown} */ item) => (this.#items.push(item), this);
  dequeue = () => (this.isEmpty() ? null : this.#items[this.#first++]);
  push = this.enqueue;
  pop = this.dequeue;
  front = () => (this.isEmpty() ? null : this.#items[this.#first]);
  back = () => (this.isEmpty() ? null : this.#items[this.#items.length - 1]);
  size = () => this.#items.length - this.#first;
  isEmpty = () => this.size() === 0;
  toArray = () => this.#items.slice(this.#first);
  clear = () => void (this.#first = this.#items.length);
}

for (const name of ["_", "Deque", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"]) {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get() {
      console.error(name);
      return process.exit(LIBRARY_MISSING);
    },
    set(value) {
      Object.defineProperty(globalThis, name, { value, writable: true });
    },
  });
}

// By its path, which leaves standard input for any code of the solution's that reads it too.
const lines = require("fs").readFileSync("dev/stdin", "utf8").split("\n");

function answerAsLeetCode(/** @type {(grid: number[][]) => unknown} */ solve) {
  for (const array of lines.filter((line) => line.startsWith("["))) {
    console.log(`\nreturned: ${solve(JSON.parse(array))}`);
  }
}

Object.assign(globalThis, { Queue, answerAsLeetCode });
