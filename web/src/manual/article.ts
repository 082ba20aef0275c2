/** A page of the manual, as the build makes it. */

export type Markup =
  string | { tag: string; attributes: Record<string, string | number>; children: Markup[] };

export interface Article {
  title: string;
  sections: { id: string; title: string }[];
  body: Markup[];
}

export interface Listed {
  address: string;
  title: string;
  load(): Promise<{ default: Article }>;
}
