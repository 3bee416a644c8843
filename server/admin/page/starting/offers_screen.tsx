// The ways to begin.
import { type ReactNode, useState } from "react";
import { Button, FileButton } from "../controls";
import { useHost } from "../host_context";
import { ScreenLayout } from "../layout";
import { Emblem, type EmblemName } from "./emblem";
import { FoundDialog } from "./found_dialog";
import { SOLO_TITLES } from "./solo_fields";
import { TutorialButtons } from "./tutorial_buttons";

function Offer({
  emblem,
  title,
  children,
}: {
  emblem: EmblemName;
  title: string;
  children: ReactNode;
}): JSX.Element {
  return (
    <li className="box tile offer">
      <Emblem name={emblem} />
      <h3>{title}</h3>
      {children}
    </li>
  );
}

export function Offers(): JSX.Element {
  const { showScreen } = useHost();
  const [files, setFiles] = useState<File[]>();
  return (
    <>
      <ul className="tiles offers">
        <Offer emblem="learn" title="Learn the game">
          <p>
            Play a short guided game against the bot, on this machine. It is kept apart from the
            club's campaigns.
          </p>
          <TutorialButtons />
        </Offer>
        <Offer emblem="campaign" title="Start a club campaign">
          <p>
            Two sides march on a map from their phones, and neither sees the other's armies. Where
            they meet, you fight it out on the table.
          </p>
          <div className="buttons">
            <Button className="main" onClick={() => showScreen("Club campaigns")}>
              Choose a scenario
            </Button>
          </div>
        </Offer>
        <Offer emblem="league" title="Start a league">
          <p>
            Each player leads a platoon, which carries its losses and promotions from one club night
            to the next. Vedette keeps the rosters and the table.
          </p>
          <div className="buttons">
            <Button className="main" onClick={() => showScreen("Leagues")}>
              Choose a league
            </Button>
          </div>
        </Offer>
        <Offer emblem="alone" title="Play alone">
          <p>
            Move both armies as the cards fall, or take one side against the bot. You can undo any
            order, and each turn has a gazette to publish.
          </p>
          <div className="buttons">
            {Object.values(SOLO_TITLES).map((title) => (
              <Button key={title} className="main" onClick={() => showScreen(title)}>
                {title}
              </Button>
            ))}
          </div>
        </Offer>
        <Offer emblem="own" title="Make your own">
          <p>
            Draw a map and paste in your armies. If you have a scenario's file already, choose it
            together with any picture and rosters that it names.
          </p>
          <div className="buttons">
            <Button className="main" onClick={() => showScreen("Workshop")}>
              Open the workshop
            </Button>
            <FileButton label="Start from files…" onChoose={setFiles} />
          </div>
        </Offer>
      </ul>
      {files && <FoundDialog chosenFiles={files} onClose={() => setFiles(undefined)} />}
    </>
  );
}

export function OffersScreen(): JSX.Element {
  const { showScreen } = useHost();
  return (
    <ScreenLayout
      title="What would you like to do?"
      buttons={<Button onClick={() => showScreen("Campaigns")}>Back to the campaigns</Button>}
    >
      <Offers />
    </ScreenLayout>
  );
}
