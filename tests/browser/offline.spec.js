import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EASY, EASY_SOLVED, edited, HARD, spaced } from "./boards.js";
import { expect, test } from "./player.js";

const isStoredForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.locator("meta[name=nonet-worker]").getAttribute("content");

/** Another build, sealed by the real hook: the site as Trunk hands it over, with a changed worker. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const release = readdirSync(folder).find((name) => /^[0-9a-f]{12}$/.test(name));
  for (const file of readdirSync(join(folder, release))) renameSync(join(folder, release, file), join(folder, file));
  rmSync(join(folder, release), { recursive: true });
  writeFileSync(join(folder, "index.html"), readFileSync("dist/index.html", "utf8").replaceAll(`${release}/`, ""));
  for (const file of ["sw.js", "language.js"]) cpSync(join("static", file), join(folder, file));
  appendFileSync(join(folder, "worker.js"), "\n// The next release.\n");
  execFileSync("bash", ["scripts/lib/seal-release", folder]);
  return folder;
}

test("after one visit everything works with the host gone, the worker too", async ({ player, page, site }) => {
  await player.visit();
  await isStoredForOffline(page);
  site.close();
  const later = await player.newTab(HARD);
  await later.upload("board.txt", spaced(EASY));
  await later.shows(EASY);
  await later.press("Finish");
  await later.shows(EASY_SOLVED);
});

const HOME = "/games/nonet/";
const HOSTS = {
  "redirects a folder to its index": ["", { [HOME]: { redirect: `${HOME}index.html` } }],
  "redirects an index to its folder": ["index.html", { [`${HOME}index.html`]: { redirect: HOME } }],
  "has no index for a folder": ["index.html", { [HOME]: { status: 404 } }],
  "drops the last slash": ["", { [HOME]: { redirect: "/games/nonet" }, "/games/nonet": { file: "index.html" } }],
};
for (const [name, [entry, habits]] of Object.entries(HOSTS)) {
  test(`on a host that ${name}, the second visit works, and offline too`, async ({ player, page, site }, info) => {
    if (name.includes("slash")) {
      // What `scripts/build --public-url` does to the page.
      site.root = info.outputPath("site");
      cpSync("dist", site.root, { recursive: true });
      const html = readFileSync("dist/index.html", "utf8").replace(/<base [^>]*>/, `<base href="${HOME}">`);
      writeFileSync(join(site.root, "index.html"), html);
    }
    site.habits = habits;
    player.url += entry;
    await (await player.visit(EASY)).enter(0, 4);
    const isActive = async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state === "activated";
    await expect.poll(() => page.evaluate(isActive)).toBe(true);
    await player.reload();
    await isStoredForOffline(page);
    site.close();
    const later = await player.newTab();
    await later.shows(edited(EASY, { 0: 4 }));
    await later.press("Finish");
    await later.shows(EASY_SOLVED);
  });
}

test("the site can be installed as an app", async ({ player, page, context }) => {
  await player.visit();
  await isStoredForOffline(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
});

test("a new release takes over whole, and only on a reload", async ({ player, page, site }, info) => {
  await player.visit(EASY);
  await isStoredForOffline(page);
  await player.enter(0, 4);
  const old = await releaseOf(page);
  site.root = nextRelease(info.outputPath("next"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await player.isTold("A new version");

  // The old page starts a worker of its own release, which the host no longer has.
  await player.press("Finish");
  await player.shows(EASY_SOLVED);
  await player.press("Undo");
  expect(await releaseOf(page)).toBe(old);

  site.close();
  await Promise.all([page.waitForEvent("load"), player.press("Reload")]);
  await player.shows(edited(EASY, { 0: 4 }));
  expect(await releaseOf(page)).not.toBe(old);
  await player.press("Finish");
  await player.shows(EASY_SOLVED);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a release that is only half uploaded does not take over", async ({ player, page, site }, info) => {
  await player.visit(EASY);
  await isStoredForOffline(page);
  const old = await releaseOf(page);
  site.root = nextRelease(info.outputPath("next"));
  rmSync(join(site.root, "icons"), { recursive: true });
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => (installing ? installing.addEventListener("statechange", changed) : changed()));
    return installing?.state ?? "redundant";
  });
  expect(outcome).toBe("redundant");
  await player.reload();
  expect(await releaseOf(page)).toBe(old);
});

test("the policy allows only the site's own origin", async ({ page, site }) => {
  await page.goto(site.url);
  // The same test server, under another name.
  const elsewhere = site.url.replace("127.0.0.1", "localhost");
  const refused = (url) =>
    new Promise((told) => {
      addEventListener("securitypolicyviolation", (event) => told(event.effectiveDirective));
      fetch(url).catch(() => {});
    });
  expect(await page.evaluate(refused, elsewhere)).toBe("connect-src");
});

test("a browser that cannot run the wasm shows a plain message", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not start");
});

test("a panic shows a plain message", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByRole("grid")).toBeVisible();
  // Yew panics when the browser will not make an element.
  await page.evaluate(() => {
    Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply(set, element, [name, value]) {
        if (name === "aria-label") throw new Error("Refused");
        return set.call(element, name, value);
      },
    });
  });
  await page.keyboard.press("6");
  await expect(page.getByRole("alert")).toContainText("Nonet has stopped");
});
