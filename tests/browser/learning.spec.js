import { expectNoViolation, THEMES } from "./axe.js";
import { EASY, HARD } from "./boards.js";
import { expect, test } from "./player.js";

const heading = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();

/** Fills the one gap among the cells that are pointed out, as a person would: by counting. */
async function fillTheGap(player) {
  const lit = player.page.locator("[role=gridcell][data-house=main]");
  await expect(lit.and(player.page.locator(":not([data-digit])"))).toHaveCount(1);
  const held = await lit.evaluateAll((cells) => cells.map((cell) => cell.dataset.digit));
  await lit.nth(held.findIndex((digit) => !digit)).click();
  await player.press([..."123456789"].find((digit) => !held.includes(digit)));
}

/** Tries the candidates in reading order, by the keyboard, until the drill is solved. Gives what was said. */
async function tryEverything(player) {
  const { notes } = await player.position();
  const said = new Set();
  for (const [index, digits] of notes.entries()) {
    for (const digit of digits) {
      await player.cell(index).focus();
      await player.page.keyboard.press(digit);
      const text = await player.page.locator(".study .reading").innerText();
      said.add(text.match(/Right|No\.|True,/)?.[0]);
      if (text.startsWith("Right")) return said;
    }
  }
  return said;
}

test("a first visit offers the rules, which are learnt by placing three digits on a 4x4", async ({ player, page }) => {
  await player.visit();
  await player.press("Learn the rules");
  for (const [name, onward] of [
    ["Rows", "Next"],
    ["Columns", "Next"],
    ["Boxes", "Play 4×4"],
  ]) {
    await heading(page, name);
    await fillTheGap(player);
    await heading(page, "Right");
    await expect(player.button(onward)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.locator(".caption")).toHaveText("Mini 4×4, Easy");
});

test("a lesson leads to marked drills, and the game is left as it was", async ({ player, page }) => {
  await player.visit(HARD);
  await player.enter(2, 6);
  const game = await player.board();
  await player.press("Learn", "X-Wing");
  await heading(page, "The idea");
  await expect(player.button("Next page")).toBeFocused();
  await page.keyboard.press("Enter");
  await heading(page, "An example: X-Wing");
  await page.keyboard.press("Enter");
  await heading(page, "When it does not work yet");
  await player.press("Try it");
  await player.isTold("Find this pattern");
  // The very first try may be the answer.
  while (!(await tryEverything(player)).has("No.")) {
    await player.press("Next");
    await player.isTold("Find this pattern");
  }
  await heading(page, "Right: X-Wing");
  await player.press("Close the lesson");
  await player.shows(game);
  await player.reload();
  await player.press("Learn");
  await expect(player.button("X-Wing Again")).toBeVisible();
});

test("a hint links to its lesson, and a technique without one to its rule", async ({ player, page }) => {
  await player.visit(EASY);
  await player.press("Hint", "Show me");
  await player.page.getByText("How it works").click();
  await player.press("Learn this");
  await heading(page, "The idea");
  await player.press("New", "Practise a technique", "Death Blossom", "Show me");
  await heading(page, "The answer: Death Blossom");
  await player.press("Read the lesson");
  await heading(page, "The idea");
});

test("the course works offline", async ({ player, page, site }) => {
  await player.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await player.reload();
  await player.press("Learn", "Mixed drill");
  await heading(page, "Place a digit");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const [theme, colorScheme] of THEMES.slice(0, 3)) {
    test(`all of it fits, and axe finds nothing, in ${theme}`, async ({ player, page }) => {
      const check = async (screen) => {
        await expectNoViolation(page, screen);
        const isOut = (button) => button.checkVisibility() && button.getBoundingClientRect().right > innerWidth;
        for (const button of await page.locator("header button, .study button").all()) {
          expect(await button.evaluate(isOut), screen).toBe(false);
        }
      };
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await player.visit();
      await player.set(theme);
      for (const names of [["Learn"], ["Pointing"], ["Next page"], ["Next page"], ["Try it"], ["Nudge"], ["Show me"]]) {
        await player.press(...names);
        await check(names[0]);
      }
    });
  }
});
