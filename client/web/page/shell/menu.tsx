import { saveMapPicture } from "common/drawing/snapshot";
import { useState } from "react";
import { Dialog } from "../dialogs/dialog";
import { GazetteDialog } from "../dialogs/gazette";
import { InvitationDialog, linkOf } from "../dialogs/invitation";
import { NoticesDialog } from "../dialogs/notices";
import { MapKey } from "../map/key";
import { isUnsaved, stopSaving } from "../storage/memory";
import { ActionList, ListItem } from "./buttons";
import { useSeat } from "./seat_context";

interface Props {
  isGuided: boolean;
  setGuided: (isGuided: boolean) => void;
  leave: () => void;
  close: () => void;
}

export function Menu({ isGuided, setGuided, leave, close }: Props): JSX.Element {
  const { connection, parts, viewedSide, startReplay, dialogs, orders } = useSeat();
  const { seat, ground } = parts;
  const closeAnd = (next: () => unknown) => (): void => {
    close();
    next();
  };
  const share = (): unknown =>
    dialogs.show((done) => (
      <InvitationDialog
        connection={connection}
        seat={seat.role}
        code={connection.code}
        isNew={false}
        close={done}
      />
    ));
  const saveMap = (): unknown => {
    const map = document.querySelector<SVGSVGElement>(".map-frame > .map");
    return map && saveMapPicture(map, seat.campaign);
  };
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(linkOf(connection.code));
      setCopied(true);
    } catch {
      // A page that is not encrypted has no clipboard, so the link is shown to be copied by hand.
      closeAnd(share)();
    }
  };
  return (
    <Dialog title={seat.campaign} className="menu" close={close}>
      <p className={`mark-${seat.audience}`}>{seat.role}</p>
      <ul className="items">
        <ListItem title="My campaigns" press={leave}>
          Change to another seat, or forget one
        </ListItem>
        {(seat.audience !== "umpire" || seat.playsAlone) && (
          <ListItem
            title={isGuided ? "Hide the guide" : "Show the guide"}
            press={closeAnd(() => setGuided(!isGuided))}
          >
            It explains each step of a first game
          </ListItem>
        )}
        {ground && (
          <ListItem
            title="Key to the map"
            press={closeAnd(() => dialogs.show((done) => <MapKey close={done} />))}
          />
        )}
        {ground && <ListItem title="Replay the campaign" press={closeAnd(startReplay)} />}
        <ListItem
          title="The gazette"
          press={closeAnd(() => dialogs.show((done) => <GazetteDialog close={done} />))}
        />
        {!seat.playsAlone && !viewedSide && (
          <ListItem
            title="Notices"
            press={closeAnd(() => dialogs.show((done) => <NoticesDialog close={done} />))}
          >
            Be told when you are wanted
          </ListItem>
        )}
        {ground && <ListItem title="Save the map as a picture" press={closeAnd(saveMap)} />}
      </ul>
      <ActionList actions={seat.menu} run={(action) => closeAnd(() => orders.run({ action }))()} />
      <ul className="items">
        {!viewedSide && (
          <>
            <ListItem title={isCopied ? "Your link is copied" : "Copy my link"} press={copy}>
              Whoever has it has your seat
            </ListItem>
            <ListItem title="Use this seat on another device" press={closeAnd(share)} />
          </>
        )}
        {!isUnsaved(connection.code) && (
          <ListItem
            title="Do not remember this seat"
            press={closeAnd(() => stopSaving(connection.code))}
          >
            You keep it until this page is closed or reloaded
          </ListItem>
        )}
      </ul>
    </Dialog>
  );
}
