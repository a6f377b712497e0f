import { readFileSync } from "node:fs";
import { collection, EASY, EASY_SOLVED, EMPTY, edited, HARD, HARD_SOLVED, nearlySolved } from "./boards.js";
import { expect, Player, test } from "./player.js";

const gameKeys = async (player) => Object.keys(await player.stored()).filter((key) => key.includes(":game:"));

const withoutDatabase = (page) =>
  page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));

function fillStore() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
}

/** Both tabs press a key at the same instant, and stay busy until each has, so neither can hear of the other first. */
async function race(moves) {
  for (const [tab, cell] of moves) await tab.cell(cell).click();
  const press = async ([at, code]) => {
    while (Date.now() < at);
    dispatchEvent(new KeyboardEvent("keydown", { code }));
  };
  const at = Date.now() + 1500;
  await Promise.all(moves.map(([tab, , digit]) => tab.page.evaluate(press, [at, `Digit${digit}`])));
}

test("games are listed newest first, and can be resumed, renamed, deleted and undeleted", async ({ player }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.visit(EMPTY);
  await player.press("Games");
  await expect(player.dialog.getByRole("listitem")).toHaveText([/1 of 53 filled/, /1 of 44 filled/]);
  await player.button("Rename Shared puzzle").last().click();
  await player.page.keyboard.type("Never mind");
  await player.press("Cancel");
  await player.button("Rename Shared puzzle").last().click();
  await player.page.keyboard.type("Sunday 5h", { delay: 200 });
  await player.page.keyboard.press("Enter");
  await player.press("Delete Sunday 5h");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(1);
  await player.press("Undo delete");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(2);
  await player.reload();
  await player.shows(EMPTY);
  await player.press("Games");
  await player.dialog.getByRole("button", { name: /^Sunday 5h/ }).click();
  await player.shows(edited(EASY, { 0: 4 }));
});

