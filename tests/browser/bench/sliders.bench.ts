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
  /** From each move until its frame has been painted. */
  times: number[];
  /** How many of those frames had a chart drawn afresh. */
  repaints: number;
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
      const drag: Drag = { times: [], repaints: 0, settled: 0 };
      const lowest = Math.max(Number(slider.value) - 4, 0);
      let start = 0;
      await wait(1000);
      for (let move = 0; move < 100; move++) {
        await wait(30);
        await new Promise(requestAnimationFrame);
        hasStroked = false;
        start = performance.now();
        slider.value = String(lowest + (move % 5));
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        // The move is made as a frame begins, so the next task comes once that frame has been painted.
        await wait(0);
        drag.times.push(performance.now() - start);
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
    const { times, repaints, settled } = await drag(page);
    const slow = percentile(times, 0.95);
    report(
      `Slider to repaint at ${link}, CPU 4× slower`,
      `${slow.toFixed(0)} ms at the 95th percentile (${(slow / bare).toFixed(1)}× the bare page), median ${percentile(times, 0.5).toFixed(0)} ms; ` +
        `${repaints} of ${times.length} moves repainted; all has followed ${settled.toFixed(0)} ms after the last`,
    );
  }
});
