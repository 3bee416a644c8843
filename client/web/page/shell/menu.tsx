import { Dialog } from "../dialogs/dialog";
import { Invitation } from "../dialogs/invitation";
import { isUnsaved, stopSaving } from "../link/memory";
import { MapKey } from "../map/key";
import { ActionList, Item } from "./buttons";
import { useDesk } from "./desk";

interface Props {
  isGuided: boolean;
  setGuided: (isGuided: boolean) => void;
  leave: () => void;
  close: () => void;
}

export function Menu({ isGuided, setGuided, leave, close }: Props): JSX.Element {
  const { connection, parts, view, startReplay, dialogs, orders } = useDesk();
  const { seat, ground } = parts;
  const then = (next: () => unknown) => (): void => {
    close();
    next();
  };
  const share = (): unknown =>
    dialogs.show((done) => (
      <Invitation
        connection={connection}
        seat={seat.role}
        code={connection.code}
        isNew={false}
        close={done}
      />
    ));
  return (
    <Dialog title="Menu" close={close}>
      <ul className="items">
        {seat.audience !== "umpire" && (
          <Item
            title={isGuided ? "Hide the guide" : "Show the guide"}
            press={then(() => setGuided(!isGuided))}
          >
            It explains each step of a first game
          </Item>
        )}
        {ground && (
          <Item
            title="Key to the map"
            press={then(() => dialogs.show((done) => <MapKey close={done} />))}
          />
        )}
        {ground && <Item title="Replay the campaign" press={then(startReplay)} />}
      </ul>
      <ActionList actions={seat.menu} run={(action) => then(() => orders.run(action))()} />
      <ul className="items">
        {!view && <Item title="Use this seat on another device" press={then(share)} />}
        {!isUnsaved(connection.code) && (
          <Item title="Do not remember this seat" press={then(() => stopSaving(connection.code))}>
            You keep it until this page is closed or reloaded
          </Item>
        )}
        <Item title="Change or forget seats" press={leave} />
      </ul>
    </Dialog>
  );
}
