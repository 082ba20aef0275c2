//! Settings and a script, checked and merged into the plan of a universe.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;
use orrery_ruleset::{BySeat, Dice, Faults, Pointer};

use super::quantity::Quantity;
use super::roll::Levels;
use super::script::Script;
use super::wormholes::MOST_WORMHOLES;
use super::{Level, Shape, Start};
use crate::settings::Settings;
use crate::space::{Point, Rectangle, Space};
use crate::text::check_name;
use crate::units::LightYears;

pub const SEATS: RangeInclusive<u8> = 1..=30;
pub const MOST_PLANETS: u32 = 50_000;
pub(super) const CASH: RangeInclusive<i64> = 2000..=20_000;
pub(super) const POPULATION: RangeInclusive<i64> = 200_000..=5_000_000;
pub(super) const COORDINATE: RangeInclusive<LightYears> = 0..=30_000;
pub(super) const LONGEST_TITLE: usize = 100;

const DEFAULT_SEATS: u8 = 11;
const PLANETS_PER_SEAT: usize = 45;
/// A homeworld and its two near neighbours.
const LEAST_PLANETS_PER_SEAT: usize = 3;
/// A map is as large as this many planets a seat would make it, to keep homeworlds apart.
const LEAST_ROOM_PER_SEAT: usize = 24;
const ORIGIN: LightYears = 1000;

/// All that decides a universe, but for luck.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The settings of the universe that the host or the script gives.
    pub settings: Settings,
    /// What the script says that has no meaning here.
    pub warnings: Vec<String>,
    pub(crate) planets: usize,
    pub(super) shape: Shape,
    pub(crate) map: Rectangle,
    pub(crate) space: Space,
    pub(super) wormholes: u32,
    pub(super) levels: Levels,
    pub(super) home_levels: Levels,
    pub(crate) starts: BySeat<Start>,
    pub(super) bases: BySeat<Base>,
    /// By the planet's index, which is one less than its id.
    pub(super) sketches: BTreeMap<usize, Sketch>,
}

/// What a script fixes of a planet.
#[derive(Clone, Debug, Default)]
pub(super) struct Sketch {
    pub name: Option<String>,
    pub position: Option<Point>,
    pub given: Vec<(Quantity, i64)>,
}

/// What a script fixes of a seat's homeworld.
#[derive(Clone, Debug, Default)]
pub(super) struct Base {
    pub planet: Option<usize>,
    /// A homeworld with a name or a place but no id. A low id would give it away.
    pub unnumbered: Option<Sketch>,
    pub given: Vec<(Quantity, i64)>,
}

