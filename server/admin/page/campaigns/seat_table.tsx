// Lists a campaign's seats, with who is in each.
import { useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { useHost } from "../host_context";
import { Indicator } from "../layout";
import { useTask } from "../task";
import { capitalised } from "../wording";
import { BotDialog } from "./bot_dialog";
import { isTaken, SlipsDialog } from "./slips_dialog";
import type { Campaign, Seat } from "./types";

/** The seat of a whole side is named after it, so "Red (France)" is cut to "(France)". */
function sideText({ name, side }: Seat): string {
  const [colour, ...rest] = side.split(" ");
  return colour === capitalised(name) ? rest.join(" ") : side;
}

function Presence({ seat }: { seat: Seat }): JSX.Element {
  if (seat.botLevel) return <Indicator tone="good">Played by the bot ({seat.botLevel})</Indicator>;
  switch (seat.presence) {
    case "CONNECTED":
      return <Indicator tone="good">Connected</Indicator>;
    case "AWAY":
      return <Indicator tone="idle">Taken, but not connected</Indicator>;
    case "REVOKED":
      return <Indicator tone="bad">Its slip has been revoked</Indicator>;
    case "NOT_TAKEN":
      return (
        <Indicator tone="none">
          {seat.isSpare ? "Spare: nobody needs it" : "Not taken yet"}
        </Indicator>
      );
  }
}

export function SeatTable({ campaign }: { campaign: Campaign }): JSX.Element {
  const { refresh, showSlips } = useHost();
  const task = useTask();
  const [dialog, setDialog] = useState<{ kind: "slip" | "bot"; seat: Seat }>();
  const makeSlip = (seat: Seat): unknown =>
    isTaken(seat)
      ? setDialog({ kind: "slip", seat })
      : task.run(async () =>
          showSlips(await request("reissueSlips", { campaign: campaign.name, seats: [seat.name] })),
        );
  const takeBack = async (seat: Seat): Promise<void> => {
    await request("seatBot", { campaign: campaign.name, seat: seat.name });
    await refresh();
  };
  const seats = [...campaign.seats].sort(
    (one, other) => Number(one.isSpare) - Number(other.isSpare),
  );
  const dialogProps = { campaign, onClose: () => setDialog(undefined) };
  return (
    <>
      <table className="listing" aria-label={`The seats of ${campaign.name}`}>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat.name}>
              <th scope="row">
                {capitalised(seat.name)} <small>{sideText(seat)}</small>
              </th>
              <td>
                <Presence seat={seat} />
              </td>
              <td className="row-buttons">
                {(seat.botLevel || seat.mayHaveBot) && (
                  <Button
                    onClick={() =>
                      seat.botLevel
                        ? task.run(() => takeBack(seat))
                        : setDialog({ kind: "bot", seat })
                    }
                  >
                    {seat.botLevel ? "Take back from the bot" : "Give to the bot…"}
                  </Button>
                )}
                <Button isDisabled={task.isBusy} onClick={() => makeSlip(seat)}>
                  Make a slip
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Problems messages={task.otherProblems} />
      {dialog?.kind === "slip" && <SlipsDialog {...dialogProps} seat={dialog.seat} />}
      {dialog?.kind === "bot" && <BotDialog {...dialogProps} seat={dialog.seat} />}
    </>
  );
}
