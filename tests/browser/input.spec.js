import { EASY, EMPTY, edited, HARD } from "./boards.js";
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
  await player.press("Menu", "Back to checkpoint");
  await player.shows(HARD);
  await expect(player.cell(2)).toHaveAccessibleName(/green/);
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
  await page.clock.fastForward("10:00");
  await player.press("Resume");
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("timer")).toHaveText(/^2:\d\d$/);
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
  await page.clock.fastForward("10:00");
  await page.evaluate(become, "visible");
  await page.clock.fastForward("01:00");
  await expect(page.getByRole("timer")).toHaveText(/^1:\d\d$/);
});

test("with all candidates shown, a digit is drawn at once and its peers follow", async ({ player, page }) => {
  await player.visit(HARD);
  await page.getByRole("switch", { name: "Candidates" }).click();
  await player.cell(2).click();
  const digitsBeforeAnyFrame = async (codes) => {
    const digits = [];
    for (const code of codes) {
      dispatchEvent(new KeyboardEvent("keydown", { code }));
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      digits.push(document.querySelector('[data-cell="2"]').dataset.digit ?? "");
    }
    return digits;
  };
  expect(await page.evaluate(digitsBeforeAnyFrame, ["Digit5", "Digit0", "Digit6"])).toEqual(["5", "", "6"]);
  await expect(player.cell(3)).toHaveAccessibleName(/candidates 1, 4, 5 and 9$/);
  await player.press("Undo");
  await expect(player.cell(2)).toHaveAccessibleName(/empty, candidates 1, 5 and 6$/);
});
