// A made-up film of a class filing past a poor camera, for Chromium to take as its own.

import { closeSync, openSync, writeSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { App } from "./app.ts";
import { DICE, resultCode, storeNotes } from "./codes.ts";

export const STUDENTS = 35;
export const GAMES = 20;
export const successesOf = (seat: number): number => seat % 6;
/** Each student has one second: the code is in view for eight frames, and then the room is empty for two. */
const [FRAMES_IN_VIEW, FRAMES_EMPTY] = [8, 2];
const [WIDTH, HEIGHT] = [640, 480];
const DEGREE = Math.PI / 180;

/** With its quiet zone. */
type Modules = { side: number; dark: Set<number> };

/** The worst that a student may be dealt. */
export type Conditions = {
  /** Away from facing the camera, in degrees. */
  tilt: number;
  /** The blur's standard deviation, in modules. */
  blur: number;
  /** The screen's white, of 255. */
  white: number;
  /** The grain's standard deviation, of 255. */
  grain: number;
};
export const POOR: Conditions = { tilt: 35, blur: 0.35, white: 55, grain: 5 };

/** What each student's own page draws. */
async function drawnCodes(app: App): Promise<Modules[]> {
  await app.open("dice/together");
  const codes: Modules[] = [];
  for (let seat = 1; seat <= STUDENTS; seat++) {
    const code = resultCode(DICE, seat * 29_989, successesOf(seat), GAMES);
    await storeNotes(app.page, { seat: String(seat), [`together.${DICE}`]: code });
    await app.page.getByText(code).waitFor();
    const picture = await app.page.locator(".code-card .qr").evaluate((svg) => svg.outerHTML);
    const side = Number(/viewBox="0 0 (\d+)/.exec(picture)?.[1]);
    codes.push({ side, dark: new Set([...picture.matchAll(/M(\d+) (\d+)h1v1/g)].map(([, x, y]) => +y * side + +x)) });
  }
  return codes;
}

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

function blurred(shades: Float32Array, deviation: number): Float32Array {
  const reach = Math.ceil(2.5 * deviation);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-((at - reach) ** 2) / (2 * deviation ** 2)),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const along = (from: Float32Array, step: number) => {
    const to = from.slice();
    for (let at = reach * step; at < from.length - reach * step; at++) {
      let sum = 0;
      for (let tap = 0; tap < weights.length; tap++) sum += weights[tap] * from[at + (tap - reach) * step];
      to[at] = sum / total;
    }
    return to;
  };
  return along(along(shades, 1), WIDTH);
}

/** A phone in a room, seen in perspective. `tilt` turns it about an axis at the angle `axis`, and `spin` in its plane. */
function scene(code: Modules | null, pose: Record<"x" | "y" | "size" | "tilt" | "axis" | "spin" | "white", number>) {
  const shades = new Float32Array(WIDTH * HEIGHT);
  const [axisX, axisY] = [Math.cos(pose.axis), Math.sin(pose.axis)];
  const [spinX, spinY] = [Math.cos(pose.spin - pose.axis), Math.sin(pose.spin - pose.axis)];
  const [squeeze, depth] = [Math.cos(pose.tilt), Math.sin(pose.tilt) / 600];
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      let light = 0.4 + 0.2 * Math.sin(x / 53) * Math.cos(y / 37);
      const along = (x - pose.x) * axisX + (y - pose.y) * axisY;
      const seen = (y - pose.y) * axisX - (x - pose.x) * axisY;
      const across = seen / (squeeze - seen * depth);
      const far = along * (1 + across * depth);
      const [u, v] = [(far * spinX + across * spinY) / pose.size, (across * spinX - far * spinY) / pose.size];
      if (code && Math.abs(u) < 0.66 && Math.abs(v) < 1.2) {
        const module = Math.floor((v + 0.5) * code.side) * code.side + Math.floor((u + 0.5) * code.side);
        const isDark = Math.abs(u) > 0.6 || (Math.max(Math.abs(u), Math.abs(v)) < 0.5 && code.dark.has(module));
        light = isDark ? 0.25 : 1 - 0.15 * (u + 0.5);
      }
      shades[y * WIDTH + x] = light * pose.white;
    }
  }
  return shades;
}

/** Writes it as YUV4MPEG. The students' conditions run evenly from fair to the worst, each kind by its own order. */
export async function writeFilm(app: App, path: string, worst: Conditions): Promise<void> {
  const random = seeded(1);
  const between = (low: number, high: number) => low + (high - low) * random();
  const grain = Float32Array.from(
    { length: 2 * WIDTH * HEIGHT },
    () => 2 * worst.grain * (random() + random() + random() - 1.5),
  );
  const file = openSync(path, "w");
  writeSync(file, `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`);
  const frame = new Uint8ClampedArray(WIDTH * HEIGHT * 1.5).fill(128);
  const writeFrames = (shades: Float32Array, count: number, hasCode: boolean) => {
    for (let written = 0; written < count; written++) {
      const shift = Math.floor(random() * shades.length);
      for (let at = 0; at < shades.length; at++) frame[at] = 16 + (shades[at] + grain[at + shift]) * (219 / 255);
      // The first pixels say whether a code is in view, so that a benchmark can time its reading.
      for (let row = 0; row < 4; row++) frame.fill(hasCode ? 235 : 16, row * WIDTH, row * WIDTH + 4);
      writeSync(file, "FRAME\n");
      writeSync(file, frame);
    }
  };
  for (const [place, code] of (await drawnCodes(app)).entries()) {
    const share = (stride: number) => ((place * stride) % STUDENTS) / (STUDENTS - 1);
    const pose = {
      x: between(250, 390),
      y: between(200, 280),
      size: between(150, 280),
      tilt: worst.tilt * share(1) * DEGREE,
      axis: between(0, 360) * DEGREE,
      spin: between(-30, 30) * DEGREE,
      white: 180 + (worst.white - 180) * share(11),
    };
    const blur = (0.1 + (worst.blur - 0.1) * share(16)) * (pose.size / code.side);
    // A hand is never quite still.
    for (const drift of [0, 1]) {
      const held = { ...pose, x: pose.x + 3.4 * drift, spin: pose.spin + 1.5 * DEGREE * drift };
      writeFrames(blurred(scene(code, held), blur), FRAMES_IN_VIEW / 2, true);
    }
    writeFrames(scene(null, pose), FRAMES_EMPTY, false);
  }
  closeSync(file);
}

/** The film plays round and round. */
export function browserWatching(path: string): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM || undefined,
    args: [
      "--use-fake-ui-for-media-stream",
      "--use-fake-device-for-media-stream",
      `--use-file-for-fake-video-capture=${path}`,
    ],
  });
}

/** A teacher's page for the filmed class, with the camera not yet started. */
export async function teachersPage(browser: Browser, site: string): Promise<App> {
  const teacher = new App(
    await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" }),
    site,
  );
  await teacher.open("class/dice?view=camera&lang=en");
  await storeNotes(teacher.page, { "classes.0": `1\t${STUDENTS}\t2-A` });
  return teacher;
}
