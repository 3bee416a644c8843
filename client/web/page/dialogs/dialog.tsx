// Shows dialogs, one above another. Safari 15 has no <dialog> element.
import { type ReactNode, useCallback, useEffect, useId, useMemo, useRef, useState } from "react";
import { ErrorBoundary } from "../shell/error_boundary";
import { IconButton } from "../shell/icons";

/** Closes a dialog. Without an answer, the dialog counts as cancelled. */
export type CloseDialog<T = never> = (answer?: T) => void;

/** The stack of open dialogs. */
export interface Dialogs {
  /** Opens a dialog, and resolves with its answer once it closes. */
  show: <T = never>(draw: (close: CloseDialog<T>) => ReactNode) => Promise<T | undefined>;
}

interface OpenDialog {
  id: number;
  content: ReactNode;
  close: CloseDialog;
}

/** Also returns the open dialogs, and a function that closes all but that many of them. */
export function useDialogs(): [Dialogs, JSX.Element[], (count: number) => void] {
  const [stack, setStack] = useState<OpenDialog[]>([]);
  const dialogs = useMemo((): Dialogs => {
    let count = 0;
    return {
      show: (draw) =>
        new Promise((resolve) => {
          const id = ++count;
          const close = (answer?: Parameters<typeof resolve>[0]): void => {
            setStack((open) => open.filter((dialog) => dialog.id !== id));
            resolve(answer);
          };
          setStack((open) => [...open, { id, content: draw(close), close }]);
        }),
    };
  }, []);
  const keep = useCallback(
    (count: number) => {
      for (const dialog of stack.slice(count)) dialog.close();
    },
    [stack],
  );
  const open = stack.map(({ id, content, close }) => (
    <ErrorBoundary
      key={id}
      frame={(message) => (
        <Dialog title="Something has gone wrong" close={close}>
          {message}
        </Dialog>
      )}
    >
      {content}
    </ErrorBoundary>
  ));
  return [dialogs, open, keep];
}

function keepFocusIn(box: HTMLElement, event: KeyboardEvent): void {
  const stops = [
    ...box.querySelectorAll<HTMLElement>(
      ":is(a, button, input, select, textarea, [tabindex='0']):not(:disabled)",
    ),
  ];
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const focused = document.activeElement;
  // When nothing has the focus, the browser goes on from the control that had it.
  const isOutside = focused !== document.body && !box.contains(focused);
  const isAtEdge = event.shiftKey ? focused === first || focused === box : focused === last;
  if (isOutside || isAtEdge) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}

interface Props {
  title: string;
  className?: string;
  close: CloseDialog;
  children?: ReactNode;
  /** The footer holds the dialog's buttons, which stay visible while the body scrolls. */
  footer?: ReactNode;
}

export function Dialog({ title, className = "", close, children, footer }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    box.current?.focus();
    return () => {
      const isLost = document.activeElement === document.body;
      if (isLost && (opener instanceof HTMLElement || opener instanceof SVGElement)) opener.focus();
    };
  }, []);
  // The document gets the keys, since a control loses the focus when it is disabled or removed.
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const top = [...document.querySelectorAll<HTMLElement>("[role=dialog]")].pop();
      if (top !== box.current) return;
      if (event.key === "Tab") keepFocusIn(top, event);
      if (event.key === "Escape") {
        // The dialog beneath must not close too.
        event.stopImmediatePropagation();
        close();
      }
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [close]);
  return (
    <div className={`backdrop ${className}`}>
      <div
        ref={box}
        className="dialog"
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
      >
        <div className="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton name="close" label="Close" press={() => close()} />
        </div>
        {children && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          <div className="dialog-body" tabIndex={0}>
            {children}
          </div>
        )}
        {footer && <div className="dialog-foot buttons">{footer}</div>}
      </div>
    </div>
  );
}
