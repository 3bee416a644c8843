// Explains the map's symbols. The drawings here copy those of common/drawing/counters.cpp.
import type { ReactNode } from "react";
import { type CloseDialog, Dialog } from "../dialogs/dialog";
import type { Arm } from "../gateway/messages";
import { useSeat } from "../shell/seat_context";
import { ArmSymbol } from "./formation_labels";

const ARMS: Arm[] = ["infantry", "cavalry", "artillery", "armour"];
const AREA = <rect className="area-shape" x={-18} y={-18} width={36} height={36} rx={4} />;

function KeyEntry({
  className,
  meaning,
  children,
}: {
  className: string;
  meaning: ReactNode;
  children: ReactNode;
}): JSX.Element {
  return (
    <li>
      <svg className="map" viewBox="-24 -24 48 48" aria-hidden="true">
        <g className={className}>{children}</g>
      </svg>
      <span>{meaning}</span>
    </li>
  );
}

function token(width: number, height: number, isRound: boolean): JSX.Element {
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={isRound ? 9 : 1} />;
}

function counter(figure: string, caption: string, isRound: boolean, arm?: Arm): JSX.Element {
  return (
    <>
      {token(36, 28, isRound)}
      {arm && <use href={`#arm-${arm}`} x={-8} y={-5} />}
      <text x={arm ? 7.5 : 0} y={-0.5} className="figure">
        {figure}
      </text>
      <text y={10} className="caption">
        {caption}
      </text>
    </>
  );
}

export function MapKey({ close }: { close: CloseDialog }): JSX.Element {
  const scores = useSeat().parts.situation.battlefield?.scores ?? [];
  const [red, black] = scores;
  const emblems = scores
    .filter(({ emblem }) => emblem)
    .map(({ emblem, title }) => `${emblem} ${title}`)
    .join(", ");
  return (
    <Dialog title="Key to the map" close={close}>
      <ul className="key">
        <KeyEntry
          className={`counter ${red?.side}`}
          meaning={`${emblems ? "A counter has its side's colour" : `${red?.title}: round counters`}. Each shows a formation's main arm, its strength points (SP) and a short name.`}
        >
          {counter("14", "Guard", true, "infantry")}
        </KeyEntry>
        <KeyEntry
          className={`counter ${black?.side}`}
          meaning={`${emblems ? `It also has its side's emblem: ${emblems}` : `${black?.title}: square counters. Where a side has commands, each has its own colour`}. A stack shows how many it has, and their total SP. Tap it again for the next.`}
        >
          {counter("9", "Horse", emblems !== "", "cavalry")}
        </KeyEntry>
        <li className="arms">
          {ARMS.map((arm) => (
            <span key={arm}>
              <ArmSymbol arm={arm} /> <span aria-hidden="true">{arm}</span>
            </span>
          ))}
        </li>
        <KeyEntry
          className="sighting black"
          meaning="The enemy was seen here on that card. It may have gone."
        >
          {counter("9?", "card 7", false)}
        </KeyEntry>
        <KeyEntry
          className="town red"
          meaning="A town has the colour of its holder, as far as you know, and is white if it is neutral. A capital has a star."
        >
          {token(16, 16, true)}
          <use href="#capital" />
        </KeyEntry>
        <KeyEntry
          className="town red"
          meaning="A town with walls has a garrison of that many SP, which never moves."
        >
          <g className="walls">{token(18, 18, true)}</g>
          {token(16, 16, true)}
          <text y={3.5}>3</text>
        </KeyEntry>
        <KeyEntry
          className="ways"
          meaning="From the top: a road, where every step costs 1 point; a track; a ferry; and a barrier, which no step crosses."
        >
          <path className="road-edge" d="M-18-15h36" />
          <path className="road" d="M-18-15h36" />
          <path className="track" d="M-18-5h36" />
          <path className="ferry" d="M-18 5h36" />
          <path className="barrier" d="M-18 15h36" />
        </KeyEntry>
        <KeyEntry
          className="battle"
          meaning="A battle that is still open. An arrow shows where each attack comes from, and a dashed line who has joined the defence."
        >
          <circle cx={6} r={15} />
          <path className="attack red" d="M-23-3.500H-12V-8L-2 0-12 8V3.500H-23z" />
        </KeyEntry>
        <KeyEntry
          className="glow"
          meaning="The picked formation can step here. Tap to go, or if it shows a cost, to pay one point of that."
        >
          {AREA}
          <circle r={2.5} />
        </KeyEntry>
        <KeyEntry className="target attack-here" meaning="It can attack here. You are asked first.">
          {AREA}
          <path d="M13-22l9 9m0-9l-9 9" />
        </KeyEntry>
      </ul>
      <p>
        Drag to move the map, and pinch or scroll to zoom. Sea and mountains cannot be entered. To
        march far, pick a formation and tap where it should go.
      </p>
    </Dialog>
  );
}
