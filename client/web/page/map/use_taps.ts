// Lets a player tap several steps in a row, without waiting for each to be held and sent.
import { useEffect, useState } from "react";
import type { Battlefield } from "../gateway/messages";
import type { SeatContext } from "../shell/seat_context";
import { followsStep, tap } from "./picking";

/** A tap that has waited longer than this for the server is dropped, since it may be forgotten. */
const MAX_WAIT_MS = 5000;

/** Returns the function that takes a tap on an area. */
export function useTaps(context: SeatContext, battlefield: Battlefield): (area: string) => void {
  const [waiting, setWaiting] = useState<{ area: string; time: number }[]>([]);
  const take = (area: string): boolean => {
    const mustWait = followsStep(context, battlefield, area);
    if (mustWait) context.orders.release();
    else tap(context, battlefield, area);
    return !mustWait;
  };
  useEffect(() => {
    const [next, ...rest] = waiting;
    if (!next) return;
    if (context.orders.refusal || performance.now() > next.time + MAX_WAIT_MS) setWaiting([]);
    else if (take(next.area)) setWaiting(rest);
  });
  return (area) => {
    if (waiting.length > 0 || !take(area))
      setWaiting([...waiting, { area, time: performance.now() }]);
  };
}
