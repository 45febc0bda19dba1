// Gives a solution the globals that LeetCode does, and calls it with the array on standard input.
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

function answerAsLeetCode(/** @type {(grid: number[][]) => unknown} */ solve) {
  const array = require("fs").readFileSync(0, "utf8");
  if (array.startsWith("[")) console.log(`\n${solve(JSON.parse(array))}`);
}

Object.assign(globalThis, { Queue, answerAsLeetCode });
