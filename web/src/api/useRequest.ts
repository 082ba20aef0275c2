/** Loads something when the component appears, and again when one of `inputs` changes. */
import { useCallback, useEffect, useState } from "preact/hooks";

export interface Request<Value> {
  /** While another is loading, or if that fails, this stays the last that came. */
  value: Value | undefined;
  error: unknown;
  /** Ends once the answer is there. An action waits for that, or the next would build on the old value. */
  reload(): Promise<void>;
}

export function useRequest<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Request<Value> {
  // Those who wait for the latest load. A new list starts one.
  const [waiting, setWaiting] = useState<(() => void)[]>([]);
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    const settle: typeof setState = (change) => {
      if (!isWanted) return;
      setState(change);
      for (const done of waiting.splice(0)) done();
    };
    load().then(
      (value) => settle({ value }),
      (error: unknown) => settle(({ value }) => ({ value, error })),
    );
    return () => {
      isWanted = false;
    };
  }, [waiting, ...inputs]);
  const reload = useCallback(
    () => new Promise<void>((done) => setWaiting((others) => [...others, done])),
    [],
  );
  return { value: state.value, error: state.error, reload };
}
