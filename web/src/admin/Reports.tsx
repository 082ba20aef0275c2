/** What players have reported of each other. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ok, type Schema } from "../api/client";
import { usePages } from "../api/usePages";
import { FormButton } from "../forms/Form";
import { PlayerLink } from "../social/PlayerLink";
import { Segments, TextField } from "../ui/fields";
import { moment } from "../ui/format";
import { Paged } from "../ui/Paged";
import { BanButton } from "./Users";

const QUEUES = [
  { value: false, label: "Open" },
  { value: true, label: "Closed" },
];

export function Reports(): VNode {
  const [closed, setClosed] = useState(false);
  const pages = usePages(
    (cursor) => api.GET("/v1/admin/reports", { params: { query: { closed, cursor } } }),
    [closed],
  );
  return (
    <>
      <Segments label="Queue" choices={QUEUES} value={closed} onChange={setClosed} />
      <Paged pages={pages} items={(page) => page.reports} empty="There are no such reports.">
        {(reports) => (
          <ul class="lines card">
            {reports.map((report) => (
              <ReportLine key={report.id} report={report} reload={pages.reload} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

const someone = (name: string | null): VNode => (name ? <PlayerLink name={name} /> : <i>someone unnamed</i>);

function ReportLine({ report, reload }: { report: Schema<"Report">; reload(): Promise<void> }): VNode {
  const params = { path: { report: report.id } };
  return (
    <li>
      <div class="grow">
        <small>
          About {someone(report.player)}{" "}
          {report.game && <a href={`/games/${report.game}/admin`}>in seat {report.seat}</a>} · From{" "}
          {someone(report.reporter)} · {moment(report.created_at)}
        </small>
        <p class="typed" dir="auto">
          {report.reason}
        </p>
        {report.verdict !== null && <small class="typed">Verdict: {report.verdict}</small>}
      </div>
      {report.verdict === null && (
        <div class="row">
          {report.player && <BanButton username={report.player} reload={reload} />}
          <FormButton
            label="Give a verdict"
            initial={{ verdict: "" }}
            action="Close the report"
            submit={(body) => ok(api.POST("/v1/admin/reports/{report}/close", { params, body })).then(reload)}
          >
            {(form) => (
              <TextField
                label="Verdict"
                hint="For the other admins."
                rows={3}
                required
                {...form.field("verdict")}
              />
            )}
          </FormButton>
        </div>
      )}
    </li>
  );
}
