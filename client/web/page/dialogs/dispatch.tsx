// What came of the side's standing orders. It is put before a player who has yet to read it.

import { useEffect, useRef } from "react";
import { useRemembered } from "../link/memory";
import { idOf } from "../map/picking";
import type { DispatchItem } from "../parts";
import { Item } from "../shell/buttons";
import { useDesk } from "../shell/desk";
import { type Close, Dialog } from "./dialog";

function DispatchDialog({ close }: { close: Close }): JSX.Element | null {
  const { sight, look, setPick, go } = useDesk();
  // There is none while a further run is being played.
  const latest = useRef(sight.scene.dispatch);
  latest.current = sight.scene.dispatch ?? latest.current;
  const dispatch = latest.current;
  if (!dispatch) return null;
  const side = sight.scene.field?.orders?.side;
  const follow = ({ area, formation, battle }: DispatchItem): void => {
    close();
    setPick(
      formation && side
        ? { formation: idOf({ side, name: formation }) }
        : { area: area ?? undefined },
    );
    go(battle ? { tab: "battles", battle } : { tab: "map" });
  };
  const replay = (): void => {
    close();
    setPick({});
    look({ audience: sight.audience, report: dispatch.from, playsTo: dispatch.to });
    go({ tab: "map" });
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
      {dispatch.sections.map(({ heading, items }) => (
        <section key={heading} className="dispatch">
          <h3>{heading}</h3>
          <ul className="items">
            {items.map((item) =>
              item.area || item.battle ? (
                <Item key={item.text} title={item.text} press={() => follow(item)} />
              ) : (
                <li key={item.text}>{item.text}</li>
              ),
            )}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}

export function DispatchButton(): JSX.Element {
  const { dialogs } = useDesk();
  return (
    <button type="button" onClick={() => dialogs.show((close) => <DispatchDialog close={close} />)}>
      Dispatch
    </button>
  );
}

/** Opens it on coming back, and after a run. That of a side which is away grows with every card, and opens only once. */
export function UnreadDispatch(): null {
  const { connection, parts, dialogs, setPick } = useDesk();
  const { dispatch } = parts.scene;
  const [read, setRead] = useRemembered(`${connection.code} dispatch`, 0);
  const runsShown = useRef<number>();
  const isOpen = useRef(false);
  useEffect(() => {
    if (!dispatch || dispatch.to === read || runsShown.current === dispatch.runs) return;
    runsShown.current = dispatch.runs;
    setRead(dispatch.to);
    // A stray tap must not give an order to one that was picked before the run.
    setPick({});
    if (isOpen.current) return;
    isOpen.current = true;
    void dialogs
      .show((close) => <DispatchDialog close={close} />)
      .then(() => {
        isOpen.current = false;
      });
  }, [dispatch, read, setRead, setPick, dialogs]);
  return null;
}
