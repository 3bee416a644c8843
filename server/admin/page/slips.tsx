// New codes, to print or to send.
import { type Slips, save } from "./api";
import { Framed, Press, Remarks } from "./controls";

export function SlipsView({ slips, done }: { slips: Slips; done: () => void }): JSX.Element {
  const saveAll = (): void =>
    save(`${slips.campaign} slips.html`, new Blob([slips.page], { type: "text/html" }));
  return (
    <main className="page">
      <h2>Slips for {slips.campaign}</h2>
      <Remarks lines={slips.warnings} look="warning" />
      <p>
        Each slip is a seat. Give it to its holder and nobody else. Once you leave this screen, a
        lost slip can be reissued but not shown again.
      </p>
      <div className="buttons">
        {slips.links.map(({ seat, link }) => (
          <Press key={seat} press={() => navigator.clipboard.writeText(link)}>
            Copy the link for {seat}
          </Press>
        ))}
      </div>
      <div className="buttons">
        <Press press={done}>Done: they are handed out</Press>
        <Press press={saveAll}>Save them as a file</Press>
        <Framed title="The slips" page={slips.page} canPrint />
      </div>
    </main>
  );
}
