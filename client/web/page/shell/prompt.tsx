// Always in sight: the card, what the seat can do now, and the buttons that do it.
import { useRemembered } from "../link/memory";
import type { Button, Card } from "../parts";
import { Buttons } from "./buttons";
import { useDesk } from "./desk";
import { IconButton } from "./icons";
import type { Place } from "./places";

export function CardFace({ card }: { card: Card }): JSX.Element {
  return (
    <span key={card.number} className={`card ${card.side}`} role="img" aria-label={card.title}>
      <b>{card.rank}</b>
      {card.suit}
    </span>
  );
}

function leadsTo(button: Button, place: Place): boolean {
  return (
    ("battle" in button && button.battle === place.battle) ||
    ("platoon" in button && button.platoon === place.platoon)
  );
}

/** Bad news stays in sight until the player has put it away. */
function Setbacks(): JSX.Element | null {
  const { connection, parts } = useDesk();
  const [seen, setSeen] = useRemembered(`${connection.code} setback`, 0);
  const unseen = parts.scene.setbacks.filter(({ report }) => report > seen);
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
  absence: string | undefined;
  failure: string | undefined;
  isGuided: boolean;
  hideGuide: () => void;
  place: Place;
}

export function Prompt({ absence, failure, isGuided, hideGuide, place }: Props): JSX.Element {
  const { parts, sight, moment, isPast, startReplay, endReplay } = useDesk();
  const { scene, replay } = sight;
  const card = scene.isOver || scene.field?.isBetweenRuns ? null : scene.field?.card;
  const view = parts.seat.views.find(({ audience }) => audience === moment?.audience);
  // While there are steps to take, they are what should catch the eye.
  const canStep = scene.field?.formations.some(
    ({ moves, attacks }) => moves.length + attacks.length > 0,
  );
  return (
    <div className="top">
      {absence && (
        <p role="alert" className="absence">
          {absence} Reconnecting…
        </p>
      )}
      {failure && (
        <p role="alert" className="absence">
          {failure}
        </p>
      )}
      <div className={`prompt ${scene.isWanted ? "wanted" : ""}`}>
        {card && <CardFace card={card} />}
        <p role="status">
          <b>
            {replay
              ? `Replay: ${replay.card > 0 ? `card ${replay.card}` : "deployment"}`
              : scene.prompt}
          </b>{" "}
          <small>
            {[view?.label, card && `Card ${card.number}: ${card.allowance}`]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </p>
        <Buttons
          buttons={scene.buttons.filter((button) => !leadsTo(button, place))}
          leads={!canStep}
          position={scene.position}
        />
        {scene.isOver && scene.field && !isPast && (
          <button type="button" className="main" onClick={startReplay}>
            Replay
          </button>
        )}
        {isPast && (
          <button type="button" className="main" onClick={endReplay}>
            Back to now
          </button>
        )}
      </div>
      {scene.field && scene.field.progress.length > 0 && (
        <p className="progress">{scene.field.progress.join(" · ")}</p>
      )}
      <Setbacks />
      {isGuided && scene.guide && (
        <div className="guide">
          <p>{scene.guide}</p>
          <IconButton name="close" label="Hide the guide" press={hideGuide} />
        </div>
      )}
    </div>
  );
}
