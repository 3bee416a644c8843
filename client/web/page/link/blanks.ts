// What stands in for a part that cannot be shown.
import type { Parts } from "../parts";

export const BLANK_PARTS: Parts = {
  seat: {
    campaign: "",
    role: "",
    audience: "spectator",
    platoon: "",
    isOnline: true,
    listeners: [],
    views: [],
    menu: [],
  },
  ground: null,
  scene: {
    prompt: "",
    isWanted: false,
    isOver: false,
    buttons: [],
    guide: "",
    dispatch: null,
    setbacks: [],
    position: "",
    field: null,
  },
  battles: { open: [], closed: [], hasOlder: false },
  league: null,
  umpire: null,
  log: { entries: [], whole: null },
  talk: [],
};
