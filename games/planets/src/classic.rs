//! The most that the files of VGA Planets 3 have room for.

use itertools::Itertools;
use orrery_ruleset::Faults;

use crate::config::Config;
use crate::goods::Goods;
use crate::ship_list::ShipList;
use crate::space::Space;

pub const PLAYERS: usize = 11;
pub const PLANETS: usize = 500;
pub const SHIPS: usize = 999;
/// In the tables of a result and of `mines.hst`.
pub const TABLED_MINEFIELDS: usize = 500;
pub const MINEFIELDS: usize = 10_000;
pub const STORMS: usize = 50;
pub const HULLS: usize = 105;
/// The hulls that one player can build.
pub const HULL_SLOTS: usize = 20;
pub const ENGINES: usize = 9;
pub const BEAMS: usize = 10;
pub const TORPEDOES: usize = 10;
pub const COORDINATE: i64 = 10_000;
pub const TURN: u32 = 32_767;

/// Comes before what [`misreplayed_kill_odds`] gives.
pub const MISREPLAYED: &str =
    "PCC2 shows some battles wrongly if both sides have FighterKillOdds of";

/// The values that two seats share, and with which PCC2 replays a battle otherwise than PHost
/// fights it.
pub fn misreplayed_kill_odds(config: &Config) -> impl Iterator<Item = i64> {
    let shared = config.fighter_kill_odds.values().copied().duplicates();
    shared.filter(|odds| matches!(odds, 0..=6 | 8 | 9 | 11 | 13 | 15 | 16 | 19 | 34 | 49))
}

/// What decides whether a game fits.
pub(crate) struct Extent<'a> {
    pub(crate) seats: u8,
    pub(crate) last_planet: u32,
    pub(crate) space: Space,
    pub(crate) config: &'a Config,
    pub(crate) ship_list: &'a ShipList,
}

impl Extent<'_> {
    /// Names each limit that the game passes, at the setting that decides it.
    pub(crate) fn check(&self) -> Result<(), Faults> {
        let Self { space, config, ship_list: list, .. } = *self;
        let reach =
            if space.wraps { space.map.upper.x.max(space.map.upper.y) } else { space.edge() };
        let hull_slots = list.races.iter().map(|race| race.hulls.len()).max().unwrap_or(0);
        let mut faults = Faults::default();
        for (at, has, most, what) in [
            ("/classic", self.seats.into(), PLAYERS, "seats"),
            ("/planets", self.last_planet as usize, PLANETS, "planets"),
            ("/classic", reach as usize, COORDINATE as usize, "light years of space"),
            ("/options/NumShips", config.num_ships as usize, SHIPS, "ship slots"),
            ("/options/NumMinefields", config.num_minefields as usize, MINEFIELDS, "minefields"),
            ("/ship_list/hulls", list.hulls.len(), HULLS, "hulls"),
            ("/ship_list/races", hull_slots, HULL_SLOTS, "hulls for a race"),
        ] {
            if has > most {
                faults.add(at, format_args!("classic files hold {most} {what}, not {has}"));
            }
        }
        let has_usual_minerals = |cost: Goods| cost == Goods::price(cost.megacredits, 1, 1, 1);
        if !list.torpedoes.iter().all(|torpedo| has_usual_minerals(torpedo.torpedo_cost)) {
            let detail = "in classic files a torpedo takes 1 kt of each metal";
            faults.add("/ship_list/torpedoes", detail);
        }
        let fighter_cost = ShipList::standard().fighter_cost;
        if list.fighter_cost != fighter_cost {
            let detail = format_args!("in classic files a fighter costs {fighter_cost}");
            faults.add("/ship_list/fighter_cost", detail);
        }
        faults.or(())
    }
}
