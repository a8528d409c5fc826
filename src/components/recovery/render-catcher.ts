import { Component, type ErrorInfo, type ReactNode } from 'react';

interface Props {
  readonly children: ReactNode;
  /** After an error, a new value shows the children again. */
  readonly resetKey: number;
  readonly onError: (thrown: unknown, info: ErrorInfo) => void;
}

interface State {
  readonly hasFailed: boolean;
}

/** The React error boundary itself, which must be a class. After an error it renders nothing. */
export class RenderCatcher extends Component<Props, State> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  override componentDidCatch(thrown: unknown, info: ErrorInfo): void {
    this.props.onError(thrown, info);
  }

  override componentDidUpdate({ resetKey }: Props, { hasFailed }: State): void {
    // If the update that changed the key is the one that threw, a reset would only throw again.
    // oxlint-disable-next-line react/no-did-update-set-state -- it runs once for each retry
    if (hasFailed && resetKey !== this.props.resetKey) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
