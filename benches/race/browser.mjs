/** Opens track.mjs and the two wasm modules in Chromium. */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "../../tests/playwright.js";

/** @typedef {typeof import("./track.mjs")} Track */
/**
 * Calls one of the track's functions.
 * @typedef {<Name extends keyof Track>(name: Name, argument: Parameters<Track[Name]>[0])
 *   => Promise<Awaited<ReturnType<Track[Name]>>>} Call
 */

/**
 * Runs the work in a new browser, which has compiled nothing yet.
 * @template T
 * @param {{ nonet: string, peer: string }} modules their paths
 * @param {(call: Call, version: string) => Promise<T>} work
 */
export async function onTrack(modules, work) {
  const server = serve(modules);
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  let browser;
  try {
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${port}/`);
    /** @type {Call} */
    const call = (name, argument) =>
      page.evaluate(async (job) => (await import(job.path))[job.name](job.argument), {
        path: "/track.mjs",
        name,
        argument: /** @type {unknown} */ (argument),
      });
    return await work(call, browser.version());
  } finally {
    await browser?.close();
    server.close();
  }
}

/** @param {{ nonet: string, peer: string }} modules */
function serve({ nonet, peer }) {
  /** @param {string} name */
  const script = (name) => ({ type: "text/javascript", body: readFileSync(new URL(name, import.meta.url)) });
  /** @type {Record<string, { type: string, body: string | Uint8Array } | undefined>} */
  const files = {
    "/": { type: "text/html", body: "<!doctype html>" },
    "/track.mjs": script("track.mjs"),
    "/solver.mjs": script("solver.mjs"),
    "/nonet.wasm": { type: "application/wasm", body: readFileSync(nonet) },
    "/peer.wasm": { type: "application/wasm", body: readFileSync(peer) },
  };
  return createServer((request, response) => {
    const file = files[request.url ?? ""];
    // An isolated page has a clock of 5 µs rather than 100.
    response.writeHead(file ? 200 : 404, {
      "Content-Type": file?.type ?? "text/plain",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    response.end(file?.body);
  }).listen(0, "127.0.0.1");
}
