// Takes an action from its button to the server: its form, its question, and what comes of it.
import { useRef, useState } from "react";
import type { Dialogs } from "../dialogs/dialog";
import { Form } from "../dialogs/form";
import { Invitation } from "../dialogs/invitation";
import { Question } from "../dialogs/question";
import { Reading, SavedPage, Sheet } from "../dialogs/reading";
import { isRefused } from "../link/answers";
import type { Connection } from "../link/connection";
import type { Action, Outcome, Refused, Routes } from "../parts";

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
  refusal: string;
  dismiss: () => void;
  /** Asks for its fields first, if it has any. True if it was carried out. */
  run: (action: Action, manner?: Manner) => Promise<boolean>;
  /** For one whose fields are filled in. */
  give: (query: Routes["plan"]["query"], manner?: Manner) => Promise<boolean>;
}

const TRIES_TO_SEND = 20;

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

export function useOrders(connection: Connection, dialogs: Dialogs): Orders {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const underWay = useRef<{ position: string | undefined }>();

  async function alone<T>(position: string | undefined, work: () => Promise<T>): Promise<T> {
    const job = { position };
    underWay.current = job;
    setBusy(true);
    const result = await work();
    if (underWay.current === job) {
      underWay.current = undefined;
      setBusy(false);
    }
    return result;
  }

  function present(title: string, outcome: Outcome): void {
    if ("issued" in outcome) {
      void dialogs.show((close) => (
        <Invitation connection={connection} {...outcome.issued} isNew close={close} />
      ));
    } else if ("sheet" in outcome) {
      void dialogs.show((close) => <Sheet title={title} markup={outcome.sheet} close={close} />);
    } else if ("file" in outcome) {
      void dialogs.show((close) => <SavedPage {...outcome.file} close={close} />);
    } else if (outcome.text.length > 0) {
      void dialogs.show((close) => <Reading title={title} lines={outcome.text} close={close} />);
    }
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
      connection.ask("plan", action ? { ...action, position } : query),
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
    const outcome = await alone(position, async () => {
      const answer = await connection.ask("send", plan.ticket, TRIES_TO_SEND);
      await connection.catchUp();
      return answer;
    });
    if (isRefused(outcome)) return outcome;
    present(title, outcome);
    return true;
  }

  async function give(query: Routes["plan"]["query"], manner?: Manner): Promise<boolean> {
    const fate = await attempt(query, manner);
    if (typeof fate === "object") setRefusal(fate.refusal);
    return fate === true;
  }

  async function run(action: Action, manner?: Manner): Promise<boolean> {
    if (action.fields.length === 0) return give(action, manner);
    const wasSent = await dialogs.show<boolean>((close) => (
      <Form connection={connection} action={action} attempt={attempt} close={close} />
    ));
    return wasSent === true;
  }

  return { isBusy, refusal, dismiss: () => setRefusal(""), run, give };
}
