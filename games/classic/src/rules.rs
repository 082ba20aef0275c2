//! The rules that a set of files lays down: the options, the races and the ship list.

use itertools::Itertools;
use orrery_planets::classic::{MISREPLAYED, misreplayed_kill_odds};
use orrery_planets::config::{Config, Count, GameFacts, Options, ROWS};
use orrery_planets::race::Race;
use orrery_planets::settings::Settings;
use orrery_planets::ship_list::ShipList;
use orrery_planets::space::Rectangle;
use orrery_ruleset::{BySeat, Seat};
use serde_json::{Map, Value, json};

use crate::limits::PLANETS;
use crate::numbering::Numbering;
use crate::pconfig::{MAX_NAME, PCONFIG, Pconfig, USUAL_NAME};
use crate::specs::map::PLACES;
use crate::specs::{LIST_FILES, STANDARD_STANDS_IN};
use crate::{Caveats, FileError, Files, specs};

#[derive(Clone, Debug)]
pub struct Rules {
    /// The game's, if the files name it.
    pub name: Option<String>,
    /// Of all 11 players.
    pub races: BySeat<Race>,
    /// With a value for each of the 11 players.
    pub config: Config,
    pub ship_list: ShipList,
    pub numbering: Numbering,
    pub(crate) has_passwords: bool,
    pub(crate) allows_race_names: bool,
    /// Those that the files set, with their lists by player.
    options: Options,
}

impl Rules {
    /// No file is needed: PHost's defaults and the standard ship list fill in.
    pub fn read(files: &Files, caveats: &mut Caveats) -> Result<Self, FileError> {
        let pconfig = Pconfig::read(files, caveats)?;
        let options = read_options(&pconfig, caveats);
        // Where each player has the race of its number, a list by race is one by player.
        let races = &Race::ALL.into_iter().collect();
        let game = GameFacts { races, planets: PLANETS as i64, map: Rectangle::CLASSIC };
        let config = options.resolve(&game).map_err(|faults| {
            FileError::new(PCONFIG, faults.to_string().replace(['/', ':'], ""))
        })?;
        for odds in misreplayed_kill_odds(&config) {
            caveats.add_to(PCONFIG, MISREPLAYED, odds);
        }

        let races = read_races(&pconfig, caveats);
        let (ship_list, numbering) = specs::read_list(files, &pconfig, &races, caveats)?;

        let name = pconfig.one::<String>("GameName").replace(char::is_control, " ");
        if name.chars().count() > MAX_NAME {
            caveats.add(PCONFIG, format_args!("GameName is cut to {MAX_NAME} characters"));
        }
        Ok(Self {
            name: pconfig.sets("GameName").then(|| format!("{name:.MAX_NAME$}").trim().to_owned()),
            races,
            config,
            ship_list,
            numbering,
            has_passwords: !pconfig.one::<bool>("DisablePasswords"),
            allows_race_names: pconfig.one("CPEnableRaceName"),
            options,
        })
    }

    /// As [`Self::read`], with the caveats of a game whose universe Orrery makes.
    pub fn read_for_new_game(files: &Files, caveats: &mut Caveats) -> Result<Self, FileError> {
        let rules = Self::read(files, caveats)?;
        if LIST_FILES.iter().any(|name| files.contains_key(*name)) {
            for name in LIST_FILES.iter().filter(|name| !files.contains_key(**name)) {
                caveats.add(name, STANDARD_STANDS_IN);
            }
        }
        if files.contains_key(PLACES) {
            caveats.add(PLACES, "is not used, since a new game gets a map of its own");
        }
        if rules.config.space(Rectangle::CLASSIC).map != Rectangle::CLASSIC {
            caveats.add(PCONFIG, "WraparoundRectangle becomes the edges of the new map");
        }
        Ok(rules)
    }

    pub fn game_name(&self) -> &str {
        self.name.as_deref().unwrap_or(USUAL_NAME)
    }

    /// The settings of a game of `seats`, 11 at most, in which each seat is the player of its
    /// number. They say nothing of the map, which decides where its edges join.
    pub fn settings(&self, seats: u8) -> Settings {
        let mut options = self.options.clone();
        options.0.remove("WraparoundRectangle");
        let races = self.races.values().take(seats.into()).copied().collect_vec();
        if !Race::ALL.starts_with(&races) {
            options.0.retain(|name, _| !name.ends_with("BuildFighters"));
            let config = json!(self.config);
            for row in ROWS.iter().filter(|row| row.form.0 == Count::PerSeat) {
                options.0.insert(row.name.into(), by_seat(&config[row.name], seats));
            }
        }
        Settings {
            options: Some(options),
            classic: Some(true),
            ship_list: (self.ship_list != *ShipList::standard()).then(|| self.ship_list.clone()),
            races: Some(races.into_iter().map(Some).collect()),
            ..Settings::default()
        }
    }
}

fn read_options(pconfig: &Pconfig, caveats: &mut Caveats) -> Options {
    let mut options = pconfig.options();
    match pconfig.one::<i64>("NewNativesPerTurn") {
        0 => _ = options.0.entry("AllowNewNatives".into()).or_insert(false.into()),
        1 => {}
        more => caveats.add(PCONFIG, format_args!("NewNativesPerTurn = {more} counts as 1")),
    }
    options
}

fn read_races(pconfig: &Pconfig, caveats: &mut Caveats) -> BySeat<Race> {
    let numbers: BySeat<u8> = pconfig.list("PlayerRace").into_iter().collect();
    if pconfig.sets("PlayerSpecialMission") {
        let missions: BySeat<u8> = pconfig.list("PlayerSpecialMission").into_iter().collect();
        for seat in numbers.seats().filter(|seat| missions[*seat] != numbers[*seat]) {
            let sentence =
                "PlayerSpecialMission has no effect, so the race's own stays for players";
            caveats.add_to(PCONFIG, sentence, seat);
        }
    }
    numbers.map(|seat, number| {
        Race::from_number(*number).unwrap_or_else(|| {
            let sentence = "there is no race 12, so the race of their number goes to players";
            caveats.add_to(PCONFIG, sentence, seat);
            Race::ALL[usize::from(seat.0) - 1]
        })
    })
}

fn by_seat(by_player: &Value, seats: u8) -> Value {
    let values = Seat::all(seats).zip(by_player.as_array().into_iter().flatten());
    let values: Map<_, _> = values.map(|(seat, it)| (seat.to_string(), it.clone())).collect();
    values.values().all_equal_value().cloned().unwrap_or_else(|_| json!({ "by_seat": values }))
}
