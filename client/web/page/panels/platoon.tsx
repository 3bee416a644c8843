import { TextLines } from "../dialogs/reading";
import { isRefused, useAnswer } from "../link/answers";
import { ActionList, BackButton, Buttons } from "../shell/buttons";
import { useDesk } from "../shell/desk";
import { DicePad } from "./dice";

export function PlatoonPanel({ name }: { name: string }): JSX.Element {
  const { connection, parts, marks, view, go } = useDesk();
  const page = useAnswer(connection, "platoon", { platoon: name, view }, marks);
  return (
    <>
      <BackButton label="Standings" press={() => go({ tab: "league" })} />
      {!page || isRefused(page) ? (
        <p>{page?.refusal}</p>
      ) : (
        <>
          <h2 className="title">{page.title}</h2>
          {page.choices.length > 0 && (
            <section className="decision">
              {page.decision && <h3>{page.decision}</h3>}
              {page.dice && <DicePad key={page.dice.action.decision?.mark} wanted={page.dice} />}
              <ActionList actions={page.choices} />
            </section>
          )}
          <TextLines lines={page.notices} />
          {!parts.umpire && <Buttons buttons={page.actions} />}
          <ul className="rows roster">
            {page.roster.map(({ name: item, kind, state, why }) => (
              <li key={item}>
                <span className="what">
                  <b>{item}</b> {kind} {why && <small>{why}</small>}
                </span>
                {state && <span className="state">{state}</span>}
              </li>
            ))}
          </ul>

          {parts.umpire && <ActionList actions={page.actions} />}
        </>
      )}
    </>
  );
}
