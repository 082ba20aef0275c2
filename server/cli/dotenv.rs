//! Loads `./.env`, and refuses a line that would not do what its writer means.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::files;

const MAX_BYTES: usize = 1 << 20;
const PREFIX: &str = "ORRERY_";
/// `docker compose` reads the same file.
const FOR_COMPOSE: [&str; 2] = ["ORRERY_NODES", "ORRERY_PUBLISH"];
const ADVICE: &str =
    "write NAME=value, and put a value with spaces, quotes, `\\` or `$` in single quotes";

/// `settings` are the names that Orrery reads. The file may hold other programs' too.
pub(super) fn load(settings: &[&str]) -> anyhow::Result<()> {
    // A Python environment is often a folder of this name.
    let path = Path::new(".env");
    if !path.exists() || path.is_dir() {
        return Ok(());
    }
    // With lines that end in CR alone, a first comment would swallow the whole file.
    let text = files::read_text(path, MAX_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines_of_names = HashMap::new();
    for (line, number) in text.lines().zip(1..) {
        let name = check(line, settings).with_context(|| format!(".env, line {number}"))?;
        // Readers of such files disagree on which of the two counts.
        if let Some(name) = name
            && let Some(first) = lines_of_names.insert(name, number)
        {
            bail!(".env sets {name} twice, in lines {first} and {number}");
        }
    }
    match dotenvy::from_read(text.as_bytes()) {
        // Its own message would put the value, which may be a password, in a log.
        Err(dotenvy::Error::LineParse(part, _)) => {
            let is_its = |line: &str| {
                !line.starts_with('#')
                    && part.lines().next().is_some_and(|it| line.ends_with(it.trim()))
            };
            let place = text.lines().map(str::trim).position(is_its);
            let line = place.map(|index| format!(", line {}", index + 1));
            bail!(".env{}: {ADVICE}", line.unwrap_or_default())
        }
        loaded => loaded.context("cannot read .env"),
    }
}

/// Gives the name that the line sets, if that is one of Orrery's.
fn check<'a>(line: &'a str, settings: &[&str]) -> anyhow::Result<Option<&'a str>> {
    let Some((name, value)) = line.split_once('=') else { return Ok(None) };
    let name = name.trim().trim_start_matches("export ").trim_start();
    let capitals = name.to_uppercase();
    if !capitals.starts_with(PREFIX) && !settings.contains(&capitals.as_str()) {
        return Ok(None);
    }
    ensure!(
        settings.contains(&name) || FOR_COMPOSE.contains(&name),
        "{name} is no setting: `orrery --help` lists them, in capitals"
    );
    ensure!(!value.contains(char::REPLACEMENT_CHARACTER), "save the file in UTF-8");
    // A bare `$` in a password would silently cut the rest off, as the name of a variable.
    let value = value.trim_start().split(" #").next().unwrap_or_default();
    let has_bare_dollar = value.replace("${", "").replace("\\$", "").contains('$');
    ensure!(
        value.starts_with('\'') || !has_bare_dollar,
        "put the value of {name} in single quotes to keep its `$`, or write a variable as ${{NAME}}"
    );
    Ok(Some(name))
}
