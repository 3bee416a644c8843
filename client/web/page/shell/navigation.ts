// Keeps the user's location and what is open in the browser's history, so that Back works.
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";

export type Tab = "map" | "army" | "league" | "battles" | "umpire" | "log" | "talk";

/** The open tab, and any battle or platoon that is open within it. */
export interface PageLocation {
  tab?: Tab;
  battle?: number;
  platoon?: string;
}

/**
 * A replay and each open dialog are layers. Each has its own entry, so that Back closes only that.
 */
interface HistoryEntry extends PageLocation {
  layers?: number;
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

function currentEntry(): [location: PageLocation, layers: number] {
  const { layers = 0, ...location }: HistoryEntry = history.state ?? {};
  return [location, layers];
}

function isSame(one: PageLocation, other: PageLocation): boolean {
  return one.tab === other.tab && one.battle === other.battle && one.platoon === other.platoon;
}

/** Makes the history match the page. Returns true if it has to go back first, which takes time. */
function record(location: PageLocation, openLayers: number): boolean {
  const [recorded, layers] = currentEntry();
  const kept = isSame(recorded, location) ? Math.min(layers, openLayers) : 0;
  if (kept < layers) {
    history.go(kept - layers);
    return true;
  }
  if (!isSame(recorded, location)) history.pushState(location, "");
  for (let depth = kept + 1; depth <= openLayers; depth++)
    history.pushState({ ...location, layers: depth }, "");
  return false;
}

/** `keepLayers` closes all but that many of the layers. */
export function usePageLocation(
  openLayers: number,
  keepLayers: (count: number) => void,
): [PageLocation, (pageLocation: PageLocation) => void] {
  const [pageLocation, setPageLocation] = useState(() => currentEntry()[0]);
  const isGoingBack = useRef(false);
  useEffect(() => {
    isGoingBack.current ||= record(pageLocation, openLayers);
    const follow = (): void => {
      if (isGoingBack.current) {
        isGoingBack.current = record(pageLocation, openLayers);
        return;
      }
      const [location, layers] = currentEntry();
      setPageLocation(location);
      keepLayers(layers);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [pageLocation, openLayers, keepLayers]);
  const navigate = useCallback((next: PageLocation) => {
    // The map is already visible beside the panel, so the panel stays open.
    if (!ROOMY.matches || next.tab !== "map") setPageLocation(next);
  }, []);
  return [pageLocation, navigate];
}
