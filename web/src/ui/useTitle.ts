/** Names the browser's tab after the page. */
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Orrery`;
  }, [title]);
}
