/** The routes of one seat in one turn. They serve every ruleset, so this is where their types narrow. */
import { api, ok } from "../api/client";
import type { Forecast, Orders, Reasons, Ruleset, View } from "../api/documents";

export interface SeatPath {
  id: string;
  turn: number;
  seat: number;
}

export interface Submission<Name extends Ruleset> {
  orders: Orders<Name>;
  ready: boolean;
}

export interface Stored<Name extends Ruleset> extends Submission<Name> {
  /** The ETag of this revision. */
  tag: string;
}

const SEAT = "/v1/games/{id}/turns/{turn}/seats/{seat}";

/** A proxy that compresses an answer marks its tag as weak, which `If-Match` would never accept. */
function tagOf(response: Response): string {
  return response.headers.get("ETag")?.replace(/^W\//, "") ?? "";
}

export class SeatApi<Name extends Ruleset> {
  constructor(readonly path: SeatPath) {}

  async view(): Promise<View<Name>> {
    return (await ok(
      api.GET(`${SEAT}/result`, { params: { path: this.path } }),
    )) as View<Ruleset> as View<Name>;
  }

  async reasons(): Promise<Reasons<Name>> {
    return (await ok(api.GET(`${SEAT}/reasons`, { params: { path: this.path } }))) as Reasons<Name>;
  }

  async forecast(orders: Orders<Name>, turns: number): Promise<Forecast<Name>> {
    const request = api.POST(`${SEAT}/forecast`, { params: { path: this.path }, body: { orders, turns } });
    return (await ok(request)) as Forecast<Name>;
  }

  async read(): Promise<Stored<Name>> {
    const answer = await api.GET(`${SEAT}/orders`, { params: { path: this.path }, cache: "no-store" });
    const { orders, ready } = await ok(answer);
    return { orders: orders as Orders<Name>, ready, tag: tagOf(answer.response) };
  }

  /** Replaces the revision with that tag, and no other. */
  async send(body: Submission<Name>, tag: string): Promise<Stored<Name>> {
    const params = { path: this.path, header: { "If-Match": tag } };
    const answer = await api.PUT(`${SEAT}/orders`, { params, body });
    await ok(answer);
    return { ...body, tag: tagOf(answer.response) };
  }
}
