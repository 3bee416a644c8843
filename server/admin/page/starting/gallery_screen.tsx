// Shows the built-in scenarios as cards to choose from.
import type { Received } from "common/http/messages";
import type { ScenarioCard } from "proto/admin/campaigns";
import { memo, useEffect, useState } from "react";
import { request } from "../api";
import { Button, FileButton, Problems } from "../controls";
import { useHost } from "../host_context";
import { ScreenLayout, SvgImage } from "../layout";
import { useTask } from "../task";
import { Emblem } from "./emblem";
import { FoundDialog } from "./found_dialog";
import { SOLO_TITLES, type SoloKind } from "./solo_fields";

type Card = Received<ScenarioCard>;

/** A map is large, so it is not encoded again with each overview. */
const ScenarioTile = memo(function ScenarioTile({
  card,
  isSolo,
  onChoose,
}: {
  card: Card;
  isSolo: boolean;
  onChoose: (card: Card) => void;
}): JSX.Element {
  return (
    <li className="box tile">
      {card.mapSvg ? (
        <SvgImage className="thumbnail" alt={`The map of ${card.title}`} svg={card.mapSvg} />
      ) : (
        <div className="thumbnail">
          <Emblem name="league" />
        </div>
      )}
      <h3>{card.title}</h3>
      <p className="facts">
        {isSolo ? card.sides.join(" · ") : `${card.players} · ${card.length}`}
      </p>
      <p>{card.description}</p>
      <div className="buttons">
        <Button className="main" onClick={() => onChoose(card)}>
          Choose {card.title}
        </Button>
      </div>
    </li>
  );
});

/** With `soloKind` it shows every scenario that has a map, and takes files too. */
export function GalleryScreen({
  isLeague = false,
  soloKind,
}: {
  isLeague?: boolean;
  soloKind?: SoloKind;
}): JSX.Element {
  const { showScreen } = useHost();
  const { run, isBusy, otherProblems } = useTask();
  const [cards, setCards] = useState<Card[]>([]);
  const [chosen, setChosen] = useState<Card>();
  const [files, setFiles] = useState<File[]>();
  const title = isLeague ? "Choose a league" : "Choose a club campaign";
  useEffect(() => void run(async () => setCards((await request("gallery", {})).scenarios)), [run]);
  return (
    <ScreenLayout
      title={soloKind ? SOLO_TITLES[soloKind] : title}
      buttons={
        <>
          {soloKind && <FileButton label="Start from files…" onChoose={setFiles} />}
          <Button onClick={() => showScreen("Offers")}>Back to the choices</Button>
        </>
      }
    >
      <Problems messages={otherProblems} />
      {isBusy && <p>Drawing the maps…</p>}
      <ul className="tiles scenarios">
        {cards
          .filter((card) => (soloKind ? card.mapSvg : card.isLeague === isLeague))
          .map((card) => (
            <ScenarioTile
              key={card.builtIn}
              card={card}
              isSolo={Boolean(soloKind)}
              onChoose={setChosen}
            />
          ))}
      </ul>
      {chosen && (
        <FoundDialog card={chosen} soloKind={soloKind} onClose={() => setChosen(undefined)} />
      )}
      {files && (
        <FoundDialog chosenFiles={files} soloKind={soloKind} onClose={() => setFiles(undefined)} />
      )}
    </ScreenLayout>
  );
}
