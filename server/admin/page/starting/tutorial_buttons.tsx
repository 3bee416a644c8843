import { useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { Success } from "../forms";
import { NewTabLink } from "../layout";
import { useTask } from "../task";

/** Starts either chapter of the tutorial in a new tab. */
export function TutorialButtons(): JSX.Element {
  const task = useTask();
  const [link, setLink] = useState<string>();
  const start = async (chapter: string): Promise<void> => {
    setLink(undefined);
    // A pop-up blocker allows a new tab only at the moment of the click.
    const tab = open();
    try {
      const tutorial = await request("startTutorial", { chapter });
      setLink(tutorial.link);
      if (!tab || tab.closed) return;
      tab.opener = null;
      tab.location.replace(tutorial.link);
    } catch (error) {
      tab?.close();
      throw error;
    }
  };
  return (
    <>
      {link && (
        <Success>
          The tutorial is ready. If no new tab has appeared,{" "}
          <NewTabLink href={link}>open the tutorial</NewTabLink>.
        </Success>
      )}
      <Problems messages={task.otherProblems} />
      <div className="buttons">
        <Button
          className="main"
          isDisabled={task.isBusy}
          onClick={() => task.run(() => start("map"))}
        >
          Learn the map game
        </Button>
        <Button isDisabled={task.isBusy} onClick={() => task.run(() => start("platoons"))}>
          Learn to lead a platoon
        </Button>
      </div>
    </>
  );
}
