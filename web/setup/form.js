// Fields that show the library's refusals, and its verdict on a puzzle.
import { Refusal } from "../api.js";
import { html } from "../dom.js";
import { messageOf, sentence } from "../shell/words.js";

export class Fields {
  /** @type {Map<string, {control: HTMLElement, error: HTMLElement}>} */
  #fields = new Map();
  #prefix;
  /** For a failure that is no field's. */
  general = html("p", { class: "error", role: "alert" });

  /** @param {string} prefix Makes the elements' ids unique. */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /**
   * @param {string} name As a refusal names it.
   * @param {string} label
   * @param {HTMLElement} control
   */
  add(name, label, control) {
    control.id = `${this.#prefix}-${name}`;
    const error = html("p", { class: "error", role: "alert", id: `${control.id}-error` });
    control.setAttribute("aria-describedby", error.id);
    this.#fields.set(name, { control, error });
    return html("div", { class: "field" }, html("label", { for: control.id }, label), control, error);
  }

  clear() {
    this.general.textContent = "";
    for (const { control, error } of this.#fields.values()) {
      control.ariaInvalid = null;
      error.textContent = "";
    }
  }

  /** @param {unknown} failure */
  blame(failure) {
    this.clear();
    const field = failure instanceof Refusal ? this.#fields.get(failure.field ?? "") : undefined;
    if (field) field.control.ariaInvalid = "true";
    const error = field?.error ?? this.general;
    error.textContent = messageOf(failure);
    error.scrollIntoView({ block: "nearest" });
  }
}

/** Whether a board can be solved, and why. @param {import("../api.js").Reading} reading */
export function verdict({ solvable, message }) {
  if (solvable === null)
    return html("p", { class: "note" }, "A block puzzle. Only a search can tell if it is solvable.");
  const word = html("strong", {}, solvable ? "Solvable." : "Unsolvable.");
  return html("p", { class: `note ${solvable ? "good" : "bad"}` }, word, " ", message && sentence(message));
}

/**
 * @param {() => void} submit
 * @param {...import("../dom.js").Child} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return html("form", { class: "stack", onsubmit }, ...children);
}

/** @param {string} label */
export const submitButton = (label) => html("footer", {}, html("button", { class: "primary" }, label));

/** For text that is not prose. */
export const VERBATIM = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
