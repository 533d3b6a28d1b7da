// The note above a view that lists what is wrong with the address.
import { html } from "../dom.js";
import { iconButton } from "./icons.js";

/** @param {HTMLElement} root */
export function linkFaults(root) {
  /** One message for each key. @type {Map<string, string>} */
  const faults = new Map();

  function clear() {
    faults.clear();
    root.replaceChildren();
  }

  /** @type {(key: string, message: string) => void} */
  function add(key, message) {
    if (!faults.has(key)) faults.set(key, message);
    const items = [...faults.values()].map((fault) => html("li", {}, fault));
    const heading = html("strong", {}, "The page goes on without part of this link.");
    const words = html("div", {}, heading, html("ul", {}, ...items));
    root.replaceChildren(html("div", { class: "note warn" }, words, iconButton("close", "Dismiss", clear)));
  }
  return { clear, add };
}
