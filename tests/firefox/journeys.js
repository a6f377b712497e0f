// The main journeys in Firefox, by WebDriver.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { Builder, By, Key, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { EASY, EASY_SOLVED, edited, HARD, MASTER, MASTER_SOLVED, nearlySolved, spaced } from "../browser/boards.js";
import { serve } from "../browser/site.js";

const PATIENCE = 30_000;
let site;
let driver;

function launch(resistFingerprinting) {
  // With both paths given, Selenium downloads nothing.
  const service = new firefox.ServiceBuilder(execFileSync("which", ["geckodriver"], { encoding: "utf8" }).trim());
  const options = new firefox.Options().setBinary(process.env.FIREFOX).addArguments("-headless");
  options.setPreference("privacy.resistFingerprinting", resistFingerprinting);
  return new Builder().forBrowser("firefox").setFirefoxService(service).setFirefoxOptions(options).build();
}

before(async () => {
  site = await serve();
  driver = await launch(false);
  mkdirSync("test-results", { recursive: true });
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
const press = (name) => find(By.xpath(`//button[span="${name}"]`)).click();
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
  writeFileSync("test-results/firefox.png", await driver.takeScreenshot(), "base64");
  await press("Undo");
  await shows(MASTER);
});

test("picture", async () => {
  await visit(HARD);
  const screenshot = Buffer.from(await driver.takeScreenshot(), "base64");
  await visit(MASTER);
  await upload("screenshot.png", screenshot);
  await isTold("One solution");
  await press("Play");
  await shows(HARD);
});

test("picture, while resisting fingerprinting", async () => {
  await driver.quit();
  driver = await launch(true);
  await visit(HARD);
  await upload("screenshot.png", Buffer.from(await driver.takeScreenshot(), "base64"));
  await isTold("resist fingerprinting");
});
