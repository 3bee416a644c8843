// What every part of a seat's page can reach.
import { createContext, useContext } from "react";
import type { Dialogs } from "../dialogs/dialog";
import type { Connection } from "../link/connection";
import type { Moment, Parts, Side, Sight } from "../parts";
import type { Orders } from "./orders";
import type { Place } from "./places";

/** What is picked on the map. A formation goes by its side and name. */
export interface Pick {
  formation?: string;
  area?: string;
  /** The formation that was picked before this one. */
  former?: string;
  /** The next tap adds a stop to its march, and does not replace it. */
  isExtending?: boolean;
}

export interface Desk {
  connection: Connection;
  parts: Parts;
  marks: string;
  /** The seat's own present, unless a moment has been chosen. */
  sight: Sight;
  moment: Moment | undefined;
  /** Whether the moment is in a replay, even if its sight has yet to come. */
  isPast: boolean;
  /** The side whose view an umpire has chosen. Nothing on the screen may show more than it knows. */
  view: Side | undefined;
  look: (moment: Moment | undefined) => void;
  /** Both keep to the side's view that an umpire has chosen. */
  startReplay: () => void;
  endReplay: () => void;
  /** The key under which this device remembers something for this seat, and in this view. */
  keyOf: (name: string) => string;
  pick: Pick;
  setPick: (pick: Pick) => void;
  go: (place: Place) => void;
  dialogs: Dialogs;
  orders: Orders;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("No seat has been taken.");
  return desk;
}
