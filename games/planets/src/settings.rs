//! What a host chooses for a new game, and the game that follows from it.

use std::borrow::Cow;

use itertools::Itertools;
use orrery_ruleset::{Briefing, BySeat, Entrant, Faults, Rolls, Seat, Secret};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::classic::{Extent, MISREPLAYED, misreplayed_kill_odds};
use crate::config::{Config, GameFacts, Options};
use crate::dialect::Dialect;
use crate::master::{Chart, Level, Plan, Shape, Start, Universe};
use crate::model::World;
use crate::race::Race;
use crate::setup::{SeatSetup, Setup};
use crate::ship_list::ShipList;
use crate::space::Rectangle;
use crate::victory::Victory;

const WRAP_OPTION: &str = "AllowWraparoundMap";

const FROM_A_FILE: &str = "The host made this universe from a file, and so knows every homeworld \
    and what lies on every planet.";
const FROM_A_SEED: &str = "The host chose the seed of this universe, and so can know every \
    homeworld and what lies on every planet.";
const FROM_A_PREVIEW: &str = "The host chose the map, which fixes only where the planets lie.";
const FIXED_RACES: &str = "The host chose the race, whatever its player wishes, of these seats";
const BY_HAND: &str = "The host's script sets some planets, homeworlds or ships. The host knows \
    those, and the starts may be unequal.";

/// The rules and the universe of a new game. Everything is optional.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub dialect: Option<Dialect>,
    pub options: Option<Options>,
    /// By default the standard one.
    pub ship_list: Option<ShipList>,
    pub victory: Option<Victory>,
    /// Refuses whatever would keep classic clients, such as PCC2, from playing the game.
    pub classic: Option<bool>,

    /// By default 45 a seat. At least 3 a seat, and at most 50,000.
    pub planets: Option<u32>,
    pub shape: Option<Shape>,
    /// Whether opposite edges of the map join.
    pub wraparound: Option<bool>,
    /// How many, up to 100. By default none.
    pub wormholes: Option<u32>,
    /// Minerals in the ground. By default `above-average`.
    pub minerals: Option<Level>,
    /// By default `average`.
    pub natives: Option<Level>,
    /// Money for whoever colonizes. By default `some`.
    pub contraband: Option<Level>,
    /// Ore, metals and supplies. By default `average`.
    pub cargo: Option<Level>,

    /// By default `average`.
    pub home_minerals: Option<Level>,
    /// By default `none`.
    pub home_natives: Option<Level>,
    /// By default `above-average`.
    pub home_cargo: Option<Level>,
    /// A homeworld's money: 2,000 to 20,000, and 4,000 by default.
    pub cash: Option<i64>,
    /// 200,000 to 5,000,000, and 300,000 by default. A homeworld has a clan for every 10, up to
    /// 100,000 clans.
    pub population: Option<i64>,
    /// Whether each seat starts with a freighter and a warship, as it does by default.
    pub standard_ships: Option<bool>,
    /// Whether each seat starts with three more freighters.
    pub extra_freighters: Option<bool>,

    /// The races from seat 1 on. A seat with null, or beyond the list, goes by wish or by lot.
    pub races: Option<Vec<Option<Race>>>,
    /// The seats that are kept for bots.
    pub computer_players: Option<Vec<Seat>>,
    /// A label in the universe file.
    pub game_name: Option<String>,
    /// A label in the universe file.
    pub host_name: Option<String>,
    /// A label in the universe file.
    pub rst_name: Option<String>,

    /// Gives the map of a preview, and fixes nothing that is hidden.
    pub map_seed: Option<u64>,
    /// Fixes the whole universe. Those who join are told that the host can know it.
    pub seed: Option<u64>,
    /// The text of a `.vps` script. The other settings win over its `Start` block.
    pub script: Option<String>,
    /// A universe file, in place of all the settings that would make one.
    pub universe: Option<Universe>,
}

/// What a player may ask for on joining.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    /// Granted, also to several seats, unless the host has chosen the seat's race.
    pub race: Option<Race>,
}

/// A map before its game exists.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Preview {
    /// The setting that gives this map again; null for a universe file, which needs none.
    #[schema(required)]
    pub map_seed: Option<u64>,
    /// What the script says that has no meaning here.
    pub warnings: Vec<String>,
    #[serde(flatten)]
    pub chart: Chart,
}

/// Where a game's universe comes from.
enum Source<'a> {
    Plan(Box<Plan>),
    File(&'a Universe),
}

