//! How many people a climate bears, and how fast they multiply.

use std::f64::consts::PI;

use super::Colony;
use crate::arithmetic::{percent, round, round_even};
use crate::dialect::Dialect;
use crate::race::{NativeRace, Race};
use crate::units::{Clans, Kilotons};

/// No population can be larger.
pub const MAX_CLANS: Clans = 250_000;

/// What Host makes of a climate: a fixed limit, or one that shrinks the colony turn by turn.
enum HostClimate {
    Holds(Clans),
    Harsh { degrees_from_the_end: i64 },
}

impl Colony<'_> {
    /// The largest colony that loses nobody to the climate, when it has no supplies.
    pub fn climate_limit(&self) -> Clans {
        if self.dialect.is_phost() {
            return self.phost_limit(0);
        }
        match (self.host_climate(), self.config.climate_death_rate[self.owner]) {
            (HostClimate::Holds(limit), _) => limit,
            (HostClimate::Harsh { .. }, 0) => MAX_CLANS,
            (HostClimate::Harsh { degrees_from_the_end }, rate) => {
                ((200 * degrees_from_the_end + 99) / rate).max(self.desert_floor())
            }
        }
    }

    /// PHost's limit for a colony that has `supplies`.
    pub(crate) fn phost_limit(&self, supplies: Kilotons) -> Clans {
        if !self.config.climate_limits_population {
            return MAX_CLANS;
        }
        let fed = if self.eats_supplies() { 100 * supplies / 40 } else { 0 };
        ((self.phost_people() + fed) / 100).min(MAX_CLANS)
    }

    /// The people, not clans, that the climate alone bears in PHost.
    pub(crate) fn phost_people(&self) -> i64 {
        let (temperature, slope) = (self.temperature(), self.config.max_col_temp_slope);
        let arctic = 300 + slope * temperature;
        match (self.loves_deserts(), self.config.crystal_sin_temp_behavior, temperature) {
            (true, true, ..15) => arctic,
            (true, true, _) => (1e7 * sine(temperature, 200)) as i64,
            (true, false, _) => (100_000 * temperature).max(100),
            (_, _, ..20) if self.race == Race::Rebel => 9_000_000,
            (_, _, ..15) => arctic,
            (_, _, 85..) => (100 + slope * (100 - temperature)).max(100 * self.desert_floor()),
            _ => (1e7 * sine(temperature, 100)) as i64,
        }
    }

    /// The most clans that Host leaves after this turn, before supplies help.
    pub(crate) fn host_limit(&self) -> Clans {
        match self.host_climate() {
            HostClimate::Holds(limit) => limit,
            HostClimate::Harsh { degrees_from_the_end } => {
                let deaths = percent(self.clans(), self.config.climate_death_rate[self.owner]);
                ((self.clans() - deaths).max(1) + 2 * degrees_from_the_end).max(self.desert_floor())
            }
        }
    }

    pub(crate) fn eats_supplies(&self) -> bool {
        self.config.allow_eating_supplies[self.owner]
    }

    /// The clans that are born in a turn, if there is room.
    pub fn births(&self) -> Clans {
        if !self.planet.colonist_happiness.multiplies() {
            return 0;
        }
        let (clans, temperature) = (self.clans(), self.temperature());
        let burden = self.planet.colonist_tax.get() + 5;
        let is_mild = (15..=84).contains(&temperature);
        let by_sine = |sine: f64| (sine * clans as f64 / (4 * burden) as f64).round() as i64;
        let by_heat = || round(temperature * clans, 400 * burden);
        if !self.dialect.is_phost() {
            return slowed_by_crowding(
                clans,
                match self.loves_deserts() {
                    true if temperature >= 15 => by_heat(),
                    false if is_mild => by_sine(self.host_sine()),
                    _ => 0,
                },
            );
        }
        let births = match (self.loves_deserts(), self.config.crystal_sin_temp_behavior) {
            (true, false) => by_heat(),
            (true, true) if temperature >= 15 => by_sine(sine(temperature, 200)),
            (false, _) if is_mild => by_sine(sine(temperature, 100)),
            _ => 0,
        };
        percent(births, self.config.race_growth_rate[self.owner])
    }

    pub fn native_limit(&self) -> Clans {
        match self.dialect {
            Dialect::Phost if !self.config.climate_limits_population => 156_000,
            _ if self.natives_love_deserts() => 1000 * self.temperature(),
            Dialect::Phost => (15.6e6 * sine(self.temperature(), 100)) as i64 / 100,
            _ => (150_000.0 * self.host_sine()).round() as i64,
        }
    }

    /// The native clans that are born in a turn. Only PHost stops exactly at the limit.
    pub fn native_births(&self) -> Clans {
        let natives = &self.planet.natives;
        let room = self.native_limit() - natives.clans;
        if !natives.happiness.multiplies() || room <= 0 {
            return 0;
        }
        let (clans, temperature, burden) =
            (natives.clans, self.temperature(), natives.tax.get() + 5);
        let by_sine = |sine: f64| 20.0 * sine * clans as f64 / burden as f64;
        match (self.dialect.is_phost(), self.natives_love_deserts()) {
            (true, true) => ((2 * temperature * clans + 5 * burden) / (1000 * burden)).min(room),
            (true, false) => (((by_sine(sine(temperature, 100)) + 0.5) / 100.0) as i64).min(room),
            (false, true) => {
                slowed_by_crowding(clans, round_even(temperature * clans, 500 * burden))
            }
            (false, false) => {
                slowed_by_crowding(clans, (by_sine(self.host_sine()) / 100.0).round() as i64)
            }
        }
    }

    fn host_climate(&self) -> HostClimate {
        match self.temperature() {
            _ if !self.config.climate_limits_population => HostClimate::Holds(100_000),
            ..20 if self.race == Race::Rebel => HostClimate::Holds(90_000),
            degrees if self.loves_deserts() => HostClimate::Holds(1000 * degrees),
            cold @ ..15 => HostClimate::Harsh { degrees_from_the_end: cold + 1 },
            hot @ 85.. => HostClimate::Harsh { degrees_from_the_end: 100 - hot },
            _ => HostClimate::Holds((100_000.0 * self.host_sine()).round() as i64),
        }
    }

    fn host_sine(&self) -> f64 {
        libm::sin(0.0314 * (100 - self.temperature()) as f64)
    }

    /// Four races keep a foothold on any desert.
    fn desert_floor(&self) -> Clans {
        let is_hardy =
            matches!(self.race, Race::Fascist | Race::Robot | Race::Rebel | Race::Colonial);
        if is_hardy && self.temperature() > 84 { 60 } else { 0 }
    }

    fn natives_love_deserts(&self) -> bool {
        self.planet.natives.race == NativeRace::Siliconoid
            && (self.config.crystals_prefer_deserts || !self.dialect.is_phost())
    }
}

/// The sine of `temperature`, on a scale on which `half_turn` is π.
fn sine(temperature: i64, half_turn: i64) -> f64 {
    libm::sin(temperature as f64 * PI / half_turn as f64)
}

fn slowed_by_crowding(clans: Clans, births: Clans) -> Clans {
    if clans > 66_000 { round_even(births, 2) } else { births }
}
