// Dialogs are made by hand, since Safari 15 has no <dialog>.
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { Button } from "./controls";
import { Form, SubmitButton } from "./forms";
import type { Task } from "./task";

const CONTROLS = "a[href], button:enabled, input:enabled, select:enabled";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

function keepFocusInside(event: KeyboardEvent<HTMLElement>): void {
  const controls = [...event.currentTarget.querySelectorAll<HTMLElement>(CONTROLS)];
  if (event.shiftKey) controls.reverse();
  const isAtEnd = event.target === controls[controls.length - 1];
  if (!isAtEnd && event.target !== event.currentTarget) return;
  event.preventDefault();
  controls[0]?.focus();
}

export function Dialog({
  title,
  className = "",
  onClose,
  children,
}: DialogProps & { className?: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    const page = document.getElementById("root");
    const field = box.current?.querySelector<HTMLInputElement>("input[type=text]");
    (field ?? box.current)?.focus();
    field?.select();
    page?.setAttribute("aria-hidden", "true");
    page?.setAttribute("inert", "");
    return () => {
      page?.removeAttribute("aria-hidden");
      page?.removeAttribute("inert");
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  // The window listens, since a click beside the dialog takes the focus out of it.
  useEffect(() => {
    const closeOnEscape = ({ key }: { key: string }): unknown => key === "Escape" && onClose();
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [onClose]);
  return createPortal(
    <div className="backdrop">
      <div
        ref={box}
        role="dialog"
        aria-modal
        aria-labelledby={titleId}
        tabIndex={-1}
        className={`dialog ${className}`}
        onKeyDown={(event) => event.key === "Tab" && keepFocusInside(event)}
      >
        <h2 id={titleId} className="title">
          {title}
        </h2>
        {children}
      </div>
    </div>,
    document.body,
  );
}

/** Asks before doing something, and closes once that is done. It stays open after a refusal. */
export function FormDialog({
  title,
  action,
  task,
  onSubmit,
  onClose,
  staysOpen,
  children,
}: DialogProps & {
  /** True if the caller puts something else in the dialog's place once the work is done. */
  staysOpen?: boolean;
  /** This is the label of the button that sends the form. */
  action: string;
  task: Pick<Task, "run" | "isBusy" | "otherProblems">;
  onSubmit: () => Promise<unknown>;
}): JSX.Element {
  // A request that has been sent cannot be cancelled.
  const cancel = (): unknown => task.isBusy || onClose();
  return (
    <Dialog title={title} onClose={cancel}>
      <Form task={task} onSubmit={() => onSubmit().then(() => staysOpen || onClose())}>
        {children}
        <div className="buttons dialog-buttons">
          <SubmitButton>{action}</SubmitButton>
          <Button isDisabled={task.isBusy} onClick={cancel}>
            Cancel
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
