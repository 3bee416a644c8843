import type { ReactNode } from "react";
import { type CloseDialog, Dialog } from "../dialogs/dialog";

function KeyEntry({
  className,
  meaning,
  children,
}: {
  className: string;
  meaning: string;
  children: ReactNode;
}): JSX.Element {
  return (
    <li>
      <svg className="map" viewBox="-22 -22 44 44" aria-hidden="true">
        <g className={className}>{children}</g>
      </svg>
      {meaning}
    </li>
  );
}

function counter(caption: string, figure: string, corner: number): JSX.Element {
  return (
    <>
      <rect x={-15} y={-12} width={30} height={25} rx={corner} />
      <text y={-4} className="tag">
        {caption}
      </text>
      <text y={9}>{figure}</text>
    </>
  );
}

const AREA = <rect className="area-shape" x={-18} y={-18} width={36} height={36} rx={4} />;

export function MapKey({ close }: { close: CloseDialog }): JSX.Element {
  return (
    <Dialog title="Key to the map" close={close}>
      <ul className="key">
        <KeyEntry
          className="counter red"
          meaning="A Red formation, with its strength points (SP). Red's things are round."
        >
          {counter("R1", "14", 8)}
        </KeyEntry>
        <KeyEntry
          className="counter black"
          meaning="Black's are square. A + marks a stack: tap it again for the next."
        >
          {counter("B2+", "20", 0)}
        </KeyEntry>
        <KeyEntry
          className="counter garrison red command-1"
          meaning="A garrison, which never moves. Where a side has commands, each has its own colour."
        >
          {counter("R7", "3", 8)}
        </KeyEntry>
        <KeyEntry
          className="sighting black"
          meaning="The enemy was seen here, that many cards ago. It may have gone."
        >
          {counter("3 ago", "9?", 0)}
        </KeyEntry>
        <KeyEntry
          className="town red"
          meaning="A town, with its owner as far as you know. A capital has a star, and a neutral town is white."
        >
          <rect x={-7} y={-7} width={14} height={14} rx={8} />
        </KeyEntry>
        <KeyEntry
          className="ways"
          meaning="A road, where every step costs 1 point; a link, such as a ferry; and a barrier, which no step crosses."
        >
          <path className="road-edge" d="M-18-12h36" />
          <path className="road" d="M-18-12h36" />
          <path className="ferry" d="M-18 0h36" />
          <path className="barrier" d="M-18 12h36" />
        </KeyEntry>
        <KeyEntry className="battle" meaning="A battle that is still open.">
          <circle r={18} />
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
          <path d="M-6-5l12 9M6-5l-12 9" />
        </KeyEntry>
      </ul>
      <p>
        Drag to move the map, and pinch or scroll to zoom. Sea and mountains cannot be entered. To
        march far, pick a formation and tap where it should go.
      </p>
    </Dialog>
  );
}
