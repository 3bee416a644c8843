import { createContext, useContext } from "react";
import type { Dialogs } from "../dialogs/dialog";
import type { Connection } from "../gateway/connection";
import type { Action } from "../gateway/messages";
import type { PageLocation } from "./navigation";
import type { Orders } from "./orders";
import type { ViewState } from "./views";

/** Holds what the user has picked on the map. `idOf` gives the id of a formation. */
export interface MapPick {
  formation?: string;
  area?: string;
  /** The formation that was picked before this one. */
  previous?: string;
  /** True if the next tap adds a stop to the formation's march, and does not replace the march. */
  isExtending?: boolean;
  /** The next tap gives this action the area that its arrow leads to. */
  arrow?: Action;
}

/** The state and services that every component of a seat's page can reach. */
export interface SeatContext extends ViewState {
  connection: Connection;
  /** This changes whenever any part does. */
  etags: string;
  startReplay: () => void;
  /** Returns the key under which this device stores something for this seat and viewed side. */
  storageKey: (name: string) => string;
  pick: MapPick;
  setPick: (pick: MapPick) => void;
  isSupplyShown: boolean;
  setSupplyShown: (isShown: boolean) => void;
  navigate: (to: PageLocation) => void;
  dialogs: Dialogs;
  orders: Orders;
}

const reactContext = createContext<SeatContext | undefined>(undefined);

export const SeatProvider = reactContext.Provider;

export function useSeat(): SeatContext {
  const context = useContext(reactContext);
  if (!context) throw new Error("No seat has been taken.");
  return context;
}
