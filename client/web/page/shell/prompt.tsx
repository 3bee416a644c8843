// The prompt is always visible. It has the card, what the seat can do now, and the buttons that do
// it.

import type { Button, Card } from "../gateway/messages";
import { canStep } from "../map/picking";
import { Buttons } from "./buttons";
import { IconButton } from "./icons";
import type { PageLocation } from "./navigation";
import { useSeat } from "./seat_context";
import { Deadline } from "./time";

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

/** The bar leads to one battle at most, since their tab lists the rest. */
function buttonsFor(buttons: Button[], pageLocation: PageLocation): Button[] {
  const wanted = buttons.filter((button) => !leadsTo(button, pageLocation));
  const firstBattle = wanted.find(({ battle }) => battle);
  return wanted.filter((button) => !button.battle || button === firstBattle);
}

export function Prompt({ pageLocation }: { pageLocation: PageLocation }): JSX.Element {
  const { parts, displayed, selection, viewedSide, isReplay, startReplay, endReplay, orders } =
    useSeat();
  const { situation, replay } = displayed;
  const view = parts.seat.views.find(({ audience }) => audience === selection?.audience);
  // While there are steps to take, they are what should catch the eye.
  const hasSteps = situation.battlefield?.formations.some(canStep);
  // Play goes on during a replay, so a turn that comes is shown.
  const present = isReplay && !viewedSide ? parts.situation : situation;
  const place = replay && `Replay: ${replay.card > 0 ? `card ${replay.card}` : "deployment"}`;
  const isCalledBack = Boolean(place) && present.awaitsSeat;
  const { isOver, battlefield } = isCalledBack ? present : situation;
  const card = isOver || battlefield?.isBetweenRuns ? null : battlefield?.card;
  const { scores = [], today } = battlefield ?? {};
  const details = [
    view?.label ?? (!card && parts.ground && parts.seat.role),
    isCalledBack ? place : card && `Card ${card.number}`,
    card && scores.map(({ title, points }) => `${title.replace(/^The /, "")} ${points}`).join(", "),
    today,
  ];
  return (
    <div className={`prompt ${present.awaitsSeat ? "wanted" : ""}`}>
      {card && <CardFace card={card} />}
      <p role="status">
        <b>{isCalledBack ? present.prompt : (place ?? situation.prompt)}</b>{" "}
        <small>
          {present.deadline && !place ? (
            <Deadline time={present.deadline} />
          ) : (
            details.filter(Boolean).join(" · ")
          )}
        </small>
      </p>
      {situation.undo && (
        <IconButton
          name="undo"
          label="Undo"
          press={() =>
            orders.give({ action: situation.undo }, { positionEtag: situation.positionEtag })
          }
        />
      )}
      <Buttons
        buttons={buttonsFor(situation.buttons, pageLocation)}
        hasMain={!hasSteps}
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
  );
}
