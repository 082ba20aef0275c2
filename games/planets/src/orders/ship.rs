//! A ship's settings: name, code, course and enemy.

use orrery_ruleset::Pointer;

use super::{Desk, ShipOrders, goals, missions};
use crate::model::{Ship, World};
use crate::ship_list::HullFunction;
use crate::space::Point;
use crate::text::check_name;
use crate::turn::listed;
use crate::units::Warp;

const MAX_WAYPOINTS: usize = 64;

pub(super) fn command(
    desk: &mut Desk<'_>,
    world: &mut World,
    orders: &ShipOrders,
    at: Pointer<'_>,
) {
    let mission = missions::check(desk, world, orders, at);
    let chunnel_to = orders.chunnel_to.filter(|mate| {
        let (at, hull) =
            (at.key("chunnel_to"), world.ships[&orders.id].hull(&desk.setup.ship_list));
        desk.require(at, desk.setup.config.allow_chunneling, "this game has no chunnels")
            && desk.require(
                at,
                hull.has(HullFunction::Chunneling),
                "the ship cannot open a chunnel",
            )
            && desk.require(at, *mate != orders.id, "must be another ship")
            && desk.sight(at, world, *mate).is_some()
    });
    let ship = listed(&mut world.ships, orders.id);

    if let Some(mission) = mission {
        (ship.mission, ship.arguments) = mission;
    }
    let name =
        orders.name.as_ref().map(|name| check_name(name, Ship::MAX_NAME).map(|()| name.clone()));
    desk.set(at.key("name"), &mut ship.name, name);
    desk.set(
        at.key("friendly_code"),
        &mut ship.code,
        orders.friendly_code.as_deref().map(str::parse),
    );
    desk.set(at.key("warp"), &mut ship.warp, orders.warp.map(Warp::try_from));
    if let Some(waypoints) = &orders.waypoints {
        ship.waypoints = course(desk, ship.position, waypoints, at.key("waypoints"));
    }
    if let Some(enemy) = orders.primary_enemy {
        ship.primary_enemy =
            enemy.filter(|enemy| desk.is_other_seat(at.key("primary_enemy"), *enemy));
    }
    if let Some(route) = &orders.route {
        route.iter().for_each(|route| goals::check_route(desk, route, at.key("route")));
        ship.route.clone_from(route);
    }
    ship.this_turn.chunnel_to = chunnel_to;
    ship.this_turn.gift = desk.receiver(at.key("give_to"), orders.give_to);
}

/// The waypoints as points of the map, without those that the ship is at by then.
fn course(desk: &mut Desk<'_>, start: Point, waypoints: &[Point], at: Pointer<'_>) -> Vec<Point> {
    let (space, count) = (desk.setup.space, waypoints.len());
    let mut course: Vec<Point> = Vec::new();
    if !desk.require(
        at,
        count <= MAX_WAYPOINTS,
        format_args!("may list {MAX_WAYPOINTS} points, lists {count}"),
    ) {
        return course;
    }
    let beyond = if space.wraps { Ship::MAX_LEG } else { 0 };
    let range = -beyond..=space.edge() + beyond;
    for (index, waypoint) in waypoints.iter().enumerate() {
        let at = at.index(index);
        let x = desk.faults.within(at.key("x"), waypoint.x, range.clone());
        if desk.faults.within(at.key("y"), waypoint.y, range.clone()).and(x).is_none() {
            continue;
        }
        let from = course.last().copied().unwrap_or(start);
        let leg = space.offset(from, *waypoint).longer_axis();
        let too_far =
            format_args!("may be {} light years from {from} on each axis, is {leg}", Ship::MAX_LEG);
        desk.require(at, leg <= Ship::MAX_LEG, too_far);
        course.extend((leg > 0).then(|| space.place(*waypoint)));
    }
    course
}
