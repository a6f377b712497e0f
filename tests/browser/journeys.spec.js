import { EASY, EASY_SOLVED, EMPTY, edited, HARD, HARD_SOLVED, spaced } from "./boards.js";
import { expect, test } from "./player.js";

test("a first visit lands on a playable board", async ({ player }) => {
  await player.visit();
  await expect(player.dialog).toBeHidden();
  await player.page.keyboard.press("6");
  await player.shows(edited(EMPTY, { 0: 6 }), "player");
});

test("a game is played to a win by keyboard, mouse and keypad", async ({ player }) => {
  await player.visit(EASY);
  await player.enter(1, 5, "Backspace");
  await expect(player.cell(1)).toHaveAttribute("data-digit", "7");
  await player.page.keyboard.press("ArrowLeft");
  await player.press("7");
  await expect(player.page.locator("[aria-invalid=true]")).toHaveCount(2);
  await player.press("Erase");
  await player.press("Notes", "Options for notes");
  await player.dialog.getByRole("switch", { name: "Possible values" }).click();
  await player.press("Close", "Notes");
  await expect(player.page.getByText("Possible values in r1c1: 4")).toBeVisible();
  await player.fill(EASY_SOLVED);
  await player.isTold(/Solved in \d+:\d\d, with no hints/);
  await player.press("Menu", "Statistics");
  await expect(player.dialog).toContainText("You have won 1 game");
});

test("restart and rotate can be undone", async ({ player }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.press("Menu", "More tools", "Rotate");
  await player.shows([...edited(EASY, { 0: 4 })].reverse().join(""));
  await player.press("Menu", "Restart");
  await player.shows(EMPTY, "player");
  await player.press("Undo", "Undo");
  await player.shows(edited(EASY, { 0: 4 }));
});

test("a board is uploaded, and its download opens with the progress kept", async ({ player }) => {
  await player.visit();
  await player.upload("board.txt", spaced(HARD));
  await player.shows(HARD, "given");
  await player.enter(3, 1);
  const save = await player.download("Menu", "Save to file");
  expect(save).toMatch(/^7 3 -0 -1 -0 -0 8 2 -0/);
  await player.visit(EASY);
  await player.upload("save.txt", save.replace("-0", "-6"));
  await player.press("Open that as a second game");
  await player.shows(edited(EMPTY, { 2: 6, 3: 1 }), "player");
});

test("a board opens by drop and by paste", async ({ player }) => {
  await player.visit();
  await player.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, spaced(HARD));
  await player.shows(HARD, "given");
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), EASY);
  await player.page.keyboard.press("ControlOrMeta+V");
  await player.shows(EASY, "given");
});

test("a closed game resumes with its notes, history and clock", async ({ player }) => {
  await player.visit(HARD);
  await expect(player.page.getByRole("timer")).toHaveText(/0:0[2-9]|0:[1-5]\d/);
  await player.enter(2, 6);
  await player.enter(3, "Shift+Digit1");
  await player.enter(4, 4, "ControlOrMeta+Z");
  await player.page.close();
  const later = await player.newTab();
  await expect(later.page.getByRole("timer")).not.toHaveText(/0:0[01]/, { timeout: 500 });
  await expect(later.cell(3)).toHaveAccessibleName("row 1, column 4, empty, notes 1");
  await later.press("Redo");
  await later.shows(edited(HARD, { 2: 6, 4: 4 }));
  await later.press("Undo", "Undo", "Undo");
  await later.shows(HARD);
});

test("finish replaces a wrong entry, in its own colour, and one undo takes it back", async ({ player }) => {
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.enter(3, 9);
  await player.press("Finish");
  await player.shows(HARD_SOLVED);
  await player.isTold(/^Finished in .* ms\d+ cells by logic, 0 by search\.1 of your digits was wrong.* 9 in r1c4/);
  await expect(player.cell(3).locator(".replaced")).toHaveText("9");
  const colour = (index) =>
    player
      .cell(index)
      .locator(".digit")
      .evaluate((digit) => getComputedStyle(digit).color);
  expect(new Set(await Promise.all([0, 2, 3].map(colour))).size).toBe(3);
  await player.press("Undo");
  await player.shows(edited(HARD, { 2: 6, 3: 9 }));
});

test("finish says when a board has several solutions, or none", async ({ player }) => {
  await player.visit(EMPTY);
  await player.enter(40, 7);
  await player.press("Finish");
  await player.isTold("several solutions; this is one of them");
  await expect(player.cell(40)).toHaveAttribute("data-origin", "player");
  await player.visit(edited(HARD, { 2: 1 }));
  await player.press("Finish");
  await player.isTold("no solution", "alert");
  await player.shows(edited(HARD, { 2: 1 }));
});

test("a bad file is refused by line, and the game is untouched", async ({ player }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.upload("bad.txt", spaced(HARD).replace("0 0 2 0 0 0 0 0 1", "0 0 2 0 0 0 0 1"));
  await player.isTold(/line 3.*8 cells/is, "alert");
  await player.shows(edited(EASY, { 0: 4 }));
});

test.describe("without its worker", () => {
  test.use({ serviceWorkers: "block" });
  for (const file of ["worker-loader.js", "worker_bg.wasm"]) {
    test(`the page plays on and says so, when ${file} is missing`, async ({ player, context }) => {
      await context.route(`**/${file}`, (route) => route.abort());
      await player.visit(EASY);
      await player.enter(0, 4);
      await player.press("Finish");
      await player.isTold("could not be loaded", "alert");
      await context.unrouteAll();
      await player.press("Finish");
      await player.shows(EASY_SOLVED);
    });
  }
});
