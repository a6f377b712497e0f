// Measures the built site in Chromium. Usage: node benches/page/run.js [FILE...]
// The largest file is opened as a collection, and each file's first and last boards are rated, hinted and finished.
// ONLY=keyPresses runs just the measures of that name.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { collection, MASTER } from "../../tests/browser/boards.js";
import { serve } from "../../tests/browser/site.js";
import { chromium } from "../../tests/playwright.js";
import { firstVisit } from "./first-visit.js";
import { manyGames } from "./games.js";
import { newPuzzles, stubbornBoards } from "./kinds.js";
import { keyTimes, percentile, press, rated } from "./measures.js";
import { photo, pictureWeight } from "./photo.js";
import * as probes from "./probes.js";

/** @typedef {import("../../tests/playwright.js").Page} Page */

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const files = process.argv.slice(2).map((path) => ({ name: basename(path), buffer: readFileSync(path) }));

/** @param {(page: Page) => Promise<void>} measure Gets a first visit's page, once it has settled. */
async function onFreshPage(measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.url}#p=${MASTER}`);
  await rated(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await measure(page);
  await page.close();
}

/** With the workers and the service worker kept away, what is fetched is what the board needs. */
async function weight() {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const fetched = new Set(["manifest.webmanifest"]);
  await page.route("**", (route) => {
    const path = route.request().url().slice(site.url.length) || "index.html";
    if (/worker|reader/.test(path)) return route.abort();
    fetched.add(path);
    return route.continue();
  });
  await page.goto(`${site.url}#p=${MASTER}`);
  await page.getByRole("grid").waitFor();
  await page.keyboard.press("2");
  await page.locator("[data-origin=player]").waitFor();
  const sizes = [...fetched].map((path) => gzipSync(readFileSync(join(site.root, path)), { level: 9 }).length);
  console.log(`Fetched before play: ${(sizes.reduce((a, b) => a + b) / 1000).toFixed(1)} KB in ${sizes.length} files`);
  await page.close();
}

/** @param {Page} page */
async function keyPresses(page) {
  await press(page, "Notes");
  await press(page, "Options");
  await page.getByRole("switch", { name: "Automatic candidates" }).click();
  await page.keyboard.press("Escape");
  await press(page, "Notes");
  await page.evaluate(probes.timeKeys);
  for (const moves of [0, 5000]) {
    await page.evaluate(probes.makeMoves, moves);
    const times = await keyTimes(page);
    const [work, wall] = [times.map((time) => time.work), times.map((time) => time.wall)];
    console.log(
      `Key press to paint after ${moves} moves, CPU slowed 4 times, 95th percentile: ${percentile(work, 0.95)} ms`,
      `of work (median ${percentile(work, 0.5)}), ${percentile(wall, 0.95)} ms with the wait for the next frame`,
    );
  }
}

/** @param {Page} page */
async function largeFile(page) {
  const made = { name: "generated.txt", buffer: Buffer.from(collection(49_158).join("\n")) };
  const { name, buffer } = files.toSorted((a, b) => b.buffer.length - a.buffer.length)[0] ?? made;
  for (const copies of [1, 10]) {
    await page.evaluate(probes.holdFile, { name, text: `${buffer}\n`, copies });
    await page.evaluate(probes.watchStalls);
    const time = await page.evaluate(probes.dropFile, "No. 1");
    const stall = await page.evaluate(probes.longestStall);
    console.log(`Listing ${name} times ${copies}: ${time.toFixed(0)} ms, ${stall}`);
    await page.keyboard.press("Escape");
  }
}

/** @param {Page} page */
async function hardBoards(page) {
  const ends = files.flatMap(({ buffer }) => {
    const boards = String(buffer).match(/^[.\d]{81}/gm) ?? [];
    return [...boards.slice(0, 1), ...boards.slice(-1)];
  });
  await page.evaluate(probes.watchStalls);
  for (const board of new Set([MASTER, ...ends])) {
    await page.goto(`${site.url}#p=${board}`);
    await page.waitForTimeout(100);
    await rated(page);
    if (await page.getByText("No solution").count()) continue;
    await press(page, "Hint");
    await page.locator(".nudge, .decision").waitFor();
    await press(page, "Hint");
    await press(page, "Finish");
    await press(page, "Watch the solution");
    await page.locator(".steps").waitFor({ timeout: 120_000 });
  }
  const stall = await page.evaluate(probes.longestStall);
  console.log(`Rating, hinting, finishing and showing how: ${stall}`);
}

