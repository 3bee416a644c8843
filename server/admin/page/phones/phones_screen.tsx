// Helps the host to get the first phone in.
import { request } from "../api";
import { Problems, SelectField } from "../controls";
import { useHost } from "../host_context";
import { Panel, ScreenLayout } from "../layout";
import { usePolled } from "../polling";
import { useTask } from "../task";
import { listText } from "../wording";
import {
  AddressCode,
  Arrivals,
  PhonesNotServed,
  type PhonesProps,
  ShowLargeButton,
} from "./address";

function NetworkField({ phones: { networks, isLinkNamed } }: PhonesProps): JSX.Element | null {
  const { refresh } = useHost();
  const settings = usePolled("loadSettings");
  const task = useTask();
  if (isLinkNamed)
    return <p className="faint">This is the public link that is given in the settings.</p>;
  if (networks.length === 0 || !settings.value) return null;
  const chosen = settings.value.network;
  // A network with several addresses is chosen once, by its name.
  const options = networks
    .filter(({ name }, index) => networks.findIndex((one) => one.name === name) === index)
    .map(({ name, address, isUnlikely }): [string, string] => [
      name,
      `${name}: ${address}${isUnlikely ? " (phones can seldom reach it)" : ""}`,
    ]);
  if (chosen && !networks.some(({ name }) => name === chosen))
    options.push([chosen, `${chosen} (not connected now)`]);
  const choose = async (network: string): Promise<void> => {
    await request("changeSettings", { network });
    await Promise.all([settings.refresh(), refresh()]);
  };
  return (
    <>
      <SelectField
        label="The network that the players are on"
        value={chosen}
        options={[
          ["", chosen ? "Let Vedette choose" : `Let Vedette choose (now ${networks[0]?.name})`],
          ...options,
        ]}
        onChange={(network) => task.run(() => choose(network))}
      />
      <Problems messages={task.otherProblems} />
    </>
  );
}

function Diagnosis({ phones }: PhonesProps): JSX.Element {
  const causes = (
    <ol className="causes">
      {phones.likelyCauses.map((cause) => (
        <li key={cause}>{cause}</li>
      ))}
    </ol>
  );
  return (
    <section className="box">
      <h3 aria-live="polite">
        <Arrivals phones={phones} />
      </h3>
      {phones.visitors.length === 0 ? (
        <>
          <p>
            Scan the square with your own phone. If the page does not open, these are the likely
            causes:
          </p>
          {causes}
        </>
      ) : (
        <>
          <p>
            Since it started, Vedette has heard from {listText(phones.visitors)}.{" "}
            {phones.earlierLink
              ? "That may have been at the old address."
              : "So phones can get in."}
          </p>
          <details open={phones.earlierLink !== undefined}>
            <summary>If another phone cannot</summary>
            {causes}
          </details>
        </>
      )}
    </section>
  );
}

export function PhonesScreen(): JSX.Element {
  const { phones } = useHost().overview;
  return (
    <ScreenLayout title="Can phones get in?">
      {phones ? (
        <div className="halves">
          <Panel title="The players' address">
            <p>Anyone can scan this to try it. To take a seat, a player needs a slip.</p>
            <AddressCode phones={phones} />
            <p className="address">{phones.link}</p>
            <ShowLargeButton phones={phones} />
            <NetworkField phones={phones} />
          </Panel>
          <div>
            <Diagnosis phones={phones} />
            {phones.warns && (
              <Panel title="Phones will show a warning">
                <p>
                  The first time, a phone says that the connection is not private. It is encrypted,
                  but Vedette made its own certificate, which no phone has heard of. Tell the
                  players to tap <b>Advanced</b> or <b>Show details</b>, and go on to the site.
                </p>
                <p className="faint">
                  A certificate of the club's own, given in the settings, ends the warning.
                </p>
              </Panel>
            )}
          </div>
        </div>
      ) : (
        <PhonesNotServed />
      )}
    </ScreenLayout>
  );
}
