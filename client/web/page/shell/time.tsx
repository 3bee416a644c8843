// Words times in the device's own zone. The gateway gives each in seconds since 1970, as a string.
import { useEffect, useState } from "react";
import { countOf } from "./wording";

const MINUTE = 60;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;
const TICK_MS = 10_000;
const WEEK_FORMAT = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
const NEAR = new Intl.DateTimeFormat(undefined, WEEK_FORMAT);
const FAR = new Intl.DateTimeFormat(undefined, { ...WEEK_FORMAT, day: "numeric", month: "short" });
/** Within this time, the day of the week is enough to tell the date. */
const NEAR_MS = 6 * 24 * 60 * MINUTE * 1000;

export function localTime(seconds: string): string {
  const time = Number(seconds) * 1000;
  return (Math.abs(time - Date.now()) < NEAR_MS ? NEAR : FAR).format(time);
}

/**
 * Returns a phrase such as "3 days". It uses a unit only if there are two of it, or nothing finer.
 */
function spanOf(seconds: number): string | undefined {
  const unit = UNITS.find(([, length]) => seconds >= (length > MINUTE ? 2 * length : length));
  return unit && countOf(Math.floor(seconds / unit[1]), unit[0]);
}

function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now() / 1000;
}

export function Ago({ time }: { time: string }): JSX.Element {
  return <>{spanOf(useNow() - Number(time)) ?? "a moment"} ago</>;
}

export function Deadline({ time }: { time: string }): JSX.Element {
  // A deadline of three days that has just been set should not read as two.
  const left = spanOf(Math.ceil((Number(time) - useNow()) / MINUTE) * MINUTE) ?? "no time";
  return (
    <time className="deadline" dateTime={new Date(Number(time) * 1000).toISOString()}>
      {left} left · {localTime(time)}
    </time>
  );
}
