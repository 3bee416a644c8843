import { createHash } from "node:crypto";

/** Gives the same choices for the same seed, which is any text. */
export class Random {
  #seed;
  #count = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** Returns a number from 0 up to 1. */
  fraction() {
    const digest = createHash("sha256")
      .update(`${this.#seed} ${this.#count++}`)
      .digest();
    return digest.readUInt32BE() / 2 ** 32;
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  between(min, max) {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** An item comes first with a chance in proportion to its weight. */
  shuffled(items, weightOf = () => 1) {
    return items
      .map((item) => ({ item, key: Math.log(this.fraction()) / weightOf(item) }))
      .sort((one, other) => other.key - one.key)
      .map(({ item }) => item);
  }
}
