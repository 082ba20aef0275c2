//! What standing goals must keep to.

use orrery_ruleset::Pointer;

use super::Desk;
use super::starbase::check_design;
use crate::model::{PlanetGoals, Route, Structures};

const MAX_STOPS: usize = 32;

/// The goals as they are stored.
pub(super) fn check_planet(
    desk: &mut Desk<'_>,
    goals: PlanetGoals,
    at: Pointer<'_>,
) -> PlanetGoals {
    let targets = goals.build.unwrap_or_default().counts();
    for (key, target) in Structures::KEYS.into_iter().zip(targets) {
        desk.amount(at.key("build").key(key), target);
    }
    let at = at.key("repeat_build");
    let own_hulls = desk.setup.ship_list.hulls_of(desk.setup.race(desk.seat));
    let repeat_build =
        goals.repeat_build.and_then(|design| check_design(desk, design, at)).filter(|design| {
            let detail = format_args!("your race cannot build hull {}", design.hull);
            desk.require(at.key("hull"), own_hulls.contains(&design.hull), detail)
        });
    PlanetGoals { repeat_build, ..goals }
}

pub(super) fn check_route(desk: &mut Desk<'_>, route: &Route, at: Pointer<'_>) {
    let (stops, count) = (at.key("stops"), route.stops.len());
    if !desk.require(
        stops,
        (2..=MAX_STOPS).contains(&count),
        format_args!("must list 2 to {MAX_STOPS} stops, lists {count}"),
    ) {
        return;
    }
    desk.faults.within(at.key("next"), route.next, 0..=count - 1);
    for (index, stop) in route.stops.iter().enumerate() {
        let (at, planet) = (stops.index(index), stop.planet);
        desk.require(
            at.key("planet"),
            desk.setup.site(planet).is_some(),
            format_args!("the map has no planet {planet}"),
        );
        desk.check_goods(at.key("unload"), stop.unload);
        desk.check_goods(at.key("load"), stop.load);
    }
}
