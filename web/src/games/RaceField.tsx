/** Choosing a race of Planets, or none. */
import type { VNode } from "preact";
import type { Schema } from "../api/client";
import type { Control } from "../ui/fields";
import { SelectField } from "../ui/fields";
import { RACES } from "./rulesets";

type Race = Schema<"PlanetsRace"> | null | undefined;

interface Props extends Control<Race> {
  label: string;
  /** What choosing no race means. */
  open?: string;
}

export function RaceField({ open = "Drawn by lot", value, ...rest }: Props): VNode {
  const choices = [{ value: undefined, label: open }, ...RACES];
  return <SelectField<Race> choices={choices} value={value ?? undefined} {...rest} />;
}
