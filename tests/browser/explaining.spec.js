import { EASY, EASY_SOLVED, EMPTY, edited, HARD, HARD_SOLVED, MASTER, nearlySolved } from "./boards.js";
import { expect, test } from "./player.js";

test("a hint unfolds in three presses, without moving the board", async ({ player, page }) => {
  await player.visit(EASY);
  const place = await page.getByRole("grid").boundingBox();
  await player.press("Hint");
  await player.isTold(/One place in a|The last empty cell/);
  await expect(page.locator(".placed")).toHaveCount(0);
  await expect(page.locator(".columns")).toBeVisible();
  await player.press("Hint");
  await expect(page.locator(".placed")).toHaveCount(1);
  await page.getByText("How it works").click();
  expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  await player.shows(EASY);
  await player.press("Hint");
  await expect(page.locator("[data-origin=player]")).toHaveCount(1);
  const entries = [...(await player.board("player"))];
  expect(entries.every((digit, cell) => digit === "0" || digit === EASY_SOLVED[cell])).toBe(true);
});

test("the focus follows the cursor to a hint's digit", async ({ player, page }) => {
  await player.visit(HARD);
  await player.enter(0, "h", "h", "h");
  await expect(page.locator("[data-origin=player]")).toBeFocused();
});

test("a wrong entry is pointed out first, with a way back", async ({ player }) => {
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.enter(3, 9);
  await player.enter(4, 4, "h");
  await player.isTold("The digit in r1c4 is wrong");
  await player.press("Undo back to there");
  await player.shows(edited(HARD, { 2: 6 }));
});

test("striking a true candidate is reported as a mistake", async ({ player, page }) => {
  await player.visit(HARD);
  await player.press("Notes", "Options for notes");
  await page.getByRole("switch", { name: "Automatic candidates" }).click();
  await player.press("Close", "Notes");
  await expect(player.cell(2)).toHaveAccessibleName(/candidates 1, 5 and 6/);
  await player.enter(2, "Shift+Digit6");
  await expect(player.cell(2)).toHaveAccessibleName(/candidates 1 and 5$/);
  await player.press("Hint");
  await player.isTold("crossed out in r1c3");
});

test("on a board with several solutions a hint asks for a choice", async ({ player }) => {
  await player.visit(EMPTY);
  await player.press("Hint");
  await player.isTold("A choice is needed");
  await player.press("Take 3");
  await player.shows(edited(EMPTY, { 0: 3 }));
});

test("show how walks the solution, and a chain goes link by link", async ({ player, page }) => {
  await player.visit(MASTER);
  await player.press("Finish", "Watch the solution");
  await player.shows(MASTER);
  await player.press("Play");
  await expect(page.locator("[data-origin=solver]").first()).toBeVisible();
  await player.press("Stop");
  await page.getByRole("button", { name: /chain/i }).first().click();
  await expect(page.locator(".overlay > path").nth(2)).toBeAttached();
  await player.press("Link by link", "Next link");
  await player.isTold(/Link 2 of \d+/);
  await player.press("Close the explanation");
  await expect(page.locator("[data-digit]")).toHaveCount(81);
});

test("every step of a position is listed, and one can be applied", async ({ player, page }) => {
  await player.visit(MASTER);
  await player.press("Menu", "More tools", "List every step");
  await page
    .getByRole("button", { name: /Pointing/ })
    .first()
    .click();
  await expect(page.locator(".removed").first()).toBeVisible();
  await player.press("Apply");
  await player.isTold("Ruled out");
});

test("the last few singles can be filled in, as the player's win", async ({ player }) => {
  await player.visit(nearlySolved(13));
  await expect(player.button("Fill them in")).toBeHidden();
  await player.fill(EASY_SOLVED, 4);
  await player.press("Fill them in");
  await player.isTold("Solved in");
  await expect(player.page.locator("[data-origin=solver]")).toHaveCount(0);
});

test("check finds no fault in right entries", async ({ player }) => {
  await player.visit(HARD);
  await player.fill(HARD_SOLVED, 5);
  await player.press("Menu", "Check");
  await player.isTold("No mistakes so far, and 48 cells to go");
});

test("new makes a puzzle of each level", async ({ player, page }) => {
  await player.visit();
  for (const level of ["Master", "Expert", "Hard", "Medium", "Easy"]) {
    await player.press("New");
    await player.dialog.getByRole("button", { name: new RegExp(`^${level} `) }).click();
    await expect(page.locator(".caption")).toHaveText(`${level} puzzle`);
    await expect(page.locator("header .level")).toHaveText(level);
  }
  await player.press("Menu", "More tools");
  await page.getByText("How hard is this puzzle?").click();
  await expect(page.getByText(/Hardest step: .* rated 1\./)).toBeVisible();
});

test("a date has the same daily puzzle in every time zone", async ({ player, browser }) => {
  const boards = [];
  const firstOfMarch = { "Pacific/Auckland": "2030-02-28T20:00:00Z", "America/Los_Angeles": "2030-03-02T07:00:00Z" };
  for (const [timezoneId, time] of Object.entries(firstOfMarch)) {
    const other = new player.constructor(await browser.newPage({ timezoneId }), player.url);
    await other.page.clock.setFixedTime(time);
    await (await other.visit()).press("New", "Today's Medium puzzle");
    await expect(other.page.locator(".caption")).toContainText("Daily, 1 March 2030");
    boards.push(await other.board());
    await other.page.close();
  }
  expect(boards[0]).toBe(boards[1]);
});

test.describe("while the worker is slow", () => {
  test.use({ serviceWorkers: "block" });
  test("a job can be cancelled while it runs, and never lands", async ({ player, page, context }) => {
    // The worker spins at its first report of progress, so the job is in mid-run however fast the machine is.
    const spin = "{ const post = postMessage; postMessage = (it) => { post(it); while (typeof it === 'number'); }; }";
    await context.route("**/worker-loader.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: spin + (await response.text()) });
    });
    await player.visit(MASTER);
    await player.isRated();
    await player.press("Menu", "Watch the solution");
    await expect(page.getByRole("progressbar")).toHaveAttribute("value", /[1-9]/);
    const workers = page.workers().length;
    await player.press("Cancel");
    await expect.poll(() => page.workers().length, "the busy worker is ended").toBe(workers - 1);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await player.shows(MASTER);
    await player.press("Menu", "Check");
    await player.isTold("56 cells to go");
  });
});
