// Lists the data folder's campaigns, and starts new ones.
import type { CampaignList, CampaignSummary } from "proto/admin/campaigns";
import type { ScenarioSource } from "proto/admin/files";
import { useEffect, useState } from "react";
import { download, request } from "./api";
import { Button, Checkbox, FileButton, Problems, SelectField, TextField } from "./controls";
import { encodeScenarioFiles, saveFile } from "./files";
import type { IssuerProps } from "./slips";
import { useTask } from "./task";

function CampaignCard({
  campaign,
  onIssued,
}: IssuerProps & { campaign: CampaignSummary }): JSX.Element {
  const task = useTask("NAME", "SEATS");
  const [seats, setSeats] = useState<string[]>([]);
  const [seasonName, setSeasonName] = useState("");
  const { name } = campaign;
  const startSeason = async (): Promise<void> =>
    onIssued(await request("continueCampaign", { campaign: name, name: seasonName }));
  const saveChronicle = async (): Promise<void> =>
    saveFile(`${name} chronicle.html`, await download("downloadChronicle", { campaign: name }));
  const reissue = async (): Promise<void> =>
    onIssued(await request("reissueSlips", { campaign: name, seats }));
  return (
    <li className="campaign">
      <h3>{name}</h3>
      <p>{campaign.status}</p>
      {campaign.nextSeason && <p>Its next season is {campaign.nextSeason}.</p>}
      <Button isDisabled={task.isBusy} onClick={() => task.run(saveChronicle)}>
        Download its chronicle
      </Button>
      <details>
        <summary>Reissue slips</summary>
        <p>The old slips of the seats that you tick stop working, and every seat is told.</p>
        <div className="buttons">
          {campaign.seats.map((seat) => (
            <Checkbox
              key={seat}
              label={seat}
              isChecked={seats.includes(seat)}
              onChange={(isChecked) =>
                setSeats(isChecked ? [...seats, seat] : seats.filter((one) => one !== seat))
              }
            />
          ))}
          <Button
            className="main"
            isDisabled={task.isBusy || seats.length === 0}
            onClick={() => task.run(reissue)}
          >
            Reissue
          </Button>
        </div>
        <Problems messages={task.problemsAt("SEATS")} />
      </details>
      {campaign.mayContinue && (
        <details>
          <summary>Start the next season</summary>
          <p>A new ladder, with these platoons as they stand and an empty table.</p>
          <div className="fields">
            <TextField
              label="Its name, or leave it to be numbered"
              value={seasonName}
              onChange={setSeasonName}
              problems={task.problemsAt("NAME")}
            />
            <Button className="main" isDisabled={task.isBusy} onClick={() => task.run(startSeason)}>
              Start the season
            </Button>
          </div>
        </details>
      )}
      <Problems messages={task.otherProblems} />
    </li>
  );
}

function NewCampaignForm({
  builtIns,
  onIssued,
}: IssuerProps & { builtIns: string[] }): JSX.Element {
  const task = useTask("NAME", "FILES");
  const [name, setName] = useState("");
  const [builtIn, setBuiltIn] = useState(builtIns[0] ?? "");
  const found = async (source: Partial<ScenarioSource>): Promise<void> =>
    onIssued(await request("foundCampaign", { name, source }));
  return (
    <section>
      <h2>A new campaign</h2>
      <div className="fields">
        <TextField
          label="Its name, if not the scenario's"
          value={name}
          onChange={setName}
          problems={task.problemsAt("NAME")}
        />
        <SelectField
          label="Built-in scenario"
          value={builtIn}
          options={builtIns.map((one) => [one, one])}
          onChange={setBuiltIn}
        />
        <Button
          className="main"
          isDisabled={task.isBusy}
          onClick={() => task.run(() => found({ builtIn }))}
        >
          Start it
        </Button>
      </div>
      <p>
        Or choose a scenario of your own, together with any picture and rosters that it names. The
        workshop makes one.
      </p>
      <FileButton
        label="Start from files…"
        onChoose={(files) => task.run(async () => found(await encodeScenarioFiles(files)))}
      />
      <Problems messages={[...task.problemsAt("FILES"), ...task.otherProblems]} />
    </section>
  );
}

export function CampaignsScreen({ onIssued }: IssuerProps): JSX.Element {
  const { run, isBusy, otherProblems } = useTask();
  const [list, setList] = useState<CampaignList>();
  useEffect(() => void run(async () => setList(await request("listCampaigns", {}))), [run]);
  const saveBackup = async (): Promise<void> =>
    saveFile(
      `vedette ${new Date().toISOString().slice(0, 10)}.db`,
      await download("downloadBackup", {}),
    );
  return (
    <main className="page">
      <Problems messages={otherProblems} />
      {list && (
        <>
          <h2>Campaigns</h2>
          {list.campaigns.length === 0 && <p>There is none yet.</p>}
          <ul>
            {list.campaigns.map((campaign) => (
              <CampaignCard key={campaign.name} campaign={campaign} onIssued={onIssued} />
            ))}
          </ul>
          <NewCampaignForm builtIns={list.builtInScenarios} onIssued={onIssued} />
          <h2>Backup</h2>
          <p>One file has every campaign, with its picture and the secrets of both sides.</p>
          <Button isDisabled={isBusy} onClick={() => run(saveBackup)}>
            Download a backup
          </Button>
        </>
      )}
    </main>
  );
}
