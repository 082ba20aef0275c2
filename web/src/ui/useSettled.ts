/** The value, once it has stopped changing: for a request that follows typing. */
import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 300;

export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
