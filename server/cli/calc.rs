//! `orrery calc`: the rules calculator.

use std::io::{BufRead, Read, Write};

use anyhow::{Context, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Registry;
use crate::rules::{json_text, read_object};

const MAX_LINE_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    kind: String,
    input: Value,
}

/// Answers each line that is not blank with one line, at once, so a program can hold a dialogue.
pub(super) fn run(
    registry: &Registry,
    mut input: impl BufRead,
    mut output: impl Write,
) -> anyhow::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let answer = answer(registry, &line);
        if let Some(answer) =
            answer.unwrap_or_else(|error| Some(json!({"error": format!("{error:#}")})))
        {
            writeln!(output, "{answer}")?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(registry: &Registry, line: &[u8]) -> anyhow::Result<Option<Value>> {
    ensure!(line.len() <= MAX_LINE_BYTES, "a line may have at most {MAX_LINE_BYTES} bytes");
    let Some(json) = json_text(line).context("the line is not JSON")? else {
        return Ok(None);
    };
    let Question { kind, input } = read_object(json)?;
    let calculators = || registry.all().flat_map(|rules| rules.calculators());
    let calculator = calculators().find(|known| known.kind == kind).with_context(|| {
        let kinds = calculators().map(|known| known.kind).join(", ");
        format!("unknown kind {kind:?}; the kinds are: {kinds}")
    })?;
    Ok(Some((calculator.answer)(&input).map_err(|faults| faults.under("/input"))?))
}
