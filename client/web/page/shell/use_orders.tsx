// Takes an order from its button to the server: its form, its question, and what comes of it.
import { useEffect, useRef, useState } from "react";
import type { Dialogs } from "../dialogs/dialog";
import { ActionForm } from "../dialogs/form";
import { InvitationDialog } from "../dialogs/invitation";
import { DocumentDialog, DownloadDialog, SheetDialog } from "../dialogs/outcomes";
import { QuestionDialog } from "../dialogs/question";
import { type Connection, isRefused, refuse } from "../gateway/connection";
import type { Action, Outcome, ReplacementCode, Side } from "../gateway/messages";
import { forgetSeat, recall, remember } from "../storage/memory";
import {
  type DraftKey,
  type Order,
  type Orders,
  type Step,
  type SubmitOptions,
  type SubmitResult,
  subjectOf,
} from "./orders";
import { normaliseCode } from "./seat_code";
import { viewKey } from "./views";

/** While an order is "sending" it is too late to cancel. It is "retrying" once a try has failed. */
type Stage = "planning" | "sending" | "retrying";

/** An order that is on its way. */
interface Submission {
  positionEtag?: string;
  stop: AbortController;
  stage: Stage;
  hold?: Hold;
  result?: Promise<SubmitResult>;
}

/** The wait in which a step can be taken back. */
interface Hold {
  step: Step;
  isOver: Promise<true>;
  release: () => void;
}

/** This is long enough to notice a mis-tap. styles/map.css draws it for the same time. */
const HOLD_MS = 1200;

function startHold(step: Step): Hold {
  let release = (): void => {};
  const isOver = new Promise<true>((resolve) => {
    release = () => resolve(true);
    setTimeout(release, HOLD_MS);
  });
  return { step, isOver, release };
}

const STOPPED = "It will not be sent again. If it had already got through, the log has it.";

function aborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
}

