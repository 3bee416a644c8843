// Takes an action from its button to the server: its form, its question, and what comes of it.
import { useEffect, useRef, useState } from "react";
import type { Dialogs } from "../dialogs/dialog";
import { Form } from "../dialogs/form";
import { Invitation } from "../dialogs/invitation";
import { Question } from "../dialogs/question";
import { Reading, SavedPage, Sheet } from "../dialogs/reading";
import { isRefused } from "../link/answers";
import type { Connection } from "../link/connection";
import { forgetSeat, recall, remember, type Store } from "../link/memory";
import type { Action, Outcome, Refused, Routes, Side } from "../parts";

/** Carried out, called off by the user, or refused. */
export type Fate = boolean | Refused;

export interface Manner {
  /** That of the scene on show, for an order that would mean something else in another. */
  position?: string;
  /** Offered beside the question. */
  alternative?: Action;
  /** Where its draft is remembered. That goes once the order is carried out, even after a reload. */
  draft?: Draft;
}

type Query = Routes["plan"]["query"];
type Replacement = Extract<Outcome, { newCode: string }>;
type Draft = [key: string, store: Store];

/** While an order is "sending" it is too late to cancel. It is "retrying" once a try has failed. */
type Stage = "planning" | "sending" | "retrying";

interface Job {
  position: string | undefined;
  stop: AbortController;
  stage: Stage;
}

const STOPPED = "It will not be sent again. If it had already got through, the log has it.";

export interface Orders {
  isBusy: boolean;
  canCancel: boolean;
  cancel: () => void;
  /** How many have been sent. */
  count: number;
  refusal: string;
  dismiss: () => void;
  /** Asks for its fields first, if it has any. True if it was carried out. */
  run: (action: Action, manner?: Manner) => Promise<boolean>;
  /** For one whose fields are filled in. */
  give: (query: Query, manner?: Manner) => Promise<boolean>;
}

/** The action with its first fields holding these. Its last field is repeated for any more. */
export function filled(action: Action, ...values: string[]): Action {
  const more = values.slice(action.fields.length).flatMap(() => action.fields.slice(-1));
  return {
    ...action,
    fields: [...action.fields, ...more].map((field, place) => ({
      ...field,
      value: values[place] ?? field.value,
    })),
  };
}

function aborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
}

