// Result codes and stored notes, written from docs/formats.md and apart from the app's own code.

import type { Page } from "@playwright/test";

/** One die against two. */
export const DICE = 257;

function crc15(bytes: Iterable<number>): number {
  let crc = 0;
  for (const byte of bytes) {
    for (let bit = 7; bit >= 0; bit--) {
      const carries = ((crc >> 14) ^ (byte >> bit)) & 1;
      crc = ((crc << 1) & 0x7fff) ^ (carries ? 0x4599 : 0);
    }
  }
  return crc;
}

export function resultCode(experiment: number, player: number, successes: number, trials: number): string {
  const data = (BigInt(experiment) << 48n) | (BigInt(player) << 28n) | (BigInt((successes << 7) | trials) << 14n);
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64BE((1n << 60n) | data);
  const digits = ((data << 15n) | BigInt(crc15(bytes))).toString(32).padStart(15, "0");
  const symbols = [...digits].map((digit) => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[Number.parseInt(digit, 32)]).join("");
  return `K1-${symbols.slice(0, 5)}-${symbols.slice(5, 10)}-${symbols.slice(10)}`;
}

/** Stores notes as another tab would, so that the page takes them up at once. */
export async function storeNotes(page: Page, notes: Record<string, string>): Promise<void> {
  const stored = Object.entries(notes).map(([name, text]) => [
    `kakuritsu.v1.note.${name}`,
    `1:${crc15(Buffer.from(text)).toString(16).padStart(4, "0")}:${text}`,
  ]);
  await page.evaluate((stored) => {
    for (const [key, value] of stored) {
      localStorage.setItem(key, value);
      dispatchEvent(new StorageEvent("storage", { key }));
    }
  }, stored);
}
