import type { Parts } from "./messages";

/** These stand in for parts that the gateway could not make, or that have yet to come. */
export const BLANK_PARTS: Parts = {
  seat: {
    campaign: "",
    campaignKey: "",
    role: "",
    audience: "spectator",
    platoon: "",
    isOnline: true,
    playsAlone: false,
    listeners: [],
    views: [],
    menu: [],
    whisper: { label: "", help: "", line: "", question: "", fields: [] },
  },
  situation: {
    prompt: "",
    awaitsSeat: false,
    isOver: false,
    buttons: [],
    guide: "",
    setbacks: [],
    positionEtag: "",
  },
  battles: { open: [], closed: [], hasOlder: false },
  log: { entries: [] },
  talk: { messages: [], whispers: [], hasOlder: false },
  personal: { marks: [], pens: [], notices: { state: "", topic: "", actions: [] } },
};
