// How a tile's label looks: its colour and its size.

/** @type {Record<string, string | undefined>} */
const NAMED = {
  red: "#ef8a7c",
  green: "#94cf96",
  blue: "#8dbcec",
  yellow: "#f4dc72",
  orange: "#f5b266",
  purple: "#c0a3e4",
  white: "#f7f5ef",
  pink: "#f2b3cf",
  cyan: "#8adbdb",
  grey: "#bcc0c4",
};
const COLOURS = /** @type {string[]} */ (Object.values(NAMED));

/** The colour that a label names, in full or by its first letter. @param {string} label */
function namedBy(label) {
  const word = label.toLowerCase().replace("gray", "grey");
  return NAMED[Object.keys(NAMED).find((name) => name === word || name[0] === word) ?? ""];
}

/**
 * A colour for each label, if they repeat and are few. Labels that all name colours get those.
 * @param {string[]} labels Of every tile but the blank.
 * @returns {Map<string, string>}
 */
export function coloursOf(labels) {
  const different = [...new Set(labels)].sort();
  if (different.length === labels.length || different.length > COLOURS.length) return new Map();
  const named = different.map(namedBy);
  const areNames = new Set(named.filter(Boolean)).size === different.length;
  return new Map(different.map((label, index) => [label, (areNames && named[index]) || COLOURS[index]]));
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** A label is broken into lines rather than set smaller than this share of the usual size. */
const SMALLEST = 0.3;
const MOST_LINES = 3;

/**
 * A label's lines, and the size of type, up to `most`, at which none is wider than `room`.
 * @type {(label: string, most: number, room: number) => {lines: string[], size: number}}
 */
export function fitted(label, most, room) {
  ruler.font = `600 ${most}px ${getComputedStyle(document.body).fontFamily}`;
  const letters = Array.from(new Intl.Segmenter().segment(label), ({ segment }) => segment);
  const count = Math.min(MOST_LINES, Math.ceil((SMALLEST * ruler.measureText(label).width) / room));
  const length = Math.ceil(letters.length / count);
  const lines = Array.from({ length: count }, (_, line) => letters.slice(line * length, (line + 1) * length).join(""));
  const widest = Math.max(room, ...lines.map((line) => ruler.measureText(line).width));
  return { lines, size: (most * room) / widest };
}
