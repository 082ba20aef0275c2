//! `.vps` scripts: settings, and the planets, bases and ships that a host places by hand.

mod fields;
mod objects;
mod syntax;

use std::fmt::Display;

use orrery_ruleset::{Faults, Seat};

use self::fields::Fields;
use self::syntax::{Attribute, Block};
use super::plan::{CASH, LONGEST_TITLE, POPULATION, SEATS};
use super::wormholes::MOST_WORMHOLES;
use super::{MOST_PLANETS, Plan, same_word};
use crate::race::Race;
use crate::settings::Settings;
use crate::ship_list::ShipList;
use crate::units::TechLevel;

/// In bytes. It leaves room to name and place each planet of the largest map.
pub const LONGEST_SCRIPT: usize = 8 << 20;
const MOST_BLOCKS: usize = 100_000;
/// More errors or warnings than this are only counted.
const MOST_REMARKS: usize = 50;
const BLOCKS: [&str; 6] = ["Races", "Tech", "Start", "Planet", "Base", "Ship"];

/// A script whose form is right, and whose `Start` block has been read.
#[derive(Default)]
pub(super) struct Script<'a> {
    start: Settings,
    pub seats: Option<u8>,
    blocks: Vec<Block<'a>>,
    log: Log,
}

/// What there is to say about a script.
#[derive(Default)]
struct Log {
    errors: Remarks,
    warnings: Remarks,
}

/// Messages, each about one line.
#[derive(Default)]
struct Remarks {
    kept: Vec<(usize, String)>,
    count: usize,
}

impl<'a> Script<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, Faults> {
        if text.len() > LONGEST_SCRIPT {
            let detail = format!("a script has at most {LONGEST_SCRIPT} bytes, not {}", text.len());
            return Err(Faults::one("/script", detail));
        }
        let mut log = Log::default();
        let blocks = syntax::blocks(text, &mut log.errors);
        if blocks.is_empty() && log.errors.count == 0 {
            log.errors.add(1, "the script has no block, such as `Begin Races` ... `End`");
        }
        if let Some(block) = blocks.get(MOST_BLOCKS) {
            log.errors.add(block.line, format_args!("a script has at most {MOST_BLOCKS} blocks"));
        }
        if log.errors.count > 0 {
            return Err(log.errors.into_faults());
        }
        check_block_names(&blocks, &mut log);

        let (mut settings, mut seats) = (Settings::default(), None);
        if let Some(block) = named(&blocks, "Start").next() {
            let mut fields = Fields::of(block, &mut log);
            settings = read_start(&mut fields);
            seats = fields.take("Seats", |it| it.whole(SEATS));
            fields.finish();
        }
        // `apply` reads this block in full, and tells of its errors.
        let count = (named(&blocks, "Races").flat_map(|block| &block.attributes))
            .find(|attribute| same_word(attribute.name, "Playercount"));
        if let Some((line, Ok(players))) = count.map(|count| (count.line, count.whole(SEATS)))
            && let Some(other) = seats.replace(players).filter(|other| *other != players)
        {
            log.errors
                .add(line, format_args!("`Playercount` is {players}, but `Seats` is {other}"));
        }
        Ok(Self { start: settings, seats, blocks, log })
    }

    /// What the `Start` block can set, from `given` or else from that block.
    pub(super) fn beneath(&self, given: &Settings) -> Settings {
        macro_rules! either {
            ($($field:ident)*) => {
                Settings {
                    $($field: given.$field.as_ref().or(self.start.$field.as_ref()).cloned(),)*
                    ..Settings::default()
                }
            };
        }
        either!(
            seed map_seed planets shape wraparound wormholes minerals natives contraband cargo
            home_minerals home_natives home_cargo cash population standard_ships extra_freighters
            game_name host_name rst_name
        )
    }

    /// How many planets a map needs for all that the script describes.
    pub(super) fn planets_needed(&self) -> usize {
        let planets = || named(&self.blocks, "Planet");
        let attributes = planets().chain(named(&self.blocks, "Base")).flat_map(|it| &it.attributes);
        let ids = attributes.filter(|attribute| same_word(attribute.name, "ID"));
        let highest = ids.filter_map(|id| id.whole(1..=MOST_PLANETS as usize).ok()).max();
        highest.unwrap_or(0).max(planets().count())
    }

    /// Reads the blocks that depend on the numbers of seats and planets.
    pub(super) fn apply(self, plan: &mut Plan, ship_list: &ShipList, faults: &mut Faults) {
        let Self { blocks, mut log, seats, .. } = self;
        let actual = plan.starts.count();
        if let Some(seats) = seats.filter(|seats| *seats != actual) {
            let block = named(&blocks, "Races").chain(named(&blocks, "Start")).next();
            let detail = format!("the script is for {seats} players, but there are {actual} seats");
            log.errors.add(block.map_or(1, |block| block.line), detail);
        }
        for block in named(&blocks, "Races") {
            read_races(Fields::of(block, &mut log), plan);
        }
        for block in named(&blocks, "Tech") {
            read_tech(Fields::of(block, &mut log), plan);
        }
        objects::read_planets_and_bases(&blocks, plan, &mut log);
        for block in named(&blocks, "Ship") {
            objects::read_ship(Fields::of(block, &mut log), plan, ship_list);
        }
        plan.warnings = log.warnings.into_messages();
        faults.0.extend(log.errors.into_faults().0);
    }
}

fn named<'b, 'a>(blocks: &'b [Block<'a>], name: &'b str) -> impl Iterator<Item = &'b Block<'a>> {
    blocks.iter().filter(move |block| same_word(block.name, name))
}