/** `take` changes this tab's code. `view` is the side that an umpire is looking through. */
export function useOrders(
  connection: Connection,
  dialogs: Dialogs,
  take: (code: string) => void,
  view: Side | undefined,
): Orders {
  const ticketKey = `${connection.code} ticket`;
  const draftKey = `${connection.code} ticket's draft`;
  const replacementKey = `${connection.code} replacement`;
  const unanswered = (): string => recall(ticketKey, "", "sessionStorage");
  const [stage, setStage] = useState<Stage | undefined>(() =>
    unanswered() ? "sending" : undefined,
  );
  const [refusal, setRefusal] = useState("");
  const [count, setCount] = useState(0);
  const underWay = useRef<Job>();

  function enter(job: Job, next: Stage): void {
    job.stage = next;
    underWay.current = job;
    setStage(next);
  }

  function finish(job: Job): void {
    if (underWay.current !== job) return;
    underWay.current = undefined;
    setStage(undefined);
  }

  function cancel(): void {
    if (underWay.current?.stage !== "sending") underWay.current?.stop.abort();
  }

  function changeCode(code: string): void {
    forgetSeat(connection.code);
    take(code);
  }

  /** Using the new code is what ends the old one, so the player sees it first, even after a reload. */
  async function showNewCode(replacement: Replacement): Promise<void> {
    const { newCode, seat } = replacement;
    remember(replacementKey, replacement);
    await dialogs.show((close) => (
      <Invitation connection={connection} seat={seat} code={newCode} isNew={false} close={close}>
        Keep this in place of your slip. The old code stops working when you close this.
      </Invitation>
    ));
    remember(replacementKey, undefined);
    changeCode(newCode);
  }

  function present(title: string, outcome: Outcome): void {
    if ("issued" in outcome && outcome.issued.isOwn) {
      changeCode(outcome.issued.code);
    } else if ("newCode" in outcome) {
      void showNewCode(outcome);
    } else if ("issued" in outcome) {
      void dialogs.show((close) => (
        <Invitation connection={connection} {...outcome.issued} isNew close={close} />
      ));
    } else if ("nextCode" in outcome) {
      take(outcome.nextCode);
    } else if ("sheet" in outcome) {
      void dialogs.show((close) => <Sheet title={title} markup={outcome.sheet} close={close} />);
    } else if ("file" in outcome) {
      void dialogs.show((close) => <SavedPage {...outcome.file} close={close} />);
    } else if (outcome.text.length > 0) {
      void dialogs.show((close) => <Reading title={title} lines={outcome.text} close={close} />);
    }
  }

  /** Until it is answered the ticket outlasts a reload, so that it is never given again as another. */
  async function send(job: Job, title: string, ticket: string, draft?: Draft): Promise<Fate> {
    enter(job, "sending");
    remember(ticketKey, ticket, "sessionStorage");
    remember(draftKey, draft, "sessionStorage");
    const outcome = await connection.ask("send", ticket, {
      until: job.stop.signal,
      onSilence: () => underWay.current === job && enter(job, "retrying"),
    });
    if (unanswered() === ticket) remember(ticketKey, undefined, "sessionStorage");
    if (isRefused(outcome) && outcome.isUnanswered) return { refusal: STOPPED };
    if (underWay.current === job) enter(job, "sending");
    if (draft && !isRefused(outcome)) remember(draft[0], undefined, draft[1]);
    await connection.catchUp();
    if (isRefused(outcome)) return outcome;
    present(title, outcome);
    return true;
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is done once, as the page opens.
  useEffect(() => {
    const replacement = recall<Replacement | undefined>(replacementKey, undefined);
    if (replacement) void showNewCode(replacement);
    if (!unanswered()) return;
    const job: Job = { position: undefined, stop: new AbortController(), stage: "sending" };
    const draft = recall<Draft | undefined>(draftKey, undefined, "sessionStorage");
    void send(job, "Your last order", unanswered(), draft)
      .then(show)
      .finally(() => finish(job));
  }, []);

  function show(fate: Fate): boolean {
    if (typeof fate === "object") setRefusal(fate.refusal);
    return fate === true;
  }

  async function carryOut(
    job: Job,
    query: Query,
    { position, alternative, draft }: Manner,
  ): Promise<Fate> {
    enter(job, "planning");
    const action = "line" in query ? query : undefined;
    const title = action?.label ?? "The result";
    const plan = await Promise.race([
      connection.ask(
        action?.file ? "attach" : "plan",
        action ? { ...action, position, view } : query,
      ),
      aborted(job.stop.signal),
    ]);
    // Planning has no effect, so an answer that comes after a cancel is simply dropped.
    if (!plan) return false;
    if (isRefused(plan)) return plan;
    if (!("ticket" in plan)) {
      present(title, plan);
      return true;
    }
    const question = plan.question || action?.question;
    if (question) {
      finish(job);
      const answer = await dialogs.show<"yes" | "other">((close) => (
        <Question
          question={question}
          details={plan.details}
          other={alternative?.label}
          close={close}
        />
      ));
      if (answer === "other" && alternative) return carryOut(job, alternative, { position });
      if (!answer) return false;
    }
    setCount((before) => before + 1);
    return send(job, title, plan.ticket, draft);
  }

  async function attempt(
    query: Query,
    manner: Manner = {},
    stop = new AbortController(),
  ): Promise<Fate> {
    const { position } = manner;
    // A second tap does nothing, unless the first has already moved things on.
    if (underWay.current && (!position || position === underWay.current.position)) return false;
    setRefusal("");
    const job: Job = { position, stop, stage: "planning" };
    return carryOut(job, query, manner).finally(() => finish(job));
  }

  async function give(query: Query, manner?: Manner): Promise<boolean> {
    return show(await attempt(query, manner));
  }

  async function run(action: Action, manner?: Manner): Promise<boolean> {
    if (action.fields.length === 0) return give(action, manner);
    const stop = new AbortController();
    let isOpen = true;
    const submit = async (filledIn: Action): Promise<Fate> => {
      const fate = await attempt(filledIn, { draft: manner?.draft }, stop);
      if (!isOpen) show(fate);
      return fate;
    };
    const wasSent = await dialogs.show<boolean>((close) => (
      <Form action={action} attempt={submit} close={close} />
    ));
    isOpen = false;
    if (underWay.current?.stop === stop) cancel();
    return wasSent === true;
  }

  return {
    isBusy: stage !== undefined,
    canCancel: stage !== "sending",
    cancel,
    count,
    refusal,
    dismiss: () => setRefusal(""),
    run,
    give,
  };
}
