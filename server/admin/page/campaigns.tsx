// The folder's campaigns, and the making of another.
import { useEffect, useState } from "react";
import { ask, type Campaign, download, type Slips, type Source, save, uploadOf } from "./api";
import { Choose, Entry, FileButton, Outcome, Press, Tick, useTask } from "./controls";

type Issued = (slips: Slips) => void;

function Listed({ campaign, issued }: { campaign: Campaign; issued: Issued }): JSX.Element {
  const task = useTask();
  const [seats, setSeats] = useState<string[]>([]);
  const { name } = campaign;
  const [sequel, setSequel] = useState("");
  const carryOn = async (): Promise<void> =>
    issued(await ask("continue", { campaign: name, name: sequel }));
  const saveChronicle = async (): Promise<void> =>
    save(`${name} chronicle.html`, await download("chronicle", { campaign: name }));
  const reissue = async (): Promise<void> =>
    issued(await ask("reissue", { campaign: name, seats }));
  return (
    <li className="campaign">
      <h3>{name}</h3>
      <p>{campaign.status}</p>
      {campaign.nextSeason && <p>Its next season is {campaign.nextSeason}.</p>}
      <Press isOff={task.isBusy} press={() => task.run(saveChronicle)}>
        Download its chronicle
      </Press>
      <details>
        <summary>Reissue slips</summary>
        <p>The old slips of the seats that you tick stop working, and every seat is told.</p>
        <div className="buttons">
          {campaign.seats.map((seat) => (
            <Tick
              key={seat}
              label={seat}
              isOn={seats.includes(seat)}
              change={(isOn) =>
                setSeats(isOn ? [...seats, seat] : seats.filter((one) => one !== seat))
              }
            />
          ))}
          <Press
            look="main"
            isOff={task.isBusy || seats.length === 0}
            press={() => task.run(reissue)}
          >
            Reissue
          </Press>
        </div>
      </details>
      {campaign.mayContinue && (
        <details>
          <summary>Start the next season</summary>
          <p>A new ladder, with these platoons as they stand and an empty table.</p>
          <div className="fields">
            <Entry label="Its name, or leave it to be numbered" value={sequel} change={setSequel} />
            <Press look="main" isOff={task.isBusy} press={() => task.run(carryOn)}>
              Start the season
            </Press>
          </div>
        </details>
      )}
      <Outcome task={task} />
    </li>
  );
}

function Founding({ builtIns, issued }: { builtIns: string[]; issued: Issued }): JSX.Element {
  const task = useTask();
  const [name, setName] = useState("");
  const [builtIn, setBuiltIn] = useState(builtIns[0] ?? "");
  const found = async (source: Source): Promise<void> =>
    issued(await ask("found", { ...source, name }));
  const foundFrom = (files: File[]): Promise<void> =>
    task.run(async () => found({ files: await Promise.all(files.map(uploadOf)) }));
  return (
    <section>
      <h2>A new campaign</h2>
      <div className="fields">
        <Entry label="Its name, if not the scenario's" value={name} change={setName} />
        <Choose
          label="Built-in scenario"
          value={builtIn}
          options={builtIns.map((one) => [one, one])}
          change={setBuiltIn}
        />
        <Press look="main" isOff={task.isBusy} press={() => task.run(() => found({ builtIn }))}>
          Start it
        </Press>
      </div>
      <p>
        Or choose a scenario of your own, together with any picture and rosters that it names. The
        workshop makes one.
      </p>
      <FileButton label="Start from files…" take={foundFrom} />
      <Outcome task={task} />
    </section>
  );
}

export function Campaigns({ issued }: { issued: Issued }): JSX.Element {
  const task = useTask();
  const { run } = task;
  const [folder, setFolder] = useState<{ campaigns: Campaign[]; builtIns: string[] }>();
  useEffect(() => void run(async () => setFolder(await ask("campaigns", {}))), [run]);
  const backUp = async (): Promise<void> =>
    save(`vedette ${new Date().toISOString().slice(0, 10)}.db`, await download("backup", {}));
  return (
    <main className="page">
      <Outcome task={task} />
      {folder && (
        <>
          <h2>Campaigns</h2>
          {folder.campaigns.length === 0 && <p>There is none yet.</p>}
          <ul>
            {folder.campaigns.map((campaign) => (
              <Listed key={campaign.name} campaign={campaign} issued={issued} />
            ))}
          </ul>
          <Founding builtIns={folder.builtIns} issued={issued} />
          <h2>Backup</h2>
          <p>One file has every campaign, with its picture and the secrets of both sides.</p>
          <Press isOff={task.isBusy} press={() => run(backUp)}>
            Download a backup
          </Press>
        </>
      )}
    </main>
  );
}
