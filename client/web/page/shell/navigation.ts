// Keeps the user's location and open dialogs in the browser's history, so that Back works.
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";

export type Tab = "map" | "army" | "league" | "battles" | "umpire" | "log" | "talk";

/** The open tab, and any battle or platoon that is open within it. */
export interface PageLocation {
  tab?: Tab;
  battle?: number;
  platoon?: string;
}

/** Each open dialog has an entry of its own, so that Back closes it and does no more. */
interface HistoryEntry extends PageLocation {
  dialogs?: number;
}

/** This matches if the map and a panel fit on the screen together. styles/layout.css repeats it. */
const ROOMY = matchMedia("(min-width: 44em) and (min-height: 34em)");

function watchSize(listener: () => void): () => void {
  ROOMY.addEventListener("change", listener);
  return () => ROOMY.removeEventListener("change", listener);
}

export function useIsRoomy(): boolean {
  return useSyncExternalStore(watchSize, () => ROOMY.matches);
}

function currentEntry(): [location: PageLocation, dialogs: number] {
  const { dialogs = 0, ...location }: HistoryEntry = history.state ?? {};
  return [location, dialogs];
}

function isSame(one: PageLocation, other: PageLocation): boolean {
  return one.tab === other.tab && one.battle === other.battle && one.platoon === other.platoon;
}

/** Makes the history match the page. Returns true if it has to go back first, which takes time. */
function record(location: PageLocation, openDialogs: number): boolean {
  const [recorded, dialogs] = currentEntry();
  const kept = isSame(recorded, location) ? Math.min(dialogs, openDialogs) : 0;
  if (kept < dialogs) {
    history.go(kept - dialogs);
    return true;
  }
  if (!isSame(recorded, location)) history.pushState(location, "");
  for (let depth = kept + 1; depth <= openDialogs; depth++)
    history.pushState({ ...location, dialogs: depth }, "");
  return false;
}

/** `keepDialogs` closes all but that many of the dialogs. */
export function usePageLocation(
  openDialogs: number,
  keepDialogs: (count: number) => void,
): [PageLocation, (pageLocation: PageLocation) => void] {
  const [pageLocation, setPageLocation] = useState(() => currentEntry()[0]);
  const isGoingBack = useRef(false);
  useEffect(() => {
    isGoingBack.current ||= record(pageLocation, openDialogs);
    const follow = (): void => {
      if (isGoingBack.current) {
        isGoingBack.current = record(pageLocation, openDialogs);
        return;
      }
      const [location, dialogs] = currentEntry();
      setPageLocation(location);
      keepDialogs(dialogs);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [pageLocation, openDialogs, keepDialogs]);
  const navigate = useCallback((next: PageLocation) => {
    // The map is already visible beside the panel, so the panel stays open.
    if (!ROOMY.matches || next.tab !== "map") setPageLocation(next);
  }, []);
  return [pageLocation, navigate];
}
