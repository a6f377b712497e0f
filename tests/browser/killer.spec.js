import { expectNoViolation } from "./axe.js";
import { expect, test } from "./player.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/** A 4x4 whose only solution is 1234 3412 2143 4321. */
const CAGES = [
  [1, [0]],
  [5, [1, 2]],
  [6, [3, 7]],
  [5, [4, 8]],
  [5, [5, 6]],
  [5, [9, 10]],
  [4, [11, 15]],
  [9, [12, 13, 14]],
];
const place = (index) => `r${1 + (index >> 2)}c${1 + (index % 4)}`;
const LIST = CAGES.map(([sum, cells]) => `${sum} = ${cells.map(place).join(" ")}`).join("\n");

async function drag({ page, cells }, indices) {
  for (const index of indices) {
    const { x, y, width, height } = await cells.nth(index).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (index === indices[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a new Killer is hinted, saved to a file and finished by reasoning", async ({ player, page, browser }) => {
  await player.visit();
  await player.press("New", "Killer");
  await player.dialog.locator(".levels").getByRole("button", { name: "Medium" }).click();
  await expect(page.locator(".caption")).toHaveText("Killer, Medium");
  await player.shows("0".repeat(81));
  const sums = await page.locator(".sum").allInnerTexts();
  expect(sums.reduce((total, sum) => total + Number(sum), 0)).toBe(405);
  await player.cell(0).click();
  await expectNoViolation(page, "a Killer");
  await player.press("Hint", "Show me");
  await expectNoViolation(page, "a Killer's hint");
  await page.keyboard.press("Escape");
  const names = await player.cellNames();
  const file = await player.download("Menu", "Save to file");
  await player.press("Finish");
  await player.isTold("0 by search");

  const other = new player.constructor(await (await browser.newContext()).newPage(), player.url);
  await (await other.visit()).upload("killer.txt", file);
  await expect.poll(() => other.cellNames()).toEqual(names);
});

test("a struck combination outlasts a reload, and several cells show their sum", async ({ player, page }) => {
  await (await player.visit()).upload("cages.txt", LIST);
  await expect(player.cells).toHaveCount(16);
  await expect(player.cell(4)).toHaveAccessibleName(/cage of 5 in 2 cells/);
  await player.cell(4).click();
  await player.press("Cross out 1 and 4");
  await player.reload();
  await player.cell(8).click();
  await expect(player.button("Cross out 1 and 4")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Cross out 2 and 3")).toHaveAttribute("aria-pressed", "false");
  await drag(player, [0, 1, 2]);
  await player.isTold("Sum: 6");
  await player.enter(0, 4);
  await expect(page.locator(".cell.clash")).toHaveCount(1);
});

test("a Killer is copied by dragging over each cage and pressing its sum", async ({ player }) => {
  await player.visit();
  await player.press("New", "Mini 4×4", "Type in a puzzle", "Rules", "Killer");
  for (const [sum, cells] of CAGES) {
    await drag(player, cells);
    await player.page.keyboard.press(String(sum));
  }
  await player.page.keyboard.press("Enter");
  await player.isTold(/One solution/);
  await player.press("Play", "Finish");
  await player.shows("1234341221434321");
});
