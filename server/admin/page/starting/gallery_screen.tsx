// Shows the built-in scenarios as cards to choose from.
import type { Received } from "common/http/messages";
import type { ScenarioCard } from "proto/admin/campaigns";
import { memo, useEffect, useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { useHost } from "../host_context";
import { ScreenLayout, SvgImage } from "../layout";
import { useTask } from "../task";
import { Emblem } from "./emblem";
import { FoundDialog } from "./found_dialog";

type Card = Received<ScenarioCard>;

/** A map is large, so it is not encoded again with each overview. */
const ScenarioTile = memo(function ScenarioTile({
  card,
  onChoose,
}: {
  card: Card;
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
        {card.players} · {card.length}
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

export function GalleryScreen({ isLeague }: { isLeague: boolean }): JSX.Element {
  const { showScreen } = useHost();
  const { run, isBusy, otherProblems } = useTask();
  const [cards, setCards] = useState<Card[]>([]);
  const [chosen, setChosen] = useState<Card>();
  useEffect(() => void run(async () => setCards((await request("gallery", {})).scenarios)), [run]);
  return (
    <ScreenLayout
      title={isLeague ? "Choose a league" : "Choose a club campaign"}
      buttons={<Button onClick={() => showScreen("Offers")}>Back to the choices</Button>}
    >
      <Problems messages={otherProblems} />
      {isBusy && <p>Drawing the maps…</p>}
      <ul className="tiles scenarios">
        {cards
          .filter((card) => card.isLeague === isLeague)
          .map((card) => (
            <ScenarioTile key={card.builtIn} card={card} onChoose={setChosen} />
          ))}
      </ul>
      {chosen && <FoundDialog card={chosen} onClose={() => setChosen(undefined)} />}
    </ScreenLayout>
  );
}
