import { request } from "../api";
import { Button, Problems } from "../controls";
import { useHost } from "../host_context";
import { useTask } from "../task";
import { AddressCode, ShowLargeButton } from "./address";

/** A slip's small square has the machine's name, but the same scheme and port as its large one. */
function differsOnlyInHost(one: string, other: string): boolean {
  const withoutHost = (link: string): string => link.replace(/\/\/(\[.*\]|[^:/]*)/, "");
  return withoutHost(one) === withoutHost(other);
}

/** Says that the players' address has changed, if it has, and how they get back in. */
export function AddressBanner(): JSX.Element | null {
  const { overview, refresh } = useHost();
  const task = useTask();
  const { phones } = overview;
  if (!phones?.earlierLink) return null;
  const accept = async (): Promise<void> => {
    await request("acceptAddress", {});
    await refresh();
  };
  const hasSmallSquare = phones.linkByName && differsOnlyInHost(phones.earlierLink, phones.link);
  return (
    <section className="banner" aria-label="The address has changed">
      <AddressCode phones={phones} />
      <div>
        <p role="alert">
          <b>The players' address has changed</b> from {phones.earlierLink} to{" "}
          <b className="address">{phones.link}</b>
        </p>
        <p>
          Nobody needs a new slip, or has to type anything.{" "}
          {hasSmallSquare
            ? "Players can scan the small square on their slip. If that fails, they"
            : "Players"}{" "}
          scan this square, and then{" "}
          {phones.link.startsWith("https:") && "show their slip to the camera or "}paste their
          slip's link.
        </p>
        <div className="buttons">
          <ShowLargeButton phones={phones} />
          <Button isDisabled={task.isBusy} onClick={() => task.run(accept)}>
            Everyone has been told
          </Button>
        </div>
        <Problems messages={task.otherProblems} />
      </div>
    </section>
  );
}
