// A first visit on a slow link. The link is slowed at the server, so that the page and its workers share it.

import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { HARD, spaced } from "../../tests/browser/boards.js";

const BYTES_PER_MILLISECOND = 1600 / 8;
const REQUEST_MILLISECONDS = 150;
const PACKET = 8000;
const LARGE = 100_000;

/**
 * Stands in front of the site, and compresses what it sends.
 * @param {string} origin
 * @param {boolean} sendsETag
 */
async function slowHost(origin, sendsETag) {
  /** @type {string[]} */
  const sent = [];
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  let freeAt = 0;
  const server = createServer(async ({ url = "", headers }, response) => {
    const [file] = await Promise.all([fetch(origin + url), sleep(REQUEST_MILLISECONDS)]);
    const body = packed.get(url) ?? gzipSync(await file.arrayBuffer(), { level: 9 });
    packed.set(url, body);
    const etag = `"${createHash("md5").update(body).digest("hex")}"`;
    if (headers["if-none-match"] === etag) return void response.writeHead(304).end();
    if (body.length > LARGE) sent.push(url);
    const type = file.headers.get("content-type") ?? "";
    response.writeHead(file.status, { "content-type": type, "content-encoding": "gzip", ...(sendsETag && { etag }) });
    for (let at = 0; at < body.length; at += PACKET) {
      const packet = body.subarray(at, at + PACKET);
      freeAt = Math.max(freeAt, performance.now() - 10) + packet.length / BYTES_PER_MILLISECOND;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  return { server, sent, port: /** @type {import("node:net").AddressInfo} */ (server.address()).port };
}

/**
 * @param {Awaited<ReturnType<typeof import("../../tests/playwright.js").chromium.launch>>} browser
 * @param {string} url
 */
export async function firstVisit(browser, url) {
  for (const sendsETag of [true, false]) {
    const { server, sent, port } = await slowHost(new URL(url).origin, sendsETag);
    const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    /** @type {(selector: string) => Promise<string>} */
    const secondsTo = async (selector) => {
      const shown = await page.waitForFunction((it) => document.querySelector(it) && performance.now(), selector);
      return (Number(await shown.jsonValue()) / 1000).toFixed(1);
    };
    await page.goto(`http://127.0.0.1:${port}${new URL(url).pathname}`, { waitUntil: "commit" });
    const [drawn, playable] = [await secondsTo(".board"), await secondsTo("[role=grid]")];
    const file = { name: "board.txt", mimeType: "text/plain", buffer: Buffer.from(spaced(HARD)) };
    await page.locator("input[type=file]").setInputFiles(file);
    const open = await secondsTo("[data-cell='0'][data-digit='7']");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    console.log(
      `A first visit, ${sendsETag ? "with" : "without"} ETags: drawn at ${drawn} s, playable at ${playable} s,`,
      `a file open at ${open} s; ${sent.length - new Set(sent).size} large files fetched twice`,
    );
    await page.close();
    server.close().closeAllConnections();
  }
}
