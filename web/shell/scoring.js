// What a solution is judged by: its cost if the puzzle has costs, and else its moves.
import { counted, unitOf } from "./words.js";

/** @import { Query, Reading, Result } from "../api.js" */

const FORMAT = new Intl.NumberFormat("en", {
  maximumFractionDigits: 3,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
});
/** Sums of the same costs in another order differ by less than this share. */
const ROUNDING = 1e-9;

/** @type {(a: number, b: number) => boolean} */
export const isSameScore = (a, b) => a === b || Math.abs(a - b) <= ROUNDING * Math.max(1, Math.min(a, b));

/** @param {number} score */
export const figure = (score) => FORMAT.format(score);

export class Scoring {
  /** @param {{query: Query, reading: Reading}} puzzle */
  constructor({ query, reading }) {
    this.hasCosts = Boolean(query.options?.cost);
    this.unit = unitOf(reading);
    this.best = this.hasCosts ? "cheapest" : "shortest";
    this.better = this.hasCosts ? "cheaper" : "shorter";
  }

  /** The score of a result's solution, or of the one in hand when it stopped. @param {Result} result */
  of(result) {
    return this.hasCosts ? (result.cost ?? result.best_cost) : (result.length ?? result.best_length);
  }

  /** No solution scores less. @param {Result} result */
  boundOf(result) {
    return (this.hasCosts ? result.cost_lower_bound : result.lower_bound) ?? 0;
  }

  /** Such as `12 moves` or `a cost of 63`. @param {number} score */
  say(score) {
    return this.hasCosts ? `a cost of ${figure(score)}` : counted(score, this.unit);
  }

  /** Such as `12 moves`, with the cost if there is one. @type {(length: number, cost?: number | null) => string} */
  sayBoth(length, cost) {
    return counted(length, this.unit) + (typeof cost === "number" ? ` at a cost of ${figure(cost)}` : "");
  }

  /** Such as `the shortest has at least 12 moves`. @param {number} bound */
  sayBound(bound) {
    return `the ${this.best} ${this.hasCosts ? `costs at least ${figure(bound)}` : `has at least ${this.say(bound)}`}`;
  }

  /** The words under a large score. @param {number} length */
  caption(length) {
    return this.hasCosts ? `cost, in ${counted(length, this.unit)}` : length === 1 ? this.unit : `${this.unit}s`;
  }

  /** @param {boolean} isProved */
  proof(isProved) {
    return `${isProved ? "proved" : "not proved"} ${this.best}`;
  }
}
