// The main journeys, by WebDriver. Usage: node tests/webdriver/journeys.js firefox|webkit

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { EASY, EASY_SOLVED, edited, HARD, MASTER, MASTER_SOLVED, nearlySolved, spaced } from "../browser/boards.js";
import { serve } from "../browser/site.js";

const browser = process.argv[2];
const { launch } = await import(`./${browser}.js`);

const PATIENCE = 30_000;
let site;
let driver;

before(async () => {
  site = await serve();
  driver = await launch();
  mkdirSync("test-results", { recursive: true });
});

// The last screen of each journey, to look at when it has failed.
afterEach(async ({ name }) => {
  writeFileSync(`test-results/${browser} ${name}.png`, await screenshot());
});

after(async () => {
  await driver?.quit();
  site.close();
});

const board = () =>
  driver.executeScript(() =>
    Array.from(document.querySelectorAll("[role=gridcell]"), (it) => it.dataset.digit ?? 0).join(""),
  );
const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE);
const button = (name) => By.xpath(`//button[span="${name}"]`);
const press = (name) => find(button(name)).click();
const isTold = (text) => find(By.xpath(`//*[@role="status" or @role="alert"][contains(., "${text}")]`));

async function shows(expected) {
  await driver.wait(async () => (await board()) === expected, PATIENCE).catch(() => {});
  assert.equal(await board(), expected);
}

async function visit(puzzle) {
  await driver.get(`${site.url}#p=${puzzle}`);
  await shows(puzzle);
}

async function enter(cell, ...keys) {
  await find(By.css(`[data-cell="${cell}"]`)).click();
  await driver
    .actions()
    .sendKeys(...keys)
    .perform();
}

// WebKit hands over the last frame that it drew, which on a busy machine may show the board before this one.
async function screenshot() {
  for (let frame = 0; frame < 3; frame++) await driver.executeAsyncScript((drawn) => requestAnimationFrame(drawn));
  return Buffer.from(await driver.takeScreenshot(), "base64");
}

async function upload(name, contents) {
  const path = resolve("test-results", name);
  writeFileSync(path, contents);
  await find(By.css("input[type=file]")).sendKeys(path);
}

test("play", async () => {
  await visit(nearlySolved(3));
  await enter(0, "9", Key.BACK_SPACE, EASY_SOLVED[0], Key.ARROW_RIGHT, EASY_SOLVED[1], Key.ARROW_RIGHT);
  await press(EASY_SOLVED[2]);
  await shows(EASY_SOLVED);
  await isTold("Solved in");
});

test("upload", async () => {
  await visit(MASTER);
  await upload("board.txt", spaced(HARD));
  await shows(HARD);
  await upload("bad.txt", spaced(EASY).slice(0, -18));
  await isTold("8 rows");
  await shows(HARD);
});

test("resume", async () => {
  await visit(EASY);
  await enter(0, "4");
  await enter(2, "9");
  await driver.navigate().refresh();
  await shows(edited(EASY, { 0: 4, 2: 9 }));
  await press("Undo");
  await shows(edited(EASY, { 0: 4 }));
});

test("finish", async () => {
  await visit(MASTER);
  await press("Finish");
  await shows(MASTER_SOLVED);
  await isTold("by logic");
  await press("Undo");
  await shows(MASTER);
});

test("picture", async () => {
  await visit(HARD);
  const picture = await screenshot();
  await visit(MASTER);
  await upload("screenshot.png", picture);
  await isTold("One solution");
  await press("Play");
  await find(button("Hint"));
  await shows(HARD);
});

if (browser === "firefox") {
  test("picture, while resisting fingerprinting", async () => {
    await driver.quit();
    driver = await launch({ resistFingerprinting: true });
    await visit(HARD);
    await upload("screenshot.png", await screenshot());
    await isTold("resist fingerprinting");
  });
}
