/** One of the modules that `build` makes; src/lib.rs describes its exports. Runs in Node and in the browser. */

/** @typedef {"none" | "one" | "many"} Verdict */
/** @typedef {{ verdict: Verdict, solution: string | null }} Answer */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(count: number) => number} reserve
 * @property {() => void} load
 * @property {(start: number, end: number) => void} solve
 * @property {() => void} store
 */

/** @type {Verdict[]} */
export const VERDICTS = ["none", "one", "many"];
const RECORD = 82;

/** @param {WebAssembly.Module} module */
export function instantiate(module) {
  // The library brings wasm-bindgen's imports along, though the solver calls none of them.
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`The solver called ${name}.`);
    };
  }
  return new WebAssembly.Instance(module, imports).exports;
}

export class Solver {
  #exports;
  #address = 0;
  #count = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#exports = /** @type {Exports} */ (instantiate(module));
  }

  /** @param {string[]} boards 81 digits each */
  load(boards) {
    this.#count = boards.length;
    this.#address = this.#exports.reserve(boards.length);
    new TextEncoder().encodeInto(boards.join("\0"), this.#records());
    this.#exports.load();
  }

  /** Solves the loaded boards, or a range of them, and gives the milliseconds that it took. */
  time(start = 0, end = this.#count) {
    const before = performance.now();
    this.#exports.solve(start, end);
    return performance.now() - before;
  }

  /** @returns {Answer[]} what `time` found; the boards are then unloaded */
  answers() {
    this.#exports.store();
    const text = new TextDecoder().decode(this.#records());
    return Array.from({ length: this.#count }, (_, index) => {
      const end = RECORD * (index + 1) - 1;
      const verdict = VERDICTS[text.charCodeAt(end)];
      return { verdict, solution: verdict === "none" ? null : text.slice(RECORD * index, end) };
    });
  }

  /** @param {string[]} boards */
  solve(boards) {
    this.load(boards);
    this.time();
    return this.answers();
  }

  #records() {
    return new Uint8Array(this.#exports.memory.buffer, this.#address, RECORD * this.#count);
  }
}
