/** Loads something when the component appears, and again when one of `inputs` changes. */
import { useCallback, useEffect, useState } from "preact/hooks";

export interface Request<Value> {
  /** While another is loading, or if that fails, this stays the last that came. */
  value: Value | undefined;
  error: unknown;
  reload(): void;
}

export function useRequest<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Request<Value> {
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error: unknown) => isWanted && setState(({ value }) => ({ value, error })),
    );
    return () => {
      isWanted = false;
    };
  }, [round, ...inputs]);
  const reload = useCallback(() => setRound((last) => last + 1), []);
  return { value: state.value, error: state.error, reload };
}
