// Shows what came of the side's standing orders, by itself if the player has yet to read it.

import { useEffect, useRef } from "react";
import type { DispatchItem } from "../gateway/messages";
import { idOf } from "../map/picking";
import { useSeat } from "../shell/seat_context";
import { useRemembered } from "../storage/memory";
import { type CloseDialog, Dialog } from "./dialog";

function Section({
  heading,
  items,
  follow,
}: {
  heading: string;
  items: DispatchItem[];
  follow: (item: DispatchItem) => void;
}): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <section className="dispatch">
      <h3>{heading}</h3>
      <ul className="rows log">
        {items.map((item) => (
          <li key={`${item.card} ${item.text}`}>
            {item.card > 0 && <small className="when">Card {item.card}</small>}
            <span className="row-text">{item.text}</span>
            {(item.area || item.battle > 0) && (
              <button type="button" className="link" onClick={() => follow(item)}>
                {item.battle ? `Battle ${item.battle}` : item.area}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function DispatchDialog({ close }: { close: CloseDialog }): JSX.Element | null {
  const { displayed, selectView, setPick, navigate } = useSeat();
  // There is no dispatch while a further run is being played.
  const latest = useRef(displayed.situation.dispatch);
  latest.current = displayed.situation.dispatch ?? latest.current;
  const dispatch = latest.current;
  if (!dispatch) return null;
  const side = displayed.situation.battlefield?.orders[0]?.side;
  const follow = ({ area, formation, battle }: DispatchItem): void => {
    close();
    setPick(
      formation && side
        ? { formation: idOf({ side, name: formation }) }
        : { area: area || undefined },
    );
    navigate(battle ? { tab: "battles", battle } : { tab: "map" });
  };
  const replay = (): void => {
    close();
    setPick({});
    selectView({
      audience: displayed.audience,
      report: dispatch.firstReport,
      playsTo: dispatch.lastReport,
    });
    navigate({ tab: "map" });
  };
  const footer = (
    <>
      <button type="button" onClick={replay}>
        Watch it on the map
      </button>
      <button type="button" className="main" onClick={() => close()}>
        Go on
      </button>
    </>
  );
  return (
    <Dialog title={dispatch.title} close={close} footer={footer}>
      {[false, true].map((isAllied) =>
        dispatch.sections.map(({ heading, items }) => (
          <Section
            key={heading}
            heading={isAllied ? `${heading}: other commands` : heading}
            items={items.filter((item) => item.isAllied === isAllied)}
            follow={follow}
          />
        )),
      )}
    </Dialog>
  );
}

export function DispatchButton(): JSX.Element {
  const { dialogs } = useSeat();
  return (
    <button type="button" onClick={() => dialogs.show((close) => <DispatchDialog close={close} />)}>
      Dispatch
    </button>
  );
}

/**
 * Opens the dispatch when the player comes back, and after a run. The dispatch of a side that is
 * away grows with every card, and opens only once.
 */
export function UnreadDispatch(): null {
  const { connection, parts, dialogs, setPick } = useSeat();
  const { dispatch } = parts.situation;
  const [read, setRead] = useRemembered(`${connection.code} dispatch`, 0);
  const runsShown = useRef<number>();
  const isOpen = useRef(false);
  useEffect(() => {
    if (!dispatch || dispatch.lastReport === read || runsShown.current === dispatch.runs) return;
    runsShown.current = dispatch.runs;
    // A stray tap must not give an order to a formation that was picked before the run.
    setPick({});
    if (isOpen.current) return;
    isOpen.current = true;
    void dialogs
      .show((close) => <DispatchDialog close={close} />)
      .then(() => {
        isOpen.current = false;
        setRead(connection.current().parts?.situation.dispatch?.lastReport ?? dispatch.lastReport);
      });
  }, [connection, dispatch, read, setRead, setPick, dialogs]);
  return null;
}
