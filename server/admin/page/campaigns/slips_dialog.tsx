import { useState } from "react";
import { request } from "../api";
import { Checkbox, Problems, Warnings } from "../controls";
import { FormDialog } from "../dialog";
import { useHost } from "../host_context";
import { useTask } from "../task";
import { capitalised, listText } from "../wording";
import type { CampaignDialogProps, Seat } from "./types";

export function isTaken({ presence }: Seat): boolean {
  return presence === "AWAY" || presence === "CONNECTED";
}

/** Makes a new slip for `seat`, or without one for the seats that the host ticks. */
export function SlipsDialog({
  campaign,
  seat,
  onClose,
}: CampaignDialogProps & { seat?: Seat }): JSX.Element {
  const { showSlips } = useHost();
  const task = useTask("SEATS");
  const [ticked, setTicked] = useState(() =>
    (seat
      ? [seat]
      : campaign.seats.filter(
          (one) => one.presence === "NOT_TAKEN" && !one.isSpare && !one.botLevel,
        )
    ).map(({ name }) => name),
  );
  const chosen = campaign.seats.filter(({ name }) => ticked.includes(name));
  const taken = chosen.filter(isTaken).map(({ name }) => capitalised(name));
  const issue = async (): Promise<void> =>
    showSlips(
      await request("reissueSlips", {
        campaign: campaign.name,
        seats: chosen.map(({ name }) => name),
      }),
    );
  const verb = taken.length > 0 ? "Replace" : "Make";
  return (
    <FormDialog
      title={seat ? `A new slip for ${capitalised(seat.name)}` : `Slips for ${campaign.name}`}
      action={`${verb} the ${chosen.length === 1 ? "slip" : "slips"}`}
      task={task}
      onSubmit={issue}
      onClose={onClose}
    >
      {!seat && (
        <div className="buttons">
          {campaign.seats.map(({ name }) => (
            <Checkbox
              key={name}
              label={capitalised(name)}
              isChecked={ticked.includes(name)}
              onChange={(isChecked) =>
                setTicked(isChecked ? [...ticked, name] : ticked.filter((one) => one !== name))
              }
            />
          ))}
        </div>
      )}
      <Problems messages={task.problemsAt("SEATS")} />
      {taken.length > 0 && (
        <Warnings
          messages={[
            `${listText(taken)} ${taken.length === 1 ? "has" : "have"} been taken. Whoever plays there is locked out until they scan the new slip.`,
          ]}
        />
      )}
      <p>A seat's old slip stops working as soon as it has a new one, and every player is told.</p>
    </FormDialog>
  );
}
