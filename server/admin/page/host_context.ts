import type { Received } from "common/http/messages";
import type { IssuedSlips } from "proto/admin/campaigns";
import type { Overview } from "proto/admin/overview";
import { createContext, useContext } from "react";

/** The header has a button for each of these screens. */
export const SCREENS = ["Campaigns", "Phones", "Backups", "Settings", "Workshop"] as const;
export type Screen =
  | (typeof SCREENS)[number]
  | "Offers"
  | "Club campaigns"
  | "Leagues"
  | "Play both sides"
  | "Play against the bot";

/** What every screen but the workshop needs of the page. */
export interface Host {
  overview: Received<Overview>;
  /** Brings the overview up to date after a change. */
  refresh: () => Promise<void>;
  showScreen: (screen: Screen) => void;
  showSlips: (slips: IssuedSlips) => void;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("The overview has not been loaded.");
  return host;
}
