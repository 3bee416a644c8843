// Shows the slips that have just been issued, to print or to send.

import { saveFile } from "common/http/files";
import type { IssuedSlips } from "proto/admin/campaigns";
import { useState } from "react";
import { Button, EmbeddedPage, Problems, Warnings } from "./controls";
import { describeFileDiagnostic } from "./diagnostics";
import { Dialog } from "./dialog";
import { Success } from "./forms";
import { Panel, ScreenLayout } from "./layout";
import { useTask } from "./task";

/** The props of a component that can have slips issued. */
export interface IssuerProps {
  onIssued: (slips: IssuedSlips) => void;
}

/** Returns the page of slips with all but one taken out. */
function pageOfOneSlip(page: string, index: number): string {
  const parsed = new DOMParser().parseFromString(page, "text/html");
  parsed.querySelectorAll("article").forEach((slip, other) => {
    if (other !== index) slip.remove();
  });
  return `<!DOCTYPE html>${parsed.documentElement.outerHTML}`;
}

export function SlipsScreen({
  // Slips that a tab stored before an upgrade have no scenarioWarnings, and must still be shown.
  slips: { campaign, page, links, warnings, scenarioWarnings = [], isSolo },
  onDone,
}: {
  slips: IssuedSlips;
  onDone: () => void;
}): JSX.Element {
  const saveAll = (): void =>
    saveFile(`${campaign} slips.html`, new Blob([page], { type: "text/html" }));
  const task = useTask();
  const [copied, setCopied] = useState<string>();
  const [shown, setShown] = useState<number>();
  const copy = async (seat: string, link: string): Promise<void> => {
    await navigator.clipboard.writeText(link);
    setCopied(seat);
  };
  return (
    <ScreenLayout
      title={`Slips for ${campaign}`}
      buttons={<Button onClick={onDone}>Done: they are handed out</Button>}
    >
      <Warnings messages={[...scenarioWarnings.map(describeFileDiagnostic), ...warnings]} />
      <div className="with-sidebar">
        <div className="slips">
          <EmbeddedPage title="The slips" page={page} canPrint />
        </div>
        <div className="sidebar">
          {isSolo && (
            <Panel title="Play">
              <p>Open your seat on this machine, or show the slip and scan it with a tablet.</p>
              <a className="button main" href={links[0]?.link} target="_blank" rel="noreferrer">
                Play on this machine
              </a>
            </Panel>
          )}
          <Panel title="Hand them out">
            <p>
              Print the slips and cut them apart, or show each player their own on this screen. Each
              slip is a seat, so the sheet is blurred until it is printed.
            </p>
            <p>
              Once you leave this screen, a lost slip can be replaced but not shown again. If one of
              these seats had a slip before, that one no longer works.
            </p>
            <Button onClick={saveAll}>Save them as a file</Button>
          </Panel>
          <Panel title="Or show one at a time">
            <div className="buttons">
              {links.map(({ seat }, index) => (
                <Button key={seat} onClick={() => setShown(index)}>
                  Show the slip for {seat}
                </Button>
              ))}
            </div>
          </Panel>
          <Panel title="Or send a link">
            <p>A link does what the slip does. Send it in a private message.</p>
            <div className="buttons">
              {links.map(({ seat, link }) => (
                <Button key={seat} onClick={() => task.run(() => copy(seat, link))}>
                  Copy the link for {seat}
                </Button>
              ))}
            </div>
            {copied && <Success>The link for {copied} is copied.</Success>}
            <Problems messages={task.otherProblems} />
          </Panel>
        </div>
      </div>
      {shown !== undefined && (
        <Dialog
          title={`The slip for ${links[shown]?.seat}`}
          className="one-slip"
          onClose={() => setShown(undefined)}
        >
          <EmbeddedPage title="The slip" page={pageOfOneSlip(page, shown)} />
          <div className="buttons dialog-buttons">
            <Button onClick={() => setShown(undefined)}>Hide it</Button>
          </div>
        </Dialog>
      )}
    </ScreenLayout>
  );
}
