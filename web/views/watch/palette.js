// A canvas cannot read light-dark(), so the sheet's colours are resolved through an element.
import { html } from "../../dom.js";

const NAMES = /** @type {const} */ ([
  "ground",
  "card",
  "ink",
  "muted",
  "edge",
  "tile",
  "moved",
  "key",
  "done",
  "current",
  "waiting",
  "waitingFill",
  "path",
  "pathFill",
]);

/** @typedef {Record<(typeof NAMES)[number] | "font", string>} Palette */

/**
 * @param {HTMLElement} host In the document, where the `--tree-*` variables are set.
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 * @returns {Palette} Kept up to date.
 */
export function livePalette(host, signal, onChange) {
  const palette = /** @type {Palette} */ ({});
  function resolve() {
    for (const name of NAMES) {
      const probe = host.appendChild(html("span", { hidden: true }));
      probe.style.color = `var(--tree-${name.replace("Fill", "-fill")})`;
      palette[name] = getComputedStyle(probe).color;
      probe.remove();
    }
    palette.font = getComputedStyle(host).fontFamily;
  }
  function refresh() {
    resolve();
    onChange();
  }
  const observer = new MutationObserver(refresh);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh, { signal });
  resolve();
  return palette;
}
