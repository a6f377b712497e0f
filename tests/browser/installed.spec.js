// What the system does for an installed app is played by the tests, from what the manifest declares.

import { EASY, EASY_SOLVED, HARD, nearlySolved, spaced } from "./boards.js";
import { expect, test } from "./player.js";

/** Gives the manifest, and leaves the player with no host. */
async function installed({ player, page, site }) {
  await player.visit(EASY);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
  site.close();
  return manifest;
}

/** Posts a form from a blank page, as the share sheet does. */
async function share(player, { action, method, enctype, params }, { text = "", url = "", file }) {
  const { page } = player;
  await page.goto("about:blank");
  await page.setContent(`<form action="${new URL(action, player.url)}" method="${method}" enctype="${enctype}">
    <textarea name="${params.text}">${text}</textarea><input name="${params.url}" value="${url}">
    <input type="file" name="${params.files[0].name}"><button></button></form>`);
  if (file) await page.locator("[type=file]").setInputFiles(file);
  await page.locator("button").click();
}

test("the share sheet brings a text, a link or a screenshot, offline", async ({ player, page, site }) => {
  const target = (await installed({ player, page, site })).share_target;
  const screenshot = {
    name: "Screenshot.png",
    mimeType: "image/png",
    buffer: await page.getByRole("grid").screenshot(),
  };
  await share(player, target, { text: `Try this one\n${spaced(HARD)}` });
  await player.shows(HARD);
  await share(player, target, { text: "Look!", url: `https://example.org/play?s=${nearlySolved(9)}` });
  await player.shows(nearlySolved(9));
  await share(player, target, { text: `I took 4:10. ${player.url}#daily=2026-12-25&kind=6x6` });
  await expect(player.cells).toHaveCount(36);
  await share(player, target, { file: screenshot });
  await expect(page.locator(".picture")).toBeVisible();
  await player.shows(EASY);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a file from the desktop opens, offline", async ({ player, page, site }) => {
  expect((await installed({ player, page, site })).file_handlers[0].accept["text/plain"]).toContain(".sdk");
  await page.addInitScript((board) => {
    const files = [{ getFile: async () => new File([board], "sunday.sdk") }];
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
  }, spaced(HARD));
  await player.reload();
  await player.shows(HARD);
});

test.describe("in German", () => {
  test.use({ locale: "de" });

  test("the shortcuts lead to today's puzzle and to a new one, offline", async ({ player, page, site }) => {
    const [today, fresh] = (await installed({ player, page, site })).shortcuts;
    expect([today.name, fresh.name]).toEqual(["Rätsel des Tages", "Neues Rätsel"]);
    await page.goto(new URL(today.url, player.url).href);
    await expect(page).toHaveURL(/#daily=\d{4}-/);
    const tab = await page.context().newPage();
    await tab.goto(new URL(fresh.url, player.url).href);
    await expect(tab.getByRole("dialog", { name: "Neues Rätsel" })).toBeVisible();
  });
});

test("the install is offered after a win, and the browser then asks", async ({ player, page }) => {
  await player.visit(nearlySolved(2));
  const isHeldBack = await page.evaluate(() => {
    const prompt = async () => (window.isAsked = true);
    return !dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
  });
  expect(isHeldBack).toBe(true);
  await expect(player.button("Install")).toHaveCount(0);
  await player.fill(EASY_SOLVED);
  await player.press("Install");
  await page.waitForFunction(() => window.isAsked);
});
