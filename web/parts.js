// Fetches the app's parts. The packer adds a loader for each, which names the packs of code that it needs.

// @ts-expect-error: wasm-bindgen writes this file
import { initSync } from "./main.js";

/** A fetch this old is restarted when the user tries again. */
const STUCK_MS = 3000;
/** And one this old without being asked, since a worker has no button. The wait doubles each time, for slow networks. */
const FIRST_RESTART_MS = 15000;

/** @type {Map<number, Promise<unknown>>} A pack holds statics, so it must be started only once. */
const started = new Map();
/** @type {Set<number>} */
const askedFor = new Set();

/**
 * @param {number} pack
 * @param {number} restartAfter
 * @returns {Promise<unknown>}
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
    // The splitter exports the stack pointer under the last name.
    const { memory, __indirect_function_table, __wasm_split_shared0 } = initSync();
    const shared = { m: memory, t: __indirect_function_table, s: __wasm_split_shared0 };
    return await WebAssembly.instantiateStreaming(response, { m: shared });
  } catch (error) {
    if (restart.signal.aborted) return download(pack, 2 * restartAfter);
    started.delete(pack);
    throw error;
  } finally {
    removeEventListener("kakuritsu-attempt", restartIfStuck);
    clearTimeout(timer);
  }
}

/** @param {number} pack */
function start(pack) {
  if (!started.has(pack)) started.set(pack, download(pack, FIRST_RESTART_MS));
  return started.get(pack);
}

/** @param {number[]} packs */
export const loader = (packs) => async (/** @type {number} */ callback, /** @type {number} */ waiting) => {
  const outcomes = await Promise.allSettled(packs.map(start));
  const hasWorked = outcomes.every(({ status }) => status === "fulfilled");
  initSync().__indirect_function_table.get(callback)(waiting, hasWorked);
};
