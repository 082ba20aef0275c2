//! Which ship may take which mission, and with which arguments.

use orrery_ruleset::Pointer;

use super::{Desk, ShipOrders};
use crate::model::{Arguments, Mission, Ship, World};
use crate::setup::Setup;

const MAX_ARGUMENT: i64 = 10_000;

/// The new mission, if one is given.
pub(super) fn check(
    desk: &mut Desk<'_>,
    world: &World,
    orders: &ShipOrders,
    at: Pointer<'_>,
) -> Option<(Mission, Arguments)> {
    let ShipOrders { mission, target, amount, minefield, for_seat, goods, .. } = *orders;
    let taken = mission.map_or(&[][..], arguments_of);
    for (key, is_given) in [
        ("target", target.is_some()),
        ("amount", amount.is_some()),
        ("minefield", minefield.is_some()),
        ("for_seat", for_seat.is_some()),
        ("goods", goods.is_some()),
    ] {
        let (is_taken, is_required) = (taken.contains(&key), matches!(key, "target" | "goods"));
        match (is_given, is_taken) {
            (true, false) if mission.is_none() => {
                desk.refuse(at.key(key), "needs a mission beside it")
            }
            (true, false) => desk.refuse(at.key(key), "is no argument of this mission"),
            (false, true) if is_required => desk.refuse(at.key(key), "is needed for this mission"),
            _ => {}
        }
    }
    let (mission, ship) = (mission?, &world.ships[&orders.id]);
    desk.faults.accept(at.key("mission"), check_mission(desk.setup, ship, mission));

    if let Some(id) = target
        && desk.require(at.key("target"), id != ship.id, "must be another ship")
    {
        match mission {
            Mission::Intercept => desk.sight(at.key("target"), world, id),
            _ => desk.sight_at(at.key("target"), world, id, ship.position),
        };
    }
    let seats = desk.setup.seats.count();
    for_seat.and_then(|seat| desk.faults.within(at.key("for_seat"), seat.0, 1..=seats));
    goods.into_iter().for_each(|goods| desk.check_goods(at.key("goods"), goods));
    let amount =
        amount.and_then(|amount| desk.faults.within(at.key("amount"), amount, 0..=MAX_ARGUMENT));
    let amount = amount.filter(|amount| *amount > 0);
    Some((mission, Arguments { target, amount, minefield, for_seat, goods }))
}

fn arguments_of(mission: Mission) -> &'static [&'static str] {
    use Mission::*;
    match mission {
        Tow | Intercept => &["target"],
        TransferTorpedoes | TransferFighters | TransferMoney => &["target", "amount"],
        LayMines | LayWebMines => &["for_seat"],
        LayMinefield | LayWebMinefield => &["amount", "for_seat"],
        AddMines | AddWebMines => &["amount", "minefield", "for_seat"],
        ScoopTorpedoes => &["amount", "minefield"],
        GatherBuildTorpedoes | GatherBuildFighters | BeamDownCredits | BeamUpCredits
        | BeamUpClans => &["amount"],
        BeamUpMultiple => &["goods"],
        _ => &[],
    }
}

/// Fuel, ammunition and orbit are not asked for: they may be there when the time comes.
pub fn check_mission(setup: &Setup, ship: &Ship, mission: Mission) -> Result<(), &'static str> {
    use Mission::*;
    let (config, hull) = (&setup.config, ship.hull(&setup.ship_list));
    let is_allowed = match mission {
        _ if mission.is_extended() && !config.allow_extended_missions => false,
        LayMines | LayMinefield | AddMines => config.allow_minefields,
        LayWebMines | LayWebMinefield | AddWebMines => config.allow_web_mines,
        BuildTorpedoes | GatherBuildTorpedoes | ScoopTorpedoes => config.allow_registered_functions,
        BuildFighters | GatherBuildFighters => config.allow_build_fighters[ship.owner],
        SuperRefit => config.allow_super_refit,
        Hiss => config.allow_hiss,
        GroundAttack => config.allow_rebel_ground_attack,
        BeamUpClans => config.allow_beam_up_clans,
        BeamUpMultiple => config.allow_beam_up_multiple,
        _ => true,
    };
    let (has_beams, has_launchers) = (ship.design.beams > 0, ship.design.launchers > 0);
    match mission {
        _ if !mission.is_open_to(setup.race(ship.owner)) => Err("is another race's mission"),
        _ if !is_allowed => Err("is switched off for you in this game"),
        Hiss | Pillage | Rob if !has_beams => Err("needs a ship with beams"),
        ScoopTorpedoes if !has_beams && setup.dialect.is_phost() => Err("needs a ship with beams"),
        LayMines | LayMinefield | AddMines | LayWebMines | LayWebMinefield | AddWebMines
        | BuildTorpedoes | GatherBuildTorpedoes | ScoopTorpedoes | TransferTorpedoes
            if !has_launchers =>
        {
            Err("needs a ship with launchers")
        }
        BuildFighters | GatherBuildFighters | TransferFighters if hull.bays == 0 => {
            Err("needs a ship with fighter bays")
        }
        Cloak if !hull.can_cloak() => Err("needs a ship that can cloak"),
        Tow if !config.can_tow(hull) => Err("needs a ship with two engines or more"),
        _ => Ok(()),
    }
}
