// Where in the page the user is. It is kept in the browser's history, so that Back works.
import { useCallback, useEffect, useState, useSyncExternalStore } from "react";

export type Tab = "map" | "army" | "league" | "battles" | "umpire" | "log" | "talk";

export interface Place {
  tab?: Tab;
  battle?: number;
  platoon?: string;
}

/** There is room for the map and a panel side by side. styles/layout.css has the same width. */
const WIDE = matchMedia("(min-width: 56em), (min-width: 36em) and (orientation: landscape)");

function watchWidth(listener: () => void): () => void {
  WIDE.addEventListener("change", listener);
  return () => WIDE.removeEventListener("change", listener);
}

export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => WIDE.matches);
}

export function usePlace(): [Place, (place: Place) => void] {
  const [place, setPlace] = useState<Place>(() => history.state ?? {});
  useEffect(() => {
    const follow = (): void => setPlace(history.state ?? {});
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const go = useCallback((next: Place) => {
    // Beside the map, a panel has no need to give way to it.
    if (WIDE.matches && next.tab === "map") return;
    history.pushState(next, "");
    setPlace(next);
  }, []);
  return [place, go];
}
