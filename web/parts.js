// Fetches the app's parts. The packer fills in the tables, and adds a loader for each part.

// @ts-expect-error: wasm-bindgen writes this file
import { initSync } from "./main.js";

/** @type {number[][]} For each part, the packs of code that it needs. */
const PACKS = [];
/**
 * For a link's path: its parts, its books of prose, any bundle, and whether it goes on to fetch the solver.
 * @type {Record<string, [number[], string, number?, boolean?]>}
 */
const PAGES = {};
/** @type {number[][]} The packs in each of the solver's bundles. */
const SOLVER_BUNDLES = [];

/** A fetch this old is restarted when the user tries again. */
const STUCK_MS = 3000;
/** And one this old without being asked, since a worker has no button. The wait doubles each time, for slow networks. */
const FIRST_RESTART_MS = 15000;

/** @type {Map<number, string>} The name of the bundle that is fetched in place of a pack. */
const bundles = new Map();
/** @type {Map<string, Promise<WebAssembly.Module>>} These three are by the name of a file. */
const downloads = new Map();
/** @type {Map<string, Promise<unknown>>} A pack holds statics, so it must be started only once. */
const started = new Map();
/** @type {Set<string>} */
const askedFor = new Set();

/**
 * A service worker has the packs already, and keeps no bundles.
 * @param {number} pack
 */
function fileOf(pack) {
  const bundle = bundles.get(pack);
  return bundle && (downloads.has(bundle) || !navigator.serviceWorker?.controller) ? bundle : String(pack);
}

/**
 * @param {string} file
 * @param {number} restartAfter
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(file, restartAfter) {
  const [restart, begun] = [new AbortController(), Date.now()];
  const restartIfStuck = () => {
    if (Date.now() - begun > STUCK_MS) restart.abort();
  };
  // src/browser/download.rs sends this event.
  addEventListener("kakuritsu-attempt", restartIfStuck);
  const timer = setTimeout(restartIfStuck, restartAfter);
  // The cache may hold a sign-in page, or make this request wait behind the one that was stuck.
  const cache = askedFor.has(file) ? "reload" : "default";
  askedFor.add(file);
  try {
    const response = fetch(new URL(`${file}.wasm`, import.meta.url), { cache, signal: restart.signal });
    return await WebAssembly.compileStreaming(response);
  } catch (error) {
    if (restart.signal.aborted) return download(file, 2 * restartAfter);
    downloads.delete(file);
    throw error;
  } finally {
    removeEventListener("kakuritsu-attempt", restartIfStuck);
    clearTimeout(timer);
  }
}

/** @param {string} file */
function downloadOnce(file) {
  const pending = downloads.get(file) ?? download(file, FIRST_RESTART_MS);
  downloads.set(file, pending);
  return pending;
}

/** @param {string} file */
async function start(file) {
  const module = await downloadOnce(file);
  // The splitter exports the stack pointer under the last name.
  const { memory, __indirect_function_table, __wasm_split_shared0 } = initSync();
  const shared = { m: memory, t: __indirect_function_table, s: __wasm_split_shared0 };
  if (!started.has(file)) started.set(file, WebAssembly.instantiate(module, { m: shared }));
  return started.get(file);
}

/** @param {number} part */
export const loader = (part) => async (/** @type {number} */ callback, /** @type {number} */ waiting) => {
  const outcomes = await Promise.allSettled(PACKS[part].map(fileOf).map(start));
  const hasWorked = outcomes.every(({ status }) => status === "fulfilled");
  initSync().__indirect_function_table.get(callback)(waiting, hasWorked);
};

/** Asks for what the first page needs while the main module is still on its way. The app asks again for any that fails. */
function fetchFirstPage() {
  const path = location.hash
    .replace(/^#\/solve\?(.*&)?model=/, "#/solve/text?")
    .split("?")[0]
    .replace(/^[#/]+|\/+$/g, "");
  if (!Object.hasOwn(PAGES, path)) return;
  const [parts, books, bundle, leadsToSolver] = PAGES[path];
  const packs = parts.flatMap((part) => PACKS[part]);
  if (bundle !== undefined) {
    for (const pack of packs) bundles.set(pack, `bundle-${bundle}`);
  }
  for (const [place, later] of leadsToSolver ? SOLVER_BUNDLES.entries() : []) {
    for (const pack of later) bundles.set(pack, `bundle-solver-${place}`);
  }
  for (const pack of packs) downloadOnce(fileOf(pack)).catch(() => {});
  // boot.js knows the language, and how the books' files are named.
  dispatchEvent(new CustomEvent("kakuritsu-books", { detail: books.split(" ").filter(Boolean) }));
}

// A worker has no page.
if (globalThis.document) fetchFirstPage();
