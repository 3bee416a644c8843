import { Component, type ReactNode } from "react";

interface Props {
  children: ReactNode;
  /** The children are tried again when this changes. */
  retryOn?: string;
  /** This wraps the message, which goes where the children would have been. */
  frame?: (message: ReactNode) => ReactNode;
}

/** Keeps a failure to draw one thing from blanking the whole page. React has no hook for this. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    // The browser must still report it as an error, which is what the tests listen for.
    setTimeout(() => {
      throw error;
    });
  }

  override componentDidUpdate(before: Props): void {
    if (this.state.hasFailed && before.retryOn !== this.props.retryOn)
      this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    const message = (
      <p role="alert" className="problem">
        A bug in Vedette keeps this from being shown.{" "}
        <button type="button" onClick={() => this.setState({ hasFailed: false })}>
          Try again
        </button>
      </p>
    );
    return this.props.frame ? this.props.frame(message) : message;
  }
}
