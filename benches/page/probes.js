// Functions that run inside the page. Each is sent there alone, so they share state through `window` only.

/** @typedef {{ work: number, wall: number }} KeyTime */
/** @typedef {Window & { key?: Promise<KeyTime>, file?: File, stall?: number, task?: number, timer?: number, started?: Promise<number> }} Probed */

/** Work is the key's own task, then style, layout and paint. Wall time adds the idle wait for the display's next frame. */
export function timeKeys() {
  let [began, handling] = [0, 0];
  /** @param {KeyboardEvent} event Heard before the page's own listener, so that the frame ends before any later task. */
  const begin = (event) => {
    began = performance.now();
    if (!event.isTrusted) return;
    /** @type {Probed} */ (window).key = new Promise((resolve) => {
      /** @param {boolean} first A digit that misses its first frame has all its wait counted as work. */
      const awaitFrame = (first) =>
        requestAnimationFrame(() => {
          const [frame, channel] = [performance.now(), new MessageChannel()];
          const shown = document.querySelector("[role=gridcell][tabindex='0']")?.getAttribute("data-digit") ?? "Delete";
          if (shown !== event.key) return void awaitFrame(false);
          channel.port1.onmessage = () => {
            const wall = performance.now() - event.timeStamp;
            resolve({ work: first ? handling + performance.now() - frame : wall, wall });
          };
          channel.port2.postMessage(0);
        });
      awaitFrame(true);
    });
  };
  addEventListener("keydown", begin, true);
  // This runs after the page's own listener, and after the render that follows it as a microtask.
  addEventListener("keydown", () => (handling = performance.now() - began));
}

/** @returns {Promise<KeyTime>} */
export const lastKeyTime = () => /** @type {Probed} */ (window).key ?? Promise.reject(new Error("No key was pressed."));

/** @param {number} count */
export async function makeMoves(count) {
  for (let move = 0; move < count; move++) {
    dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${1 + (move % 9)}` }));
    if (move % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The browser reports only tasks of 50 ms or more. The longest gap between timer ticks bounds all of them. */
export function watchStalls() {
  const probed = /** @type {Probed} */ (window);
  let last = performance.now();
  probed.stall = 0;
  probed.task = 0;
  new PerformanceObserver((tasks) => {
    probed.task = Math.max(probed.task ?? 0, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  clearInterval(probed.timer);
  probed.timer = window.setInterval(() => {
    probed.stall = Math.max(probed.stall ?? 0, performance.now() - last);
    last = performance.now();
  }, 2);
}

/** @returns {Promise<string>} */
export async function longestStall() {
  await new Promise((resolve) => setTimeout(resolve, 200));
  const { task, stall } = /** @type {Probed} */ (window);
  return `longest task ${task || "under 50"} ms, longest gap between timers ${stall?.toFixed(0)} ms`;
}

/** @param {{ name: string, text: string, copies: number }} file */
export function holdFile({ name, text, copies }) {
  /** @type {Probed} */ (window).file = new File(Array(copies).fill(new Blob([text])), name);
}

/**
 * @param {string} expected What the dialog says once the file is in.
 * @returns {Promise<number>} Milliseconds until it does.
 */
export async function dropFile(expected) {
  const [dataTransfer, began] = [new DataTransfer(), performance.now()];
  dataTransfer.items.add(/** @type {File} */ (/** @type {Probed} */ (window).file));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  const isIn = () => document.querySelector("dialog[open]")?.textContent?.includes(expected);
  while (!isIn() && !document.querySelector(".fault")) await new Promise(requestAnimationFrame);
  if (document.querySelector(".fault")) throw new Error("The file was refused.");
  return performance.now() - began;
}

/** @param {string} base64 */
export function holdPhoto(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  /** @type {Probed} */ (window).file = new File([bytes], "photo.jpg", { type: "image/jpeg" });
}

/** @returns {Promise<{ time: number, givens: string }>} Milliseconds until the editor shows it, and what it read. */
export async function dropPhoto() {
  const [dataTransfer, began] = [new DataTransfer(), performance.now()];
  dataTransfer.items.add(/** @type {File} */ (/** @type {Probed} */ (window).file));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  while (!document.querySelector(".picture canvas, .fault")) await new Promise(requestAnimationFrame);
  if (document.querySelector(".fault")) throw new Error("The photo was refused.");
  const time = performance.now() - began;
  // On a slow machine the cells are drawn in a later task than the picture.
  await new Promise((resolve) => setTimeout(resolve, 200));
  const cells = Array.from(document.querySelectorAll("[role=gridcell]"));
  const given = (/** @type {Element} */ cell) => (cell.matches("[data-origin=given]") ? cell.textContent : 0);
  return { time, givens: cells.map(given).join("") };
}

/**
 * @param {string} level
 * @returns {Promise<number>}
 */
export async function timeNewPuzzle(level) {
  const began = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(`dialog [data-level=${level}]`)).click();
  while (document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

/** @returns {Promise<number>} */
export async function wasmMemory() {
  const { js = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-js]")).dataset;
  const glue = await import(new URL(js, document.baseURI).href);
  return (await glue.default()).memory.buffer.byteLength;
}

export function timeStartUp() {
  /** @type {Probed} */ (window).started = new Promise((resolve) => {
    const look = () =>
      document.querySelector("[role=grid]") ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
  });
}

/** @returns {Promise<number>} */
export const startUpTime = () => /** @type {Probed} */ (window).started ?? Promise.reject(new Error("Not timed."));

/** @returns {Promise<number[]>} The milliseconds that each hint takes, until the board is full. */
export async function timeHints() {
  const times = [];
  const press = () => dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
  const nextChange = () =>
    new Promise((changed) => {
      const watcher = new MutationObserver(() => changed(watcher.disconnect()));
      watcher.observe(document.body, { childList: true, subtree: true });
    });
  while (document.querySelector("[role=gridcell]:not([data-digit])")) {
    const began = performance.now();
    press();
    while (!document.querySelector(".nudge")) await nextChange();
    times.push(performance.now() - began);
    while (document.querySelector(".nudge, .guide")) {
      press();
      await new Promise(requestAnimationFrame);
    }
  }
  return times;
}

/** @returns {Promise<number>} Milliseconds from a press of Another until the board has changed. */
export function timeNextDrill() {
  const another = [...document.querySelectorAll("button")].find((button) => button.textContent === "Another");
  const began = performance.now();
  return new Promise((done) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      done(performance.now() - began);
    });
    watcher.observe(document.body, { attributeFilter: ["data-digit"], subtree: true });
    another?.click();
  });
}

/** @returns {Promise<number>} Milliseconds from a press of Watch the solution, in the open menu, until its card is there. */
export function timeShowHow() {
  const entry = [...document.querySelectorAll("button")].find((button) => button.textContent === "Watch the solution");
  const began = performance.now();
  return new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".guide")) return;
      watcher.disconnect();
      done(performance.now() - began);
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    entry?.click();
  });
}

/**
 * @param {string} link What follows `#p=`, for another board than the one on show.
 * @returns {Promise<number>} Milliseconds until the page says what it has found out about the board.
 */
export async function timeVerdict(link) {
  const board = () => document.querySelector(".stage")?.innerHTML;
  const [before, began] = [board(), performance.now()];
  location.hash = `p=${link}`;
  while (board() === before || document.querySelector(".level.pending")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}