/** `takeSeat` changes this tab's code. Whoever plays alone can undo a step, so none is held. */
export function useOrders(
  connection: Connection,
  dialogs: Dialogs,
  takeSeat: (code: string) => void,
  viewedSide: Side | undefined,
  playsAlone: boolean,
): Orders {
  const ticketKey = `${connection.code} ticket`;
  const draftKey = `${connection.code} ticket's draft`;
  const replacementKey = `${connection.code} replacement`;
  const unansweredTicket = (): string => recall(ticketKey, "", "sessionStorage");
  const [stage, setStage] = useState<Stage | undefined>(() =>
    unansweredTicket() ? "sending" : undefined,
  );
  const [refusal, setRefusal] = useState("");
  const [sentCount, setSentCount] = useState(0);
  const [step, setStep] = useState<Step>();
  const pending = useRef<Submission>();

  function enterStage(submission: Submission, next: Stage): void {
    submission.stage = next;
    pending.current = submission;
    setStage(next);
    setStep(submission.hold?.step);
  }

  function finish(submission: Submission): void {
    if (pending.current !== submission) return;
    pending.current = undefined;
    setStage(undefined);
    setStep(undefined);
  }

  function cancel(): void {
    if (pending.current?.stage !== "sending") pending.current?.stop.abort();
  }

  function changeCode(code: string): void {
    // A new code must not turn a side's view into the truth.
    if (!playsAlone) remember(viewKey(normaliseCode(code)), viewedSide, "sessionStorage");
    forgetSeat(connection.code);
    takeSeat(code);
  }

  /**
   * Using the new code is what ends the old one, so the player sees it first, even after a reload.
   */
  async function showNewCode(replacement: ReplacementCode): Promise<void> {
    const { newCode, seat } = replacement;
    remember(replacementKey, replacement);
    await dialogs.show((close) => (
      <InvitationDialog
        connection={connection}
        seat={seat}
        code={newCode}
        isNew={false}
        close={close}
      >
        Keep this in place of your slip. The old code stops working when you close this.
      </InvitationDialog>
    ));
    remember(replacementKey, undefined);
    changeCode(newCode);
  }

  function showOutcome(title: string, outcome: Outcome): void {
    const { issuedCode, replacementCode, nextSeasonCode, sheetMarkup, download, document } =
      outcome;
    if (issuedCode?.isOwn) {
      changeCode(issuedCode.code);
    } else if (issuedCode) {
      const { seat, code } = issuedCode;
      void dialogs.show((close) => (
        <InvitationDialog connection={connection} seat={seat} code={code} isNew close={close} />
      ));
    } else if (replacementCode) {
      void showNewCode(replacementCode);
    } else if (nextSeasonCode) {
      takeSeat(nextSeasonCode);
    } else if (sheetMarkup) {
      void dialogs.show((close) => (
        <SheetDialog title={title} markup={sheetMarkup} close={close} />
      ));
    } else if (download) {
      void dialogs.show((close) => <DownloadDialog download={download} close={close} />);
    } else if (document) {
      void dialogs.show((close) => (
        <DocumentDialog title={title} document={document} close={close} />
      ));
    }
  }

  /** The ticket outlasts a reload until it is answered, so that the order is never given twice. */
  async function send(
    submission: Submission,
    title: string,
    requestHex: string,
    draft?: DraftKey,
  ): Promise<SubmitResult> {
    enterStage(submission, "sending");
    remember(ticketKey, requestHex, "sessionStorage");
    remember(draftKey, draft, "sessionStorage");
    const outcome = await connection.ask(
      "send",
      { requestHex },
      {
        until: submission.stop.signal,
        onNoAnswer: () => pending.current === submission && enterStage(submission, "retrying"),
      },
    );
    if (unansweredTicket() === requestHex) remember(ticketKey, undefined, "sessionStorage");
    if (isRefused(outcome) && outcome.isUnanswered) return refuse(STOPPED);
    if (pending.current === submission) enterStage(submission, "sending");
    if (draft && !isRefused(outcome)) remember(draft[0], undefined, draft[1]);
    await connection.catchUp();
    if (isRefused(outcome)) return outcome;
    showOutcome(title, outcome);
    return true;
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is done once, as the page opens.
  useEffect(() => {
    const replacement = recall<ReplacementCode | undefined>(replacementKey, undefined);
    if (replacement) void showNewCode(replacement);
    if (!unansweredTicket()) return;
    const submission: Submission = { stop: new AbortController(), stage: "sending" };
    const draft = recall<DraftKey | undefined>(draftKey, undefined, "sessionStorage");
    void send(submission, "Your last order", unansweredTicket(), draft)
      .then(showAnyRefusal)
      .finally(() => finish(submission));
  }, []);

  function showAnyRefusal(result: SubmitResult): void {
    if (typeof result === "object") setRefusal(result.refusal.message);
  }

  async function planAndSend(
    submission: Submission,
    order: Order,
    { positionEtag, alternative, draft }: SubmitOptions,
  ): Promise<SubmitResult> {
    const { action, result, fileHex } = order;
    enterStage(submission, "planning");
    const title = action?.label ?? "The result";
    const plan = await Promise.race([
      connection.ask("plan", { action, result, fileHex, positionEtag, viewedSide }),
      aborted(submission.stop.signal),
    ]);
    // Planning has no effect, so an answer that comes after a cancel is simply dropped.
    if (!plan) return false;
    if (isRefused(plan)) return plan;
    const { ticket, outcome = {} } = plan;
    if (!ticket) {
      showOutcome(title, outcome);
      return true;
    }
    const question = ticket.question || action?.question;
    if (question) {
      finish(submission);
      const answer = await dialogs.show<"yes" | "other">((close) => (
        <QuestionDialog
          question={question}
          order={subjectOf(order, question)}
          details={ticket.details}
          other={alternative?.label}
          close={close}
        />
      ));
      submission.hold = undefined;
      if (answer === "other")
        return planAndSend(submission, { action: alternative }, { positionEtag });
      if (!answer) return false;
    }
    const { hold, stop } = submission;
    if (hold && !(await Promise.race([hold.isOver, aborted(stop.signal)]))) return false;
    setSentCount((before) => before + 1);
    return send(submission, title, ticket.requestHex, draft);
  }

  function cardNumber(): number | undefined {
    return connection.current().parts?.situation.battlefield?.card?.number;
  }

  async function submit(
    order: Order,
    options: SubmitOptions = {},
    stop = new AbortController(),
  ): Promise<SubmitResult> {
    let { positionEtag } = options;
    const earlier = pending.current;
    const held = earlier?.stage === "planning" ? earlier.hold?.step : undefined;
    if (held && held.formation === options.step?.formation && held.to !== options.step.to) {
      // A tap on another of the formation's steps corrects the first.
      cancel();
      pending.current = undefined;
    } else {
      earlier?.hold?.release();
    }
    if (earlier?.hold && !options.step) {
      // Any other order follows the step, unless that has failed or has ended the card.
      const card = cardNumber();
      if ((await earlier.result) !== true || (positionEtag && cardNumber() !== card)) return false;
      positionEtag &&= connection.current().parts?.situation.positionEtag;
    }
    // A second tap does nothing, unless the first has already moved things on.
    if (pending.current && (!positionEtag || positionEtag === pending.current.positionEtag))
      return false;
    setRefusal("");
    const hold = options.step && startHold(options.step);
    if (playsAlone) hold?.release();
    const submission: Submission = { positionEtag, stop, stage: "planning", hold };
    submission.result = planAndSend(submission, order, { ...options, positionEtag }).finally(() =>
      finish(submission),
    );
    return submission.result;
  }

  async function give(order: Order, options?: SubmitOptions): Promise<boolean> {
    const result = await submit(order, options);
    showAnyRefusal(result);
    return result === true;
  }

  async function run(order: Order & { action: Action }, options?: SubmitOptions): Promise<boolean> {
    if (order.action.fields.length === 0) return give(order, options);
    const stop = new AbortController();
    let isOpen = true;
    const submitForm = async (entered: Order): Promise<SubmitResult> => {
      const result = await submit({ ...order, ...entered }, { draft: options?.draft }, stop);
      if (!isOpen) showAnyRefusal(result);
      return result;
    };
    const wasSent = await dialogs.show<boolean>((close) => (
      <ActionForm action={order.action} submit={submitForm} close={close} />
    ));
    isOpen = false;
    if (pending.current?.stop === stop) cancel();
    return wasSent === true;
  }

  return {
    isBusy: stage !== undefined,
    canCancel: stage !== "sending",
    cancel,
    held: stage === "planning" && !playsAlone ? step : undefined,
    step,
    release: () => pending.current?.hold?.release(),
    sentCount,
    refusal,
    dismiss: () => setRefusal(""),
    run,
    give,
  };
}
