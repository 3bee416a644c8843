// Dialogs, one above another. Safari 15 has no element for them.
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { ErrorBoundary } from "../shell/error_boundary";
import { IconButton } from "../shell/icons";

/** With no answer, it was called off. */
export type Close<T = never> = (answer?: T) => void;

export interface Dialogs {
  show: <T = never>(draw: (close: Close<T>) => ReactNode) => Promise<T | undefined>;
}

interface Open {
  id: number;
  content: ReactNode;
  close: Close;
}

export function useDialogs(): [Dialogs, JSX.Element[]] {
  const [stack, setStack] = useState<Open[]>([]);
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
  useEffect(() => {
    const closeAll = (): void => {
      for (const dialog of stack) dialog.close();
    };
    addEventListener("popstate", closeAll);
    return () => removeEventListener("popstate", closeAll);
  }, [stack]);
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
  return [dialogs, open];
}

function keepFocusIn(event: KeyboardEvent<HTMLElement>): void {
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>(
      "a, button, input, select, textarea, [tabindex='0']",
    ),
  ];
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const isAtEdge = event.shiftKey
    ? event.target === first || event.target === event.currentTarget
    : event.target === last;
  if (isAtEdge) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}

interface Props {
  title: string;
  look?: string;
  close: Close;
  children?: ReactNode;
  /** Its buttons, which stay in sight. */
  footer?: ReactNode;
}

export function Dialog({ title, look = "", close, children, footer }: Props): JSX.Element {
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
  const press = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === "Escape") close();
    if (event.key === "Tab") keepFocusIn(event);
  };
  return (
    <div className={`veil ${look}`}>
      <div
        ref={box}
        className="dialog"
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
        onKeyDown={press}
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
