/** The server's API, typed from its OpenAPI document. */
import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

/** Shows the server that the session cookie is sent by this page, and not for another site. */
export const OWN_PAGE = { "X-Orrery-Session": "1" };

export const api = createClient<paths>({ headers: OWN_PAGE });

/** A request that the server answered with a problem. */
export class Refusal extends Error {
  readonly status: number;
  /** Such as `turn-closed`. */
  readonly kind: string;
  readonly faults: Schema<"Fault">[];

  /** A proxy in between may answer with something other than a problem. */
  constructor(status: number, problem: Partial<Schema<"Problem">> | undefined) {
    super(problem?.detail ?? `the server answered with status ${status}`);
    this.status = status;
    this.kind = problem?.type?.replace("urn:orrery:", "") ?? "unknown";
    this.faults = problem?.errors ?? [];
  }
}

export interface Answer<Body> {
  data?: Body;
  error?: Schema<"Problem">;
  response: Response;
}

/** The body of the answer, or else a thrown `Refusal`. */
export async function ok<Body>(request: Answer<Body> | Promise<Answer<Body>>): Promise<Body> {
  const { data, error, response } = await request;
  if (!response.ok) throw new Refusal(response.status, error);
  return data as Body;
}

/** Whether the same request may succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return !(error instanceof Refusal) || error.status >= 500 || [408, 429].includes(error.status);
}

/** A sentence for the player. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return "The server cannot be reached.";
  return sentence(error.faults.length === 1 ? (error.faults[0]?.detail ?? error.message) : error.message);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** Makes a file the body of a request. The OpenAPI document calls any bytes a string. */
export function asFile(file: Blob): {
  body: string;
  bodySerializer(): Blob;
  headers: Record<string, string>;
} {
  return { body: "", bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" } };
}
