/** Whether turns run on time. */
import type { VNode } from "preact";
import { api, ok, type Schema } from "../api/client";
import { useFresh } from "../api/useFresh";
import { useRequest } from "../api/useRequest";
import { FormButton } from "../forms/Form";
import { DurationField } from "../forms/inputs";
import { count, counted, duration, words } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Card, Tiles } from "../ui/Page";
import { toast } from "../ui/toasts";

const POLL_MS = 5000;

async function extendAll(body: Schema<"ExtensionOfAll">): Promise<void> {
  const { games } = await ok(api.POST("/v1/admin/extensions", { body }));
  toast(`${counted(games, "deadline has", "deadlines have")} moved.`, "good");
}

export function Scheduler(): VNode {
  const request = useRequest(() => ok(api.GET("/v1/admin/scheduler")), []);
  useFresh(request.reload, POLL_MS);
  return (
    <Loaded request={request}>
      {(backlog) => (
        <>
          <Tiles
            figures={{
              Lag: duration(backlog.lag_seconds),
              "Turns due": count(backlog.due_turns),
              "Turns running": count(backlog.running_turns),
              "Deliveries waiting": count(backlog.waiting_deliveries),
            }}
          />
          <h2>Games</h2>
          <Tiles
            figures={Object.fromEntries(
              Object.entries(backlog.games).map(([status, games]) => [words(status), count(games)]),
            )}
          />
          <Card
            title="More time for everyone"
            about="Before planned work, say. Downtime moves deadlines by itself."
          >
            <div class="row">
              <FormButton
                label="Extend every game"
                initial={{ seconds: 3600 }}
                action="Move all deadlines"
                submit={extendAll}
              >
                {(form) => <DurationField label="Time to add" {...form.field("seconds")} />}
              </FormButton>
            </div>
          </Card>
        </>
      )}
    </Loaded>
  );
}
