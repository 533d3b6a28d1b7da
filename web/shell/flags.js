// A result's message and a notice are the same from every front end, so they name flags. The page has fields instead.

/** Where a flag's own name is not its field's. @type {Record<string, string | undefined>} */
const FIELDS = {
  order: "the move order",
  prune: "pruning",
  "max-depth": "the depth limit",
  "max-expanded": "the limit on expanded nodes",
  "max-generated": "the limit on generated nodes",
  all: "listing every solution",
  from: "“Read as”",
  // No field sets this.
  memory: "taquin serve --memory",
};

/** @param {string} text */
const reword = (text) =>
  text
    .replace(/ \(--(?!memory)[a-z-]+\)/g, "")
    .replace(/ \(--from [a-z0-9-]+\)/g, "")
    .replace(/--goal (last|first|spiral)\b/g, "the goal “$1”")
    .replace(/--from grid\b/g, "“Read as: tiles”")
    .replace(/--from ([a-z0-9-]+)/g, "“Read as: $1”")
    .replace(/\bgive --(goal|size)\b/g, "fill in the $1")
    .replace(/\ba greater --/g, "raising --")
    .replace(/(?<!\S)-a auto\b/g, "the Solve view")
    .replace(/(?<!\S)-[aH] /g, "")
    .replace(/(?<![^\s(])--([a-z][a-z-]+)/g, (_, flag) => FIELDS[flag] ?? `the ${flag.replaceAll("-", " ")}`);

/** Quotations are left alone, since they hold what the user typed. @param {string} message */
export function withoutFlags(message) {
  const parts = message.split(/("(?:[^"\\]|\\.)*"|`[^`]*`)/);
  return parts.map((part, index) => (index % 2 ? part : reword(part))).join("");
}
