//! `orrery calc`: the rules calculator.

use std::io::{BufRead, Read, Write};
use std::panic::catch_unwind;

use anyhow::{Context, anyhow, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Registry;
use crate::rules::{json_text, read_object};

const MAX_LINE_BYTES: usize = 4 << 20;

/// Other fields are let be, so that a file of cases with their expected answers can be piped in.
#[derive(Deserialize)]
struct Question {
    kind: String,
    input: Value,
}

pub(super) fn list_kinds(registry: &Registry, mut output: impl Write) -> anyhow::Result<()> {
    Ok(registry.calculators().try_for_each(|known| writeln!(output, "{}", known.kind))?)
}

/// Answers each line that is not blank with one line, at once, so a program can hold a dialogue.
pub(super) fn run(
    registry: &Registry,
    mut input: impl BufRead,
    mut output: impl Write,
) -> anyhow::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let is_too_long = line.len() > MAX_LINE_BYTES;
        if is_too_long && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // Lines may also end in CR alone.
        for line in line.split(|&byte| byte == b'\r' && !is_too_long) {
            match answer(registry, line) {
                Ok(None) => {}
                Ok(Some(answer)) => writeln!(output, "{answer}")?,
                Err(error) => writeln!(output, "{}", json!({"error": format!("{error:#}")}))?,
            }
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
    let calculator =
        registry.calculators().find(|known| known.kind == kind).with_context(|| {
            let kinds = registry.calculators().map(|known| known.kind).join(", ");
            format!("unknown kind {kind:?}; the kinds are: {kinds}")
        })?;
    let answer = catch_unwind(|| (calculator.answer)(&input));
    let answer = answer.map_err(|_| anyhow!("the rules failed on this input"))?;
    Ok(Some(answer.map_err(|faults| faults.under("/input"))?))
}
