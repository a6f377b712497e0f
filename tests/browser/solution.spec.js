// Reading a solution in Watch the solution, and passing it on.

import { expectNoViolation } from "./axe.js";
import { MASTER } from "./boards.js";
import { expect, test } from "./player.js";

const EASTER_MONSTER = "100000002090400050006000700050903000000070000000850040700000600030009080002000001";
const COPY = "Copy for a forum, or as a link";

const stepCount = async (page) => Number.parseInt(await page.locator(".way > small").textContent(), 10);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function showHow(player, puzzle) {
  await player.visit(puzzle);
  await player.press("Menu", "Watch the solution");
  await expect(player.page.locator(".guide")).toBeVisible({ timeout: 60_000 });
}

test("the way is short, and easiest first is one press away", async ({ player, page }) => {
  await showHow(player, MASTER);
  await expect(player.button("Short")).toHaveAttribute("aria-pressed", "true");
  const short = await stepCount(page);
  await player.press("Easiest first");
  await expect.poll(() => stepCount(page)).toBeGreaterThan(short);
});

test("singles are folded, and the hardest step has its rating and its Eureka", async ({ player, page }) => {
  await showHow(player, MASTER);
  const fold = page.locator(".steps [aria-expanded]").first();
  await expect(page.getByRole("button", { name: /^2\. / })).toHaveCount(0);
  await fold.click();
  await page.getByRole("button", { name: /^2\. / }).click();
  await player.isTold(/2 of \d+/);
  await player.press("Hardest step");
  await expect(page.locator(".reading > .rating")).toHaveText(/^7\.\d$/);
  await expect(page.locator(".eureka")).toHaveText(/^\(\d.*r\dc\d.* - .* => r\d+c\d+/);
  await expect(page.locator(".steps [aria-current=true]")).toBeInViewport({ ratio: 0.9 });
  await expectNoViolation(page, "a solution");
});

test("a step is copied for a forum, and its link opens at that step", async ({ player, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await showHow(player, MASTER);
  await player.press("Hardest step");
  const eureka = await page.locator(".eureka").textContent();
  await player.press(COPY, "Copy text");
  await player.isTold("Copied");
  expect(await clipboard(page)).toContain(eureka);
  await expectNoViolation(page, "a solution");
  await player.press("Copy link");
  await expect.poll(() => clipboard(page)).toContain("&how=short&step=");

  const other = await browser.newPage();
  await other.goto(await clipboard(page));
  await expect(other.locator(".eureka")).toHaveText(eureka);
  await expect(other.locator(".steps [aria-current=true]")).toBeInViewport({ ratio: 0.9 });
  await other.close();
});

test("Easter Monster opens with its SK loop, and a net with its outline", async ({ player, page }) => {
  await showHow(player, EASTER_MONSTER);
  await expect(page.locator(".reading h2")).toHaveText("SK loop");
  await player.press("Hardest step");
  await player.isTold("an outline of a net");
  expect(await page.locator(".overlay .number").count()).toBeLessThan(7);
  await player.press("Link by link");
  await expect(page.locator(".overlay .number")).toHaveText(["#1"]);

  await player.press("Easiest first");
  await expect.poll(() => stepCount(page), { timeout: 60_000 }).toBeGreaterThan(100);
  await expect(page.locator(".steps li").last()).toContainText(`${await stepCount(page)}. `);
});

test("the search for a short way shows its progress, and can be cancelled", async ({ player, page }) => {
  await player.visit(EASTER_MONSTER);
  await player.isRated();
  // It is over too soon for a click from outside to be sure of meeting it.
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.cancelledAt ??= document.querySelector(".task progress[value]")?.value;
      if (window.cancelledAt) document.querySelector(".task button")?.click();
    }).observe(document.body, { subtree: true, attributeFilter: ["value"] });
  });
  await player.press("Menu", "Watch the solution");
  await expect.poll(() => page.evaluate(() => window.cancelledAt)).toBeGreaterThan(0);
  await expect(page.locator(".task, .guide")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test("the list leads to the hardest step", async ({ player, page }) => {
    await showHow(player, MASTER);
    await player.press("List of steps");
    await expect(player.button(COPY)).toBeInViewport({ ratio: 1 });
    await player.press("Hardest step");
    await expect(page.locator(".reading > .rating")).toHaveText(/^7\.\d$/);
    await expect(page.locator(".reading h2")).toBeInViewport();
  });

  test("a long list of every step keeps all its buttons on the card", async ({ player, page }) => {
    await player.visit(MASTER);
    await player.press("Menu", "More tools", "List every step");
    await page.locator(".steps button").last().click();
    await expect(player.button("Close the explanation")).toBeInViewport({ ratio: 1 });
  });
});
