// Sets the language and theme before the first paint, then loads the app and says so if it cannot.

{
  const root = document.documentElement;

  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(`kakuritsu.v1.${key}`);
    } catch {
      return null;
    }
  };

  const linked = /[?&]lang=(en|ja)\b/i.exec(location.hash)?.[1];
  root.lang = (linked ?? stored("lang") ?? navigator.language).toLowerCase().startsWith("ja") ? "ja" : "en";
  root.dataset.theme = stored("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.app = "loading";

  // A panic reports itself, but running out of memory only traps.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) root.dataset.app = "crashed";
  });

  addEventListener("DOMContentLoaded", async () => {
    for (const button of document.querySelectorAll(".splash button")) {
      button.addEventListener("click", () => location.reload());
    }
    try {
      const { bindings, wasm } = /** @type {HTMLElement} */ (document.querySelector("meta[name=app]")).dataset;
      const app = await import(new URL(String(bindings), location.href).href);
      await app.default({ module_or_path: wasm });
    } catch (error) {
      console.error(error);
      if (root.dataset.app === "loading") root.dataset.app = "failed";
    }
  });
}
