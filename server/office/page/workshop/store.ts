// The draft, its earlier states, and the server's latest word on it.
import { createContext, useContext, useSyncExternalStore } from "react";
import { ask, type Verdict } from "../api";
import type { Draft } from "./scenario";

export interface State {
  draft: Draft;
  canUndo: boolean;
  canRedo: boolean;
  verdict?: Verdict;
  /** Whether the server has this draft, and so the verdict is on it. */
  isKept: boolean;
  trouble?: string;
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

  constructor(draft: Draft) {
    this.state = { draft, canUndo: false, canRedo: false, isKept: false };
    void this.send();
  }

  readonly current = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** `change` is given a copy to alter. */
  edit(change: (draft: Draft) => unknown, gesture?: object): void {
    const before = JSON.stringify(this.state.draft);
    const draft: Draft = JSON.parse(before);
    change(draft);
    if (JSON.stringify(draft) !== before) this.replace(draft, gesture);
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
    while (!this.state.isKept) {
      const { draft } = this.state;
      try {
        const verdict = await ask("keep", draft);
        this.become({ verdict, isKept: draft === this.state.draft, trouble: undefined });
      } catch (error) {
        this.become({ trouble: error instanceof Error ? error.message : String(error) });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.isSending = false;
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