impl Settings {
    /// Finds every reason for which [`Self::create`] would refuse.
    pub fn check(&self, seats: u8) -> Result<(), Faults> {
        self.source(seats).map(drop)
    }

    /// Makes the setup and the world of turn 1, in which nobody has looked around yet.
    pub fn create(
        &self,
        entrants: &BySeat<Entrant<Wish>>,
        secret: &Secret,
    ) -> Result<(Setup, World), Faults> {
        let source = self.source(entrants.count())?;
        let chosen = source.starts().into_iter().zip(entrants.values());
        let chosen = chosen.map(|(start, entrant)| start.race.or(entrant.wish.race)).collect();
        let races = by_lot(&chosen, &mut secret.layout_dice().fork("races").rolls());
        let config = self.config(&source, &races)?;

        let universe = match &source {
            Source::Plan(plan) => Cow::Owned(plan.universe(secret)),
            Source::File(universe) => Cow::Borrowed(*universe),
        };
        let seats = races.map(|seat, &race| SeatSetup { race, team: entrants[seat].team });
        let Chart { map, planets, .. } = universe.chart();
        let mut setup = Setup::new(self.dialect.unwrap_or_default(), config, seats, map, planets);
        setup.victory = self.victory.unwrap_or_default();
        setup.ship_list = self.ship_list().clone();
        setup.classic = setup.check_classic().is_ok();
        let world = universe.open(&setup, &secret.contents_dice());
        Ok((setup, world))
    }

    /// What the players are told: no seed, script or file, but that there is one.
    pub fn brief(&self, seats: u8) -> Result<Briefing<Self>, Faults> {
        let source = self.source(seats)?;
        let (of_the_universe, mut notices) = match &source {
            Source::Plan(plan) => (plan.settings.clone(), notices(plan)),
            Source::File(file) => {
                let (planets, wraparound) =
                    (Some(file.planets.len() as u32), Some(file.wraparound));
                (Self { planets, wraparound, ..Self::default() }, vec![FROM_A_FILE.to_owned()])
            }
        };
        let starts = source.starts();
        let races = starts.iter().map(|start| start.race).collect_vec();
        let fixed = races.iter().positions(Option::is_some).map(|index| index + 1).join(", ");
        notices.extend((!fixed.is_empty()).then(|| format!("{FIXED_RACES}: {fixed}.")));
        let odds = misreplayed_kill_odds(&self.config(&source, &any_races(seats))?).join(", ");
        notices.extend((!odds.is_empty()).then(|| format!("{MISREPLAYED} {odds}.")));
        let kept = Seat::all(seats).zip(starts).filter(|(_, start)| start.computer);
        let bot_seats = kept.map(|(seat, _)| seat).collect_vec();
        let settings = Self {
            dialect: self.dialect,
            options: self.options.clone(),
            ship_list: self.ship_list.clone(),
            victory: self.victory,
            classic: self.classic,
            races: races.iter().any(Option::is_some).then_some(races),
            computer_players: (!bot_seats.is_empty()).then(|| bot_seats.clone()),
            seed: None,
            map_seed: None,
            ..of_the_universe
        };
        let places = match &source {
            Source::Plan(plan) => plan.planets,
            Source::File(file) => file.planets.len(),
        };
        Ok(Briefing { settings, notices, bot_seats, places: places as u32 })
    }

    /// The map of these settings, and nothing that is hidden. If they have no seed of their own,
    /// `spare_seed` serves as their `map_seed`.
    pub fn preview(&self, seats: u8, spare_seed: u64) -> Result<Preview, Faults> {
        Ok(match self.source(seats)? {
            Source::Plan(plan) => {
                let seed = plan.map_seed().unwrap_or(spare_seed);
                let chart = plan.chart(&Secret::from_seed(seed));
                Preview { map_seed: Some(seed), warnings: plan.warnings, chart }
            }
            Source::File(file) => Preview { map_seed: None, warnings: vec![], chart: file.chart() },
        })
    }

    pub(crate) fn ship_list(&self) -> &ShipList {
        self.ship_list.as_ref().unwrap_or_else(|| ShipList::standard())
    }

    /// Checks all the settings, and gives the universe or its plan.
    fn source(&self, seats: u8) -> Result<Source<'_>, Faults> {
        let dialect = self.dialect.unwrap_or_default();
        let mut faults = Faults::default();
        faults.absorb("/victory", self.victory.unwrap_or_default().check());
        faults.absorb("/ship_list", self.ship_list.as_ref().map_or(Ok(()), |it| it.check(dialect)));
        let source = match &self.universe {
            Some(universe) => {
                self.refuse_what_a_file_replaces(&mut faults);
                let checked = faults.absorb("/universe", universe.check(seats, self.ship_list()));
                checked.map(|()| Source::File(universe))
            }
            None => {
                faults.absorb("", Plan::new(self, Some(seats))).map(|it| Source::Plan(it.into()))
            }
        };

