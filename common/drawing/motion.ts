// Slides counters from where they were to where they are.
import { type Point, spotOf } from "./geometry";

const SLIDE_MS = 350;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Remembers where each counter stood, so that the next drawing can start from there. */
export class CounterSlides {
  private spots = new Map<string | undefined, Point>();

  /** Call this whenever the pieces have been drawn again. */
  play(map: Element): void {
    const counters = [...map.querySelectorAll<SVGGElement>(".counter")];
    const at = ({ x, y }: Point): Keyframe => ({ transform: `translate(${x}px, ${y}px)` });
    for (const counter of prefersStillness() ? [] : counters) {
      const [from, to] = [this.spots.get(counter.dataset.id), spotOf(counter)];
      if (from && (from.x !== to.x || from.y !== to.y))
        counter.animate([at(from), at(to)], { duration: SLIDE_MS, easing: "ease-in-out" });
    }
    this.spots = new Map(counters.map((counter) => [counter.dataset.id, spotOf(counter)]));
  }
}
