//! A new universe as a PHost game directory, for `orrery host`.

use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use itertools::Itertools;
use orrery_classic::host::{self, Changes};
use orrery_classic::{Caveats, Files, Rules, specs, zip};
use orrery_planets::Planets;
use orrery_planets::master::Universe;
use orrery_planets::settings::{Settings, Wish};
use orrery_ruleset::{BySeat, Entrant, Ruleset, Secret};

use crate::cli::files::read_at_most;
use crate::cli::host::Directory;

/// The rules in a folder, a zip or a `pconfig.src`, and what is not played of them.
pub(super) fn read_rules(path: Option<&Path>) -> anyhow::Result<(Rules, Vec<String>)> {
    let files = match path {
        None => Files::new(),
        Some(folder) if folder.is_dir() => {
            let files = Directory::open(folder)?.read(specs::is_spec)?;
            ensure!(!files.is_empty(), "{} has no pconfig.src and no ship list", folder.display());
            files
        }
        Some(file) => zip::unpack_rules(&read_at_most(file, zip::MAX_BYTES)?)?,
    };
    let mut caveats = Caveats::default();
    let rules = Rules::read_for_new_game(&files, &mut caveats)?;
    Ok((rules, caveats.lines()))
}

/// What the rules have to say of the universe, where the options leave it open.
pub(super) fn settings_under(rules: &Rules, settings: Settings) -> Settings {
    Settings {
        ship_list: Some(rules.ship_list.clone()),
        wraparound: settings.wraparound.or(rules.config.allow_wraparound_map.then_some(true)),
        game_name: settings.game_name.or(rules.name.clone()),
        ..settings
    }
}

/// A seat whose race is open gets the one that the rules give to its player.
pub(super) fn files(rules: &Rules, universe: &Universe, secret: &Secret) -> anyhow::Result<Files> {
    let seats = u8::try_from(universe.starts.len())?;
    ensure!(seats <= rules.races.count(), "--seats: classic files hold 11 seats, not {seats}");
    let has_bots = universe.starts.iter().any(|start| start.computer);
    ensure!(!has_bots, "--computer-players: no bots play in a PHost directory");

    let mut settings =
        Settings { races: None, universe: Some(universe.clone()), ..rules.settings(seats) };
    settings.options.get_or_insert_default().0.remove("AllowWraparoundMap");
    let entrant = |seat| Entrant { wish: Wish { race: Some(rules.races[seat]) }, team: None };
    let created = Planets::create(&settings, &BySeat::from_fn(seats, entrant), secret);
    let (setup, world) =
        created.map_err(|faults| anyhow!("no PHost game can hold this: {faults}"))?;
    Ok(host::new_directory(&setup, &world, &universe.game_name))
}

/// With `overwrite` it replaces a game that is there, and leaves all other files alone.
pub(super) fn write(path: &Path, written: Files, overwrite: bool) -> anyhow::Result<()> {
    if !path.exists() {
        fs::create_dir(path).with_context(|| format!("cannot make {}", path.display()))?;
    }
    let directory = Directory::lock(path)?;
    let is_in_the_way = |name: &String| written.contains_key(name) || host::is_of_a_game(name);
    let present = directory.list()?.into_keys().filter(is_in_the_way).collect_vec();
    if let Some(name) = present.first() {
        ensure!(overwrite, "{} has a {name}: add --overwrite to replace the game", path.display());
    }
    let removed = present.into_iter().filter(|name| !written.contains_key(name)).collect();
    directory.apply(&Changes { written, removed })
}
