// Fetches the app's parts. The packer fills in the two tables, and adds a loader for each part.

// @ts-expect-error: wasm-bindgen writes this file
import { initSync } from "./main.js";

/** @type {number[][]} For each part, the packs of code that it needs. */
const PACKS = [];
/** @type {Record<string, [number[], string]>} For the path of a link, its parts and the names of its books of prose. */
const PAGES = {};

/** A fetch this old is restarted when the user tries again. */
const STUCK_MS = 3000;
/** And one this old without being asked, since a worker has no button. The wait doubles each time, for slow networks. */
const FIRST_RESTART_MS = 15000;

/** @type {Map<number, Promise<WebAssembly.Module>>} */
const downloads = new Map();
/** @type {Map<number, Promise<unknown>>} A pack holds statics, so it must be started only once. */
const started = new Map();
/** @type {Set<number>} */
const askedFor = new Set();

/**
 * @param {number} pack
 * @param {number} restartAfter
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(pack, restartAfter) {
  const [restart, begun] = [new AbortController(), Date.now()];
  const restartIfStuck = () => {
    if (Date.now() - begun > STUCK_MS) restart.abort();
  };
  // src/browser/download.rs sends this event.
  addEventListener("kakuritsu-attempt", restartIfStuck);
  const timer = setTimeout(restartIfStuck, restartAfter);
  // The cache may hold a sign-in page, or make this request wait behind the one that was stuck.
  const cache = askedFor.has(pack) ? "reload" : "default";
  askedFor.add(pack);
  try {
    const response = fetch(new URL(`${pack}.wasm`, import.meta.url), { cache, signal: restart.signal });
    return await WebAssembly.compileStreaming(response);
  } catch (error) {
    if (restart.signal.aborted) return download(pack, 2 * restartAfter);
    downloads.delete(pack);
    throw error;
  } finally {
    removeEventListener("kakuritsu-attempt", restartIfStuck);
    clearTimeout(timer);
  }
}

/** @param {number} pack */
function downloadOnce(pack) {
  const pending = downloads.get(pack) ?? download(pack, FIRST_RESTART_MS);
  downloads.set(pack, pending);
  return pending;
}

/** @param {number} pack */
async function start(pack) {
  const module = await downloadOnce(pack);
  // The splitter exports the stack pointer under the last name.
  const { memory, __indirect_function_table, __wasm_split_shared0 } = initSync();
  const shared = { m: memory, t: __indirect_function_table, s: __wasm_split_shared0 };
  if (!started.has(pack)) started.set(pack, WebAssembly.instantiate(module, { m: shared }));
  return started.get(pack);
}

/** @param {number} part */
export const loader = (part) => async (/** @type {number} */ callback, /** @type {number} */ waiting) => {
  const outcomes = await Promise.allSettled(PACKS[part].map(start));
  const hasWorked = outcomes.every(({ status }) => status === "fulfilled");
  initSync().__indirect_function_table.get(callback)(waiting, hasWorked);
};

/** Asks for what the first page needs while the main module is still on its way. The app tries again whatever fails. */
function fetchFirstPage() {
  const path = location.hash
    .replace(/^#\/solve\?(.*&)?model=/, "#/solve/text?")
    .split("?")[0]
    .replace(/^[#/]+|\/+$/g, "");
  if (!Object.hasOwn(PAGES, path)) return;
  const [parts, books] = PAGES[path];
  for (const pack of parts.flatMap((part) => PACKS[part])) downloadOnce(pack).catch(() => {});
  // boot.js knows the language, and how the books' files are named.
  dispatchEvent(new CustomEvent("kakuritsu-books", { detail: books.split(" ").filter(Boolean) }));
}

// A worker has no page.
if (globalThis.document) fetchFirstPage();
