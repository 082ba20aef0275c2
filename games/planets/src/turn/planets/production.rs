//! Planets yield minerals, supplies and tax.

use crate::arithmetic::round;
use crate::economy::Colony;
use crate::goods::Goods;
use crate::model::World;
use crate::turn::Run;

pub(crate) fn produce(run: &Run<'_>, world: &mut World) {
    for planet in world.planets.values_mut() {
        if let Some(colony) = Colony::of(run.setup, planet) {
            let (mined, supplies) = (colony.mined(), colony.supplies_made());
            planet.ground -= mined;
            planet.stock += Goods { supplies, ..mined };
        }
        let rate = run.config.transuranium_decay_rate;
        planet.ground += Goods::from_fn(|mineral| round(rate * planet.density[mineral], 100));
    }
}

pub(crate) fn collect_taxes(run: &Run<'_>, world: &mut World) {
    for planet in world.planets.values_mut() {
        planet.stock.megacredits +=
            Colony::of(run.setup, planet).map_or(0, |colony| colony.income());
    }
}
