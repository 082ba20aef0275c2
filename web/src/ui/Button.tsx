/** Buttons with a text, an icon or both. */
import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, VNode } from "preact";
import "./Button.css";

type Look = "primary" | "plain" | "quiet" | "danger" | "link";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> {
  look?: Look;
  icon?: LucideIcon;
  class?: string;
}

/** A link looks the same with `class="button primary"`. */
export function Button({ look = "plain", icon: Icon, class: more = "", children, ...rest }: Props): VNode {
  return (
    <button type="button" class={`button ${look} ${more}`} {...rest}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  class: more = "",
  ...rest
}: Props & { icon: LucideIcon; label: string }): VNode {
  return <Button look="quiet" class={`icon ${more}`} aria-label={label} title={label} {...rest} />;
}
