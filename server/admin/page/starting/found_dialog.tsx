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
import { firstSoloPlay, SoloFields, type SoloKind } from "./solo_fields";

/** Asks what a new campaign needs, and starts it from the card's scenario or else from files. */
export function FoundDialog({
  card,
  soloKind,
  chosenFiles = [],
  onClose,
}: {
  card?: Received<ScenarioCard>;
  /** With this, the campaign is for one player. */
  soloKind?: SoloKind;
  chosenFiles?: File[];
  onClose: () => void;
}): JSX.Element {
  const { showSlips } = useHost();
  const task = useTask("NAME", "DEADLINE", "FILES");
  const [name, setName] = useState("");
  const [files, setFiles] = useState(chosenFiles);
  const [pacing, setPacing] = useState(card?.mapSvg ? LIVE_PACING : OWN_PACING);
  const [solo, setSolo] = useState(soloKind && firstSoloPlay(soloKind, card?.hasTableBattles));
  const found = async (): Promise<void> => {
    const source = card ? { builtIn: card.builtIn } : await encodeScenarioFiles(files);
    showSlips(await request("foundCampaign", { name, source, ...(solo ? { solo } : pacing) }));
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
      {solo && <SoloFields value={solo} onChange={setSolo} sides={card?.sides} />}
      {!solo && (!card || card.mapSvg) && (
        <PaceFields
          value={pacing}
          onChange={setPacing}
          problems={task.problemsAt("DEADLINE")}
          offersOwn={!card}
        />
      )}
      <p>
        {solo
          ? "Next you get a link to play here, and a square for a tablet to scan."
          : "Next you get a slip for each seat, to print or to send."}
      </p>
    </FormDialog>
  );
}
