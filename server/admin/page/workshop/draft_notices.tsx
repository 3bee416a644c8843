// What the workshop says and offers when a draft could otherwise be lost.
import { Component, type ReactNode } from "react";
import { Outcome, Press, Remarks, useTask } from "../controls";
import { useDraft } from "./store";

export function DraftNotices(): JSX.Element {
  const { conflict, notice, store } = useDraft();
  return (
    <div className="draft-notices">
      {notice && (
        <div className="fields">
          <Remarks lines={[notice]} look="warning" />
          <Press press={() => store.dismissNotice()}>OK</Press>
        </div>
      )}
      {conflict && (
        <div className="fields">
          <Remarks
            lines={[
              "The draft has been changed in another tab too, so this tab's changes are not kept yet. Whichever version you choose, Undo brings back the other.",
            ]}
            look="problem"
          />
          <Press press={() => store.resolveConflict("theirs")}>Use the other tab's</Press>
          <Press press={() => store.resolveConflict("ours")}>Keep this tab's</Press>
        </div>
      )}
    </div>
  );
}

function UnshownDraft({ retry }: { retry: () => void }): JSX.Element {
  const { canUndo, store } = useDraft();
  const task = useTask();
  const undo = (): void => {
    store.undo();
    retry();
  };
  const startAgain = async (): Promise<void> => {
    await store.setAside();
    retry();
  };
  return (
    <main className="page">
      <Remarks lines={["This draft is damaged, and cannot be shown."]} look="problem" />
      <div className="buttons">
        {canUndo && <Press press={undo}>Undo the last change</Press>}
        <Press isOff={task.isBusy} press={() => task.run(startAgain)}>
          Set it aside, and start again
        </Press>
      </div>
      <Outcome task={task} />
    </main>
  );
}

/** A draft of the wrong shape would otherwise blank the page at every visit. */
export class DraftBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <UnshownDraft retry={() => this.setState({ hasFailed: false })} />
    ) : (
      this.props.children
    );
  }
}
