//! How many ships a fight takes, by the real battle against a guess of the enemy.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_ruleset::Seat;

use super::colonies::{STARBASE_DEFENSE, STARBASE_FIGHTERS};
use super::{Chart, designs};
use crate::battle::{Fate, Matchup, Remains, Sides, Unit, Work};
use crate::economy::structure_limits;
use crate::ids::PlanetId;
use crate::model::{Contact, Design, FriendlyCode, Planet, Ship, Starbase, Tech};
use crate::space::Point;
use crate::turn::combat::units::{Wear, of_planet, of_ship};

/// A fight must be won on each of these. Every dialect has them.
const SEEDS: [u16; 2] = [17, 83];
/// A battle that takes longer counts as lost. Two heavy carriers take a tenth of it.
const ALLOWANCE: Work = 300_000;
/// No fight is accepted against a larger fleet.
const MOST_ENEMIES: usize = 8;

/// The defense posts that are expected of a planet whose clans can keep them up.
const COLONY_POSTS: i64 = 60;
const HOMEWORLD_POSTS: i64 = 30;
const STARBASE_POSTS: i64 = 160;
/// A seat with fewer warships is taken to have armed its starbases only in proportion.
const WARSHIPS_OF_AN_ARMED_SEAT: i64 = 8;

pub(super) struct Odds<'a> {
    chart: &'a Chart<'a>,
    /// The enemy is taken to have the tech that the bot would have by now.
    enemy_tech: Tech,
    /// Ships of one design often face the same enemy, so each battle is played only once.
    fought: BTreeMap<(u16, [Unit; 2]), Option<Sides<Remains>>>,
}

impl<'a> Odds<'a> {
    pub(super) fn new(chart: &'a Chart<'a>) -> Self {
        let enemy_tech = designs::planned_tech(chart.setup, Tech::default(), chart.turn());
        Self { chart, enemy_tech, fought: BTreeMap::new() }
    }

    /// How many of `force`, from the first on, beat the enemy ships `at` a place and then `planet`.
    pub(super) fn ships_needed(
        &mut self,
        force: &[&Ship],
        at: Point,
        planet: Option<PlanetId>,
    ) -> Option<usize> {
        let (chart, setup) = (self.chart, self.chart.setup);
        let foes = chart.foes_within(at, 0).take(MOST_ENEMIES + 1).collect_vec();
        if force.is_empty() || foes.len() > MOST_ENEMIES {
            return None;
        }
        let ships = foes
            .into_iter()
            .map(|foe| of_ship(setup, &self.guess_ship(foe), false, Wear::default()));
        let planet = planet.and_then(|id| {
            of_planet(setup, &self.guess_planet(id)?, chart.race(), Wear::default())
        });
        let enemies = ships.chain(planet).collect_vec();
        let force = force
            .iter()
            .map(|ship| of_ship(setup, ship, planet.is_some(), Wear::default()))
            .collect_vec();
        SEEDS
            .into_iter()
            .try_fold(1, |most, seed| Some(self.campaign(&force, &enemies, seed)?.max(most)))
    }

    /// Each ship fights until it falls, and the next one faces what it has left of the enemy.
    fn campaign(&mut self, force: &[Unit], enemies: &[Unit], seed: u16) -> Option<usize> {
        let mut reserves = force.iter().copied();
        let mut champion = reserves.next()?;
        for mut enemy in enemies.iter().copied() {
            loop {
                let remains = self.battle(champion, enemy, seed)?;
                let is_beaten = remains.right.fate != Fate::Survived;
                champion = if is_beaten && remains.left.fate == Fate::Survived {
                    worn(champion, remains.left)
                } else {
                    reserves.next()?
                };
                if is_beaten {
                    break;
                }
                enemy = worn(enemy, remains.right);
            }
        }
        Some(force.len() - reserves.len())
    }

    fn battle(&mut self, left: Unit, right: Unit, seed: u16) -> Option<Sides<Remains>> {
        let setup = self.chart.setup;
        *self.fought.entry((seed, [left, right])).or_insert_with(|| {
            Some(Matchup::new(setup, &Sides { left, right }).fight(seed, ALLOWANCE)?.units)
        })
    }

    /// Fully armed, with half of what it carries taken for ammunition.
    fn guess_ship(&self, foe: &Contact) -> Ship {
        let list = &self.chart.setup.ship_list;
        let hull = &list[foe.hull];
        let design = designs::armed(list, hull, self.enemy_tech)
            .unwrap_or(Design::unarmed(hull.id, list.engines[0].id));
        let ammunition = ((foe.mass - hull.mass) / 2).clamp(0, hull.cargo);
        let ship =
            Ship::new(foe.id, foe.owner, design, foe.position(), FriendlyCode::UNKNOWN, list);
        Ship { torpedoes: ammunition, fighters: ammunition, ..ship }
    }

    fn guess_planet(&self, id: PlanetId) -> Option<Planet> {
        let known = self.chart.known(id)?;
        let mut planet = known.to_planet();
        let mut posts = COLONY_POSTS;
        if known.has_starbase == Some(true) {
            let owner = known.owner?;
            let has_free_fighters = self.chart.setup.config.free_fighters[owner] > 0;
            let defense = self.in_proportion(STARBASE_DEFENSE, owner);
            let fighters = match has_free_fighters {
                true => Starbase::MAX_FIGHTERS,
                false => self.in_proportion(STARBASE_FIGHTERS, owner),
            };
            planet.base = Some(Box::new(Starbase {
                tech: self.enemy_tech,
                defense,
                fighters,
                ..Starbase::default()
            }));
            posts = self.in_proportion(STARBASE_POSTS, owner).max(HOMEWORLD_POSTS);
        }
        let most = known
            .clans
            .map_or(posts, |clans| structure_limits(self.chart.setup.dialect, clans).defense);
        planet.structures.defense = planet.structures.defense.max(posts).min(most);
        Some(planet)
    }

    pub(super) fn is_weak_starbase(&self, id: PlanetId) -> bool {
        let base = self.chart.known(id).filter(|known| known.has_starbase == Some(true));
        base.and_then(|known| known.owner).is_some_and(|seat| self.in_proportion(100, seat) < 100)
    }

    /// The part of `full` defenses that the scores suggest `seat` has built.
    fn in_proportion(&self, full: i64, seat: Seat) -> i64 {
        let score = self.chart.view.scores.iter().find(|score| score.seat == seat);
        let warships = score.and_then(|score| score.capital_ships).unwrap_or(i64::MAX);
        full * warships.min(WARSHIPS_OF_AN_ARMED_SEAT) / WARSHIPS_OF_AN_ARMED_SEAT
    }
}

fn worn(unit: Unit, remains: Remains) -> Unit {
    let Remains { shield, damage, crew, torpedoes, fighters, .. } = remains;
    Unit { shield, damage, crew, torpedoes, fighters, ..unit }
}
