// Lays out the map, and the tray that lies under it.
import type { Audience, Ground } from "../gateway/messages";
import { ErrorBoundary } from "../shell/error_boundary";
import { useSeat } from "../shell/seat_context";
import { bothSidesAct } from "../shell/views";
import { FormationRow } from "./formation_row";
import { Inspector } from "./inspector";
import { MapView } from "./map_view";
import { ReplayControls } from "./replay_controls";

/** A player of both sides sees the whole map, or only what the side to move knows. */
function FogSwitcher(): JSX.Element {
  const { parts, foggedSide, setFoggedSide, setPick, orders } = useSeat();
  const { battlefield, sideToMove } = parts.situation;
  const sides = bothSidesAct(battlefield)
    ? parts.seat.views.slice(1)
    : [{ audience: sideToMove, label: "Side to move only" }];
  return (
    <div className="views">
      {[{ audience: undefined, label: "Both armies" }, ...sides].map(({ audience, label }) => (
        <button
          key={label}
          type="button"
          aria-pressed={audience === foggedSide}
          disabled={orders.isBusy}
          onClick={() => {
            setPick({});
            setFoggedSide(audience);
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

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

export function MapPane({
  ground,
  isCovered,
}: {
  ground: Ground;
  isCovered: boolean;
}): JSX.Element {
  const { parts, displayed, selection, isReplay, etags } = useSeat();
  const { battlefield } = displayed.situation;
  const retryOn = `${etags} ${displayed.audience} ${displayed.replay?.report}`;
  // The formations come before the map, so that the keyboard goes from one to its steps.
  return (
    <div
      className="map-pane"
      aria-hidden={isCovered || undefined}
      ref={(pane) => pane?.toggleAttribute("inert", isCovered)}
    >
      <div className="tray">
        {parts.situation.sideToMove && !isReplay ? <FogSwitcher /> : <ViewSwitcher />}
        {battlefield && (
          <ErrorBoundary retryOn={retryOn}>
            {displayed.replay && selection ? (
              <ReplayControls replay={displayed.replay} selection={selection} />
            ) : (
              <FormationRow battlefield={battlefield} />
            )}
          </ErrorBoundary>
        )}
      </div>
      {battlefield && (
        <ErrorBoundary retryOn={retryOn}>
          <MapView ground={ground} battlefield={battlefield} />
          <Inspector ground={ground} battlefield={battlefield} />
        </ErrorBoundary>
      )}
    </div>
  );
}
