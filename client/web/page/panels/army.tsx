// Shows the score, the forces, what has been sighted, and the pack.
import { type ReactNode, useState } from "react";
import type { Battlefield, Card, Formation, Score, Unit } from "../gateway/messages";
import { CounterTag, moversFirst, stateOf, titleOf, UnitTable } from "../map/formation_labels";
import { idOf, pickOf } from "../map/picking";
import { ActionButtons } from "../shell/buttons";
import { CardFace } from "../shell/prompt";
import { type MapPick, useSeat } from "../shell/seat_context";
import { Realm } from "./realm";
import { Treaties } from "./treaties";

function Table({
  title,
  headings,
  children,
}: {
  title: string;
  headings: string[];
  children: ReactNode;
}): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      <table className="forces">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

function PlaceLink({ pick, children }: { pick: MapPick; children: string }): JSX.Element {
  const { setPick, navigate } = useSeat();
  const show = (): void => {
    setPick(pick);
    navigate({ tab: "map" });
  };
  return (
    <button type="button" className="link" onClick={show}>
      {children}
    </button>
  );
}

/** A row whose heading opens a table of its units. */
function ForceRow({
  tag,
  title,
  note,
  units,
  children,
}: {
  tag: ReactNode;
  title: string;
  note: string;
  units: Unit[];
  children: ReactNode;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const heading = (
    <>
      {tag}
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
    </>
  );
  return (
    <>
      <tr>
        <th scope="row">
          {units.length > 0 ? (
            <button
              type="button"
              className="force-name"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {heading}
            </button>
          ) : (
            <div className="force-name">{heading}</div>
          )}
        </th>
        <td>{children}</td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={2}>
            <UnitTable units={units} />
          </td>
        </tr>
      )}
    </>
  );
}

function Formations({
  title,
  formations,
}: {
  title: string;
  formations: Formation[];
}): JSX.Element | null {
  if (formations.length === 0) return null;
  return (
    <Table title={title} headings={["Name and SP", "Place"]}>
      {formations.map((formation) => (
        <ForceRow
          key={idOf(formation)}
          tag={<CounterTag formation={formation} />}
          title={titleOf(formation)}
          note={[formation.commander, stateOf(formation)].filter(Boolean).join(" · ")}
          units={formation.units}
        >
          <PlaceLink pick={pickOf(formation)}>{formation.place}</PlaceLink>
        </ForceRow>
      ))}
    </Table>
  );
}

function strengthOf({ sp, startingSp }: Score): string {
  if (sp === undefined) return "unknown";
  return startingSp === 0 ? `${sp} SP` : `${sp} of ${startingSp} SP`;
}

function Scores({ scores, today, isFoggy, stakes }: Battlefield): JSX.Element {
  return (
    <>
      <Table
        title={today || "The score"}
        headings={["Side", isFoggy ? "Score, as known" : "Score", "Army"]}
      >
        {scores.map((score) => (
          <tr key={score.side} className="score">
            <th scope="row" className={score.emblem ? undefined : `mark-${score.side}`}>
              {score.emblem && <span className={score.side}>{`${score.emblem}\u00a0`}</span>}
              {score.title}
            </th>
            <td>{score.points}</td>
            <td>
              {strengthOf(score)}{" "}
              {score.replacements !== undefined && <small>{score.replacements} in the pool</small>}
            </td>
          </tr>
        ))}
      </Table>
      {stakes.map((line) => (
        <p key={line} className="faint">
          {line}
        </p>
      ))}
    </>
  );
}

function Pack({ card }: { card: Card }): JSX.Element {
  return (
    <section>
      <h2>The cards</h2>
      <div className="pack">
        <CardFace card={card} />
        <p>
          <b>
            {card.title}: {card.allowance}.
          </b>{" "}
          Card {card.number}. {card.pack}. {card.notes.join(" ")}
        </p>
      </div>
      <p className="faint">Played, the newest first: {[...card.played].reverse().join(" ")}</p>
    </section>
  );
}

export function ArmyPanel(): JSX.Element | null {
  const { parts, displayed } = useSeat();
  const { battlefield } = displayed.situation;
  if (!battlefield) return null;
  const { arrivals, sightings, orders, card } = battlefield;
  const formations = moversFirst(battlefield.formations, parts);
  return (
    <>
      <Scores {...battlefield} />
      <Realm {...battlefield} />

      {formations.length + sightings.length === 0 && (
        <p className="faint">A spectator sees no formations until the end.</p>
      )}
      <Formations
        title="Formations"
        formations={formations.filter(({ isGarrison }) => !isGarrison)}
      />
      {orders[0]?.transfer && <ActionButtons actions={[orders[0].transfer]} />}
      <Treaties {...battlefield} />
      {sightings.length > 0 && (
        <Table
          title={formations.length > 0 ? "The enemy" : "The armies"}
          headings={["What was seen", "Place"]}
        >
          {sightings.map(({ area, place, strength, age, formations: names, units }) => (
            <ForceRow
              key={area}
              tag={<span className="sighting-tag">{strength}</span>}
              title={names.join(", ")}
              note={age}
              units={units}
            >
              <PlaceLink pick={{ area }}>{place}</PlaceLink>
            </ForceRow>
          ))}
        </Table>
      )}
      {arrivals.length > 0 && (
        <Table title="To come" headings={["Name and SP", "Place"]}>
          {arrivals.map((arrival) => (
            <ForceRow
              key={idOf(arrival)}
              tag={<CounterTag formation={{ ...arrival, colourClasses: arrival.side }} />}
              title={arrival.name}
              note={arrival.due}
              units={[]}
            >
              <PlaceLink pick={{ area: arrival.area }}>{arrival.area}</PlaceLink>
            </ForceRow>
          ))}
        </Table>
      )}
      <Formations
        title="Garrisons"
        formations={formations.filter(({ isGarrison }) => isGarrison)}
      />
      {card && <Pack card={card} />}
    </>
  );
}
