// Every secret text carries a tag of its own, such as "zq12", so that a leak is a simple search.

export const TAG_PATTERN = "zq\\d+";

/**
 * This matches the end of a unit's, formation's or commander's name, and the start of a briefing.
 */
const SECRET_TEXTS =
  /name = "[^"]*(?=", type = )|formations\]\]\nname = "[^"]*|^commander = "[^"]*|^briefing = """\n/gm;

export function tagsIn(text) {
  return text.match(new RegExp(TAG_PATTERN, "g")) ?? [];
}

export function numberOf(tag) {
  return Number(tag.match(/\d+/)[0]);
}

export class Tags {
  #count = 0;

  /** Returns how many tags have been made, which is also the number of the latest. */
  get count() {
    return this.#count;
  }

  next() {
    return `zq${++this.#count}`;
  }

  addTo(scenarioText) {
    return scenarioText.replace(SECRET_TEXTS, (text) =>
      text.endsWith("\n") ? `${text}${this.next()} ` : `${text} ${this.next()}`,
    );
  }
}