fn check_block_names(blocks: &[Block<'_>], log: &mut Log) {
    for name in ["Races", "Tech", "Start"] {
        for again in named(blocks, name).skip(1) {
            log.errors.add(again.line, format_args!("a script has one `{name}` block at most"));
        }
    }
    for Block { line, name, .. } in blocks {
        if !BLOCKS.iter().any(|known| same_word(known, name)) {
            log.unknown(*line, name, &format!("the block `{name}`"), BLOCKS.into_iter());
        }
    }
}

fn read_start(fields: &mut Fields<'_>) -> Settings {
    let title = |it: &Attribute<'_>| it.name(LONGEST_TITLE);
    let level = |it: &Attribute<'_>| it.text()?.parse();
    let flag = |it: &Attribute<'_>| it.yes_or_no();
    Settings {
        seed: fields.take("Seed", |it| it.whole(0..=u64::MAX)),
        map_seed: fields.take("MapSeed", |it| it.whole(0..=u64::MAX)),
        planets: fields.take("Planets", |it| it.whole(1..=MOST_PLANETS)),
        shape: fields.take("Shape", |it| it.text()?.parse()),
        wraparound: fields.take("Wraparound", flag),
        wormholes: fields.take("Wormholes", |it| it.whole(0..=MOST_WORMHOLES)),
        minerals: fields.take("Minerals", level),
        natives: fields.take("Natives", level),
        contraband: fields.take("Contraband", level),
        cargo: fields.take("Cargo", level),
        home_minerals: fields.take("HomeMinerals", level),
        home_natives: fields.take("HomeNatives", level),
        home_cargo: fields.take("HomeCargo", level),
        cash: fields.take("Cash", |it| it.whole(CASH)),
        population: fields.take("Population", |it| it.whole(POPULATION)),
        standard_ships: fields.take("StandardShips", flag),
        extra_freighters: fields.take("ExtraFreighters", flag),
        game_name: fields.take("GameName", title),
        host_name: fields.take("HostName", title),
        rst_name: fields.take("RstName", title),
        ..Settings::default()
    }
}

fn read_races(mut fields: Fields<'_>, plan: &mut Plan) {
    fields.take("Playercount", |it| it.whole(SEATS));
    for (Seat(number), start) in plan.starts.iter_mut() {
        let index = Some(number.into());
        start.race = fields.take_at("Player", index, |it| race_named(it.text()?));
        start.computer = fields.take_at("Computer", index, |it| it.yes_or_no()).unwrap_or(false);
    }
    fields.finish();
}

fn read_tech(mut fields: Fields<'_>, plan: &mut Plan) {
    let [hull, engine, beam, torpedo] = ["TechHull", "TechEngine", "TechBeam", "TechTorpedo"]
        .map(|name| fields.take(name, |it| it.whole(TechLevel::RANGE)).map(TechLevel::clamped));
    for (_, start) in plan.starts.iter_mut() {
        let tech = &mut start.tech;
        tech.hull = hull.unwrap_or(tech.hull);
        tech.engine = engine.unwrap_or(tech.engine);
        tech.beam = beam.unwrap_or(tech.beam);
        tech.torpedo = torpedo.unwrap_or(tech.torpedo);
    }
    fields.finish();
}

/// A race by its number, by its name, or as the standard ship list or PHost calls it.
pub fn race_named(text: &str) -> Result<Race, String> {
    let is_meant = |race: &Race| {
        let (own, listed) = (race.to_string(), &ShipList::standard().races[race.index()]);
        let in_phost = (*race == Race::Fascist).then_some("Klingon");
        let names = [&own, &listed.name, &listed.short_name, &listed.adjective].map(String::as_str);
        let is_it = |name: &str| {
            let bare = name.trim_start_matches("The ");
            [name, bare, &format!("{bare}s")].into_iter().any(|form| same_word(form, text))
        };
        text.parse() == Ok(*race as u8) || names.into_iter().chain(in_phost).any(is_it)
    };
    Race::ALL.into_iter().find(is_meant).ok_or_else(|| {
        let races = Race::ALL.map(|race| format!("{} {race}", race as u8)).join(", ");
        format!("`{text}` is no race: the races are {races}")
    })
}

impl Log {
    /// Planets 4 has many names that mean nothing here, but one that is a letter away from a
    /// known name is a slip, and would make another universe than the host wants.
    fn unknown<'a>(
        &mut self,
        line: usize,
        name: &str,
        what: &str,
        mut known: impl Iterator<Item = &'a str>,
    ) {
        let name: String = super::letters(name).collect();
        let is_close = |known: &&str| {
            known.len() > 3
                && known.len().abs_diff(name.len()) <= 1
                && strsim::osa_distance(&known.to_lowercase(), &name) == 1
        };
        match known.find(is_close) {
            Some(meant) => self.errors.add(line, format!("{what} is unknown: is it `{meant}`?")),
            None => self.warnings.add(line, format!("{what} has no meaning here, and is ignored")),
        }
    }
}

impl Remarks {
    fn add(&mut self, line: usize, remark: impl Display) {
        self.count += 1;
        if self.count <= MOST_REMARKS {
            self.kept.push((line, remark.to_string()));
        }
    }

    fn accept<T>(&mut self, line: usize, result: Result<T, String>) -> Option<T> {
        result.map_err(|error| self.add(line, error)).ok()
    }

    fn into_messages(mut self) -> Vec<String> {
        self.kept.sort();
        let rest = self.count.saturating_sub(MOST_REMARKS);
        let messages = self.kept.into_iter().map(|(line, remark)| format!("line {line}: {remark}"));
        messages.chain((rest > 0).then(|| format!("and {rest} more"))).collect()
    }

    fn into_faults(self) -> Faults {
        let mut faults = Faults::default();
        self.into_messages().into_iter().for_each(|message| faults.add("/script", message));
        faults
    }
}
