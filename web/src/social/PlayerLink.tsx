/** A name that leads to the player's record. */
import type { VNode } from "preact";

/** What the server shows in place of the name of an account that is gone. */
const DELETED = "[deleted]";

export function PlayerLink({ name }: { name: string }): VNode {
  if (name === DELETED) return <span class="muted">{name}</span>;
  return (
    <a href={`/players/${encodeURIComponent(name)}`}>
      <bdi>{name}</bdi>
    </a>
  );
}
