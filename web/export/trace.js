// Traces what the browser has laid out as plain SVG: rectangles, paths and text, which any program can open.
// It reads only positions and computed styles, and knows nothing of any one figure.

/** Around the picture, in pixels. */
const MARGIN = 20;
const HATCH_GAP = 7;
const SVG_SHAPES = "path, rect, circle, ellipse, line, polyline, polygon, text";
const SHAPE_ATTRIBUTES = "d x y width height rx ry cx cy r x1 y1 x2 y2 points dy".split(" ");
const STROKE_STYLES = "stroke-width stroke-linecap stroke-linejoin stroke-dasharray".split(" ");

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {Record<string, string | number>} Attributes */

/** For measuring text and reading colours. */
const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/** @type {Map<string, { hex: string, alpha: number }>} */
const colours = new Map();

/**
 * Other programs do not know CSS's newer ways of writing a colour.
 * @param {string} colour
 */
function plainColour(colour) {
  const known = colours.get(colour);
  if (known) return known;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = "transparent";
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = probe.getImageData(0, 0, 1, 1).data;
  const hex = `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  colours.set(colour, { hex, alpha: alpha / 255 });
  return { hex, alpha: alpha / 255 };
}

/**
 * @param {"fill" | "stroke"} role
 * @param {string} colour
 * @param {number} opacity
 * @returns {Attributes}
 */
function paint(role, colour, opacity) {
  const { hex, alpha } = plainColour(colour);
  if (alpha * opacity === 0) return { [role]: "none" };
  return alpha * opacity < 1 ? { [role]: hex, [`${role}-opacity`]: alpha * opacity } : { [role]: hex };
}

/** @param {string | number} value */
function escaped(value) {
  if (typeof value === "number") return String(Math.round(value * 100) / 100);
  return value.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\p{Cc}/gu, " ");
}

/** @param {CSSStyleDeclaration} style */
function fontOf(style) {
  return {
    "font-family": style.fontFamily.replaceAll('"', "'"),
    "font-size": Number.parseFloat(style.fontSize),
    "font-weight": Number(style.fontWeight) > 550 ? "bold" : "normal",
    "font-style": style.fontStyle,
  };
}

class Tracing {
  /** @type {string[]} */
  shapes = [];
  /** @type {Box} */
  bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

  /** @param {DOMRect} origin */
  constructor(origin) {
    this.origin = origin;
  }

  /**
   * From the window's coordinates to the picture's.
   * @param {DOMRect} rect
   * @returns {Box}
   */
  box({ left, top, right, bottom }) {
    const { x, y } = this.origin;
    return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
  }

  /**
   * @param {string} tag
   * @param {Attributes} attributes
   * @param {Box} box
   */
  add(tag, attributes, box, text = "") {
    const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
    this.shapes.push(`<${tag}${written.join("")}>${escaped(text)}</${tag}>`);
    const { left, top, right, bottom } = this.bounds;
    this.bounds = {
      left: Math.min(left, box.left),
      top: Math.min(top, box.top),
      right: Math.max(right, box.right),
      bottom: Math.max(bottom, box.bottom),
    };
  }

  /**
   * @param {Box} box
   * @param {Attributes} look
   */
  rectangle(box, look) {
    this.add("rect", { x: box.left, y: box.top, width: box.right - box.left, height: box.bottom - box.top, ...look }, box);
  }

  /**
   * @param {Box} box
   * @param {Attributes} look
   */
  hatch(box, look) {
    const width = box.right - box.left;
    const height = box.bottom - box.top;
    let path = "";
    for (let along = HATCH_GAP; along < width + height; along += HATCH_GAP) {
      const from = [box.left + Math.max(0, along - height), box.top + Math.min(along, height)];
      const to = [box.left + Math.min(along, width), box.top + Math.max(0, along - width)];
      path += `M${from.map(escaped).join(" ")}L${to.map(escaped).join(" ")}`;
    }
    this.add("path", { d: path, ...look }, box);
  }

  /**
   * @param {Box} box
   * @param {CSSStyleDeclaration} style
   * @param {number} opacity
   */
  background(box, style, opacity) {
    const stops = style.backgroundImage.match(/(?:rgba?|color|oklab)\([^)]*\)/g) ?? [];
    const isStriped = style.backgroundImage.startsWith("repeating");
    // Any other gradient is a texture on its last colour.
    const fill = paint("fill", (!isStriped && stops.at(-1)) || style.backgroundColor, opacity);
    if (fill.fill !== "none") this.rectangle(box, { rx: cornerRadius(box, style), ...fill });
    if (isStriped && stops[0]) this.hatch(box, { "stroke-width": 1.3, ...paint("stroke", stops[0], opacity) });
  }

  /**
   * @param {Box} box
   * @param {CSSStyleDeclaration} style
   * @param {number} opacity
   */
  borders(box, style, opacity) {
    const sides = ["top", "right", "bottom", "left"].map((side) => ({
      "stroke-width": Number.parseFloat(style.getPropertyValue(`border-${side}-width`)),
      ...paint("stroke", style.getPropertyValue(`border-${side}-color`), opacity),
      ...(style.getPropertyValue(`border-${side}-style`) === "solid" ? {} : { "stroke-dasharray": "4 3" }),
    }));
    // In a table, neighbours share the line on their edge. Anywhere else it lies inside the box.
    const inset = sides.map((side) => (style.display.startsWith("table") ? 0 : side["stroke-width"] / 2));
    const line = { top: box.top + inset[0], right: box.right - inset[1], bottom: box.bottom - inset[2], left: box.left + inset[3] };
    if (sides.every((side) => side["stroke-width"] > 0 && side["stroke-width"] === sides[0]["stroke-width"])) {
      return this.rectangle(line, { rx: cornerRadius(box, style), fill: "none", ...sides[0] });
    }
    const ends = [
      { x1: box.left, y1: line.top, x2: box.right, y2: line.top },
      { x1: line.right, y1: box.top, x2: line.right, y2: box.bottom },
      { x1: box.left, y1: line.bottom, x2: box.right, y2: line.bottom },
      { x1: line.left, y1: box.top, x2: line.left, y2: box.bottom },
    ];
    for (const [place, side] of sides.entries()) {
      if (side["stroke-width"] > 0) this.add("line", { ...ends[place], ...side }, box);
    }
  }

  /**
   * @param {Text} node
   * @param {number} opacity
   */
  text(node, opacity) {
    const parent = /** @type {Element} */ (node.parentElement);
    const style = getComputedStyle(parent);
    const font = fontOf(style);
    probe.font = `${font["font-style"]} ${font["font-weight"]} ${style.fontSize} ${style.fontFamily}`;
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = probe.measureText("x");
    if (parent.matches("munder > mo")) return this.largeOperator(parent, opacity);
    const stretch = Number(style.scale.split(" ")[1] ?? 1);
    for (const { words, rect } of lines(node)) {
      const box = this.box(rect);
      const baseline = box.top + (rect.height * ascent) / (ascent + descent);
      /** @type {Attributes} */
      const look = { x: box.left, y: baseline / stretch, ...font, ...paint("fill", style.color, opacity) };
      if (stretch !== 1) look.transform = `scale(1 ${stretch})`;
      // With another font, the words still take the room that was left for them.
      if (words.length > 1) Object.assign(look, { textLength: rect.width, lengthAdjust: "spacingAndGlyphs" });
      this.add("text", look, box, words);
    }
  }

  /**
   * The browser draws a sum's sign larger than its font has it, and shifts it. Its box is that of its ink.
   * @param {Element} operator
   * @param {number} opacity
   */
  largeOperator(operator, opacity) {
    const style = getComputedStyle(operator);
    const box = this.box(operator.getBoundingClientRect());
    const sign = String(operator.textContent);
    const ink = probe.measureText(sign);
    const scale = (box.bottom - box.top) / (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent);
    const font = fontOf(style);
    font["font-size"] *= scale;
    const place = { x: (box.left + box.right) / 2, y: box.top + scale * ink.actualBoundingBoxAscent };
    this.add("text", { ...place, "text-anchor": "middle", ...font, ...paint("fill", style.color, opacity) }, box, sign);
  }

  /**
   * @param {SVGGraphicsElement} shape
   * @param {number} opacity
   */
  svgShape(shape, opacity) {
    const style = getComputedStyle(shape);
    const matrix = shape.getScreenCTM();
    if (!matrix || style.visibility !== "visible" || shape.getClientRects().length === 0) return;
    for (let node = /** @type {Element | null} */ (shape); node instanceof SVGElement; node = node.parentElement) {
      opacity *= Number(getComputedStyle(node).opacity);
    }
    const { a, b, c, d, e, f } = matrix;
    /** @type {Attributes} */
    const look = { transform: `matrix(${[a, b, c, d, e - this.origin.x, f - this.origin.y].map((it) => +it.toFixed(4)).join(" ")})` };
    for (const name of SHAPE_ATTRIBUTES.filter((name) => shape.hasAttribute(name))) look[name] = String(shape.getAttribute(name));
    const fill = paint("fill", style.fill, opacity * Number(style.fillOpacity));
    const stroke = paint("stroke", style.stroke, opacity * Number(style.strokeOpacity));
    if (stroke.stroke !== "none") {
      for (const name of STROKE_STYLES) stroke[name] = style.getPropertyValue(name).replaceAll("px", "");
    } else if (fill.fill === "none") {
      return;
    }
    const box = this.box(shape.getBoundingClientRect());
    if (shape.tagName !== "text") return this.add(shape.tagName, { ...look, ...fill, ...stroke }, box);
    Object.assign(look, fontOf(style), { "text-anchor": style.textAnchor });
    const words = String(shape.textContent).trim();
    // Not every program can paint a halo under its text, so it is a text of its own.
    if (stroke.stroke !== "none") this.add("text", { ...look, fill: "none", ...stroke }, box, words);
    this.add("text", { ...look, ...fill }, box, words);
  }

  /** @param {Element} fraction */
  fractionBar(fraction) {
    const [over, under] = [...fraction.children].map((half) => this.box(half.getBoundingClientRect()));
    const middle = (over.bottom + under.top) / 2;
    const style = getComputedStyle(fraction);
    const half = Math.max(0.5, Number.parseFloat(style.fontSize) / 40);
    const bar = { left: Math.min(over.left, under.left), right: Math.max(over.right, under.right), top: middle - half, bottom: middle + half };
    this.rectangle(bar, paint("fill", style.color, 1));
  }

  /**
   * @param {Element} element
   * @param {"::before" | "::after"} which
   * @param {number} opacity
   */
  pseudoElement(element, which, opacity) {
    const style = getComputedStyle(element, which);
    if (["none", "normal"].includes(style.content) || style.display === "none") return;
    // It cannot be measured, so for a moment a real element takes its place.
    const standIn = document.createElement("span");
    for (const name of style) standIn.style.setProperty(name, style.getPropertyValue(name));
    standIn.textContent = /^"(.*?)"/.exec(style.content)?.[1] ?? "";
    const hiding = document.createElement("style");
    hiding.textContent = `[data-traced]${which} { display: none !important }`;
    document.head.append(hiding);
    element.toggleAttribute("data-traced");
    element.insertAdjacentElement(which === "::before" ? "afterbegin" : "beforeend", standIn);
    this.element(standIn, opacity);
    standIn.remove();
    element.toggleAttribute("data-traced");
    hiding.remove();
  }

  /**
   * @param {Element} element
   * @param {number} opacity
   */
  element(element, opacity) {
    const style = getComputedStyle(element);
    const isOnlyRead = style.clipPath !== "none";
    if (style.display === "none" || style.visibility !== "visible" || isOnlyRead) return;
    if (element instanceof SVGElement) {
      for (const shape of element.querySelectorAll(SVG_SHAPES)) this.svgShape(/** @type {SVGGraphicsElement} */ (shape), opacity);
      return;
    }
    opacity *= Number(style.opacity);
    const box = this.box(element.getBoundingClientRect());
    this.background(box, style, opacity);
    this.borders(box, style, opacity);
    if (element.tagName === "mfrac") this.fractionBar(element);
    this.pseudoElement(element, "::before", opacity);
    for (const child of [...element.childNodes]) {
      if (child instanceof Element) this.element(child, opacity);
      else if (child instanceof Text) this.text(child, opacity);
    }
    this.pseudoElement(element, "::after", opacity);
  }
}

/**
 * @param {Box} box
 * @param {CSSStyleDeclaration} style
 */
function cornerRadius(box, style) {
  const radius = Number.parseFloat(style.borderTopLeftRadius);
  const side = Math.min(box.right - box.left, box.bottom - box.top);
  return Math.min(side / 2, style.borderTopLeftRadius.endsWith("%") ? (side * radius) / 100 : radius);
}

/**
 * The words of a text on each line that it takes, without the spaces at their ends.
 * @param {Text} node
 */
function lines(node) {
  /** @type {{ start: number, end: number, right: number, bottom: number }[]} */
  const runs = [];
  const range = document.createRange();
  /** @type {(start: number, end: number) => DOMRect} */
  const measure = (start, end) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getBoundingClientRect();
  };
  for (const { 0: sign, index = 0 } of node.data.matchAll(/\S/gu)) {
    const { top, right, bottom, width } = measure(index, index + sign.length);
    if (width === 0) continue;
    const last = runs.at(-1);
    const middle = (top + bottom) / 2;
    if (last && middle < last.bottom) Object.assign(last, { end: index + sign.length, right });
    else runs.push({ start: index, end: index + sign.length, right, bottom });
  }
  return runs.map(({ start, end }) => ({ words: node.data.slice(start, end), rect: measure(start, end) }));
}

/**
 * What `use` draws cannot be measured, so it gives way to a copy of its symbol.
 * @param {Element} root
 */
function copySymbolsIn(root) {
  for (const use of root.querySelectorAll("use")) {
    const symbol = document.querySelector(use.href.baseVal);
    const copy = document.createElementNS(use.namespaceURI, "svg");
    for (const { name, value } of use.attributes) copy.setAttribute(name, value);
    copy.setAttribute("viewBox", symbol?.getAttribute("viewBox") ?? "");
    copy.innerHTML = symbol?.innerHTML ?? "";
    use.replaceWith(copy);
  }
}

/**
 * What an element holds, as an SVG file with a white ground and a margin. It changes the element.
 * @param {Element} root
 */
export function trace(root) {
  copySymbolsIn(root);
  const tracing = new Tracing(root.getBoundingClientRect());
  tracing.element(root, 1);
  const { left, top, right, bottom } = tracing.shapes.length ? tracing.bounds : { left: 0, top: 0, right: 0, bottom: 0 };
  const [width, height] = [right - left, bottom - top].map((length) => Math.ceil(length + 2 * MARGIN));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n` +
    `<rect width="${width}" height="${height}" fill="#ffffff"/>\n` +
    `<g transform="translate(${escaped(MARGIN - left)} ${escaped(MARGIN - top)})">\n${tracing.shapes.join("\n")}\n</g>\n</svg>\n`
  );
}
