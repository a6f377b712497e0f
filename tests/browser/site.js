// A plain static host for the built site, under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const PATH = "/games/nonet/";

/** @typedef {{ status?: number, redirect?: string, file?: string }} Habit */

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `root` on loopback. Setting the result's `root` deploys another build. Its `habits` say what it answers for a
 * path in place of the file: a status, another path to redirect to, or a file of another name.
 * @param {string} root
 * @returns {Promise<{ url: string, root: string, habits: Record<string, Habit>, close: () => void }>}
 */
export async function serve(root = "dist") {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", site.url).pathname);
    const habit = site.habits[path] ?? {};
    if (habit.redirect) return void response.writeHead(302, { location: habit.redirect }).end();
    if (habit.status) return void response.writeHead(habit.status).end();
    const file = join(site.root, habit.file ?? (path.slice(PATH.length) || "index.html"));
    const body = habit.file || path.startsWith(PATH) ? await readFile(file).catch(() => undefined) : undefined;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
  });
  /** @type {Record<string, Habit>} */
  const habits = {};
  const site = { url: "", root, habits, close: () => void server.close().closeAllConnections() };
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${PATH}`;
  return site;
}
