// Decides whose view is on the screen, and at what point in the campaign.
import { useCallback, useState } from "react";
import { useAnswer } from "../gateway/answers";
import { BLANK_PARTS } from "../gateway/blanks";
import { type Connection, isRefused } from "../gateway/connection";
import type { Audience, Battlefield, DisplayedView, Parts, Side } from "../gateway/messages";
import { recall, remember, useRemembered } from "../storage/memory";

/** A view that the user has chosen. It is of the present unless it has a report or a card. */
export interface ViewSelection {
  audience: Audience;
  report?: number;
  card?: number;
  /** A replay plays by itself until it reaches this report. */
  playsTo?: number;
}

/** The view that is on the screen, and the ways to change it. */
export interface ViewState {
  /** These parts leave out whatever the viewed side may not know. */
  parts: Parts;
  /** This is the seat's own view of the present, unless there is a selection. */
  displayed: DisplayedView;
  selection: ViewSelection | undefined;
  /** True if the selection is in the past, even if its view has yet to come. */
  isReplay: boolean;
  /**
   * The side whose view an umpire has chosen. Nothing on the screen may show more than it knows.
   */
  viewedSide: Side | undefined;
  /** A player of both sides may see only what one side knows. This is that side, if so. */
  foggedSide: Audience | undefined;
  /** The side counts only while both may act. Otherwise it is the side to move. */
  setFoggedSide: (side: Audience | undefined) => void;
  selectView: (selection: ViewSelection | undefined) => void;
  /** Returns to the present, and keeps the viewed side. */
  endReplay: () => void;
}

function sideOf(audience: Audience | undefined): Side | undefined {
  return audience === "spectator" || audience === "umpire" ? undefined : audience;
}

/** Tells whether the sides are deploying or writing orders, so that neither has the move. */
export function bothSidesAct(battlefield: Battlefield | undefined): boolean {
  return !battlefield?.card || battlefield.isBetweenRuns;
}

function blankView(audience: Audience, prompt: string): DisplayedView {
  return { audience, situation: { ...BLANK_PARTS.situation, prompt }, log: BLANK_PARTS.log };
}

/** Hides the umpire's own parts, so that the screen can be shown to that side. */
function asSeenBy(side: Side, parts: Parts, { log, replay }: DisplayedView): Parts {
  const messages = parts.talk.messages.filter(
    ({ audience }) => audience === side || audience === "spectator",
  );
  const { open, closed } = parts.battles;
  const isShown = ({ sides }: { sides: Audience[] }): boolean =>
    parts.seat.playsAlone || sides.includes(side);
  return {
    ...parts,
    battles: { ...parts.battles, open: open.filter(isShown), closed: closed.filter(isShown) },
    umpire: undefined,
    league: undefined,
    talk: { messages, whispers: [], hasOlder: false },
    personal: {
      ...BLANK_PARTS.personal,
      marks: parts.personal.marks.filter((mark) => mark.side === side),
    },
    log: replay ? BLANK_PARTS.log : log,
  };
}

/** Names the place where a tab keeps the side whose view it shows. */
export function viewKey(code: string): string {
  return `${code} view`;
}

export function useViewSelection(connection: Connection, parts: Parts, etags: string): ViewState {
  const { seat } = parts;
  const isUmpire = seat.audience === "umpire";
  const keepsSide = isUmpire && !seat.playsAlone;
  const key = viewKey(connection.code);
  const [chosen, setSelection] = useState((): ViewSelection | undefined => {
    const audience = recall<Side | undefined>(key, undefined, "sessionStorage");
    return audience && { audience };
  });
  const selectView = useCallback(
    (next: ViewSelection | undefined) => {
      // A reload must not turn a side's view into the truth.
      if (keepsSide) remember(key, sideOf(next?.audience), "sessionStorage");
      setSelection(next);
    },
    [keepsSide, key],
  );
  const [wanted, setFoggedSide] = useRemembered<Audience | undefined>(
    `${connection.code} fogged`,
    undefined,
  );
  const { sideToMove, battlefield } = parts.situation;
  const foggedSide = wanted && sideToMove && (bothSidesAct(battlefield) ? wanted : sideToMove);
  const selection = chosen ?? (foggedSide && { audience: foggedSide });
  const viewedSide = isUmpire ? sideOf(selection?.audience) : undefined;
  const endReplay = useCallback(
    () => selectView(viewedSide && keepsSide ? { audience: viewedSide } : undefined),
    [selectView, viewedSide, keepsSide],
  );
  const isReplay = Boolean(selection?.report ?? selection?.card);
  const answer = useAnswer(
    connection,
    "view",
    selection && { audience: selection.audience, report: selection.report, card: selection.card },
    isReplay ? "" : etags,
  );

  // The last answer stands until the next comes, so it may be of another audience.
  const currentView = (): DisplayedView => {
    if (selection && answer && isRefused(answer))
      return blankView(selection.audience, answer.refusal.message);
    if (answer && !isRefused(answer) && answer.audience === selection?.audience) return answer;
    return selection && selection.audience !== seat.views[0]?.audience
      ? blankView(selection.audience, "Fetching this view…")
      : { audience: seat.audience, situation: parts.situation, log: parts.log };
  };
  const displayed = currentView();
  const shown = viewedSide ? asSeenBy(viewedSide, parts, displayed) : parts;
  return {
    parts: shown,
    displayed,
    selection,
    isReplay,
    viewedSide,
    foggedSide,
    setFoggedSide,
    selectView,
    endReplay,
  };
}
