import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Frame } from "../play/Frame";
import type { Turn } from "../play/Turn";

export function Board({ turn }: { turn: Turn<"empire"> }): VNode {
  const open = useSignal<string | undefined>("todo");
  return (
    <Frame turn={turn} open={open} panels={[]} tasks={[]} hints={[]} shortcuts={[]}>
      {null}
    </Frame>
  );
}