test("a move and the settings outlast a tab that is killed", async ({ player, context }) => {
  await player.visit(HARD);
  await player.set("Dark");
  await player.enter(2, 6);
  await player.shows(edited(HARD, { 2: 6 }));
  const crashed = player.page.waitForEvent("crash");
  (await context.newCDPSession(player.page)).send("Page.crash").catch(() => {});
  await crashed;
  const later = await player.newTab();
  await later.shows(edited(HARD, { 2: 6 }));
  await expect(later.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("two tabs follow each other, and moves made at once are merged", async ({ player }) => {
  const other = await (await player.visit(HARD)).newTab(HARD);
  await player.enter(2, 6);
  await other.shows(edited(HARD, { 2: 6 }));
  await other.press("Undo");
  await player.shows(HARD);
  await race([
    [player, 3, 1],
    [other, 4, 4],
  ]);
  for (const tab of [player, other, await player.newTab()]) await tab.shows(edited(HARD, { 3: 1, 4: 4 }));
});

test("two digits put in one cell at once both survive, one as a copy", async ({ player }) => {
  const other = await (await player.visit(HARD)).newTab(HARD);
  await race([
    [player, 2, 1],
    [other, 2, 5],
  ]);
  await player.isTold("as a copy", "alert");
  await player.press("Show the games");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(2);
  expect((await player.dialog.locator(".preview .player").allTextContents()).sort()).toEqual(["1", "5"]);
});

test("two tabs on different games leave each other alone, also across a reload", async ({ player }) => {
  const other = await (await player.visit(HARD)).newTab(EASY);
  await player.enter(2, 6);
  await other.enter(0, 4);
  await player.reload();
  await player.shows(edited(HARD, { 2: 6 }));
  await other.shows(edited(EASY, { 0: 4 }));
});

const HARMS = {
  "cut short": (raw) => raw.slice(0, 120),
  "of wrong types": (raw) => JSON.stringify({ ...JSON.parse(raw), moves: 7, puzzle: null, theme: 1 }),
  "from a newer version": (raw) => JSON.stringify({ ...JSON.parse(raw), version: 99 }),
};
for (const [name, harm] of Object.entries(HARMS)) {
  test(`records ${name} are reported and kept, and other games open`, async ({ player, page }) => {
    await withoutDatabase(page);
    await player.visit(EASY);
    await player.enter(0, 4);
    await player.set("Dark");
    await page.goto(`${player.url}manifest.webmanifest`);
    const records = Object.entries(await player.stored());
    const harmed = Object.fromEntries(records.map(([key, raw]) => [key, harm(raw)]));
    const planted = { ...harmed, "another-site": "not JSON" };
    await page.evaluate((values) => Object.assign(localStorage, values), planted);

    await player.visit(HARD);
    await player.enter(2, 6);
    await player.isTold("3 saved records could not be read", "alert");
    expect(Object.values(harmed)).toContain(await player.download("Download the record"));
    await player.visit(EASY);
    await player.enter(2, 9);
    await player.set("Light");
    await player.visit(HARD);
    await player.shows(edited(HARD, { 2: 6 }));
    expect(await player.stored()).toMatchObject(planted);
  });
}

test("with the store full, moves and settings go to the database, and other tabs follow", async ({ player, page }) => {
  const other = await (await player.visit(HARD)).newTab(HARD);
  await player.enter(2, 6);
  await page.evaluate(fillStore);
  await player.enter(3, 1);
  await player.set("Dark");
  await other.shows(edited(HARD, { 2: 6, 3: 1 }));
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByText("not being saved")).toBeHidden();
  const later = await player.newTab();
  await later.shows(edited(HARD, { 2: 6, 3: 1 }));
  await expect(later.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a won game moves to the database, and is still listed, counted, backed up and opened", async ({ player }) => {
  await player.visit(nearlySolved(2));
  await player.fill(EASY_SOLVED);
  await player.visit(HARD);
  await expect.poll(() => gameKeys(player)).toEqual([]);
  await player.reload();
  await player.press("Menu", "Statistics");
  await expect(player.dialog).toContainText("You have won 1 game.");
  await player.press("Close");
  expect(JSON.parse(await player.download("Games", "Back up all games")).games).toHaveLength(1);
  await (await player.newTab(nearlySolved(2))).shows(EASY_SOLVED);
});

test("with no database and the store full, play goes on under a notice until there is room", async ({
  player,
  page,
}) => {
  await withoutDatabase(page);
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.isRated();
  await page.evaluate(fillStore);
  await player.enter(3, 1);
  await player.enter(4, 4);
  await player.isTold("not being saved: the browser's storage is full", "alert");
  expect(await player.download("Download this game")).toContain("7 3 -6 -1 -4");
  expect(await gameKeys(player)).toHaveLength(1);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByText("not being saved")).toBeHidden();
  await (await player.newTab()).shows(edited(HARD, { 2: 6, 3: 1, 4: 4 }));
});

test("with storage blocked, a game can still be played and finished", async ({ player, page }) => {
  await withoutDatabase(page);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.isTold("not being saved: the browser blocks storage", "alert");
  await player.press("Finish");
  await player.shows(HARD_SOLVED);
});

test("a backup comes back in another browser, without duplicates", async ({ player, browser }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.visit(HARD);
  await player.enter(2, 6);
  const backup = await player.download("Games", "Back up all games");
  const other = await new Player(await browser.newPage(), player.url).visit(HARD);
  await other.enter(3, 1);
  await other.upload("backup.json", backup);
  await other.isTold("Restored 2 games.");
  await other.upload("backup.json", backup);
  await other.isTold("No games were restored. 2 games were already here.");
  await expect(other.dialog.getByRole("listitem")).toHaveCount(3);
  await other.page.close();
});

test("with a thousand games stored, a move writes only its own", async ({ player, page }) => {
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.isRated();
  await page.evaluate(
    ([key]) => {
      const record = JSON.parse(localStorage[key]);
      for (let attempt = 1; attempt < 1000; attempt++) {
        localStorage[key.replace(":0:", `:${attempt}:`)] = JSON.stringify({ ...record, attempt });
      }
    },
    await gameKeys(player),
  );
  await player.reload();
  await player.press("Games");
  await expect(player.dialog).toContainText("of 1,000");
  await player.press("Close");
  // A hundred games in progress stay, and the rest move to the database.
  await expect.poll(async () => (await gameKeys(player)).length, { timeout: 60_000 }).toBeLessThan(102);
  const before = await player.stored();
  await player.enter(3, 1);
  const written = Object.entries(await player.stored()).filter(
    ([key, value]) => before[key] !== value && !key.includes(":current:"),
  );
  expect(written.map(([key]) => key)).toEqual([expect.stringMatching(/^nonet:3:puzzle:\d+:0:game:/)]);
});

test("what format version 1 stored still opens", async ({ player, page }) => {
  await page.goto(`${player.url}manifest.webmanifest`);
  const frozen = JSON.parse(readFileSync("tests/fixtures/saves/v1.json", "utf8"));
  await page.evaluate((values) => Object.assign(localStorage, values), frozen);
  await player.visit();
  await player.shows(edited(HARD, { 2: 6 }));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.press("Games");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(3);
});

test("leaving the page with unsaved moves asks first", async ({ player, page }) => {
  await withoutDatabase(page);
  await player.visit(HARD);
  await page.evaluate(fillStore);
  await player.enter(2, 6);
  await player.isTold("not being saved");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
});

test("a double click deletes one game, which can be brought back after a reload", async ({ player }) => {
  for (const board of collection(30)) {
    await player.visit(board);
    await player.enter(board.indexOf("0"), "Shift+Digit1");
  }
  await player.press("Games");
  await player.button("Delete Shared puzzle").nth(1).dblclick({ delay: 40 });
  await expect(player.dialog).toContainText("of 29");
  await player.reload();
  await player.press("Games", "Recently deleted");
  await player.dialog.getByRole("button", { name: /^Shared puzzle/ }).click();
  await player.press("Your games");
  await expect(player.dialog).toContainText("of 30");
});

test("the browser is asked to keep the games at the first win, and not before", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => void window.asked++;
  });
  await player.visit(nearlySolved(2));
  await player.fill(EASY_SOLVED, 1);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await player.fill(EASY_SOLVED);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("without IndexedDB a game is saved as ever", async ({ player, page }) => {
  await withoutDatabase(page);
  await player.visit(HARD);
  await player.enter(2, 6);
  await page.waitForTimeout(600);
  await player.reload();
  await player.shows(edited(HARD, { 2: 6 }));
});

test("what format version 2 stored still opens", async ({ player, page }) => {
  await page.goto(`${player.url}manifest.webmanifest`);
  const frozen = JSON.parse(readFileSync("tests/fixtures/saves/v2.json", "utf8"));
  await page.evaluate((values) => Object.assign(localStorage, values), frozen);
  await player.visit();
  await player.press("Resume");
  await player.shows(edited(HARD, { 2: 6 }));
  await player.press("Games");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(3);
});
