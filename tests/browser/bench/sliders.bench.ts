// Moving a slider, beside a page that does the least that a slider can ask for.

import type { Page } from "@playwright/test";
import { test } from "../app.ts";
import { percentile, report, slowCpu } from "./measure.ts";

const LINKS = [
  "monty/bias?view=chart",
  "dice/add-a-die",
  "yahtzee/lab?view=chart",
  "ruin/formula?view=p",
  "ruin/lab",
  "solve/bag",
  "solve/chain",
];

const BARE_PAGE = `<input type="range" value="10"><p><b></b> <b></b> <b></b></p><canvas width="880" height="380"></canvas>
<script>
  const [slider, canvas] = document.querySelectorAll("input, canvas");
  slider.addEventListener("input", () => {
    const pen = canvas.getContext("2d");
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.beginPath();
    for (let x = 0; x < canvas.width; x += 8) pen.lineTo(x, canvas.height * (x / canvas.width) ** (slider.value / 8));
    pen.stroke();
    document.querySelectorAll("b").forEach((number, place) => (number.textContent = slider.value / (place + 3)));
  });
</script>`;

interface Drag {
  /** For each move, the time spent on it until its frame has been painted. The wait for the screen's next frame is left out. */
  times: number[];
  /** How many of those frames had a chart drawn afresh. */
  repaints: number;
  /** For each move that changed a headline number, the whole time until that was painted, waits included. */
  numbers: number[];
  /** From the last move until the page has stopped changing. */
  settled: number;
}

function drag(page: Page): Promise<Drag> {
  return page
    .getByRole("slider")
    .last()
    .evaluate(async (slider: HTMLInputElement) => {
      const wait = (ms: number) => new Promise((later) => setTimeout(later, ms));
      let hasStroked = false;
      const pens = CanvasRenderingContext2D.prototype;
      pens.stroke = new Proxy(pens.stroke, {
        apply: (stroke, pen, path) => {
          hasStroked = true;
          return Reflect.apply(stroke, pen, path);
        },
      });
      const drag: Drag = { times: [], repaints: 0, numbers: [], settled: 0 };
      const lowest = Math.max(Number(slider.value) - 4, 0);
      const stops = Math.min(5, Number(slider.max || 100) + 1);
      let start = 0;
      await wait(1000);
      new MutationObserver(() => {
        const moved = start;
        requestAnimationFrame(() => setTimeout(() => drag.numbers.push(performance.now() - moved)));
      }).observe(document.querySelector(".quantities") ?? slider, { subtree: true, attributeFilter: ["data-exact"] });
      for (let move = 0; move < 100; move++) {
        await wait(30);
        hasStroked = false;
        // This is asked for first, so that it comes before all else that the frame does.
        const frameBegins = new Promise<number>((begun) => requestAnimationFrame(() => begun(performance.now())));
        start = performance.now();
        slider.value = String(lowest + (move % stops));
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        // The page's own microtasks are done within so many turns.
        for (let turn = 0; turn < 200; turn++) await null;
        const handling = performance.now() - start;
        const begun = await frameBegins;
        // A message that is sent as a frame begins arrives once that frame has been painted.
        await new Promise((painted) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = painted;
          port2.postMessage(null);
        });
        drag.times.push(handling + performance.now() - begun);
        drag.repaints += Number(hasStroked);
      }
      const noteChange = () => {
        drag.settled = performance.now() - start;
      };
      noteChange();
      const watched = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => requestAnimationFrame(() => setTimeout(noteChange))).observe(document.body, watched);
      await wait(1000);
      return drag;
    });
}

test("sliders", async ({ app, page }) => {
  await slowCpu(page);
  await page.setContent(BARE_PAGE);
  const bare = percentile((await drag(page)).times, 0.95);
  report("Slider to repaint on a bare page, CPU 4× slower", `${bare.toFixed(0)} ms at the 95th percentile`);
  for (const link of LINKS) {
    await app.open(link);
    const { times, repaints, numbers, settled } = await drag(page);
    const slow = percentile(times, 0.95);
    const headline = numbers.length > 0 ? `the headline follows in ${percentile(numbers, 0.5).toFixed(0)} ms; ` : "";
    report(
      `Slider to repaint at ${link}, CPU 4× slower`,
      `${slow.toFixed(0)} ms at the 95th percentile (${(slow / bare).toFixed(1)}× the bare page), median ${percentile(times, 0.5).toFixed(0)} ms; ` +
        `${repaints} of ${times.length} moves repainted a canvas; ${headline}all has followed ${settled.toFixed(0)} ms after the last`,
    );
  }
});