        let races = any_races(seats);
        let Some(mut source) = source else {
            let game = GameFacts { races: &races, planets: 0, map: Rectangle::CLASSIC };
            faults.absorb("/options", self.options.clone().unwrap_or_default().resolve(&game));
            return Err(faults);
        };
        if let Some(config) = faults.absorb("", self.config(&source, &races))
            && let Source::Plan(plan) = &mut source
        {
            plan.space = config.space(plan.map);
        }
        faults.or(source)
    }

    fn config(&self, source: &Source<'_>, races: &BySeat<Race>) -> Result<Config, Faults> {
        let (planets, map, wraps) = match source {
            Source::Plan(plan) => (plan.planets, plan.map, plan.space.wraps),
            Source::File(file) => (file.planets.len(), file.map, file.wraparound),
        };
        let mut options = self.options.clone().unwrap_or_default();
        options.0.entry(WRAP_OPTION.to_owned()).or_insert(wraps.into());
        let game = GameFacts { races, planets: planets as i64, map };
        let resolved = options.resolve_for(self.dialect.unwrap_or_default(), &game);
        let config = resolved.map_err(|faults| faults.under("/options"))?;

        let mut faults = Faults::default();
        if self.wraparound.is_some_and(|wraps| wraps != config.allow_wraparound_map) {
            faults.add("/wraparound", format_args!("contradicts the option {WRAP_OPTION}"));
        }
        let ships: usize = source.starts().into_iter().map(Start::fleet_size).sum();
        if ships as i64 > config.num_ships {
            let slots = config.num_ships;
            let detail = format!("must be at least the {ships} ships of turn 1, and is {slots}");
            faults.add("/options/NumShips", detail);
        }
        if self.classic == Some(true) {
            let last_planet = match source {
                Source::Plan(_) => planets as u32,
                Source::File(file) => file.planets.iter().map(|it| it.id.0).max().unwrap_or(0),
            };
            let (space, ship_list) = (config.space(map), self.ship_list());
            let extent =
                Extent { seats: races.count(), last_planet, space, config: &config, ship_list };
            faults.absorb("", extent.check());
        }
        faults.or(config)
    }

    fn refuse_what_a_file_replaces(&self, faults: &mut Faults) {
        let of_the_universe = Self {
            dialect: None,
            options: None,
            ship_list: None,
            victory: None,
            classic: None,
            universe: None,
            ..self.clone()
        };
        let given = serde_json::to_value(of_the_universe).expect("settings are plain data");
        for name in given.as_object().into_iter().flat_map(|fields| fields.keys()) {
            faults.add(format_args!("/{name}"), "cannot change a universe file: leave one out");
        }
    }
}

impl Source<'_> {
    fn starts(&self) -> Vec<&Start> {
        match self {
            Self::Plan(plan) => plan.starts.values().collect(),
            Self::File(universe) => universe.starts.iter().collect(),
        }
    }
}

/// Stand in until the seats have theirs. No option is right for some races and wrong for others.
fn any_races(seats: u8) -> BySeat<Race> {
    Race::ALL.into_iter().cycle().take(seats.max(1).into()).collect()
}

fn notices(plan: &Plan) -> Vec<String> {
    let Settings { seed, map_seed, .. } = plan.settings;
    let knowledge = seed.map(|_| FROM_A_SEED).or(map_seed.map(|_| FROM_A_PREVIEW));
    let notices = knowledge.into_iter().chain(plan.is_partly_by_hand().then_some(BY_HAND));
    let warnings = plan.warnings.iter().map(|warning| format!("In the script, {warning}."));
    notices.map(str::to_owned).chain(warnings).collect()
}

/// Gives each seat without a race one of those that are played least so far.
fn by_lot(chosen: &BySeat<Option<Race>>, rolls: &mut Rolls) -> BySeat<Race> {
    let mut played = chosen.values().flatten().copied().collect_vec();
    chosen.map(|_, chosen| {
        chosen.unwrap_or_else(|| {
            let times = |race: &Race| played.iter().filter(|other| *other == race).count();
            let rarest = Race::ALL.into_iter().min_set_by_key(times);
            let race = rarest[rolls.index(rarest.len())];
            played.push(race);
            race
        })
    })
}
