import { expectNoViolation } from "./axe.js";
import { collection, EASY } from "./boards.js";
import { expect, test } from "./player.js";
import { scan } from "./qr.js";

// As fine as a printer of 300 dpi.
test.use({ deviceScaleFactor: 3 });

test.beforeEach(({ page }) =>
  page.addInitScript(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1))),
);

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

async function order(player, kind, level, count) {
  await player.visit(EASY);
  await player.press("Menu", "Print");
  await player.dialog.getByRole("combobox", { name: "Puzzles" }).selectOption({ label: kind });
  await player.dialog.getByRole("combobox", { name: "Level" }).selectOption({ label: level });
  await player.dialog.getByLabel("How many").fill(String(count));
  await player.press("Print the booklet");
}

test("twelve Killers fit A4 and Letter in every layout, and a code opens its puzzle", async ({ player, page }) => {
  await order(player, "Killer", "Medium", 12);
  await page.waitForFunction(() => window.prints === 1);
  await expectNoViolation(page, "printing");
  for (const [perPage, pages] of [
    [1, 12 + 3],
    [2, 6 + 1],
    [4, 3 + 1],
    [6, 2 + 1],
  ]) {
    await player.dialog.getByRole("radio", { name: String(perPage), exact: true }).check();
    expect([await pagesOf(page, "A4"), await pagesOf(page, "Letter")], `${perPage} to a page`).toEqual([pages, pages]);
  }
  await page.evaluate(() => document.querySelector("dialog").removeAttribute("open"));
  await page.emulateMedia({ media: "print" });
  const figure = page.locator("figure").nth(1);
  const [link, sums] = [
    await scan(figure.getByRole("img", { name: "QR code" })),
    await figure.locator(".sums text").allTextContents(),
  ];
  const answer = await page.locator("[data-answers] .found").nth(1).textContent();

  const phone = await player.newTab();
  await phone.page.goto(link);
  await expect(phone.page.locator(".sum")).toHaveText(sums);
  await phone.press("Finish");
  await phone.shows(answer);
});

test("a long booklet shows its progress, and can be cancelled", async ({ player, page }) => {
  await order(player, "Killer", "Master", 100);
  await expect.poll(() => player.dialog.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await player.press("Cancel", "Print this puzzle");
  await page.waitForFunction(() => window.prints === 1);
  expect(await pagesOf(page, "A4")).toBe(1);
});

test("a collection is printed from its list", async ({ player, page }) => {
  await (await player.visit()).upload("set.txt", collection(30).join("\n"));
  await player.press("Print");
  await player.dialog.getByLabel("From no.").fill("26");
  await player.press("Print the booklet");
  await expect(page.locator("[data-puzzles] b")).toHaveText(["26", "27", "28", "29", "30"]);
  await expect(page.locator("[data-puzzles] .given").first()).toHaveText(collection(30)[25].replaceAll("0", ""));
});
