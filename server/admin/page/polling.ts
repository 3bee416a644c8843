import { useCallback, useEffect, useRef, useState } from "react";
import { type Results, request } from "./api";

type PolledRoute = "overview" | "loadSettings" | "listBackups";

export interface Polled<Value> {
  /** The last answer is kept while later requests fail. */
  value?: Value;
  /** This is set if the last request failed. */
  error?: Error;
  /** Asks again at once, and never throws. */
  refresh: () => Promise<void>;
}

/** Asks for the route's result again and again, while the tab is visible. */
export function usePolled<Route extends PolledRoute>(
  route: Route,
  intervalMs = 2000,
): Polled<Results[Route]> {
  const [state, setState] = useState<{ value?: Results[Route]; error?: Error }>({});
  const numbers = useRef({ asked: 0, answered: 0 });
  const refresh = useCallback(async () => {
    const number = ++numbers.current.asked;
    const outcome = await request<PolledRoute>(route, {}).then(
      (value) => ({ value: value as Results[Route], error: undefined }),
      (error: Error) => ({ error }),
    );
    // A slow answer must not undo a later one.
    if (number < numbers.current.answered) return;
    numbers.current.answered = number;
    setState((earlier) => ({ ...earlier, ...outcome }));
  }, [route]);
  useEffect(() => {
    let isWaiting = false;
    const poll = async (): Promise<void> => {
      if (isWaiting || document.hidden) return;
      isWaiting = true;
      await refresh();
      isWaiting = false;
    };
    void refresh();
    const timer = setInterval(poll, intervalMs);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [refresh, intervalMs]);
  return { ...state, refresh };
}
