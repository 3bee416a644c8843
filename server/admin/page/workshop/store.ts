// The draft, its earlier states, and the server's latest word on it.
import { createContext, useContext, useSyncExternalStore } from "react";
import { ask, type Stored, Unreachable, type Verdict } from "../api";
import { freeDeployment } from "./deployment";
import { dropStaleNames } from "./names";
import { blankDraft, copyOf, type Draft } from "./scenario";

export interface State {
  draft: Draft;
  canUndo: boolean;
  canRedo: boolean;
  verdict?: Verdict;
  /** Whether the server has this draft, and so the verdict is on it. */
  isKept: boolean;
  trouble?: string;
  /** Another tab stored this while this tab had changes too. Nothing is kept until one is chosen. */
  conflict?: Draft;
  notice?: string;
}

const MOST_UNDONE = 200;
const RETRY_MS = 2000;

export class Store {
  private state: State;
  private earlier: Draft[] = [];
  private later: Draft[] = [];
  /** Changes in one gesture are undone together. */
  private gesture: object | undefined;
  private isSending = false;
  private readonly listeners = new Set<() => void>();

  /** This is the stored draft's revision, as this tab last heard it. */
  private revision: string;
  /** While this is the draft on show, the tab has no changes of its own to lose. */
  private lastKept: Draft;

  constructor(draft: Draft, { revision, notice }: Stored) {
    this.state = { draft, canUndo: false, canRedo: false, isKept: false, notice };
    this.revision = revision;
    this.lastKept = draft;
    void this.send();
  }

  readonly current = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** `change` is given a copy to alter. */
  edit(change: (draft: Draft) => unknown, gesture?: object): void {
    const before = this.state.draft;
    const draft = copyOf(before);
    change(draft);
    const notices = dropStaleNames(before.scenario, draft.scenario);
    if (notices.length > 0) this.become({ notice: `${notices.join(" ")} Undo brings it back.` });
    freeDeployment(before.scenario, draft.scenario);
    if (JSON.stringify(draft) !== JSON.stringify(before)) this.replace(draft, gesture);
  }

  replace(draft: Draft, gesture?: object): void {
    if (!gesture || gesture !== this.gesture)
      this.earlier = [...this.earlier.slice(1 - MOST_UNDONE), this.state.draft];
    this.later = [];
    this.show(draft, gesture);
  }

  undo(): void {
    this.travel(this.earlier, this.later);
  }

  redo(): void {
    this.travel(this.later, this.earlier);
  }

  hasChanges(): boolean {
    return this.state.draft !== this.lastKept;
  }

  /** Takes in any change that another tab has stored. */
  refresh(): void {
    this.become({ isKept: false });
    void this.send();
  }

  /** The version that is not chosen becomes the one that Undo brings back. */
  resolveConflict(winner: "ours" | "theirs"): void {
    const { draft: ours, conflict: theirs } = this.state;
    if (!theirs) return;
    this.become({ conflict: undefined, draft: winner === "ours" ? theirs : ours });
    this.replace(winner === "ours" ? ours : theirs);
  }

  /** Starts again, once the server has put the stored draft into a file of its own. */
  async setAside(): Promise<void> {
    const { notice } = await ask("set-aside", { revision: this.revision });
    this.become({ notice });
    this.replace(blankDraft());
  }

  dismissNotice(): void {
    this.become({ notice: undefined });
  }

  private travel(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.state.draft);
    this.show(draft);
  }

  private show(draft: Draft, gesture?: object): void {
    this.gesture = gesture;
    this.become({
      draft,
      isKept: false,
      canUndo: this.earlier.length > 0,
      canRedo: this.later.length > 0,
    });
    void this.send();
  }

  /** One at a time, until the server has the newest. */
  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    let unanswered: Draft | undefined;
    while (!this.state.isKept && !this.state.conflict) {
      // A draft that got no answer goes again first, or it could be taken for another tab's.
      const draft = unanswered ?? this.state.draft;
      try {
        await this.keep(draft);
        unanswered = undefined;
      } catch (error) {
        unanswered = error instanceof Unreachable ? draft : undefined;
        this.become({ trouble: error instanceof Error ? error.message : String(error) });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.isSending = false;
  }

  private async keep(draft: Draft): Promise<void> {
    const query = { draft, revision: this.revision };
    const { verdict, revision, conflict, notice } = await ask("keep", query);
    this.revision = revision;
    const hasChanges = this.hasChanges();
    this.lastKept = conflict ?? draft;
    this.become({
      verdict,
      conflict,
      isKept: !conflict && draft === this.state.draft,
      trouble: undefined,
      notice: notice || this.state.notice,
    });
    if (!conflict || hasChanges) return;
    this.resolveConflict("theirs");
    this.become({ notice: "The draft was changed in another tab, and this one has caught up." });
  }

  private become(news: Partial<State>): void {
    this.state = { ...this.state, ...news };
    for (const listener of this.listeners) listener();
  }
}

export const StoreContext = createContext<Store | undefined>(undefined);

export function useDraft(): State & { store: Store } {
  const store = useContext(StoreContext);
  if (!store) throw new Error("The workshop is not open.");
  return { ...useSyncExternalStore(store.subscribe, store.current), store };
}
