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
const FORMAT = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function localTime(seconds: string): string {
  return FORMAT.format(Number(seconds) * 1000);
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
      {left} left, till {localTime(time)}
    </time>
  );
}
