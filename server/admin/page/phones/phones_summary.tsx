import { Button } from "../controls";
import { useHost } from "../host_context";
import { NewTabLink, Panel } from "../layout";
import { AddressCode, Arrivals, PhonesNotServed, ShowLargeButton } from "./address";

/** Gives the players' address beside the campaigns. */
export function PhonesSummary(): JSX.Element {
  const { overview, showScreen } = useHost();
  const { phones, boardLink } = overview;
  const isOffline = Boolean(phones?.linkByName) && phones?.networks.length === 0;
  return (
    <Panel title="Can phones get in?">
      {phones ? (
        <>
          <p>
            <Arrivals phones={phones} />
          </p>
          {isOffline ? (
            <p className="warning">{phones.likelyCauses[0]}</p>
          ) : (
            <>
              <AddressCode phones={phones} />
              <p className="address">{phones.link}</p>
            </>
          )}
          <div className="buttons">
            {!isOffline && <ShowLargeButton phones={phones} />}
            <Button onClick={() => showScreen("Phones")}>Get help</Button>
          </div>
        </>
      ) : (
        <PhonesNotServed />
      )}
      {boardLink && (
        <p>
          <NewTabLink href={boardLink}>Open the board</NewTabLink>
        </p>
      )}
    </Panel>
  );
}
