// Steps through a replay, by hand or by itself.
import { useEffect } from "react";
import type { ReplayPosition } from "../gateway/messages";
import { IconButton, type IconName } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import type { ViewSelection } from "../shell/views";

/** A replay that plays by itself shows each step for this long. */
const STEP_MS = 800;

export function ReplayControls({
  replay,
  selection,
}: {
  replay: ReplayPosition;
  selection: ViewSelection;
}): JSX.Element {
  const { selectView, endReplay, setPick } = useSeat();
  const jump = (report: number): void => {
    // With nothing picked, the tray tells of each step.
    setPick({});
    selectView({ audience: selection.audience, report });
  };
  const { audience, playsTo } = selection;
  const hasArrived = selection.report === replay.report;
  useEffect(() => {
    if (!playsTo || !hasArrived) return;
    const isOver = replay.nextAction > playsTo || replay.nextAction === replay.report;
    const timer = setTimeout(
      () => (isOver ? endReplay() : selectView({ audience, report: replay.nextAction, playsTo })),
      isOver ? 2 * STEP_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [audience, playsTo, hasArrived, replay.nextAction, replay.report, selectView, endReplay]);
  const step = (name: IconName & keyof ReplayPosition, label: string): JSX.Element => (
    <IconButton
      name={name}
      label={label}
      isDisabled={replay[name] === replay.report}
      press={() => jump(replay[name])}
    />
  );
  return (
    <div className="replay">
      {step("previousCard", "Previous card")}
      {step("previousStep", "Previous step")}
      <input
        type="range"
        aria-label="Place in the campaign"
        min={1}
        max={replay.lastReport}
        value={selection.report ?? replay.report}
        onChange={(event) => jump(event.target.valueAsNumber)}
      />
      {step("nextStep", "Next step")}
      {step("nextCard", "Next card")}
    </div>
  );
}
