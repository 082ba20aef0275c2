//! What a host may choose, and what all seats know of a game.

use orrery_ruleset::{BySeat, Faults, Pointer, Seat, Team};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::fraction::Fraction;
use crate::model::World;
use crate::tables::Tables;

/// A fraction from 0 to 10, as `[numerator, denominator]`, each at most 100000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Rate(pub [i64; 2]);

impl Rate {
    const LARGEST_PART: i64 = 100_000;

    pub(crate) fn times(self, number: i64) -> Fraction {
        Fraction::new(self.0[0] * number, self.0[1])
    }

    fn check(self, least: i64, at: Pointer<'_>, faults: &mut Faults) {
        let over = faults.within(at.index(0), self.0[0], least..=Self::LARGEST_PART);
        let under = faults.within(at.index(1), self.0[1], 1..=Self::LARGEST_PART);
        if over.zip(under).is_some_and(|(over, under)| over > 10 * under) {
            faults.add(at, "must not be more than 10");
        }
    }
}

/// The options of a game. Rates count per time unit.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Time units in one update, 1 to 127.
    pub etu: i64,
    /// Food that grows on a point of fertility.
    pub fgrate: Rate,
    /// Food that a hundredth of a unit of work harvests.
    pub fcrate: Rate,
    /// Food that a person eats.
    pub eatrate: Rate,
    /// Food that a baby needs to grow up, in all. Above 0.
    pub babyeat: Rate,
    /// Births to a civilian.
    pub obrate: Rate,
    /// Births to an uncompensated worker.
    pub uwbrate: Rate,
    /// Dollars of interest on a gold bar in a bank.
    pub bankint: Rate,
    /// Dollars of tax from a civilian.
    pub civtaxrate: Rate,
    /// Dollars of tax from an uncompensated worker.
    pub uwtaxrate: Rate,
    /// Dollars of pay to a soldier.
    pub milpayrate: Rate,
    /// The part of a ship's cost that its upkeep takes.
    pub ship_upkeep_rate: Rate,
    /// BTUs from a civilian in the capital, for each point of efficiency.
    pub btu_rate: Rate,
    /// The most BTUs that a nation holds, 10 to 10000.
    pub max_btu: i64,
    /// 0 to 100000000 dollars.
    pub start_money: i64,
    pub plague: bool,
    /// The chance that a sector cannot build in an update.
    pub bad_weather_pct: i64,
    /// How many turns a nation may stay in its sanctuary, 0 to 100.
    pub sanctuary_turns: u32,
    /// Rounds of gunfire in a turn, 1 to 10.
    pub fire_rounds: i64,
    /// The last turn, 1 to 1000.
    pub turn_limit: u32,
    /// The share of all land that wins, 51 to 100.
    pub victory_pct: i64,
    /// Sectors of land and sea for each nation, 50 to 1000.
    pub area_per_nation: i64,
    /// Sectors in each nation's continent, 2 to 300.
    pub continent_size: i64,
    /// Islands near each continent, 0 to 10.
    pub islands: i64,
    /// Sectors in the smallest island, from 1.
    pub island_min: i64,
    /// Sectors in the largest island, up to 100.
    pub island_max: i64,
    /// The share of land that is mountains, 0 to 50.
    pub mountain_pct: i64,
    /// How often land grows outward rather than filling in; more gives ragged coasts.
    pub spike_pct: i64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            etu: 60,
            fgrate: Rate([12, 10_000]),
            fcrate: Rate([13, 10_000]),
            eatrate: Rate([5, 10_000]),
            babyeat: Rate([6, 1000]),
            obrate: Rate([5, 1000]),
            uwbrate: Rate([25, 10_000]),
            bankint: Rate([1, 4]),
            civtaxrate: Rate([1, 120]),
            uwtaxrate: Rate([2, 1125]),
            milpayrate: Rate([1, 12]),
            ship_upkeep_rate: Rate([1, 1000]),
            btu_rate: Rate([12, 10_000]),
            max_btu: 640,
            start_money: 25_000,
            plague: true,
            bad_weather_pct: 5,
            sanctuary_turns: 5,
            fire_rounds: 5,
            turn_limit: 60,
            victory_pct: 75,
            area_per_nation: 150,
            continent_size: 30,
            islands: 2,
            island_min: 4,
            island_max: 12,
            mountain_pct: 5,
            spike_pct: 10,
        }
    }
}