/** The boards that the files rate, the hardest first. */
function ratedBoards() {
  const lines = files.flatMap(({ buffer }) => [...String(buffer).matchAll(/^([.\d]{81})\s+(\d+\.\d)\s*$/gm)]);
  return lines.map((line) => ({ board: line[1], rating: Number(line[2]) })).toSorted((a, b) => b.rating - a.rating);
}

/** @param {Page} page Watch the solution, on about forty boards of each band of ratings that the files have. */
async function solutions(page) {
  for (const [from, to] of [
    [1, 6.9],
    [7, 7.9],
    [8, 8.9],
    [9, 9.9],
    [10, 11.9],
  ]) {
    const band = ratedBoards().filter(({ rating }) => from <= rating && rating <= to);
    const times = [];
    for (const { board } of band.filter((_, index) => index % Math.ceil(band.length / 40) === 0)) {
      await page.goto(`${site.url}#p=${board}`);
      await page.waitForTimeout(100);
      await rated(page);
      await press(page, "Menu");
      times.push(await page.evaluate(probes.timeShowHow));
    }
    if (times.length === 0) continue;
    const [median, slowest] = [percentile(times, 0.5), Math.max(...times).toFixed(1)];
    console.log(
      `Watch the solution, ${times.length} boards rated ${from} to ${to}: median ${median} ms, slowest ${slowest} ms`,
    );
  }
}

/** @param {Page} page Every hint of whole solves: of the twelve hardest boards that a file rates up to 9, if any does. */
async function hints(page) {
  const hardest = ratedBoards().filter(({ rating }) => rating <= 9);
  const times = [];
  for (const board of [MASTER, ...hardest.slice(0, 12).map(({ board }) => board)]) {
    await page.goto(`${site.url}#p=${board}`);
    await page.waitForTimeout(100);
    await rated(page);
    times.push(...(await page.evaluate(probes.timeHints)));
  }
  const [median, slowest] = [percentile(times, 0.5), Math.max(...times).toFixed(1)];
  console.log(`Hint, from the key to its card, ${times.length} hints: median ${median} ms, slowest ${slowest} ms`);
}

/** @param {Page} page */
async function drills(page) {
  const list = async () => {
    await press(page, "Learn");
    await press(page, "Practise a technique");
  };
  await list();
  const times = [];
  for (const name of await page.locator(".topics .label").allInnerTexts()) {
    await press(page, name);
    await page.locator(".study").waitFor();
    for (let round = 0; round < 10; round++) times.push(await page.evaluate(probes.timeNextDrill));
    await list();
  }
  const [median, slowest] = [percentile(times, 0.5), Math.max(...times).toFixed(1)];
  console.log(
    `A drill, from the press to its board, ${times.length} drills: median ${median} ms, slowest ${slowest} ms`,
  );
}

/** @param {Page} page */
async function memory(page) {
  const session = await page.context().newCDPSession(page);
  for (const [index, board] of collection(200).entries()) {
    await page.goto(`${site.url}#p=${board}`);
    await page.locator("[role=gridcell]:not([data-digit])").first().waitFor();
    await press(page, "Finish");
    await page.getByText("Finished in").waitFor();
    if (![20, 100, 200].includes(index + 1)) continue;
    await session.send("HeapProfiler.collectGarbage");
    const [heap, wasm] = [
      (await session.send("Runtime.getHeapUsage")).usedSize,
      await page.evaluate(probes.wasmMemory),
    ];
    const { nodes } = await session.send("Memory.getDOMCounters");
    console.log(
      `After ${index + 1} games: wasm ${(wasm / 1e6).toFixed(2)} MB, JS ${(heap / 1e6).toFixed(2)} MB, ${nodes} nodes`,
    );
  }
}

try {
  console.log(`Chromium ${browser.version()}`);
  await weight();
  await onFreshPage((page) => pictureWeight(page, site.root));
  const ofKinds = [newPuzzles, stubbornBoards];
  for (const measure of [keyPresses, largeFile, photo, hardBoards, hints, solutions, ...ofKinds, drills, memory]) {
    if (measure.name.match(process.env.ONLY ?? "")) await onFreshPage(measure);
  }
  if (firstVisit.name.match(process.env.ONLY ?? "")) await firstVisit(browser, site.url);
  if (manyGames.name.match(process.env.ONLY ?? "")) await manyGames(chromium, site.url);
} finally {
  await browser.close();
  site.close();
}