impl Plan {
    /// Without `seats`, there are as many as the script says, or 11. A setting wins over the
    /// script's `Start` block.
    pub fn new(settings: &Settings, seats: Option<u8>) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        check_ranges(settings, &mut faults);
        let script = settings.script.as_deref().map_or_else(|| Ok(Script::default()), Script::read);
        let Some(script) = faults.absorb("", script) else { return Err(faults) };
        let seats = seats.or(script.seats).unwrap_or(DEFAULT_SEATS);
        if !SEATS.contains(&seats) {
            let (least, most) = SEATS.into_inner();
            faults.add("", format_args!("a game has {least} to {most} seats, not {seats}"));
            return Err(faults);
        }
        let mut plan =
            Self::with_defaults(script.beneath(settings), script.planets_needed(), seats);
        script.apply(&mut plan, settings.ship_list(), &mut faults);
        plan.seat_players(settings, &mut faults);
        plan.check_room(&mut faults);
        plan.fit_map();
        faults.or(plan)
    }

    fn with_defaults(settings: Settings, planets_needed: usize, seats: u8) -> Self {
        let usual = Start::default();
        let start = Start {
            cash: settings.cash.unwrap_or(usual.cash),
            population: settings.population.unwrap_or(usual.population),
            standard_ships: settings.standard_ships.unwrap_or(usual.standard_ships),
            extra_freighters: settings.extra_freighters.unwrap_or(usual.extra_freighters),
            ..usual
        };
        let contraband = settings.contraband.unwrap_or(Level::Some);
        let by_default = (PLANETS_PER_SEAT * usize::from(seats)).max(planets_needed);
        let planets = settings.planets.map_or(by_default, |count| count as usize);
        let planets = planets.min(MOST_PLANETS as usize);
        let shape = settings.shape.unwrap_or_default();
        let far = ORIGIN + shape.side(planets.max(LEAST_ROOM_PER_SEAT * usize::from(seats)));
        let map = Rectangle::from_edges([ORIGIN, ORIGIN, far, far]);
        Self {
            warnings: Vec::new(),
            planets,
            shape,
            map,
            space: Space { map, wraps: settings.wraparound.unwrap_or(false) },
            wormholes: settings.wormholes.unwrap_or(0),
            levels: Levels {
                minerals: settings.minerals.unwrap_or(Level::AboveAverage),
                natives: settings.natives.unwrap_or(Level::Average),
                contraband,
                cargo: settings.cargo.unwrap_or(Level::Average),
            },
            home_levels: Levels {
                minerals: settings.home_minerals.unwrap_or(Level::Average),
                natives: settings.home_natives.unwrap_or(Level::None),
                contraband,
                cargo: settings.home_cargo.unwrap_or(Level::AboveAverage),
            },
            starts: BySeat::from_fn(seats, |_| start.clone()),
            bases: BySeat::from_fn(seats, |_| Base::default()),
            sketches: BTreeMap::new(),
            settings,
        }
    }

    fn seat_players(&mut self, settings: &Settings, faults: &mut Faults) {
        let seats = self.starts.count();
        let races = settings.races.as_deref().unwrap_or_default();
        if races.len() > seats.into() {
            faults.add("/races", format_args!("lists {} races for {seats} seats", races.len()));
        }
        for ((_, start), race) in self.starts.iter_mut().zip(races) {
            start.race = race.or(start.race);
        }
        for (index, &seat) in settings.computer_players.iter().flatten().enumerate() {
            let at = Pointer::Root.key("computer_players");
            if faults.within(at.index(index), seat.0, 1..=seats).is_some() {
                self.starts[seat].computer = true;
            }
        }
    }

    fn check_room(&self, faults: &mut Faults) {
        let (seats, planets) = (usize::from(self.starts.count()), self.planets);
        let (needed, fitting) = (LEAST_PLANETS_PER_SEAT * seats, planets / LEAST_PLANETS_PER_SEAT);
        if planets < needed {
            let mut detail = format!(
                "{planets} planets are too few for {seats} seats, since each needs a homeworld \
                 and two neighbours: ask for at least {needed} planets ({} play well)",
                PLANETS_PER_SEAT * seats
            );
            if fitting > 1 {
                detail += &format!(", or for at most {fitting} seats");
            }
            faults.add("/planets", detail);
        }
    }

    /// Widens the map to hold what the script places.
    fn fit_map(&mut self) {
        let unnumbered = self.bases.values().filter_map(|base| base.unnumbered.as_ref());
        let planets = self.sketches.values().chain(unnumbered).filter_map(|it| it.position);
        let ships = self.starts.values().flat_map(|it| &it.ships).filter_map(|it| it.position);
        let (mut lower, mut upper) = (ORIGIN, self.map.upper.x);
        for Point { x, y } in planets.chain(ships) {
            (lower, upper) = (lower.min(x).min(y), upper.max(x + 1).max(y + 1));
        }
        self.map = Rectangle::from_edges([lower, lower, upper, upper]);
        self.space.map = self.map;
    }

    /// The same plan, with an id drawn by lot for each homeworld that needs one.
    pub(super) fn numbered(&self, layout_dice: &Dice) -> Self {
        let mut plan = self.clone();
        let mut rolls = layout_dice.fork("ids").rolls();
        for (_, base) in plan.bases.iter_mut() {
            if let Some(sketch) = base.unnumbered.take() {
                let free = (0..plan.planets).filter(|planet| !plan.sketches.contains_key(planet));
                let planet = *rolls.pick(&free.collect::<Vec<_>>()).expect("the ids suffice");
                plan.sketches.insert(planet, sketch);
                base.planet = Some(planet);
            }
        }
        plan
    }

    /// Whether the script says anything of single planets, homeworlds or ships.
    pub(crate) fn is_partly_by_hand(&self) -> bool {
        let is_plain = |base: &Base| base.unnumbered.is_none() && base.given.is_empty();
        let mut means = self.starts.values().map(|it| (it.cash, it.population));
        !(self.sketches.is_empty()
            && self.bases.values().all(is_plain)
            && self.starts.values().all(|start| start.ships.is_empty())
            && means.all_equal())
    }

    /// The place that the script gives a homeworld.
    pub(super) fn pinned(&self, base: &Base) -> Option<Point> {
        self.sketches.get(&base.planet?)?.position
    }

    pub(super) fn has_given_wealth(&self, planet: usize) -> bool {
        let sketch = self.sketches.get(&planet);
        sketch.is_some_and(|it| it.given.iter().any(|(quantity, _)| quantity.is_wealth()))
    }
}

fn check_ranges(settings: &Settings, faults: &mut Faults) {
    for (at, value, range) in [
        ("/planets", settings.planets.map(i64::from), 0..=MOST_PLANETS.into()),
        ("/wormholes", settings.wormholes.map(i64::from), 0..=MOST_WORMHOLES.into()),
        ("/cash", settings.cash, CASH),
        ("/population", settings.population, POPULATION),
    ] {
        if let Some(value) = value {
            faults.within(at, value, range);
        }
    }
    for (at, title) in [
        ("/game_name", &settings.game_name),
        ("/host_name", &settings.host_name),
        ("/rst_name", &settings.rst_name),
    ] {
        if let Some(title) = title {
            faults.accept(at, check_name(title, LONGEST_TITLE));
        }
    }
}
