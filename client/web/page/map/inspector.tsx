// Rises under the map to describe whatever is picked, or a step that can still be taken back.

import { useEffect } from "react";
import { marksAt } from "../dialogs/marks";
import type { Battlefield, Formation, Ground, Sighting } from "../gateway/messages";
import { IconButton } from "../shell/icons";
import type { Step } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { areasOf } from "./areas";
import { CounterTag, stateOf, titleOf } from "./formation_labels";
import { Offers } from "./offers";
import { formationOf } from "./picking";

/** Returns the note on any town in the area, or else its terrain. */
function groundOf(area: string, ground: Ground, { notes }: Battlefield): string {
  const terrain = areasOf(ground).get(area)?.terrain;
  return (
    notes.find((note) => note.area === area)?.text ??
    `${terrain?.name}${terrain?.isPassable ? "" : ", impassable"}`
  );
}

function enemyPhrase({ formations, strength, age }: Sighting): string {
  return `${formations.join(", ") || "The enemy"}: ${strength}, ${age}.`;
}

/** The button lies over mere text, so that a tap which comes too late does no harm. */
function TakeBack({ step }: { step: Step }): JSX.Element {
  const { cancel, held } = useSeat().orders;
  useEffect(() => {
    const press = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && held) cancel();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [cancel, held]);
  return (
    <div className="take-back">
      {held && (
        <button type="button" onClick={cancel}>
          Take back
        </button>
      )}
      <p role="status">
        <b>Going to {step.to}…</b> {held && <small>Tap it again to go at once.</small>}
      </p>
    </div>
  );
}

function FormationHeading({ formation }: { formation: Formation }): JSX.Element {
  const { commander } = formation;
  return (
    <>
      <b>{titleOf(formation)}</b>
      {[commander, stateOf(formation)].map((part) => part && ` · ${part}`).join("")}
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
  const { pick, setPick, displayed, orders, parts } = useSeat();
  const picked = pick.area ? undefined : formationOf(battlefield, pick.formation);
  const area = pick.area ?? picked?.area ?? orders.step?.from;
  if (!area) {
    const lastEvent = displayed.log.entries.find(({ tone }) => tone !== "TALK");
    return displayed.replay ? <p className="inspector caption">{lastEvent?.text}</p> : null;
  }
  const sighting = battlefield.sightings.find((one) => one.area === area);
  const garrison = battlefield.formations.find(
    (one) => one.isGarrison && one.area === area && one !== picked,
  );
  const facts = [
    picked && area,
    groundOf(area, ground, battlefield),
    garrison && `garrison of ${garrison.sp} SP`,
    ...marksAt(displayed.replay ? [] : parts.personal.marks, area).map(
      ({ note }) => note && `“${note}”`,
    ),
  ];
  return (
    <div className="inspector">
      <div className="subject">
        {picked && <CounterTag formation={picked} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <p aria-live="polite" tabIndex={0}>
          {picked ? <FormationHeading formation={picked} /> : <b>{area}</b>}{" "}
          {sighting && `· ${enemyPhrase(sighting)}`}{" "}
          <small>
            {picked && pick.isExtending && <em>Tap its next stop. </em>}
            {pick.arrow && <em>Tap where the arrow leads. </em>}
            {picked?.hindrance && <em>{picked.hindrance} </em>}
            {[...new Set(facts)].filter(Boolean).join(" · ")}
          </small>
        </p>
        <IconButton name="close" label="Unpick" press={() => setPick({})} />
        {orders.step && <TakeBack step={orders.step} />}
      </div>
      <Offers battlefield={battlefield} area={area} />
    </div>
  );
}
