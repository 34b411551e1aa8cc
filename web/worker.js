// Runs the page's own wasm module off the main thread.
// The first message brings that module; every later one is a request for it.

/** @type {Promise<{ work(request: Uint8Array): void }>} */
let app;

/**
 * @param {string} bindings
 * @param {WebAssembly.Module} module
 */
async function load(bindings, module) {
  const exports = await import(bindings);
  await exports.default({ module_or_path: module });
  return exports;
}

// The page reads anything but bytes as a failure.
self.onunhandledrejection = () => self.postMessage(null);

self.onmessage = async ({ data }) => {
  if (Array.isArray(data)) app = load(data[0], data[1]);
  else (await app).work(data);
};
