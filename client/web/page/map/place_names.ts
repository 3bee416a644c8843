// Finds the towns and areas that a text names.
import type { Battlefield, Ground } from "../gateway/messages";

/** A piece of a text, which has an area if it is a place's name. */
export interface Span {
  start: number;
  words: string;
  area?: string;
}

/** No more words than this are tried as one name. */
const MAX_WORDS = 4;

/** Letter case and accents may differ, as they may in a command. */
function loosely(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

const namesByGround = new WeakMap<Ground, Map<string, string>>();

function areasByName(ground: Ground, battlefield: Battlefield | undefined): Map<string, string> {
  let areas = namesByGround.get(ground);
  if (!areas) {
    areas = new Map(ground.areas.names.map((name) => [loosely(name), name]));
    for (const { town, area } of battlefield?.notes ?? []) if (town) areas.set(loosely(town), area);
    if (battlefield) namesByGround.set(ground, areas);
  }
  return areas;
}

export function splitAtPlaces(
  text: string,
  ground: Ground,
  battlefield: Battlefield | undefined,
): Span[] {
  const areas = areasByName(ground, battlefield);
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map(({ index = 0, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
  const spans: Span[] = [];
  let done = 0;
  words.forEach(({ start }, first) => {
    for (const { end } of start < done ? [] : words.slice(first, first + MAX_WORDS).reverse()) {
      const area = areas.get(loosely(text.slice(start, end)));
      if (!area) continue;
      spans.push(
        { start: done, words: text.slice(done, start) },
        { start, words: text.slice(start, end), area },
      );
      done = end;
      break;
    }
  });
  return [...spans, { start: done, words: text.slice(done) }];
}
