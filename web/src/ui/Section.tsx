/** A titled part of a panel. */
import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  /** Goes beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: Props): VNode {
  return (
    <section class="stack tight" aria-label={title}>
      <div class="row apart">
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}
