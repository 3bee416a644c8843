// Shows who stands how with whom, and what the side can say to each of the others.
import type { Battlefield } from "../gateway/messages";
import { ActionButtons } from "../shell/buttons";

export function Treaties({ treaties, scores }: Battlefield): JSX.Element | null {
  if (treaties.length === 0) return null;
  return (
    <section className="treaties">
      <h2>Treaties</h2>
      <ul>
        {treaties.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {scores
        .filter(({ treatyActions }) => treatyActions.length > 0)
        .map(({ side, emblem, title, treatyActions }) => (
          <section key={side} aria-label={`Treaty with ${title}`}>
            <h3 className={side}>
              {emblem} {title}
            </h3>
            <ActionButtons actions={treatyActions} />
          </section>
        ))}
    </section>
  );
}
