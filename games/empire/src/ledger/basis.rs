//! The steps of a sector's update, and the figures that went into the main formulas.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::figures::{self, SECTOR};
use crate::fraction::Fraction;
use crate::model::{Budget, Nation, Sector};
use crate::settings::Settings;
use crate::tables::{Item, SectorType};

/// Stored ledgers hold these with their fields in order, so a variant's fields never change.
#[derive(Clone, Debug, Display, PartialEq, Serialize, Deserialize)]
pub(crate) enum Basis {
    #[display("{work} from {civ} civ at {work_pct}%, {uw} uw and {mil} mil replaces what was left")]
    Work { work: i64, civ: i64, work_pct: i64, uw: i64, mil: i64 },
    #[display("building, with {spent} of {work} work")]
    Building { spent: i64, work: i64 },
    #[display("{harvest} harvested at fertility {fertility}, and {need} needed by {mouths} people")]
    Meals { harvest: i64, fertility: i64, need: i64, mouths: i64 },
    #[display("{born} born to {parents} people with {food} food, where {limit} of a kind may live")]
    Births { born: i64, parents: i64, food: i64, limit: i64 },
    #[display("distribution, with a threshold of {threshold}")]
    Distribution { threshold: i64 },
    #[display("production, with {spent} of {work} work at {efficiency}% efficiency{}", richness_of(*richness))]
    Production { spent: i64, work: i64, efficiency: i64, richness: i64 },
    #[display(
        "{taxes} taxes and {interest} interest, less {mil_pay} pay, {building} building, {upkeep} upkeep and {production} production"
    )]
    Budget { taxes: i64, interest: i64, mil_pay: i64, building: i64, upkeep: i64, production: i64 },
    #[display("{civ} civ at {work_pct}% in a capital of {efficiency}% efficiency")]
    Government { civ: i64, work_pct: i64, efficiency: i64 },
    #[display("the update, in which {made} thousandths were made")]
    Level { made: i64 },
}

fn richness_of(richness: i64) -> String {
    if richness == 100 { String::new() } else { format!(" and {richness}% of its resource") }
}

/// What the update does to a sector, in order.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Work,
    Construction,
    Meals { harvest: Fraction },
    Births,
    Rest,
    Plague,
    Delivery,
    Distribution,
    Production,
}

impl Step {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Work => "work",
            Self::Construction => "construction",
            Self::Meals { .. } => "meals",
            Self::Births => "births",
            Self::Rest => "rest",
            Self::Plague => "plague",
            Self::Delivery => "delivery",
            Self::Distribution => "distribution",
            Self::Production => "production",
        }
    }

    /// Explains a figure from the sector as this step has left it, and its figures before that.
    pub(super) fn basis(
        self,
        rules: &Settings,
        sector: &Sector,
        figure: usize,
        before: &[i64; SECTOR],
    ) -> Option<Basis> {
        let [civ, mil, uw, food] =
            [Item::Civ, Item::Mil, Item::Uw, Item::Food].map(|item| figures::stock(before, item));
        let (work, spec) = (figures::avail(before), sector.kind.spec());
        let spent = work - sector.avail;
        Some(match self {
            Self::Work => {
                Basis::Work { work: sector.avail, civ, work_pct: sector.work_pct, uw, mil }
            }
            Self::Construction => Basis::Building { spent, work },
            Self::Meals { harvest } => {
                let mouths = if sector.kind == SectorType::Sanctuary { 0 } else { civ + mil };
                let need = rules.eatrate.times(rules.etu * mouths).round();
                Basis::Meals {
                    harvest: harvest.round(),
                    fertility: sector.resources.fertility,
                    need,
                    mouths,
                }
            }
            Self::Births => {
                let born =
                    (sector.items[Item::Civ] - civ).max(0) + (sector.items[Item::Uw] - uw).max(0);
                Basis::Births { born, parents: civ + uw, food, limit: spec.max_pop }
            }
            Self::Distribution => {
                let threshold = sector.thresholds[figures::item(figure)?];
                (sector.center.is_some() && threshold > 0)
                    .then_some(Basis::Distribution { threshold })?
            }
            Self::Production => {
                let resource = spec.product.as_ref()?.resource;
                let richness = resource.map_or(100, |it| figures::richness(before, it));
                Basis::Production { spent, work, efficiency: sector.efficiency, richness }
            }
            Self::Rest | Self::Plague | Self::Delivery => return None,
        })
    }
}

/// Explains one of a nation's figures after an update.
pub(super) fn of_nation(nation: &Nation, capital: Option<&Sector>, figure: usize) -> Option<Basis> {
    let Budget { civ_tax, uw_tax, interest, mil_pay, building, upkeep, production } =
        nation.journal.budget;
    let output = nation.journal.output;
    match figure {
        0 => Some(Basis::Budget {
            taxes: civ_tax + uw_tax,
            interest,
            mil_pay,
            building,
            upkeep,
            production,
        }),
        1 => capital.map(|it| Basis::Government {
            civ: it.items[Item::Civ],
            work_pct: it.work_pct,
            efficiency: it.efficiency,
        }),
        level => {
            let made = [output.tech, output.research, output.education, output.happiness];
            Some(Basis::Level { made: made[level - 2].0 })
        }
    }
}
