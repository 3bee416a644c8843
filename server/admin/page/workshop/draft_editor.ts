import type { DraftCheck, DraftStatus } from "proto/admin/drafts";
import { createContext, useContext, useSyncExternalStore } from "react";
import { NetworkError, request } from "../api";
import { formErrorOf } from "../diagnostics";
import { useSessionState } from "../session_state";
import { resetDeploymentIfUnplaced } from "./deployment";
import { dropStaleNames } from "./references";
import { blankDraft, copyOf, type Draft } from "./scenario";

/** Everything about the draft that the workshop's components show. */
export interface EditorState {
  draft: Draft;
  canUndo: boolean;
  canRedo: boolean;
  check?: DraftCheck;
  /** True if the server has stored this draft, and so the check is up to date. */
  isStored: boolean;
  /** These problems stopped the last attempt to store the draft. */
  storeError?: string[];
  /** Another tab stored this draft while ours had changes. Storing waits until one is chosen. */
  conflict?: Draft;
  /** Nothing is stored until a deleted draft is brought back. */
  isDeleted?: boolean;
  /** Each line is a message. */
  notice?: string;
}

const MAX_UNDO_STEPS = 200;
const RETRY_MS = 2000;

/** Holds one draft and its undo history, and has the server check and store every change. */
export class DraftEditor {
  private state: EditorState;
  private undoStack: Draft[] = [];
  private redoStack: Draft[] = [];
  /** Changes in one gesture are undone together. */
  private gesture: object | undefined;
  private isSending = false;
  private readonly listeners = new Set<() => void>();

  /** The stored draft had this revision when this tab last heard from the server. */
  private revision: string;
  /** The tab has no changes to lose while it shows this draft. */
  private lastStored: Draft;

  private isErased = false;

  constructor(
    readonly id: string,
    draft: Draft,
    { revision, notice }: DraftStatus,
  ) {
    this.state = { draft, canUndo: false, canRedo: false, isStored: false, notice };
    this.revision = revision;
    this.lastStored = draft;
    void this.syncWithServer();
  }

  readonly current = (): EditorState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Lets `mutate` alter a copy of the draft, and then mends whatever depended on the change. */
  edit(mutate: (draft: Draft) => unknown, gesture?: object): void {
    const before = this.state.draft;
    const draft = copyOf(before);
    mutate(draft);
    const notices = dropStaleNames(before.scenario, draft.scenario);
    if (notices.length > 0) this.setState({ notice: `${notices.join(" ")} Undo brings it back.` });
    resetDeploymentIfUnplaced(before.scenario, draft.scenario);
    if (JSON.stringify(draft) !== JSON.stringify(before)) this.replace(draft, gesture);
  }

  replace(draft: Draft, gesture?: object): void {
    if (!gesture || gesture !== this.gesture)
      this.undoStack = [...this.undoStack.slice(1 - MAX_UNDO_STEPS), this.state.draft];
    this.redoStack = [];
    this.show(draft, gesture);
  }

  undo(): void {
    this.stepThroughHistory(this.undoStack, this.redoStack);
  }

  redo(): void {
    this.stepThroughHistory(this.redoStack, this.undoStack);
  }

  hasChanges(): boolean {
    return this.state.draft !== this.lastStored;
  }

  /** Fetches any change that another tab has stored. */
  refresh(): void {
    this.setState({ isStored: false });
    void this.syncWithServer();
  }

  /** The version that is not chosen becomes the one that Undo brings back. */
  resolveConflict(winner: "ours" | "theirs"): void {
    const { draft: ours, conflict: theirs } = this.state;
    if (!theirs) return;
    this.setState({ conflict: undefined, draft: winner === "ours" ? theirs : ours });
    this.replace(winner === "ours" ? ours : theirs);
  }

  /** Starts again with a blank draft, once the server has moved the stored one to another file. */
  async setAside(): Promise<void> {
    const { notice, revision } = await request("setDraftAside", {
      id: this.id,
      revision: this.revision,
    });
    if (!revision) this.revision = "";
    this.setState({ notice });
    this.replace(blankDraft());
  }

  async bringBack(): Promise<void> {
    await request("moveDraft", { id: this.id, action: "BRING_BACK" });
    // This tab has the only copy of an erased draft, and stores it as a new one.
    if (this.isErased) this.revision = "";
    this.refresh();
  }

  dismissNotice(): void {
    this.setState({ notice: undefined });
  }

  private stepThroughHistory(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.state.draft);
    this.show(draft);
  }

  private show(draft: Draft, gesture?: object): void {
    this.gesture = gesture;
    this.setState({
      draft,
      isStored: false,
      canUndo: this.undoStack.length > 0,
      canRedo: this.redoStack.length > 0,
    });
    void this.syncWithServer();
  }

  /** Sends one draft at a time, until the server has the newest. */
  private async syncWithServer(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    let unanswered: Draft | undefined;
    while (!this.state.isStored && !this.state.conflict) {
      // A draft that got no answer goes again first, or it could be taken for another tab's.
      const draft = unanswered ?? this.state.draft;
      try {
        await this.store(draft);
        unanswered = undefined;
        if (this.state.isDeleted) break;
      } catch (error) {
        unanswered = error instanceof NetworkError ? draft : undefined;
        this.setState({ storeError: formErrorOf(error).problems });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.isSending = false;
  }

  private async store(draft: Draft): Promise<void> {
    const { check, status, conflictingDraftJson } = await request("storeDraft", {
      id: this.id,
      draftJson: JSON.stringify(draft),
      revision: this.revision,
    });
    const { isDeleted } = status;
    this.isErased = isDeleted && !status.revision;
    this.setState({ check, isDeleted, storeError: undefined });
    if (isDeleted) return;
    const conflict: Draft | undefined = conflictingDraftJson && JSON.parse(conflictingDraftJson);
    this.revision = status.revision;
    const hasChanges = this.hasChanges();
    this.lastStored = conflict ?? draft;
    this.setState({
      conflict,
      isStored: !conflict && draft === this.state.draft,
      notice: status.notice || this.state.notice,
    });
    if (!conflict || hasChanges) return;
    this.resolveConflict("theirs");
    this.setState({ notice: "The draft was changed in another tab, and this one has caught up." });
  }

  private setState(changes: Partial<EditorState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}

export const DraftEditorContext = createContext<DraftEditor | undefined>(undefined);

/** Returns the editor and its state, and renders the component again whenever that changes. */
export function useDraft(): EditorState & { editor: DraftEditor } {
  const editor = useContext(DraftEditorContext);
  if (!editor) throw new Error("The workshop is not open.");
  return { ...useSyncExternalStore(editor.subscribe, editor.current), editor };
}

/** Works like `useSessionState`, but each draft has a value of its own. */
export function useDraftState<T>(key: string, initial: T): [T, (value: T) => void] {
  return useSessionState(`${useDraft().editor.id} ${key}`, initial);
}
