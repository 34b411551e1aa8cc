// Sets the language and theme, and shows a first step's words. Then it loads the app, and says so if it cannot.
// build/site.sh puts it at the end of the page, in a form that browsers too old for the app can still parse.

{
  /** After this long, the opening screen offers a reload. */
  const STUCK_MS = 8000;
  const root = document.documentElement;

  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(`kakuritsu.v1.${key}`);
    } catch {
      return null;
    }
  };

  // Safari 16.4, Chrome 111 and Firefox 121 are the first to have all of these.
  const isNewEnough = () =>
    CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type", "inline-size") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("height", "100dvh") &&
    matchMedia("(width >= 0px)").matches &&
    "MathMLElement" in window &&
    "HTMLDialogElement" in window &&
    "ResizeObserver" in window;

  // The prose compiler writes this element.
  const list = /** @type {HTMLElement} */ (document.getElementById("languages"));
  /** @type {Record<string, Record<string, string>>} The opening screen's words, by language and then by name. */
  const words = JSON.parse(String(list.textContent));
  const codes = String(list.dataset.list)
    .split("\n")
    .map((line) => line.split(" ")[0]);

  // A page at an address of its own, such as `monty/`, names the way up to the site's root and the link that it stands for.
  const home = new URL(list.dataset.home || "./", location.href).href;
  const link = location.hash.startsWith("#/") ? location.hash : list.dataset.link || location.hash;

  const [, linked = ""] = /[?&]lang=(\w+)/i.exec(link) || [];
  const wanted = [linked.toLowerCase(), (stored("lang") || navigator.language).split("-")[0], codes[0]];
  root.lang = String(wanted.find((code) => codes.includes(code)));
  root.dataset.theme = stored("theme") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.app = isNewEnough() ? "loading" : "too-old";
  setTimeout(() => root.setAttribute("data-slow-start", ""), STUCK_MS);

  // A presented or embedded step has no prose.
  const [, lesson] = /^#\/(\w+)(?:\/predict)?\/?(?:\?(?!.*\b(?:present|embed)=).*)?$/.exec(link) || [];
  const opensLesson = `${lesson}-title` in words[root.lang];

  /** @param {string} book */
  const fetchEarly = (book) => {
    const href = `${home}prose/${book}-${root.lang}-${list.dataset.edition}.txt`;
    const preload = Object.assign(document.createElement("link"), {
      rel: "preload",
      as: "fetch",
      crossOrigin: "",
      href,
    });
    document.head.appendChild(preload);
  };
  fetchEarly("labels");
  // parts.js sends this event.
  addEventListener("kakuritsu-books", (event) => {
    for (const book of /** @type {CustomEvent<string[]>} */ (event).detail) fetchEarly(book);
  });

  // A panic traps, and so does running out of memory.
  /** @param {unknown} error */
  const noteTrap = (error) => {
    if (error instanceof WebAssembly.RuntimeError) root.dataset.app = "crashed";
  };
  addEventListener("error", ({ error }) => noteTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => noteTrap(reason));

  const fillWords = () => {
    const inLanguage = words[root.lang] || words[codes[0]];
    for (const element of document.querySelectorAll("[data-words]")) {
      element.innerHTML = inLanguage[String(element.getAttribute("data-words"))];
    }
  };

  /** They stand where the app will put the same words, and go when it does. */
  const showFirstWords = () => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("first-words"));
    const page = /** @type {HTMLElement} */ (template.content.firstElementChild);
    const [heading, prose] = page.querySelectorAll("h1, .text");
    heading.innerHTML = words[root.lang][`${lesson}-title`];
    prose.innerHTML = words[root.lang][`${lesson}-body`];
    page.dataset.lesson = lesson;
    template.replaceWith(page);
    root.setAttribute("data-first-words", "");
    new MutationObserver(() => page.remove()).observe(root, { attributeFilter: ["data-app"] });
  };

  /** The app's links all start from the root. */
  const moveToRoot = () => {
    // These are read later, so they must no longer depend on the address.
    for (const element of document.querySelectorAll("link[rel$=icon], link[rel=manifest]")) {
      element.setAttribute("href", /** @type {HTMLLinkElement} */ (element).href);
    }
    history.replaceState(null, "", home + link);
  };

  const startApp = async () => {
    try {
      const { bindings, wasm } = /** @type {HTMLElement} */ (document.querySelector("meta[name=app]")).dataset;
      const app = await import(new URL(String(bindings), home).href);
      await app.default({ module_or_path: wasm });
    } catch (error) {
      console.error(error);
      if (root.dataset.app === "loading") root.dataset.app = "failed";
    }
  };

  const isSupported = root.dataset.app !== "too-old";
  if (list.dataset.home) moveToRoot();
  if (isSupported && opensLesson) showFirstWords();
  fillWords();
  new MutationObserver(fillWords).observe(root, { attributeFilter: ["lang"] });
  const tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  tooOld.innerHTML = codes.map((code) => `<p lang="${code}">${words[code].too_old}</p>`).join("");
  for (const button of document.querySelectorAll("[data-reloads]")) {
    button.addEventListener("click", () => location.reload());
  }
  if (isSupported) startApp();
}
