// Turns a traced figure into a PNG for print, and puts things on the clipboard.

const PRINT_DPI = 300;
const SCREEN_DPI = 96;
/** Safari draws nothing on a larger canvas, and no browser on a longer one. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
/** A PNG's signature and its first chunk. */
const HEADER_BYTES = 33;
const INCHES_IN_A_METRE = 39.37;
/** Safari reads a file's address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/**
 * The chunk that gives a PNG's resolution. Without it, a word processor pastes the picture three times too large.
 * @param {number} dpi
 */
function resolutionChunk(dpi) {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const place of [8, 12]) fields.setUint32(place, Math.round(dpi * INCHES_IN_A_METRE));
  fields.setUint8(16, 1);
  let checksum = ~0;
  for (const byte of chunk.subarray(4, 17)) {
    checksum ^= byte;
    for (let bit = 0; bit < 8; bit++) checksum = (checksum >>> 1) ^ (checksum & 1 ? 0xedb88320 : 0);
  }
  fields.setInt32(17, ~checksum);
  return chunk;
}

/** @param {string} svg */
async function png(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(PRINT_DPI / SCREEN_DPI, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob} */
  const file = await new Promise((resolve, reject) => canvas.toBlob((made) => (made ? resolve(made) : reject())));
  const parts = [file.slice(0, HEADER_BYTES), resolutionChunk(scale * SCREEN_DPI), file.slice(HEADER_BYTES)];
  return new Blob(parts, { type: "image/png" });
}

/** @param {string} svg */
export async function pngAddress(svg) {
  const address = URL.createObjectURL(await png(svg));
  setTimeout(() => URL.revokeObjectURL(address), KEEP_ADDRESS_MS);
  return address;
}

/**
 * Safari takes the picture only if it is promised during the press.
 * @param {string} svg
 */
export async function copyPicture(svg) {
  await navigator.clipboard.write([new ClipboardItem({ "image/png": png(svg) })]);
}

/**
 * @param {string} html
 * @param {string} text
 */
export async function copyTable(html, text) {
  const forms = {
    "text/html": new Blob([html], { type: "text/html" }),
    "text/plain": new Blob([text], { type: "text/plain" }),
  };
  await navigator.clipboard.write([new ClipboardItem(forms)]);
}

/** @param {string} text */
export async function copyText(text) {
  await navigator.clipboard.writeText(text);
}
