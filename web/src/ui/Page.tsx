/** The parts of which the pages are made. */
import { Copy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { IconButton } from "./Button";
import { count } from "./format";
import { attempt } from "./toasts";
import { useTitle } from "./useTitle";
import "./Page.css";

interface Props {
  title: string;
  /** A line under the title. */
  about?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ title, about, actions, narrow, children }: Props & { narrow?: boolean }): VNode {
  useTitle(title);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <header class="page-head">
        <div class="stack tight">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {about && <div class="muted">{about}</div>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, about, actions, children }: Props): VNode {
  return (
    <section class="card stack" aria-label={title}>
      <div class="stack tight">
        <div class="row apart">
          <h2>{title}</h2>
          {actions}
        </div>
        {about && <p class="muted">{about}</p>}
      </div>
      {children}
    </section>
  );
}

export interface Tab {
  /** The last part of its address; empty for the first tab. */
  id: string;
  label: string;
  content: VNode;
}

/** Parts of a page, each with an address of its own under `base`. */
export function Tabs({ base, tabs }: { base: string; tabs: readonly Tab[] }): VNode {
  const { path } = useLocation();
  const address = ({ id }: Tab): string => (id ? `${base}/${id}` : base);
  const shown = tabs.find((tab) => address(tab) === path) ?? tabs[0];
  return (
    <>
      <nav class="page-tabs" aria-label="Sections">
        {tabs.map((tab) => (
          <a key={tab.id} href={address(tab)} aria-current={tab === shown ? "page" : undefined}>
            {tab.label}
          </a>
        ))}
      </nav>
      <div key={shown?.id} class="page-body">
        {shown?.content}
      </div>
    </>
  );
}

/** Names with their values. One without a value is left out. */
export function Facts(props: { facts: Record<string, ComponentChildren>; class?: string }): VNode {
  return (
    <dl class={props.class ?? "page-facts"}>
      {Object.entries(props.facts).map(
        ([name, value]) =>
          (value || value === 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{typeof value === "number" ? count(value) : value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** A few large figures side by side. */
export function Tiles({ figures }: { figures: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="columns page-tiles">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name} class="card">
          <dt class="muted">{name}</dt>
          <dd class="number">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A token, a code or a link, to be taken elsewhere. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="copyable">
      <output aria-label={label}>
        <code>{text}</code>
      </output>
      <IconButton
        icon={Copy}
        label="Copy"
        // Browsers have a clipboard only for pages that came over HTTPS.
        disabled={!isSecureContext}
        onClick={() => attempt(() => navigator.clipboard.writeText(text), "Copied.")}
      />
    </div>
  );
}

export function NotFound(): VNode {
  return (
    <Page title="There is no such page" narrow about="The address may be mistyped, or what was here is gone.">
      <div class="row">
        <a class="button primary" href="/">
          Go to the front page
        </a>
      </div>
    </Page>
  );
}
