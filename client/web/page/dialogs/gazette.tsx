// Shows one turn or club night as a newspaper's page, and leads to the others.

import { startGazette } from "common/drawing/gazette";
import { saveFile } from "common/http/files";
import { useEffect, useMemo, useRef, useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import { isRefused } from "../gateway/connection";
import { IconButton } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import { type CloseDialog, Dialog } from "./dialog";

function Tick({
  label,
  isOn,
  change,
}: {
  label: string;
  isOn: boolean;
  change: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label className="tick">
      <input type="checkbox" checked={isOn} onChange={() => change(!isOn)} /> {label}
    </label>
  );
}

/** The page's own style and script are left behind, since this page's policy would refuse them. */
function gazetteIn(page: string): HTMLElement | null {
  const body = page.slice(page.indexOf("<main>"), page.lastIndexOf("</main>"));
  return new DOMParser().parseFromString(body, "text/html").querySelector(".gazette");
}

export function GazetteDialog({ close }: { close: CloseDialog }): JSX.Element {
  const { connection, parts, viewedSide } = useSeat();
  const [edition, setEdition] = useState({ number: 0, byNight: false, isPublic: false });
  const answer = useAnswer(connection, "gazette", { ...edition, viewedSide });
  const { page = "", remark = "" } = unlessRefused(answer) ?? {};
  const gazette = useMemo(() => gazetteIn(page), [page]);
  const paper = useRef<HTMLDivElement>(null);
  useEffect(() => {
    paper.current?.replaceChildren(gazette ?? "");
    if (gazette) startGazette(gazette);
  }, [gazette]);

  const { period = "", number = "", editions = "" } = gazette?.dataset ?? {};
  const numbers = editions.split(" ");
  const turnTo = (by: number, name: "previousStep" | "nextStep", label: string): JSX.Element => {
    const wanted = numbers[numbers.indexOf(number) + by];
    return (
      <IconButton
        name={name}
        label={`${label} ${period}`}
        isDisabled={!wanted}
        press={() => setEdition({ ...edition, number: Number(wanted) })}
      />
    );
  };
  const save = (): void =>
    saveFile(
      `${parts.seat.campaign}, ${period} ${number}.html`,
      new Blob([page], { type: "text/html" }),
    );
  const { audience, platoon } = parts.seat;
  const footer = gazette && (
    <button type="button" onClick={save}>
      Save as a page
    </button>
  );
  return (
    <Dialog title="The gazette" className="newspaper" close={close} footer={footer}>
      {gazette && (
        <div className="editions">
          {turnTo(-1, "previousStep", "The previous")}
          <b>{`${period} ${number}`}</b>
          {turnTo(1, "nextStep", "The next")}
          <Tick
            label="By club night"
            isOn={edition.byNight}
            change={(byNight) => setEdition({ ...edition, byNight, number: 0 })}
          />
          {(audience !== "spectator" || platoon) && !parts.situation.sideToMove && (
            <Tick
              label="Public edition"
              isOn={edition.isPublic}
              change={(isPublic) => setEdition({ ...edition, isPublic, number: 0 })}
            />
          )}
          <small>{remark}</small>
        </div>
      )}
      {!answer && <p role="status">Setting the type…</p>}
      {answer && isRefused(answer) && <p className="problem">{answer.refusal.message}</p>}
      <div ref={paper} />
    </Dialog>
  );
}
