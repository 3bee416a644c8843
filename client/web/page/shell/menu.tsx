import { Dialog } from "../dialogs/dialog";
import { Invitation } from "../dialogs/invitation";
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
  const { connection, parts, moment, look, go, dialogs, orders } = useDesk();
  const { seat, ground } = parts;
  const then = (next: () => unknown) => (): void => {
    close();
    next();
  };
  const replay = (): void => {
    look({ audience: moment?.audience ?? seat.views[0]?.audience ?? seat.audience, card: 1 });
    go({ tab: "map" });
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
        {ground && <Item title="Replay the campaign" press={then(replay)} />}
      </ul>
      <ActionList actions={seat.menu} run={(action) => then(() => orders.run(action))()} />
      <ul className="items">
        <Item title="Use this seat on another device" press={then(share)} />
        <Item title="Change or forget seats" press={leave} />
      </ul>
    </Dialog>
  );
}