impl Settings {
    /// Finds every figure that is out of its range, and land that would not fit on the map.
    pub(crate) fn check(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for (name, rate, least) in [
            ("fgrate", self.fgrate, 0),
            ("fcrate", self.fcrate, 0),
            ("eatrate", self.eatrate, 0),
            ("babyeat", self.babyeat, 1),
            ("obrate", self.obrate, 0),
            ("uwbrate", self.uwbrate, 0),
            ("bankint", self.bankint, 0),
            ("civtaxrate", self.civtaxrate, 0),
            ("uwtaxrate", self.uwtaxrate, 0),
            ("milpayrate", self.milpayrate, 0),
            ("ship_upkeep_rate", self.ship_upkeep_rate, 0),
            ("btu_rate", self.btu_rate, 0),
        ] {
            rate.check(least, Pointer::Root.key(name), &mut faults);
        }
        for (name, value, range) in [
            ("etu", self.etu, 1..=127),
            ("max_btu", self.max_btu, 10..=10_000),
            ("start_money", self.start_money, 0..=100_000_000),
            ("bad_weather_pct", self.bad_weather_pct, 0..=100),
            ("sanctuary_turns", self.sanctuary_turns.into(), 0..=100),
            ("fire_rounds", self.fire_rounds, 1..=10),
            ("turn_limit", self.turn_limit.into(), 1..=1000),
            ("victory_pct", self.victory_pct, 51..=100),
            ("area_per_nation", self.area_per_nation, 50..=1000),
            ("continent_size", self.continent_size, 2..=300),
            ("islands", self.islands, 0..=10),
            ("island_min", self.island_min, 1..=100),
            ("island_max", self.island_max, self.island_min.clamp(1, 100)..=100),
            ("mountain_pct", self.mountain_pct, 0..=50),
            ("spike_pct", self.spike_pct, 0..=100),
        ] {
            faults.within(Pointer::Root.key(name), value, range);
        }
        if faults.is_empty() && self.area_per_nation < self.area_needed() {
            let needed = self.area_needed();
            let detail = format!("must be at least {needed} for this much land, or the land less");
            faults.add("/area_per_nation", detail);
        }
        faults.or(())
    }

    /// The area in which a nation's land, with the sea around it, nearly always finds room.
    fn area_needed(&self) -> i64 {
        let with_shore = |size: i64| size + ((25 + self.spike_pct / 2) * size).isqrt() + 7;
        let bays = self.continent_size * (30 + self.spike_pct) / 200;
        with_shore(self.continent_size) + bays + self.islands * with_shore(self.island_max.max(5))
    }
}

/// What never changes in a game, and all seats know. The map itself is there to be explored.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Setup {
    pub settings: Settings,
    /// The span of x, which is twice the height. Only places where x + y is even are sectors.
    pub width: i32,
    /// The span of y.
    pub height: i32,
    /// How many sectors are land.
    pub land: i64,
    /// Each seat's team, from seat 1.
    #[schema(value_type = Vec<Option<Team>>)]
    pub teams: BySeat<Option<Team>>,
    pub tables: Tables,
}

impl Setup {
    /// The setup of a game that is played on `world`.
    pub fn new(settings: &Settings, world: &World, teams: BySeat<Option<Team>>) -> Self {
        Self {
            settings: settings.clone(),
            width: world.grid().width(),
            height: world.grid().height,
            land: world.sectors.values().filter(|sector| sector.is_land()).count() as i64,
            teams,
            tables: Tables::default(),
        }
    }

    pub(crate) fn same_side(&self, one: Seat, other: Seat) -> bool {
        one == other || self.teams[one].is_some() && self.teams[one] == self.teams[other]
    }
}

/// Nations are alike and get their continents by lot, so there is nothing to wish for.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Wish {}
