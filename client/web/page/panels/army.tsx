// The score, the forces, what has been sighted, and the pack.
import { pickOf } from "../map/picking";
import { moversFirst, stateOf, Tag, titleOf } from "../map/tray";
import type { Card } from "../parts";
import { Buttons, Item } from "../shell/buttons";
import { type Pick, useDesk } from "../shell/desk";
import { CardFace } from "../shell/prompt";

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
          {card.pack} {card.notes.join(" ")}
        </p>
      </div>
      <p className="faint">Played, the newest first: {[...card.played].reverse().join(" ")}</p>
    </section>
  );
}

export function ArmyPanel(): JSX.Element | null {
  const { sight, setPick, go } = useDesk();
  const { field } = sight.scene;
  if (!field) return null;
  const show = (pick: Pick): void => {
    setPick(pick);
    go({ tab: "map" });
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
            {field.score.map(({ side, title, towns, army }) => (
              <tr key={side}>
                <th scope="row" className={side}>
                  {title}
                </th>
                <td>{towns}</td>
                <td>{army}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {field.isFoggy && <p className="faint">As far as you know.</p>}
        {field.stakes.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </section>
      <section>
        <h2>Formations</h2>
        {field.formations.length === 0 && (
          <p className="faint">A spectator sees none until the end.</p>
        )}
        {field.orders?.transfer && <Buttons buttons={[field.orders.transfer]} />}
        <ul className="items">
          {moversFirst(field.formations).map((formation) => (
            <Item
              key={formation.tag}
              press={() => show(pickOf(formation))}
              title={
                <>
                  <Tag formation={formation} />{" "}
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
              {formation.units.join(", ")}
            </Item>
          ))}
        </ul>
      </section>
      {field.reserves.length > 0 && (
        <section>
          <h2>To come</h2>
          {field.reserves.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
      {field.sightings.length > 0 && (
        <section>
          <h2>The enemy</h2>
          <ul className="items">
            {field.sightings.map(({ area, text }) => (
              <Item key={area} title={area} press={() => show({ area })}>
                {text}
              </Item>
            ))}
          </ul>
        </section>
      )}
      {field.card && <Pack card={field.card} />}
    </>
  );
}
