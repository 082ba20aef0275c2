/** Tells the admins of a player, or of one of a game's `seats`. */
import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { api, ok, type Schema } from "../api/client";
import { FormButton } from "../forms/Form";
import { type Choice, SelectField, TextField } from "../ui/fields";

export function ReportButton(props: {
  whom: Omit<Schema<"NewReport">, "reason">;
  seats?: Choice<number>[];
}): VNode {
  const { whom, seats } = props;
  return (
    <FormButton
      label={seats ? "Report a player" : "Report"}
      title="Report to the admins"
      icon={Flag}
      initial={{ ...whom, seat: seats?.[0]?.value, reason: "" }}
      action="Send the report"
      submit={(body) => ok(api.POST("/v1/reports", { body }))}
      done="The admins have your report."
    >
      {(form) => (
        <>
          {seats && <SelectField label="Seat" choices={seats} {...form.fieldOr("seat", 1)} />}
          <TextField
            label="What happened"
            rows={5}
            hint="Admins cannot read private messages, so quote what matters."
            required
            {...form.field("reason")}
          />
        </>
      )}
    </FormButton>
  );
}
