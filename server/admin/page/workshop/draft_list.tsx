// The screen that lists the drafts, to open, copy or delete them.
import type { DraftList, DraftSummary, MoveDraft } from "proto/admin/drafts";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { useTask } from "../task";
import { copyDraft, openDraft } from "./drafts";
import { NewDraft, type NewDraftProps } from "./new_draft";

function titleOf({ name, isDamaged }: DraftSummary): string {
  return isDamaged ? "A damaged draft" : name || "A draft with no name";
}

function DraftTable({
  drafts,
  currentId,
  buttonsOf,
}: {
  drafts: DraftSummary[];
  currentId?: string;
  buttonsOf: (draft: DraftSummary) => ReactNode;
}): JSX.Element {
  return (
    <table className="workshop-table draft-table">
      <thead>
        <tr>
          <th>Name</th>
          <th>Last changed</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {drafts.map((draft) => (
          <tr key={draft.id}>
            <th scope="row">
              {titleOf(draft)} {draft.id === currentId && <small>(last open in this tab)</small>}
            </th>
            <td>
              {new Date(draft.changed).toLocaleString("en-GB", {
                dateStyle: "medium",
                timeStyle: "short",
              })}
            </td>
            <td>
              <div className="buttons">{buttonsOf(draft)}</div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DraftListScreen({
  currentId,
  builtIns,
  onOpen,
}: NewDraftProps & { currentId?: string }): JSX.Element {
  const { run, isBusy, otherProblems } = useTask();
  const [list, setList] = useState<DraftList>();
  const runAndList = useCallback(
    (work?: () => Promise<unknown>) =>
      run(async () => {
        try {
          await work?.();
        } finally {
          setList(await request("listDrafts", {}));
        }
      }),
    [run],
  );
  useEffect(() => {
    // Another tab may have changed the list. A failure here is shown by the next action.
    const refresh = (): void => void request("listDrafts", {}).then(setList, () => {});
    void runAndList();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [runAndList]);
  const button = (label: string, work: () => Promise<unknown>): JSX.Element => (
    <Button isDisabled={isBusy} onClick={() => runAndList(work)}>
      {label}
    </Button>
  );
  const move = (id: string, action: MoveDraft["action"]): Promise<unknown> =>
    request("moveDraft", { id, action });
  const erase = async (draft: DraftSummary): Promise<void> => {
    if (confirm(`Erase "${titleOf(draft)}" for good? That cannot be undone.`))
      await move(draft.id, "ERASE");
  };
  return (
    <main className="page">
      <NewDraft builtIns={builtIns} onOpen={onOpen} />
      <Problems messages={otherProblems} />
      {list && (
        <section aria-label="Your drafts">
          <h2>Your drafts</h2>
          <p>
            The workshop keeps up to {list.maxDrafts} drafts, and you have {list.drafts.length}.
          </p>
          {list.drafts.length > 0 && (
            <DraftTable
              drafts={list.drafts}
              currentId={currentId}
              buttonsOf={({ id, isDamaged }) => (
                <>
                  {button("Open", async () => onOpen(await openDraft(id)))}
                  {!isDamaged && button("Copy", () => copyDraft(id))}
                  {button("Delete", () => move(id, "TO_DELETED"))}
                </>
              )}
            />
          )}
        </section>
      )}
      {list && list.deleted.length > 0 && (
        <section aria-label="Deleted drafts">
          <h2>Deleted drafts</h2>
          <DraftTable
            drafts={list.deleted}
            buttonsOf={(draft) => (
              <>
                {button("Bring it back", () => move(draft.id, "BRING_BACK"))}
                {button("Erase for good…", () => erase(draft))}
              </>
            )}
          />
        </section>
      )}
    </main>
  );
}
