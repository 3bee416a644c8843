import type { Received } from "common/http/messages";
import type { ScenarioCard } from "proto/admin/campaigns";
import { useState } from "react";
import { request } from "../api";
import { FileButton, Problems } from "../controls";
import { FormDialog } from "../dialog";
import { encodeScenarioFiles } from "../files";
import { InputField } from "../forms";
import { useHost } from "../host_context";
import { LIVE_PACING, OWN_PACING, PaceFields } from "../pace_fields";
import { useTask } from "../task";
import { listText } from "../wording";

/** Asks what a new campaign needs, and starts it from the card's scenario or else from files. */
export function FoundDialog({
  card,
  chosenFiles = [],
  onClose,
}: {
  card?: Received<ScenarioCard>;
  chosenFiles?: File[];
  onClose: () => void;
}): JSX.Element {
  const { showSlips } = useHost();
  const task = useTask("NAME", "DEADLINE", "FILES");
  const [name, setName] = useState("");
  const [files, setFiles] = useState(chosenFiles);
  const [pacing, setPacing] = useState(card?.mapSvg ? LIVE_PACING : OWN_PACING);
  const found = async (): Promise<void> => {
    const source = card ? { builtIn: card.builtIn } : await encodeScenarioFiles(files);
    showSlips(await request("foundCampaign", { name, source, ...pacing }));
  };
  return (
    <FormDialog
      title={card ? `Start ${card.title}` : "Start from files"}
      action="Start it"
      task={task}
      onSubmit={found}
      onClose={onClose}
    >
      {!card && (
        <div className="title-row">
          <p>From {listText(files.map((file) => file.name))}</p>
          <FileButton label="Choose other files…" onChoose={setFiles} />
        </div>
      )}
      <Problems messages={task.problemsAt("FILES")} />
      <InputField
        label="Its name, if not the scenario's"
        placeholder={card?.title}
        value={name}
        onChange={setName}
        problems={task.problemsAt("NAME")}
      />
      {(!card || card.mapSvg) && (
        <PaceFields
          value={pacing}
          onChange={setPacing}
          problems={task.problemsAt("DEADLINE")}
          offersOwn={!card}
        />
      )}
      <p>Next you get a slip for each seat, to print or to send.</p>
    </FormDialog>
  );
}
