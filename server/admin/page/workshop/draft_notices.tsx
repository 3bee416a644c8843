// The notices and choices that the workshop shows when a draft could otherwise be lost.
import { Component, type ReactNode } from "react";
import { Button, Problems, Warnings } from "../controls";
import { useTask } from "../task";
import { useDraft } from "./draft_editor";

export function DraftNotices(): JSX.Element {
  const { conflict, notice, isDeleted, editor } = useDraft();
  const task = useTask();
  return (
    <div className="draft-notices">
      {notice && (
        <div className="fields">
          <Warnings messages={notice.split("\n")} />
          <Button onClick={() => editor.dismissNotice()}>OK</Button>
        </div>
      )}
      {isDeleted && (
        <div className="fields">
          <Problems
            messages={[
              "This draft has been deleted, so changes to it are not kept.",
              ...task.otherProblems,
            ]}
          />
          <Button onClick={() => task.run(() => editor.bringBack())}>Bring it back</Button>
        </div>
      )}
      {conflict && (
        <div className="fields">
          <Problems
            messages={[
              "The draft has been changed in another tab too, so this tab's changes are not kept yet. Whichever version you choose, Undo brings back the other.",
            ]}
          />
          <Button onClick={() => editor.resolveConflict("theirs")}>Use the other tab's</Button>
          <Button onClick={() => editor.resolveConflict("ours")}>Keep this tab's</Button>
        </div>
      )}
    </div>
  );
}

interface BoundaryProps {
  onShowList: () => void;
  children: ReactNode;
}

function DamagedDraftScreen({
  onRetry,
  onShowList,
}: {
  onRetry: () => void;
  onShowList: () => void;
}): JSX.Element {
  const { canUndo, editor } = useDraft();
  const task = useTask();
  const undo = (): void => {
    editor.undo();
    onRetry();
  };
  const startAgain = async (): Promise<void> => {
    await editor.setAside();
    onRetry();
  };
  return (
    <main className="page">
      <Problems messages={["This draft is damaged, and cannot be shown."]} />
      <div className="buttons">
        {canUndo && <Button onClick={undo}>Undo the last change</Button>}
        <Button isDisabled={task.isBusy} onClick={() => task.run(startAgain)}>
          Set it aside, and start again
        </Button>
        <Button onClick={onShowList}>Drafts</Button>
      </div>
      <Problems messages={task.otherProblems} />
    </main>
  );
}

/** Catches the errors of a misshapen draft, which would otherwise blank the page at every visit. */
export class DraftErrorBoundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <DamagedDraftScreen
        onShowList={this.props.onShowList}
        onRetry={() => this.setState({ hasFailed: false })}
      />
    ) : (
      this.props.children
    );
  }
}
