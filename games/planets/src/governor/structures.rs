//! Builds a planet's structures up to its targets.

use super::Worksheet;
use crate::economy::structure_limits;
use crate::ids::PlanetId;
use crate::model::Structures;
use crate::orders::Construction;

/// Factories come first, since they pay for the rest; then mines, then defense posts.
const PRIORITY: [usize; 3] = [1, 0, 2];

/// A kind of structure that the planet's own orders build is left to them.
pub(crate) fn build(sheet: &mut Worksheet<'_>, id: PlanetId) {
    let planet = sheet.planet(id);
    let Some(targets) = planet.goals.build else { return };
    let reachable =
        targets.zip(structure_limits(sheet.setup.dialect, planet.stock.clans), i64::min);
    let lacking = reachable.zip(planet.structures, |target, count| target - count).counts();
    let given = sheet.planet_orders(id).map(|orders| orders.build).unwrap_or_default();

    let mut bought = [0; 3];
    for kind in PRIORITY.into_iter().filter(|kind| given.structures().counts()[*kind] == 0) {
        bought[kind] = sheet.pay(id, Structures::PRICES[kind], lacking[kind]);
    }
    if bought != [0; 3] {
        let with_bought =
            |counts: Structures| counts.zip(Structures::from_counts(bought), |a, b| a + b);
        let (planet, orders) = sheet.edit_planet(id);
        planet.structures = with_bought(planet.structures);
        let Structures { mines, factories, defense } = with_bought(given.structures());
        orders.build = Construction { mines, factories, defense, ..given };
    }
}
