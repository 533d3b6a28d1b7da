// Reads a view's settings from the address. People write links by hand, so whatever cannot be used is reported.

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export class Link {
  #params;
  #report;
  /** @type {Set<string>} */
  #asked = new Set();

  /**
   * @param {URLSearchParams} [params]
   * @param {(key: string, message: string) => void} [report]
   */
  constructor(params = new URLSearchParams(), report = () => {}) {
    this.#params = params;
    this.#report = report;
  }

  /** Reports a setting that will not be used. @type {(key: string, why: string) => null} */
  refuse(key, why) {
    this.#report(key, `“${key}” ${why}.`);
    return null;
  }

  /** @param {string} key */
  text(key) {
    this.#asked.add(key);
    return this.#params.get(key);
  }

  /** @type {(key: string, choices: string[], value?: string | null) => string | null} */
  choice(key, choices, value = this.text(key)) {
    if (value === null || choices.includes(value)) return value;
    return this.refuse(key, `takes ${EITHER.format(choices.filter(Boolean))}, and not “${value}”`);
  }

  /** A list with commas. @type {(key: string, choices: string[]) => string | null} */
  list(key, choices) {
    const items = this.text(key)?.split(/[\s,]+/);
    return items?.every((item) => !item || this.choice(key, choices, item)) ? items.join() : null;
  }

  /** @param {string} key */
  flag(key) {
    return this.choice(key, ["1"]) !== null;
  }

  /** A whole number. @type {(key: string, least?: number, most?: number) => number | null} */
  count(key, least = 0, most = Infinity) {
    const text = this.text(key);
    if (text === null) return null;
    if (/^\d+$/.test(text) && least <= Number(text) && Number(text) <= most) return Number(text);
    const range = most === Infinity ? `from ${least} up` : `from ${least} to ${most} here`;
    return this.refuse(key, `takes a whole number ${range}, and not “${text}”`);
  }

  /** Reports the keys that nothing has asked for, but for these, and those that repeat. @param {string[]} shared */
  reportRest(shared) {
    for (const key of this.#params.keys()) {
      if (!this.#asked.has(key) && !shared.includes(key)) this.refuse(key, "has no use in this view");
      else if (this.#params.getAll(key).length > 1) this.refuse(key, "is given again, and only the first counts");
    }
  }
}
