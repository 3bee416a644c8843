// Shows the slips that have just been issued, to print or to send.
import type { IssuedSlips } from "proto/admin/campaigns";
import { Button, EmbeddedPage, Warnings } from "./controls";
import { describeFileDiagnostic } from "./diagnostics";
import { saveFile } from "./files";

/** The props of a component that can have slips issued. */
export interface IssuerProps {
  onIssued: (slips: IssuedSlips) => void;
}

export function SlipsScreen({
  // Slips that a tab stored before an upgrade have no scenarioWarnings, and must still be shown.
  slips: { campaign, page, links, warnings, scenarioWarnings = [] },
  onDone,
}: {
  slips: IssuedSlips;
  onDone: () => void;
}): JSX.Element {
  const saveAll = (): void =>
    saveFile(`${campaign} slips.html`, new Blob([page], { type: "text/html" }));
  return (
    <main className="page">
      <h2>Slips for {campaign}</h2>
      <Warnings messages={[...scenarioWarnings.map(describeFileDiagnostic), ...warnings]} />
      <p>
        Each slip is a seat. Give it to its holder and nobody else. Once you leave this screen, a
        lost slip can be reissued but not shown again.
      </p>
      <div className="buttons">
        {links.map(({ seat, link }) => (
          <Button key={seat} onClick={() => navigator.clipboard.writeText(link)}>
            Copy the link for {seat}
          </Button>
        ))}
      </div>
      <div className="buttons">
        <Button onClick={onDone}>Done: they are handed out</Button>
        <Button onClick={saveAll}>Save them as a file</Button>
        <EmbeddedPage title="The slips" page={page} canPrint />
      </div>
    </main>
  );
}
