// Lays out the map with its tray, the choice of view and the controls of a replay.
import { useEffect } from "react";
import type { Audience, Ground, ReplayPosition } from "../gateway/messages";
import { ErrorBoundary } from "../shell/error_boundary";
import { IconButton, type IconName } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import type { ViewSelection } from "../shell/views";
import { MapView } from "./map_view";
import { OrdersBar } from "./orders_bar";
import { FormationChips, Inspector } from "./tray";

/** A replay that plays by itself shows each step for this long. */
const STEP_MS = 800;

function ViewSwitcher(): JSX.Element | null {
  const { parts, displayed, selection, isReplay, selectView, setPick, orders } = useSeat();
  const { views } = parts.seat;
  const defaultAudience = views[0]?.audience;
  // A player is shown the other views only in a replay.
  if (views.length < 2 || !(parts.seat.audience === "umpire" || isReplay)) return null;
  const choose = (audience: Audience): void => {
    setPick({});
    orders.dismiss();
    if (isReplay)
      selectView({ audience, card: Math.max(displayed.replay?.card ?? selection?.card ?? 1, 1) });
    else selectView(audience === defaultAudience ? undefined : { audience });
  };
  return (
    <div className="views">
      {views.map(({ audience, label }) => (
        <button
          key={audience}
          type="button"
          aria-pressed={audience === (selection?.audience ?? defaultAudience)}
          // The answer to what was asked in one view must not arrive in another.
          disabled={orders.isBusy}
          onClick={() => choose(audience)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function ReplayControls({
  replay,
  selection,
}: {
  replay: ReplayPosition;
  selection: ViewSelection;
}): JSX.Element {
  const { selectView, endReplay, setPick } = useSeat();
  const jump = (report: number): void => {
    // With nothing picked, the tray tells of each step.
    setPick({});
    selectView({ audience: selection.audience, report });
  };
  const { audience, playsTo } = selection;
  const hasArrived = selection.report === replay.report;
  useEffect(() => {
    if (!playsTo || !hasArrived) return;
    const isOver = replay.nextAction > playsTo || replay.nextAction === replay.report;
    const timer = setTimeout(
      () => (isOver ? endReplay() : selectView({ audience, report: replay.nextAction, playsTo })),
      isOver ? 2 * STEP_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [audience, playsTo, hasArrived, replay.nextAction, replay.report, selectView, endReplay]);
  const step = (name: IconName & keyof ReplayPosition, label: string): JSX.Element => (
    <IconButton
      name={name}
      label={label}
      isDisabled={replay[name] === replay.report}
      press={() => jump(replay[name])}
    />
  );
  return (
    <div className="replay">
      {step("previousCard", "Previous card")}
      {step("previousStep", "Previous step")}
      <input
        type="range"
        aria-label="Place in the campaign"
        min={1}
        max={replay.lastReport}
        value={selection.report ?? replay.report}
        onChange={(event) => jump(event.target.valueAsNumber)}
      />
      {step("nextStep", "Next step")}
      {step("nextCard", "Next card")}
    </div>
  );
}

export function MapPane({ ground, isShown }: { ground: Ground; isShown: boolean }): JSX.Element {
  const { displayed, selection, etags } = useSeat();
  const { battlefield } = displayed.situation;
  // The formations come before the map, so that the keyboard goes from one to its steps.
  return (
    <div className="home map-pane" hidden={!isShown}>
      <ViewSwitcher />
      {battlefield && (
        <ErrorBoundary retryOn={`${etags} ${displayed.audience} ${displayed.replay?.report}`}>
          {displayed.replay && selection ? (
            <ReplayControls replay={displayed.replay} selection={selection} />
          ) : (
            <FormationChips battlefield={battlefield} />
          )}
          <MapView ground={ground} battlefield={battlefield} />
          <OrdersBar battlefield={battlefield} />
          <Inspector ground={ground} battlefield={battlefield} />
        </ErrorBoundary>
      )}
    </div>
  );
}
