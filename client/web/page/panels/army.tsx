// Shows the score, the forces, what has been sighted, and the pack.

import type { Card, Score } from "../gateway/messages";
import { CounterTag, moversFirst, stateOf, titleOf, unitsOf } from "../map/formation_labels";
import { pickOf } from "../map/picking";
import { ActionButtons, ListItem } from "../shell/buttons";
import { CardFace } from "../shell/prompt";
import { type MapPick, useSeat } from "../shell/seat_context";
import { countOf } from "../shell/wording";

function strengthOf({ sp, startingSp }: Score): string {
  if (sp === undefined) return "unknown";
  return startingSp === 0 ? `${sp} SP` : `${sp} of ${startingSp} SP`;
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
  const { displayed, setPick, navigate } = useSeat();
  const { battlefield } = displayed.situation;
  if (!battlefield) return null;
  const show = (pick: MapPick): void => {
    setPick(pick);
    navigate({ tab: "map" });
  };
  return (
    <>
      <section>
        <h2>The score</h2>
        <table className="score">
          <thead>
            <tr>
              <th>Side</th>
              <th>Score</th>
              <th>Army</th>
            </tr>
          </thead>
          <tbody>
            {battlefield.scores.map((score) => (
              <tr key={score.side}>
                <th scope="row" className={score.side}>
                  {score.title}
                </th>
                <td>{countOf(score.points, "point")}</td>
                <td>{strengthOf(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {battlefield.isFoggy && <p className="faint">As far as you know.</p>}
        {battlefield.stakes.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </section>
      <section>
        <h2>Formations</h2>
        {battlefield.formations.length === 0 && (
          <p className="faint">A spectator sees none until the end.</p>
        )}
        {battlefield.orders?.transfer && <ActionButtons actions={[battlefield.orders.transfer]} />}
        <ul className="items">
          {moversFirst(battlefield.formations).map((formation) => (
            <ListItem
              key={formation.tag}
              press={() => show(pickOf(formation))}
              title={
                <>
                  <CounterTag formation={formation} />{" "}
                  {[
                    `${titleOf(formation)} at ${formation.area}`,
                    `${formation.sp} SP`,
                    stateOf(formation),
                  ]
                    .filter(Boolean)
                    .join(", ")}
                </>
              }
            >
              {unitsOf(formation)}
            </ListItem>
          ))}
        </ul>
      </section>
      {battlefield.reserves.length > 0 && (
        <section>
          <h2>To come</h2>
          {battlefield.reserves.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
      {battlefield.sightings.length > 0 && (
        <section>
          <h2>The enemy</h2>
          <ul className="items">
            {battlefield.sightings.map(({ area, text }) => (
              <ListItem key={area} title={area} press={() => show({ area })}>
                {text}
              </ListItem>
            ))}
          </ul>
        </section>
      )}
      {battlefield.card && <Pack card={battlefield.card} />}
    </>
  );
}
