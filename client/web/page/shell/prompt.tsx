// The prompt is always visible. It has the card, what the seat can do now, and the buttons that do
// it.

import type { Button, Card } from "../gateway/messages";
import { useRemembered } from "../storage/memory";
import { AddressAdvice } from "./address_advice";
import { Buttons } from "./buttons";
import { IconButton } from "./icons";
import type { PageLocation } from "./navigation";
import { useSeat } from "./seat_context";

export function CardFace({ card }: { card: Card }): JSX.Element {
  return (
    <span key={card.number} className={`card ${card.side}`} role="img" aria-label={card.title}>
      <b>{card.rank}</b>
      {card.suit}
    </span>
  );
}

function leadsTo(button: Button, pageLocation: PageLocation): boolean {
  return (
    (button.battle !== undefined && button.battle === pageLocation.battle) ||
    (button.platoon !== undefined && button.platoon === pageLocation.platoon)
  );
}

/** Bad news stays on the screen until the player dismisses it. */
function Setbacks(): JSX.Element | null {
  const { connection, parts } = useSeat();
  const [seen, setSeen] = useRemembered(`${connection.code} setback`, 0);
  const unseen = parts.situation.setbacks.filter(({ report }) => report > seen);
  if (unseen.length === 0) return null;
  return (
    <div className="setbacks" role="alert">
      <p>{unseen.map(({ text }) => text).join(" ")}</p>
      <button
        type="button"
        onClick={() => setSeen(Math.max(...unseen.map(({ report }) => report)))}
      >
        Seen
      </button>
    </div>
  );
}

interface Props {
  outage: string | undefined;
  failure: string | undefined;
  isGuided: boolean;
  hideGuide: () => void;
  pageLocation: PageLocation;
}

export function Prompt({ outage, failure, isGuided, hideGuide, pageLocation }: Props): JSX.Element {
  const { parts, displayed, selection, isReplay, startReplay, endReplay } = useSeat();
  const { situation, replay } = displayed;
  const card =
    situation.isOver || situation.battlefield?.isBetweenRuns ? null : situation.battlefield?.card;
  const view = parts.seat.views.find(({ audience }) => audience === selection?.audience);
  // While there are steps to take, they are what should catch the eye.
  const canStep = situation.battlefield?.formations.some(
    ({ moves, attacks }) => moves.length + attacks.length > 0,
  );
  return (
    <div className="top">
      {outage && (
        <p role="alert" className="outage">
          {outage} Reconnecting…
        </p>
      )}
      <AddressAdvice outage={outage} />
      {failure && (
        <p role="alert" className="outage">
          {failure}
        </p>
      )}
      <div className={`prompt ${situation.awaitsSeat ? "wanted" : ""}`}>
        {card && <CardFace card={card} />}
        <p role="status">
          <b>
            {replay
              ? `Replay: ${replay.card > 0 ? `card ${replay.card}` : "deployment"}`
              : situation.prompt}
          </b>{" "}
          <small>
            {[view?.label, card && `Card ${card.number}: ${card.allowance}`]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </p>
        <Buttons
          buttons={situation.buttons.filter((button) => !leadsTo(button, pageLocation))}
          hasMain={!canStep}
          positionEtag={situation.positionEtag}
        />
        {situation.isOver && situation.battlefield && !isReplay && (
          <button type="button" className="main" onClick={startReplay}>
            Replay
          </button>
        )}
        {isReplay && (
          <button type="button" className="main" onClick={endReplay}>
            Back to now
          </button>
        )}
      </div>
      {situation.battlefield && situation.battlefield.progress.length > 0 && (
        <p className="progress">{situation.battlefield.progress.join(" · ")}</p>
      )}
      <Setbacks />
      {isGuided && situation.guide && (
        <div className="guide">
          <p>{situation.guide}</p>
          <IconButton name="close" label="Hide the guide" press={hideGuide} />
        </div>
      )}
    </div>
  );
}
