import { useState } from "react";
import { request } from "../api";
import { FormDialog } from "../dialog";
import { type Choice, ChoiceField } from "../forms";
import { useHost } from "../host_context";
import { useTask } from "../task";
import { capitalised } from "../wording";
import type { CampaignDialogProps, Seat } from "./types";

export const LEVELS: Choice<string>[] = [
  {
    value: "easy",
    label: "Easy",
    explanation: "It heads for the nearest town, and attacks readily.",
  },
  {
    value: "normal",
    label: "Normal",
    explanation: "It scouts, gathers its forces and guards its towns.",
  },
  {
    value: "hard",
    label: "Hard",
    explanation: "It has learnt from play, and adapts to its opponent.",
  },
];

export function BotDialog({
  campaign,
  seat,
  onClose,
}: CampaignDialogProps & { seat: Seat }): JSX.Element {
  const { refresh } = useHost();
  const task = useTask();
  const [level, setLevel] = useState("normal");
  const seatBot = async (): Promise<void> => {
    await request("seatBot", { campaign: campaign.name, seat: seat.name, level });
    await refresh();
  };
  return (
    <FormDialog
      title={`Give ${capitalised(seat.name)} to the bot`}
      action="Seat the bot"
      task={task}
      onSubmit={seatBot}
      onClose={onClose}
    >
      <p>
        The bot starts at once, and plays whenever Vedette is running. It sees only what this seat
        sees, and offers dice for its battles. You can take the seat back at any time, and its slip
        goes on working.
      </p>
      <ChoiceField label="Level" value={level} choices={LEVELS} onChange={setLevel} />
    </FormDialog>
  );
}
