// Makes and opens drafts, and holds an editor for each draft that this tab has opened.
import { request } from "../api";
import { DraftEditor } from "./draft_editor";
import { blankDraft, copyOf, type Draft } from "./scenario";

/** An editor outlasts its screen, so that leaving a draft loses no undo and no unsent change. */
const editors = new Map<string, DraftEditor>();

function newDraftId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return `draft-${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** Opens a draft, which is blank if the server has none with that id. */
export async function openDraft(id: string): Promise<DraftEditor> {
  const known = editors.get(id);
  if (known) return known;
  const { draftJson, status } = await request("loadDraft", { id });
  const draft = draftJson ? JSON.parse(draftJson) : blankDraft();
  // A second call may have been answered first.
  const editor = editors.get(id) ?? new DraftEditor(id, draft, status);
  editors.set(id, editor);
  return editor;
}

/** Opens the draft that was changed last, or a blank one if there is none. */
export async function openLatestDraft(): Promise<DraftEditor> {
  const { drafts } = await request("listDrafts", {});
  return openDraft(drafts[0]?.id ?? newDraftId());
}

/** Stores a new draft beside the others, and opens it. */
export async function createDraft(draft: Draft, notice = ""): Promise<DraftEditor> {
  const id = newDraftId();
  const { status } = await request("storeDraft", { id, draftJson: JSON.stringify(draft) });
  const editor = new DraftEditor(id, draft, { ...status, notice });
  editors.set(id, editor);
  return editor;
}

/** Copies a draft as it is stored, or as this tab has it if that has changes to store. */
export async function copyDraft(id: string): Promise<void> {
  const editor = editors.get(id);
  const { draftJson } = await request("loadDraft", { id });
  if (!draftJson) throw new Error("That draft is no longer here.");
  const copy: Draft = editor?.hasChanges() ? copyOf(editor.current().draft) : JSON.parse(draftJson);
  copy.scenario.name = `${copy.scenario.name} (copy)`;
  await createDraft(copy);
}

// This listener is never removed, since a change may still be on its way to the server.
addEventListener("beforeunload", (event) => {
  // A field's text becomes a change only when the field is left.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (![...editors.values()].some((editor) => editor.hasChanges())) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});
