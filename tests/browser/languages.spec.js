import { readdirSync, readFileSync } from "node:fs";
import { EASY, EASY_SOLVED, edited, HARD, spaced } from "./boards.js";
import { expect, test } from "./player.js";

const catalogueRequests = (context) => {
  const codes = [];
  context.on("request", (request) => codes.push(...(request.url().match(/[\w-]+(?=\.json$)/) ?? [])));
  return codes;
};

const isStoredForOffline = (page, code) =>
  page.waitForFunction((code) => navigator.serviceWorker.controller?.scriptURL.endsWith(`=${code}`), code);

/** What a catalogue's source has for a message without values. */
function said(code, name) {
  const entry = readFileSync(`languages/${code}.po`, "utf8").split(`msgctxt "${name}"\n`)[1];
  return entry.match(/^msgstr "(.*)"/m)[1];
}

async function choose(player, code, from) {
  await player.press(...(from ? [said(from, "HeaderMenu"), said(from, "Settings")] : ["Menu", "Settings"]));
  await player.dialog.getByRole("combobox").selectOption(code);
}

for (const code of readdirSync("languages").flatMap((file) => file.match(/.*(?=\.po$)/) ?? [])) {
  test.describe(`a browser set to ${code}`, () => {
    test.use({ locale: code, viewport: { width: 390, height: 664 } });

    test("gets that language at once, and fetches no other", async ({ player, page, context }) => {
      const fetched = catalogueRequests(context);
      await page.addInitScript(() => {
        const note = () => (window.firstWords ??= document.querySelector("nav button")?.textContent);
        new MutationObserver(note).observe(document, { childList: true, subtree: true });
      });
      await player.visit(HARD);
      expect(await page.evaluate(() => window.firstWords)).toBe(said(code, "HeaderNew"));
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page).toHaveTitle(said(code, "SiteTitle"));
      await expect(page.locator(".caption")).toHaveText(said(code, "NameShared"));
      const manifest = await page
        .locator("link[rel=manifest]")
        .evaluate(async ({ href }) => (await fetch(href)).json());
      expect([manifest.lang, manifest.name]).toEqual([code, said(code, "SiteTitle")]);

      const isCut = (part) => part.scrollWidth > part.clientWidth + 1;
      for (const button of await page.getByRole("button").all()) {
        await expect(button).toBeInViewport({ ratio: 1 });
        expect(await button.evaluate(isCut), await button.innerText()).toBe(false);
      }
      await player.press(said(code, "Hint"), said(code, "ShowMe"), said(code, "HintApply"));
      await player.shows(edited(HARD, { 2: 6 }));
      await isStoredForOffline(page, code);
      expect([...new Set(fetched)]).toEqual([code]);
    });
  });
}

for (const [locale, code] of Object.entries({ "de-AT": "de", "pt-PT": "pt-BR", "zh-CN": "zh-Hans", "zh-TW": "en" })) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`gets ${code}`, async ({ player, page }) => {
      await player.visit();
      await expect(page.locator("html")).toHaveAttribute("lang", code);
    });
  });
}

test("Settings changes the language, and the place is kept", async ({ player, page }) => {
  await player.visit(HARD);
  await player.enter(3, 1);
  await player.press("Hint", "Show me");
  const other = await player.newTab();
  await page.bringToFront();
  await choose(player, "de");
  await expect(player.dialog.getByRole("heading").first()).toHaveText(said("de", "Settings"));
  await expect(player.dialog.getByRole("combobox")).toBeFocused();
  await player.press(said("de", "Close"));
  await expect(player.button(said("de", "HintApply"))).toBeVisible();
  await expect(player.cell(3)).toHaveAccessibleName(/^Zeile 1, Spalte 4, 1/);
  await expect(other.button(said("de", "Hint"))).toBeVisible();

  await player.reload();
  await player.shows(edited(HARD, { 3: 1 }));
  await choose(player, "auto", "de");
  await expect(player.button("Close")).toBeVisible();
});

test("the chosen language works offline, and one that is not stored says so", async ({ player, page, site }) => {
  await player.visit(HARD);
  await choose(player, "ja");
  await isStoredForOffline(page, "ja");
  site.close();
  const later = await player.newTab();
  await later.upload("board.txt", spaced(EASY));
  await later.shows(EASY);
  await later.press(said("ja", "Finish"));
  await later.shows(EASY_SOLVED);
  await choose(later, "ru", "ja");
  await later.isTold(said("ja", "FailureLanguage"));
  await later.reload();
  await later.shows(EASY_SOLVED);
});

test("a file and a link are the same in any language", async ({ player, page }) => {
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.enter(3, "Shift+Digit1", "c", 4);
  const english = await player.download("Menu", "Save to file");
  await choose(player, "ru");
  await player.press(said("ru", "Close"));
  expect(await player.download(said("ru", "HeaderMenu"), said("ru", "SaveToFile"))).toBe(english);
  await player.press(said("ru", "HeaderLearn"));
  await player.dialog.locator(".path button").first().click();
  await expect(page).toHaveURL(/#\w+=full-house/);
});
