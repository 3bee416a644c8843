// Whose view is on the screen, and at what moment.
import { useCallback, useState } from "react";
import { isRefused, useAnswer } from "../link/answers";
import { BLANK_PARTS } from "../link/blanks";
import type { Connection } from "../link/connection";
import { recall, remember } from "../link/memory";
import type { Audience, Moment, Parts, Side, Sight } from "../parts";
import type { Desk } from "./desk";

type Viewing = Pick<Desk, "parts" | "sight" | "moment" | "isPast" | "view" | "look" | "endReplay">;

function sideOf(audience: Audience | undefined): Side | undefined {
  return audience === "red" || audience === "black" ? audience : undefined;
}

function blankSight(audience: Audience, prompt: string): Sight {
  return { audience, scene: { ...BLANK_PARTS.scene, prompt }, log: BLANK_PARTS.log, replay: null };
}

/** So that an umpire can show the screen to that side. */
function asSeenBy(side: Side, parts: Parts, { log, replay }: Sight): Parts {
  const talk = parts.talk.filter(({ audience }) => audience === side || audience === "spectator");
  return { ...parts, umpire: null, league: null, talk, log: replay ? BLANK_PARTS.log : log };
}

export function useViewing(connection: Connection, parts: Parts, marks: string): Viewing {
  const { seat } = parts;
  const isUmpire = seat.audience === "umpire";
  const key = `${connection.code} view`;
  const [moment, setMoment] = useState((): Moment | undefined => {
    const audience = recall<Side | undefined>(key, undefined, "sessionStorage");
    return audience && { audience };
  });
  const look = useCallback(
    (next: Moment | undefined) => {
      // A reload must not turn a side's view into the truth.
      if (isUmpire) remember(key, sideOf(next?.audience), "sessionStorage");
      setMoment(next);
    },
    [isUmpire, key],
  );
  const view = isUmpire ? sideOf(moment?.audience) : undefined;
  const endReplay = useCallback(() => look(view && { audience: view }), [look, view]);
  const isPast = Boolean(moment?.report ?? moment?.card);
  const seen = useAnswer(connection, "look", moment, isPast ? "" : marks);

  // The last answer stands until the next comes, and it may be of another audience.
  const currentSight = (): Sight => {
    if (moment && seen && isRefused(seen)) return blankSight(moment.audience, seen.refusal);
    if (seen && !isRefused(seen) && seen.audience === moment?.audience) return seen;
    return moment && moment.audience !== seat.views[0]?.audience
      ? blankSight(moment.audience, "Fetching this view…")
      : { audience: seat.audience, scene: parts.scene, log: parts.log, replay: null };
  };
  const sight = currentSight();
  const shown = view ? asSeenBy(view, parts, sight) : parts;
  return { parts: shown, sight, moment, isPast, view, look, endReplay };
}
