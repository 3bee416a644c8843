// Keeps the user's location in the browser's history, so that Back works.
import { useCallback, useEffect, useState, useSyncExternalStore } from "react";

export type Tab = "map" | "army" | "league" | "battles" | "umpire" | "log" | "talk";

/** The open tab, and any battle or platoon that is open within it. */
export interface PageLocation {
  tab?: Tab;
  battle?: number;
  platoon?: string;
}

/** This matches if the map and a panel fit side by side. styles/layout.css has the same widths. */
const WIDE = matchMedia("(min-width: 56em), (min-width: 36em) and (orientation: landscape)");

function watchWidth(listener: () => void): () => void {
  WIDE.addEventListener("change", listener);
  return () => WIDE.removeEventListener("change", listener);
}

export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => WIDE.matches);
}

export function usePageLocation(): [PageLocation, (pageLocation: PageLocation) => void] {
  const [pageLocation, setPageLocation] = useState<PageLocation>(() => history.state ?? {});
  useEffect(() => {
    const follow = (): void => setPageLocation(history.state ?? {});
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const navigate = useCallback((next: PageLocation) => {
    // The map is already visible beside the panel, so the panel stays open.
    if (WIDE.matches && next.tab === "map") return;
    history.pushState(next, "");
    setPageLocation(next);
  }, []);
  return [pageLocation, navigate];
}
