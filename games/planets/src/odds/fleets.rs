//! The odds of two fleets: the turn's own combat, played many times with other dice.

use orrery_ruleset::{Faults, Pointer, Seat, Secret};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::Verdict;
use super::contender::Contender;
use super::field::{Field, PLACE};
use super::spread::{Histogram, Spread};
use crate::battle::{Fate, Side, Sides, Unit, Work};
use crate::model::{Combatant, World};
use crate::setup::Setup;
use crate::turn::Run;
use crate::turn::combat::{self, units};
use crate::view::View;

const MAX_UNITS_PER_SIDE: usize = 100;
const USUAL_SAMPLES: i64 = 1000;
const MAX_SAMPLES: i64 = 10_000;
/// Sampling stops once it has taken this much: a second or two.
const MAX_WORK: Work = 500_000_000;
/// For setting a unit up anew in each sample.
const WORK_PER_UNIT: Work = 200;
/// The most samples whose worlds are held at once.
const MAX_ROUND: i64 = 256;

/// Units that meet at one place, and fight as their orders say. At most one is a planet.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Fleets {
    /// 1 to 100 units.
    pub left: Vec<Contender>,
    /// 1 to 100 units.
    pub right: Vec<Contender>,
    /// How often to play the fight: 1 to 10,000, and 1,000 if left out.
    pub samples: Option<i64>,
    /// Picks the dice, which have nothing to do with the game's own.
    #[serde(default)]
    pub seed: u64,
}

/// A side is lost when none of its units is left under its own flag.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct FleetOdds {
    /// Fewer than were asked for if the fight is very large.
    pub samples: i64,
    pub left_wins: Chance,
    pub right_wins: Chance,
    pub both_destroyed: Chance,
    pub stalemates: Chance,
    /// In the order of the question.
    pub left: Vec<Outlook>,
    /// In the order of the question.
    pub right: Vec<Outlook>,
}

/// A share of the samples, from 0 to 1, with the 95% confidence interval of the true chance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Chance {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// What becomes of one unit. The spreads are over the samples that it survives, if there are any.
/// A planet's damage and ammunition are those of its starbase, and count while that stands.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Outlook {
    /// As it would enter a first battle with a ship, with all that was assumed.
    pub unit: Unit,
    pub survived: Chance,
    pub captured: Chance,
    pub destroyed: Chance,
    pub damage: Option<Spread>,
    pub torpedoes: Option<Spread>,
    pub fighters: Option<Spread>,
    /// A planet's defense posts.
    pub defense: Option<Spread>,
}

impl Fleets {
    pub fn odds(&self, setup: &Setup, view: &View) -> Result<FleetOdds, Faults> {
        let (world, ids) = self.muster(setup, view)?;
        let present: Vec<_> = ids.left.iter().chain(&ids.right).copied().collect();
        let mut records = Sides::from_fn(|side| {
            let enemy = ids[side.enemy()].iter().find_map(|id| owner(&world, *id));
            let enemy = setup.race(enemy.expect("each side has an owned unit"));
            let unit = |id| units::of(setup, &world, id, enemy, false, units::Wear::default());
            ids[side].iter().map(|&id| Record::new(id, unit(id))).collect::<Vec<_>>()
        });

        let dice = Secret::from_seed(self.seed).contents_dice();
        let play = |sample: i64| {
            let (run, mut world) =
                (Run::new(setup, dice.fork_number(sample as u64)), world.clone());
            let work = combat::fight_at(&run, &mut world, PLACE, present.iter().copied());
            (world, work + WORK_PER_UNIT * present.len() as Work)
        };
        let (mut samples, mut work, mut verdicts) = (0, 0, [0; 4]);
        for (world, cost) in in_parallel(self.samples.unwrap_or(USUAL_SAMPLES), play) {
            let mut holds = Sides::<bool>::default();
            for side in Side::BOTH {
                for record in &mut records[side] {
                    holds[side] |= record.add(&world) == Fate::Survived;
                }
            }
            verdicts[Verdict::of(holds) as usize] += 1;
            (samples, work) = (samples + 1, work + cost);
            if work >= MAX_WORK {
                break;
            }
        }

        let [left_wins, right_wins, both_destroyed, stalemates] =
            verdicts.map(|count| Chance::of(count, samples));
        let Sides { left, right } =
            records.map(|side| side.iter().map(|record| record.outlook(samples)).collect());
        Ok(FleetOdds { samples, left_wins, right_wins, both_destroyed, stalemates, left, right })
    }

