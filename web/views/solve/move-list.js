// A solution's moves in the chosen notation, with the current one marked.
import { html } from "../../dom.js";
import { iconButton } from "../../shell/icons.js";
import { sentence } from "../../shell/words.js";

/** @typedef {import("../../api.js").Notations} Notations */

/** @type {Record<string, string | undefined>} */
const LABELS = {
  blank: "Where the blank goes",
  tile: "Where the tile goes",
  numbers: "The tiles moved",
  words: "In words",
  block: "Where each block goes",
  berkeley: "Berkeley’s coordinates",
};

export class MoveList {
  /** @type {Notations} */
  #notations = [];
  #link;
  #wanted;
  #at = 0;
  #choice = html("select", { "aria-label": "Notation" });
  #legend = html("p", { class: "muted", role: "status" });
  #list = html("ol", { class: "moves", tabindex: 0, "aria-label": "Moves" });

  /**
   * @param {import("../../view.js").Context} context
   * @param {(at: number) => void} seek
   */
  constructor({ link, remember }, seek) {
    this.#link = link;
    this.#wanted = link.text("notation");
    this.#choice.onchange = () => {
      this.#wanted = this.#choice.value;
      remember({ notation: this.#wanted });
      this.#write();
    };
    this.#list.onclick = ({ target }) => {
      if (target instanceof HTMLLIElement) seek(target.value);
    };
    const tools = html(
      "div",
      { class: "notation" },
      this.#choice,
      iconButton("copy", "Copy the moves", () => this.#copy()),
    );
    this.element = html("div", { class: "stack", hidden: true }, tools, this.#list, this.#legend);
  }

  get #notation() {
    return this.#notations.find(({ name }) => name === this.#wanted) ?? this.#notations[0];
  }

  /** @param {Notations} notations */
  load(notations) {
    this.#notations = notations;
    this.element.hidden = !notations[0]?.moves.length;
    if (this.element.hidden) return;
    const names = notations.map(({ name }) => name);
    this.#wanted = this.#link.choice("notation", names, this.#wanted);
    this.#choice.replaceChildren(...notations.map(({ name }) => html("option", { value: name }, LABELS[name] ?? name)));
    this.#choice.value = this.#notation.name;
    this.#write();
  }

  #write() {
    const { moves, legend } = this.#notation;
    const longest = moves.reduce((most, move) => Math.max(most, move.length), 0);
    this.#list.style.setProperty("--letters", String(longest));
    this.#list.classList.toggle("numbered", longest > 8);
    this.#list.replaceChildren(...moves.map((move, index) => html("li", { value: index + 1 }, move)));
    this.#legend.textContent = sentence(legend);
    this.mark(this.#at);
  }

  /** Marks the last of this many moves. @param {number} at */
  mark(at) {
    const list = this.#list;
    list.children[this.#at - 1]?.removeAttribute("aria-current");
    this.#at = at;
    const item = list.children[at - 1];
    if (!(item instanceof HTMLElement)) return list.scrollTo(0, 0);
    item.ariaCurrent = "step";
    // Only the list scrolls: on a phone, scrollIntoView would take the page away from the tray.
    const top = item.offsetTop - list.scrollTop;
    if (top < 0 || top + item.offsetHeight > list.clientHeight) list.scrollTop = item.offsetTop - list.clientHeight / 3;
  }

  async #copy() {
    const { text, legend } = this.#notation;
    try {
      await navigator.clipboard.writeText(text);
      this.#legend.textContent = `Copied. ${sentence(legend)}`;
    } catch {
      getSelection()?.selectAllChildren(this.#list);
      this.#legend.textContent =
        "The browser refused to copy. The moves are selected, so copy them with its own command.";
    }
  }
}
