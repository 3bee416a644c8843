// Rises under the map to describe whatever is picked, or a step that can still be taken back.

import { useEffect } from "react";
import type { Battlefield, Formation, Ground } from "../gateway/messages";
import { IconButton } from "../shell/icons";
import type { Step } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { areasOf } from "./areas";
import { CounterTag, stateOf, titleOf } from "./formation_labels";
import { Offers } from "./offers";
import { formationOf } from "./picking";

/** Returns the notes on the area, or else its terrain, and then any sightings there. */
function factsAbout(area: string, ground: Ground, { notes, sightings }: Battlefield): string[] {
  const textsOf = (all: Battlefield["notes"]): string[] =>
    all.filter((note) => note.area === area).map(({ text }) => text);
  const terrain = areasOf(ground).get(area)?.terrain;
  const facts = textsOf(notes);
  if (facts.length === 0 && terrain)
    facts.push(terrain.isPassable ? terrain.name : `${terrain.name}, impassable`);
  return [...facts, ...textsOf(sightings)];
}

/** The button lies over mere text, so that a tap which comes too late does no harm. */
function TakeBack({ step }: { step: Step }): JSX.Element {
  const { cancel } = useSeat().orders;
  useEffect(() => {
    const press = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") cancel();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [cancel]);
  return (
    <div className="take-back">
      <button type="button" onClick={cancel}>
        Take back
      </button>
      <p role="status">
        <b>Going to {step.to}…</b> <small>Tap it again to go at once.</small>
      </p>
    </div>
  );
}

function FormationHeading({ formation }: { formation: Formation }): JSX.Element {
  const { commander, sp } = formation;
  return (
    <>
      <b>{titleOf(formation)}</b>{" "}
      {[commander, `${sp} SP`, stateOf(formation)].filter(Boolean).join(" · ")}
    </>
  );
}

export function Inspector({
  ground,
  battlefield,
}: {
  ground: Ground;
  battlefield: Battlefield;
}): JSX.Element | null {
  const { pick, setPick, displayed, orders } = useSeat();
  const picked = pick.area ? undefined : formationOf(battlefield, pick.formation);
  const area = pick.area ?? picked?.area ?? orders.held?.from;
  if (!area) {
    const lastEvent = displayed.log.entries.find(({ tone }) => tone !== "TALK");
    return displayed.replay ? <p className="inspector caption">{lastEvent?.text}</p> : null;
  }
  const facts = factsAbout(area, ground, battlefield).join(". ");
  return (
    <div className="inspector">
      <div className="subject">
        {picked && <CounterTag formation={picked} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <p aria-live="polite" tabIndex={0}>
          {picked ? <FormationHeading formation={picked} /> : <b>{area}</b>}{" "}
          <small>
            {picked && pick.isExtending && <em>Tap its next stop. </em>}
            {picked?.hindrance && <em>{picked.hindrance} </em>}
            {picked && `${area} · `}
            {facts}
          </small>
        </p>
        <IconButton name="close" label="Unpick" press={() => setPick({})} />
        {orders.held && <TakeBack step={orders.held} />}
      </div>
      <Offers battlefield={battlefield} area={area} />
    </div>
  );
}
