import { EASY, EMPTY, edited, HARD, MASTER } from "./boards.js";
import { expect, test } from "./player.js";

test("notes of both kinds go in several cells, and a slip does not cost them", async ({ player, page }) => {
  await player.visit(HARD);
  await player.cell(3).hover();
  await page.mouse.down();
  await player.cell(4).hover();
  await page.mouse.up();
  for (const key of ["Shift+ArrowRight", "n", "1", "c", "4", "5", "c"]) await page.keyboard.press(key);
  for (const cell of [3, 4, 5]) await expect(player.cell(cell)).toHaveAccessibleName(/notes 1, centre notes 4 and 5$/);
  await player.enter(2, 5);
  await expect(player.cell(4)).toHaveAccessibleName(/notes 1, centre notes 4$/);
  await page.keyboard.press("6");
  await expect(player.cell(4)).toHaveAccessibleName(/notes 1, centre notes 4 and 5$/);
});

test("a cell is coloured, and a guess goes back to its checkpoint", async ({ player }) => {
  await player.visit(HARD);
  await player.cell(2).click();
  await player.press("Notes", "Colour", "2, green", "Notes", "Menu", "Set checkpoint");
  await player.enter(2, 1);
  await player.enter(3, 5);
  await player.press("Back to checkpoint");
  await player.shows(HARD);
  await expect(player.cell(2)).toHaveAccessibleName(/green/);
  await player.press("Undo");
  await player.shows(edited(HARD, { 2: 1, 3: 5 }));
});

test("the keypad counts the digits that are left", async ({ player }) => {
  await player.visit(EMPTY);
  await player.press("5");
  await expect(player.button("5")).toHaveAccessibleDescription("8 left");
});

test("AZERTY, QWERTZ and the number pad all work", async ({ player, page, context }) => {
  await player.visit(EMPTY);
  const session = await context.newCDPSession(page);
  const [control, shift] = [2, 8];
  const press = (code, key, modifiers = 0) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, modifiers });
  const digits = [
    ["Digit2", "é"],
    ["Digit3", "3", shift],
    ["Numpad4", "4"],
  ];
  for (const digit of digits) {
    await press(...digit);
    await page.keyboard.press("ArrowRight");
  }
  await press("Digit7", "/", shift);
  await expect(player.cell(3)).toHaveAccessibleName(/notes 7/);
  await press("KeyY", "z", control);
  await press("KeyW", "z", control);
  await player.shows(edited(EMPTY, { 0: 2, 1: 3 }));
  await press("KeyZ", "y", control);
  await player.shows(edited(EMPTY, { 0: 2, 1: 3, 2: 4 }));
  await press("KeyM", "?", shift);
  await expect(player.dialog).toContainText("Fill the grid");
});

test("keys do not reach the board from a text field", async ({ player, page }) => {
  await player.visit(EASY);
  await player.press("Open");
  await player.dialog.getByRole("textbox").pressSequentially("4hn?");
  await expect(player.dialog.getByRole("textbox")).toHaveValue("4hn?");
  await page.keyboard.press("Escape");
  await player.shows(EASY);
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "false");
});

test("pause hides the board and stops the clock, which can be hidden too", async ({ player, page }) => {
  await page.clock.install();
  await player.visit(EASY);
  await player.press("Pause");
  await player.shows(EMPTY);
  await page.clock.runFor("01:00");
  await player.press("Resume");
  await page.clock.runFor("00:20");
  await expect(page.getByRole("timer")).toHaveText(/^0:[2-5]\d$/);
  await player.set("Show the clock");
  await expect(page.getByRole("timer")).toHaveText("");
});

test("the clock stands still while the tab is hidden", async ({ player, page }) => {
  await page.clock.install();
  await player.visit(EASY);
  const become = (value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.evaluate(become, "hidden");
  await page.clock.runFor("01:00");
  await page.evaluate(become, "visible");
  await page.clock.runFor("00:20");
  await expect(page.getByRole("timer")).toHaveText(/^0:[2-5]\d$/);
});

test("a pause outlasts a reload, and Games does not show the board", async ({ player, page }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.press("Pause");
  await player.reload();
  await player.press("Menu", "More tools");
  await expect(player.button("Edit the givens")).toBeDisabled();
  await player.press("Close", "Games");
  await expect(page.locator(".preview text")).toHaveText(["", ""]);
  await player.press("Close");
  await player.shows(EMPTY);
  await player.press("Resume");
  await player.shows(edited(EASY, { 0: 4 }));
});

test("an hour's sleep adds nothing to the clock", async ({ player, page }) => {
  await page.clock.install();
  await player.visit(EASY);
  await page.clock.fastForward("01:00:00");
  await page.clock.runFor("00:10");
  await expect(page.getByRole("timer")).toHaveText(/^0:[1-5]\d$/);
});

test("arrows move the cursor after a click on the blank panel", async ({ player, page }) => {
  await player.visit(EMPTY);
  const { width, height } = await page.locator(".panel").boundingBox();
  await page.locator(".panel").click({ position: { x: width / 2, y: height - 10 } });
  await page.keyboard.press("ArrowDown");
  await expect(player.cell(9)).toBeFocused();
});

test("Enter that is held down turns pages, and never slides on to Apply", async ({ player, page }) => {
  const hold = async (name) => {
    await player.button(name).focus();
    for (let repeat = 0; repeat < 40; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  };
  await player.visit(MASTER);
  await player.press("Menu", "More tools", "List every step");
  await hold("Next step");
  await player.isTold(/[1-4]\d of \d+/);
  await page
    .getByRole("button", { name: /^Alternating inference chain/ })
    .first()
    .click();
  await hold("Link by link");
  await player.isTold(/Link (\d+) of \1/);
  await hold("Whole step");
  await expect(player.button("Undo")).toBeDisabled();
});

test("Ctrl and a click takes a cell out of the selection", async ({ player, page }) => {
  await player.visit(EMPTY);
  await page.keyboard.press("Shift+End");
  await player.cell(8).click({ modifiers: ["ControlOrMeta"] });
  await player.cell(3).click({ modifiers: ["ControlOrMeta"] });
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(7);
});

test("Ctrl + S saves the position to a file", async ({ player, page }) => {
  await player.visit(EASY);
  const [download] = await Promise.all([page.waitForEvent("download"), player.enter(0, 4, "Control+s")]);
  expect(download.suggestedFilename()).toBe("Shared puzzle.txt");
});

test("with sound on, a digit plays a note", async ({ player, page }) => {
  await player.visit(EASY);
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (when) {
      window.pitches.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await player.enter(0, 4);
  await player.set("Sound");
  await player.set("Vibration");
  await player.enter(2, 9);
  await expect.poll(() => page.evaluate(() => window.pitches)).toEqual([523]);
});
