// The library's messages name the command line's flags. The page has fields instead.

/** Where a flag's own name is not its field's. @type {Record<string, string | undefined>} */
const FIELDS = {
  count: "the number of boards",
  order: "the move order",
  prune: "pruning",
  walk: "a walk",
  "max-depth": "the depth limit",
  "max-expanded": "the limit on expanded nodes",
  "max-generated": "the limit on generated nodes",
  // No field sets these two.
  memory: "taquin serve --memory",
  from: "taquin solve --from",
};

/** @param {string} text */
const reword = (text) =>
  text
    .replace(/ \(--(?!memory)[a-z-]+\)/g, "")
    .replace(/: use --walk$/, "")
    .replace(/--goal (last|first|spiral)\b/g, "the goal “$1”")
    .replace(/\bgive --(goal|size)\b/g, "fill in the $1")
    .replace(/\b(add|give) --from\b/g, "use --from")
    .replace(/\ba greater --/g, "raising --")
    .replace(/(?<!\S)-a auto\b/g, "the Solve view")
    .replace(/(?<!\S)-[aH] /g, "")
    .replace(/(?<![^\s(])--([a-z][a-z-]+)/g, (_, flag) => FIELDS[flag] ?? `the ${flag.replaceAll("-", " ")}`);

/** Quotations are left alone, since they hold what the user typed. @param {string} message */
export function withoutFlags(message) {
  const parts = message.split(/("(?:[^"\\]|\\.)*"|`[^`]*`)/);
  return parts.map((part, index) => (index % 2 ? part : reword(part))).join("");
}
