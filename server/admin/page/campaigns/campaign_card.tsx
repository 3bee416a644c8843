// Shows one open campaign, with all that the host can do to it.

import { saveFile } from "common/http/files";
import { useState } from "react";
import { download } from "../api";
import { Button, Problems } from "../controls";
import { Success } from "../forms";
import { useHost } from "../host_context";
import { useTask } from "../task";
import { capitalised, listText, timeAndAgeText } from "../wording";
import { NextSeasonDialog, RenameDialog } from "./naming_dialogs";
import { SeatTable } from "./seat_table";
import { SlipsDialog } from "./slips_dialog";
import type { AvailabilityProps, Campaign } from "./types";

function Standing({ campaign }: { campaign: Campaign }): JSX.Element {
  const { status, awaited, lastNews, deadline, nextSeason } = campaign;
  return (
    <>
      <p className="standing">{capitalised(status)}</p>
      {awaited.length > 0 && (
        <p className="awaited">
          <b>Waiting for {listText(awaited).replace(/^The umpire/, "the umpire")}</b> since{" "}
          {timeAndAgeText(lastNews)}. {deadline}
        </p>
      )}
      {awaited.length === 0 && deadline && <p>{deadline}</p>}
      {nextSeason && <p>Its next season is {nextSeason}.</p>}
    </>
  );
}

export function CampaignCard({
  campaign,
  onSetAvailability,
}: AvailabilityProps & { campaign: Campaign }): JSX.Element {
  const { showScreen } = useHost();
  const task = useTask();
  const [dialog, setDialog] = useState<"slips" | "rename" | "season">();
  const [isExported, setExported] = useState(false);
  const { name, scenario, seats } = campaign;
  const dialogProps = { campaign, onClose: () => setDialog(undefined) };
  const saveChronicle = async (): Promise<void> =>
    saveFile(`${name} chronicle.html`, await download("downloadChronicle", { campaign: name }));
  const saveExport = async (): Promise<void> => {
    saveFile(`${name}.db`, await download("exportCampaign", { campaign: name }));
    setExported(true);
  };
  return (
    <section className="box campaign" aria-label={name}>
      <h3>
        {name} {scenario !== name && <small>{scenario}</small>}
      </h3>
      {seats.length === 0 ? (
        <p className="problem">
          {campaign.status} <Button onClick={() => showScreen("Backups")}>See the backups</Button>
        </p>
      ) : (
        <>
          <Standing campaign={campaign} />
          <SeatTable campaign={campaign} />
          <div className="buttons campaign-buttons">
            {campaign.mayContinue && (
              <Button className="main" onClick={() => setDialog("season")}>
                Start the next season…
              </Button>
            )}
            <Button onClick={() => setDialog("slips")}>Make several slips…</Button>
            <Button isDisabled={task.isBusy} onClick={() => task.run(saveChronicle)}>
              Download its chronicle
            </Button>
            <Button isDisabled={task.isBusy} onClick={() => task.run(saveExport)}>
              Export
            </Button>
            <Button onClick={() => setDialog("rename")}>Rename…</Button>
            <Button onClick={() => onSetAvailability(campaign, "ARCHIVED")}>Archive</Button>
            <Button className="danger" onClick={() => onSetAvailability(campaign, "DELETED")}>
              Delete
            </Button>
          </div>
        </>
      )}
      {isExported && (
        <Success>
          The export is among your downloads. Open it under Backups on the other machine. It holds
          the secrets of both sides, so keep it from the players.
        </Success>
      )}
      <Problems messages={task.otherProblems} />
      {dialog === "slips" && <SlipsDialog {...dialogProps} />}
      {dialog === "rename" && <RenameDialog {...dialogProps} />}
      {dialog === "season" && <NextSeasonDialog {...dialogProps} />}
    </section>
  );
}
