// Fetches the app's parts. build/pack.rs adds a loader for each, which names the packs of code that it needs.

// @ts-expect-error: wasm-bindgen writes this file
import { initSync } from "./main.js";

/** @type {Map<number, Promise<unknown>>} A pack holds statics, so it must be started only once. */
const started = new Map();

/** @param {number} pack */
function start(pack) {
  const fetching = () =>
    WebAssembly.instantiateStreaming(fetch(new URL(`${pack}.wasm`, import.meta.url)), { main: initSync() });
  const forget = (/** @type {unknown} */ error) => {
    started.delete(pack);
    throw error;
  };
  if (!started.has(pack)) started.set(pack, fetching().catch(forget));
  return started.get(pack);
}

/** @param {number[]} packs */
export const loader = (packs) => async (/** @type {number} */ callback, /** @type {number} */ waiting) => {
  const outcomes = await Promise.allSettled(packs.map(start));
  const hasWorked = outcomes.every(({ status }) => status === "fulfilled");
  initSync().__indirect_function_table.get(callback)(waiting, hasWorked);
};
