// While presenting, makes the type as large as it can be with the whole page still on the screen.

{
  const SMALLEST = 16;
  const root = document.documentElement;
  let size = SMALLEST;
  let frame = 0;

  const overflows = () =>
    root.scrollHeight > innerHeight + 1 ||
    [root, ...document.querySelectorAll(".figure, .scroller")].some((box) => box.scrollWidth > box.clientWidth + 1);

  const shrink = () => {
    if (!root.hasAttribute("data-present") || !document.querySelector(".step")) {
      root.style.removeProperty("font-size");
      return;
    }
    root.style.fontSize = `${size}px`;
    while (size > SMALLEST && overflows()) root.style.fontSize = `${--size}px`;
  };

  // Within a scene the type only shrinks, so that it does not jump about as a table is built up.
  const shrinkSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(shrink);
  };
  const startOver = () => {
    size = Math.max(SMALLEST, Math.floor(Math.min(innerWidth / 50, innerHeight / 31)));
    shrinkSoon();
  };

  new MutationObserver(startOver).observe(root, {
    attributeFilter: ["data-present", "data-scene", "data-app", "lang"],
  });
  new MutationObserver(() => root.hasAttribute("data-present") && shrinkSoon()).observe(document.body, {
    childList: true,
    subtree: true,
  });
  addEventListener("resize", startOver);
  startOver();
}
