/** The two kinds of password field. */
import type { VNode } from "preact";
import type { Control } from "../ui/fields";
import { TextField } from "../ui/fields";

type Props = Control<string> & { label?: string };

export function PasswordField({ label = "Password", ...control }: Props): VNode {
  return <TextField label={label} type="password" autocomplete="current-password" required {...control} />;
}

export function NewPasswordField({ label = "New password", ...control }: Props): VNode {
  const hint = "At least 8 characters.";
  return (
    <TextField label={label} type="password" autocomplete="new-password" hint={hint} required {...control} />
  );
}
