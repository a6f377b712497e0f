import { EASY_SOLVED, EMPTY, edited, HARD, HARD_SOLVED, MASTER, nearlySolved } from "./boards.js";
import { expect, test } from "./player.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

const middle = async (cell) => {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

for (const size of [
  "320x568",
  "360x640",
  "375x553",
  "390x664",
  "390x844",
  "667x331",
  "844x390",
  "768x1024",
  "1280x720",
]) {
  test(`at ${size} all that play needs is in view, with keys of 44 px`, async ({ player, page }) => {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await player.visit(HARD);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    for (const button of await page.getByRole("button").all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
      const box = await button.boundingBox();
      expect(Math.min(box.width, box.height), await button.innerText()).toBeGreaterThanOrEqual(44);
    }
    await player.press("Notes", "Menu", "Set checkpoint", "Dismiss");
    const cut = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
    expect(await page.locator("header, .level, .strip").evaluateAll(cut)).toEqual([]);
    await expect(player.button("Options for notes")).toBeInViewport({ ratio: 1 });
    const [place, hint] = [await page.getByRole("grid").boundingBox(), await player.button("Hint").boundingBox()];
    await player.press("Hint");
    await expect(page.locator(".nudge")).toBeInViewport({ ratio: 1 });
    await player.press("Show me");
    // On the shortest phone the card needs the toolbar's room.
    if (height !== 553) expect(await player.button("Hint").boundingBox()).toEqual(hint);
    await expect(player.button("9")).toBeInViewport({ ratio: 1 });
    await expect(player.button("Apply")).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    const overflow = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
    expect(await page.evaluate(overflow)).toEqual([width, height]);
  });
}

test("taps play cell first and digit first, with no field to raise a keyboard", async ({ player, page }) => {
  await player.visit(HARD);
  await player.cell(3).tap();
  await player.button("1").tap();
  await player.set("Digit first");
  await player.button("5").tap();
  await player.cell(5).tap();
  await player.cell(17).tap();
  await player.shows(edited(HARD, { 3: 1, 5: 5, 17: 5 }));
  await expect(page.locator("input:visible, textarea, [contenteditable]")).toHaveCount(0);
});

test("a finger drags a selection", async ({ player, page, context }) => {
  await player.visit(EMPTY);
  const session = await context.newCDPSession(page);
  for (const cell of [10, 11, 12]) {
    const touchPoints = [await middle(player.cell(cell))];
    await session.send("Input.dispatchTouchEvent", { type: cell === 10 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
});

test("a double tap does not zoom; a pinch does, and writes nothing", async ({ player, page, context }) => {
  await player.visit(EMPTY);
  const session = await context.newCDPSession(page);
  const scale = () => page.evaluate(() => visualViewport.scale);
  const { x, y } = await middle(player.cell(40));
  await session.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
  await player.set("Digit first");
  expect(await scale()).toBe(1);
  await player.button("5").tap();
  for (let reach = 20; reach <= 140; reach += 10) {
    const touchPoints = [-1, 1].map((side, id) => ({ x: x + side * reach, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: reach === 20 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(scale).toBeGreaterThan(1.5);
  await player.shows(EMPTY);
});

test("the page keeps clear of a notch", async ({ player, page, context }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const insets = { left: 47, right: 47, bottom: 21 };
  await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await player.visit(HARD);
  const [board, keypad] = [await page.getByRole("grid").boundingBox(), await page.locator(".keypad").boundingBox()];
  expect(board.x).toBeGreaterThanOrEqual(47);
  expect(board.y + board.height).toBeLessThanOrEqual(390 - 21);
  expect(keypad.x + keypad.width).toBeLessThanOrEqual(844 - 47);
});

test("on a phone of 375x553 the board takes the whole width", async ({ player, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await player.visit(HARD);
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(345);
});

for (const size of ["375x553", "360x640", "390x664", "390x844"]) {
  test(`at ${size} no card has a button that is partly in view`, async ({ player, page }) => {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const areWhole = async (card) => {
      await expect(page.locator(card)).toBeVisible();
      for (const button of await page.locator(".panel").getByRole("button").all())
        await expect(button, await button.innerText()).toBeInViewport({ ratio: 0.99 });
    };
    await player.visit(HARD);
    await player.enter(2, 1, "h");
    await areWhole(".decision");
    await page.keyboard.press("Control+z");
    await player.press("Hint", "Show me");
    await areWhole(".guide");
    await player.press("Close the explanation", "Finish");
    await areWhole(".ending");
    await player.visit(nearlySolved(2));
    await player.fill(EASY_SOLVED);
    await areWhole(".win");
    await player.press("Open", "Type in a puzzle");
    await areWhole(".editor");
  });
}

test("on a tall phone the keys grow, and sit low", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.visit(HARD);
  const { y, height } = await player.button("9").boundingBox();
  expect(height).toBeGreaterThan(60);
  expect(y + height).toBeGreaterThan(760);
});

test("the second tap of a double tap lands on nothing that has just appeared", async ({ player, page }) => {
  const doubleTap = async (button) => {
    await button.scrollIntoViewIfNeeded();
    const { x, y } = await middle(button);
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await page.waitForTimeout(600);
  };
  await player.visit(nearlySolved(1));
  await doubleTap(player.button(EASY_SOLVED[0]));
  await player.isTold("Solved in");
  await expect(player.dialog).toBeHidden();

  await player.press("New");
  await doubleTap(player.dialog.getByRole("button", { name: /^Second wind/ }));
  await expect(player.button("Undo")).toBeDisabled();

  await player.visit(HARD);
  await player.enter(2, 1, "h");
  await doubleTap(player.button("Undo back to there"));
  await player.shows(HARD);
  await doubleTap(player.button("Finish"));
  await player.shows(HARD_SOLVED);
  await player.isTold("Finished in");
});

for (const height of [640, 664]) {
  test(`at a height of ${height} no button covers a step's text, and its list is in view`, async ({ player, page }) => {
    await page.setViewportSize({ width: height === 640 ? 360 : 390, height });
    await player.visit(MASTER);
    await player.press("Menu", "More tools", "List every step");
    await expect(page.locator(".steps button").nth(1)).toBeInViewport({ ratio: 1 });
    await page.locator(".steps button").last().click();
    const [controls, text] = [
      await page.locator(".controls").boundingBox(),
      await page.locator(".reading").boundingBox(),
    ];
    expect(text.y).toBeGreaterThanOrEqual(controls.y + controls.height);
    expect(text.height).toBeGreaterThan(100);
    await expect(page.locator(".reading")).toBeInViewport({ ratio: 1 });
  });
}

test("a message with an offer leaves Finish in view", async ({ player }) => {
  await player.visit();
  for (const name of ["Learn the rules", "Finish"]) await expect(player.button(name)).toBeInViewport({ ratio: 0.9 });
});

test("play has at most 22 controls beside the cells", async ({ player, page }) => {
  await player.visit(HARD);
  expect(await page.getByRole("button").count()).toBeLessThanOrEqual(22);
});

test("with text at 200% the way out of each stage stays on the screen", async ({ player, page }) => {
  await player.visit(HARD);
  await page.locator("html").evaluate((root) => root.style.setProperty("font-size", "200%"));
  for (const [path, names] of [
    [[], ["Menu", "Pause", "Finish", "Hint"]],
    [
      ["Open", "Type in a puzzle"],
      ["Menu", "Redo", "Cancel"],
    ],
    [
      ["Learn", "Mixed drill"],
      ["Menu", "Close the lesson"],
    ],
  ]) {
    await player.press(...path);
    for (const name of names) await expect(player.button(name)).toBeInViewport({ ratio: 0.9 });
  }
});

test("a win takes the keypad's place, and one press leads to the next puzzle", async ({ player, page }) => {
  await player.visit(nearlySolved(1));
  await player.isRated();
  await player.fill(EASY_SOLVED);
  await expect(page.locator(".keypad")).toBeHidden();
  for (const name of ["Review", "Share"]) await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  await player.press("Next Easy puzzle");
  await expect(page.locator(".caption")).toHaveText("Easy puzzle");
});
