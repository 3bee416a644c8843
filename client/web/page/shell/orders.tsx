// Takes an action from its button to the server: its form, its question, and what comes of it.
import { useEffect, useRef, useState } from "react";
import type { Dialogs } from "../dialogs/dialog";
import { Form } from "../dialogs/form";
import { Invitation } from "../dialogs/invitation";
import { Question } from "../dialogs/question";
import { Reading, SavedPage, Sheet } from "../dialogs/reading";
import { isRefused } from "../link/answers";
import type { Connection } from "../link/connection";
import { forgetSeat, recall, remember } from "../link/memory";
import type { Action, Audience, Outcome, Refused, Routes } from "../parts";

/** Carried out, called off by the user, or refused. */
export type Fate = boolean | Refused;

export interface Manner {
  /** That of the scene on show, for an order that would mean something else in another. */
  position?: string;
  /** Offered beside the question. */
  alternative?: Action;
}

export interface Orders {
  isBusy: boolean;
  /** How many have been sent. */
  count: number;
  refusal: string;
  dismiss: () => void;
  /** Asks for its fields first, if it has any. True if it was carried out. */
  run: (action: Action, manner?: Manner) => Promise<boolean>;
  /** For one whose fields are filled in. */
  give: (query: Routes["plan"]["query"], manner?: Manner) => Promise<boolean>;
}

/** The action with its first fields holding these. */
export function filled(action: Action, ...values: string[]): Action {
  return {
    ...action,
    fields: action.fields.map((field, place) => ({
      ...field,
      value: values[place] ?? field.value,
    })),
  };
}

/** `take` changes this tab's code. `view` is the side that an umpire is looking through. */
export function useOrders(
  connection: Connection,
  dialogs: Dialogs,
  take: (code: string) => void,
  view: Audience | undefined,
): Orders {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const [count, setCount] = useState(0);
  const unanswered = `${connection.code} ticket`;
  const underWay = useRef<{ position: string | undefined }>();

  async function alone<T>(position: string | undefined, work: () => Promise<T>): Promise<T> {
    const job = { position };
    underWay.current = job;
    setBusy(true);
    return work().finally(() => {
      if (underWay.current !== job) return;
      underWay.current = undefined;
      setBusy(false);
    });
  }

  function present(title: string, outcome: Outcome): void {
    if ("issued" in outcome && outcome.issued.isOwn) {
      forgetSeat(connection.code);
      take(outcome.issued.code);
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
  async function send(title: string, ticket: string, position?: string): Promise<Fate> {
    const outcome = await alone(position, async () => {
      setCount((before) => before + 1);
      remember(unanswered, ticket, "sessionStorage");
      const answer = await connection.ask("send", ticket);
      if (recall(unanswered, "", "sessionStorage") === ticket)
        remember(unanswered, undefined, "sessionStorage");
      await connection.catchUp();
      return answer;
    });
    if (isRefused(outcome)) return outcome;
    present(title, outcome);
    return true;
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is done once, as the page opens.
  useEffect(() => {
    const ticket = recall(unanswered, "", "sessionStorage");
    if (ticket) void send("Your last order", ticket).then(show);
  }, []);

  function show(fate: Fate): boolean {
    if (typeof fate === "object") setRefusal(fate.refusal);
    return fate === true;
  }

  async function attempt(
    query: Routes["plan"]["query"],
    { position, alternative }: Manner = {},
  ): Promise<Fate> {
    // A second tap does nothing, unless the first has already moved things on.
    if (underWay.current && (!position || position === underWay.current.position)) return false;
    setRefusal("");
    const action = "line" in query ? query : undefined;
    const title = action?.label ?? "The result";
    const plan = await alone(position, () =>
      connection.ask(
        action?.file ? "attach" : "plan",
        action ? { ...action, position, view } : query,
      ),
    );
    if (isRefused(plan)) return plan;
    if (!("ticket" in plan)) {
      present(title, plan);
      return true;
    }
    const question = plan.question || action?.question;
    if (question) {
      const answer = await dialogs.show<"yes" | "other">((close) => (
        <Question
          question={question}
          details={plan.details}
          other={alternative?.label}
          close={close}
        />
      ));
      if (answer === "other" && alternative) return attempt(alternative, { position });
      if (!answer) return false;
    }
    return send(title, plan.ticket, position);
  }

  async function give(query: Routes["plan"]["query"], manner?: Manner): Promise<boolean> {
    return show(await attempt(query, manner));
  }

  async function run(action: Action, manner?: Manner): Promise<boolean> {
    if (action.fields.length === 0) return give(action, manner);
    const wasSent = await dialogs.show<boolean>((close) => (
      <Form connection={connection} action={action} attempt={attempt} close={close} />
    ));
    return wasSent === true;
  }

  return { isBusy, count, refusal, dismiss: () => setRefusal(""), run, give };
}