    fn muster(&self, setup: &Setup, view: &View) -> Result<(World, Sides<Vec<Combatant>>), Faults> {
        let fleets = Sides { left: ("left", &self.left), right: ("right", &self.right) };
        let mut faults = Faults::default();
        faults.within("/samples", self.samples.unwrap_or(USUAL_SAMPLES), 1..=MAX_SAMPLES);
        for (key, fleet) in [fleets.left, fleets.right] {
            if !(1..=MAX_UNITS_PER_SIDE).contains(&fleet.len()) {
                let detail =
                    format!("must have 1 to {MAX_UNITS_PER_SIDE} units, not {}", fleet.len());
                faults.add(Pointer::Root.key(key), detail);
            }
        }
        faults.or(())?;
        let mut field = Field::new(setup, view);
        let ids = Sides::from_fn(|side| {
            let (key, fleet) = fleets[side];
            let enter =
                |(index, unit)| field.enter(side, unit, Pointer::Root.key(key).index(index));
            fleet.iter().enumerate().filter_map(enter).collect()
        });
        Ok((field.into_world()?, ids))
    }
}

/// The samples in order, played on all threads in rounds that grow slowly, so that little is wasted
/// if the reader stops.
fn in_parallel<T: Send>(count: i64, play: impl Fn(i64) -> T + Sync) -> impl Iterator<Item = T> {
    let mut played = 0;
    let round = move || {
        let size = (played / 4).max(rayon::current_num_threads() as i64).min(MAX_ROUND);
        let round = played..(played + size).min(count);
        played = round.end;
        (!round.is_empty()).then(|| round.into_par_iter().map(&play).collect::<Vec<_>>())
    };
    std::iter::from_fn(round).flatten()
}

impl Chance {
    /// With Wilson's interval, which stays honest near 0 and 1.
    pub(super) fn of(count: i64, samples: i64) -> Self {
        const Z: f64 = 1.96;
        let lowest = |count: i64| {
            let (count, samples) = (count as f64, samples as f64);
            let margin = Z * (count * (samples - count) / samples + Z * Z / 4.0).sqrt();
            ((count + Z * Z / 2.0 - margin) / (samples + Z * Z)).max(0.0)
        };
        let estimate = count as f64 / samples as f64;
        Self { estimate, low: lowest(count), high: 1.0 - lowest(samples - count) }
    }
}

fn owner(world: &World, id: Combatant) -> Option<Seat> {
    match id {
        Combatant::Ship(id) => world.ships.get(&id).map(|ship| ship.owner),
        Combatant::Planet(id) => world.planets[&id].owner,
    }
}

/// How one unit has fared in the samples so far.
struct Record {
    id: Combatant,
    unit: Unit,
    fates: [i64; 3],
    /// Damage, torpedoes and fighters.
    figures: [Histogram; 3],
    defense: Histogram,
}

impl Record {
    fn new(id: Combatant, unit: Unit) -> Self {
        Self { id, unit, fates: [0; 3], figures: Default::default(), defense: Histogram::default() }
    }

    /// Notes the end of a sample, and gives the unit's fate in it.
    fn add(&mut self, world: &World) -> Fate {
        let fate = match owner(world, self.id) {
            Some(owner) if owner == self.unit.seat => Fate::Survived,
            Some(_) => Fate::Captured,
            None => Fate::Destroyed,
        };
        self.fates[fate as usize] += 1;
        if fate == Fate::Survived {
            self.add_survivor(world);
        }
        fate
    }

    fn add_survivor(&mut self, world: &World) {
        let figures = match self.id {
            Combatant::Ship(id) => {
                let ship = &world.ships[&id];
                [ship.damage, ship.torpedoes, ship.fighters]
            }
            Combatant::Planet(id) => {
                let planet = &world.planets[&id];
                self.defense.add(planet.structures.defense, 1);
                let Some(base) = &planet.base else { return };
                let torpedoes = base.storage.torpedoes.iter().map(|(_, count)| count).sum();
                [base.damage, torpedoes, base.fighters]
            }
        };
        for (histogram, figure) in self.figures.iter_mut().zip(figures) {
            histogram.add(figure, 1);
        }
    }

    fn outlook(&self, samples: i64) -> Outlook {
        let [survived, captured, destroyed] = self.fates.map(|count| Chance::of(count, samples));
        let [damage, torpedoes, fighters] = self.figures.each_ref().map(Histogram::spread);
        let (unit, defense) = (self.unit, self.defense.spread());
        Outlook { unit, survived, captured, destroyed, damage, torpedoes, fighters, defense }
    }
}
