// Shows the resources, this turn's events and the sieges, and what the side can buy.
import { TextTable } from "../dialogs/document";
import type { Battlefield } from "../gateway/messages";
import { ActionButtons } from "../shell/buttons";

export function Realm({ realm: { resources, forecast, actions, news } }: Battlefield): JSX.Element {
  return (
    <>
      {resources && (
        <section className="resources">
          <h2>Resources</h2>
          <TextTable {...resources} />
          {forecast.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <ActionButtons actions={actions} />
        </section>
      )}
      {news.length > 0 && (
        <section>
          <h2>This turn</h2>
          <ul>
            {[...new Set(news)].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
