// The map with its tray, whose view it is, and the controls of a replay.
import { useEffect } from "react";
import type { Ground, Moment, Replay } from "../parts";
import { useDesk } from "../shell/desk";
import { ErrorBoundary } from "../shell/error_boundary";
import { IconButton, type IconName } from "../shell/icons";
import { Chart } from "./chart";
import { Chips, Inspector } from "./tray";

/** How long a replay that goes on by itself shows each thing. */
const STEP_MS = 800;

function Views(): JSX.Element | null {
  const { parts, sight, moment, isPast, look, setPick, orders } = useDesk();
  const { views } = parts.seat;
  const usual = views[0]?.audience;
  // A player is shown the other views only in a replay.
  if (views.length < 2 || !(parts.seat.audience === "umpire" || isPast)) return null;
  const choose = (audience: Moment["audience"]): void => {
    setPick({});
    orders.dismiss();
    if (isPast) look({ audience, card: Math.max(sight.replay?.card ?? moment?.card ?? 1, 1) });
    else look(audience === usual ? undefined : { audience });
  };
  return (
    <div className="views">
      {views.map(({ audience, label }) => (
        <button
          key={audience}
          type="button"
          aria-pressed={audience === (moment?.audience ?? usual)}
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

function ReplayControls({ replay, moment }: { replay: Replay; moment: Moment }): JSX.Element {
  const { look, endReplay, setPick } = useDesk();
  const jump = (report: number): void => {
    // With nothing picked, the tray tells of each step.
    setPick({});
    look({ audience: moment.audience, report });
  };
  const { audience, playsTo } = moment;
  const hasArrived = moment.report === replay.report;
  useEffect(() => {
    if (!playsTo || !hasArrived) return;
    const isOver = replay.action > playsTo || replay.action === replay.report;
    const timer = setTimeout(
      () => (isOver ? endReplay() : look({ audience, report: replay.action, playsTo })),
      isOver ? 2 * STEP_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [audience, playsTo, hasArrived, replay.action, replay.report, look, endReplay]);
  const step = (name: IconName & keyof Replay, label: string): JSX.Element => (
    <IconButton
      name={name}
      label={label}
      isOff={replay[name] === replay.report}
      press={() => jump(replay[name])}
    />
  );
  return (
    <div className="replay">
      {step("cardBack", "Previous card")}
      {step("back", "Previous step")}
      <input
        type="range"
        aria-label="Place in the campaign"
        min={1}
        max={replay.last}
        value={moment.report ?? replay.report}
        onChange={(event) => jump(event.target.valueAsNumber)}
      />
      {step("on", "Next step")}
      {step("cardOn", "Next card")}
    </div>
  );
}

export function MapPane({ ground, isShown }: { ground: Ground; isShown: boolean }): JSX.Element {
  const { sight, moment, marks } = useDesk();
  const { field } = sight.scene;
  // The formations come before the map, so that the keyboard goes from one to its steps.
  return (
    <div className="home map-pane" hidden={!isShown}>
      <Views />
      {field && (
        <ErrorBoundary retryOn={`${marks} ${sight.audience} ${sight.replay?.report}`}>
          {sight.replay && moment ? (
            <ReplayControls replay={sight.replay} moment={moment} />
          ) : (
            <Chips field={field} />
          )}
          <Chart ground={ground} field={field} />
          <Inspector ground={ground} field={field} />
        </ErrorBoundary>
      )}
    </div>
  );
}
