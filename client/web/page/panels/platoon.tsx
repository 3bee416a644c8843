import { useAnswer } from "../gateway/answers";
import { isRefused } from "../gateway/connection";
import { ActionButtons, ActionList, BackButton } from "../shell/buttons";
import { Icon } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import { DicePad } from "./dice";

export function PlatoonPanel({ name }: { name: string }): JSX.Element {
  const { connection, parts, etags, viewedSide, navigate } = useSeat();
  const details = useAnswer(connection, "platoon", { platoon: name, viewedSide }, etags);
  return (
    <>
      <BackButton label="Standings" press={() => navigate({ tab: "league" })} />
      {!details || isRefused(details) ? (
        <p>{details?.refusal.message}</p>
      ) : (
        <>
          <h2 className="title">{details.title}</h2>
          {details.choices.length > 0 && (
            <section className="decision">
              {details.decisionTitle && <h3>{details.decisionTitle}</h3>}
              {details.dice && (
                <DicePad key={details.dice.action.decision?.etag} request={details.dice} />
              )}
              <ActionList actions={details.choices} />
            </section>
          )}
          {details.notices.map((notice, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two notices may be the same.
            <p key={index}>{notice}</p>
          ))}
          {!parts.umpire && <ActionButtons actions={details.actions} />}
          {details.roster.length > 0 && (
            <table className="roster">
              <tbody>
                {details.roster.map(({ name: item, kind, state, explanation, symbol }) => (
                  <tr key={item}>
                    <td>
                      <Icon name={symbol} />
                    </td>
                    <th scope="row">{item}</th>
                    <td>
                      {kind} {state && <span className="state">{state}</span>}{" "}
                      {explanation && <small>{explanation}</small>}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          {parts.umpire && <ActionList actions={details.actions} />}
        </>
      )}
    </>
  );
}
