//! Ships turn torpedoes into minefields.

use orrery_ruleset::Seat;

use super::{explosions, reveal, units_per_torpedo};
use crate::ids::MinefieldId;
use crate::model::{Level, MineKind, Minefield, Mission, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::turn::{Run, free_ids, listed, mixed_order};

/// What a ship's mission and code ask for.
struct Request {
    kind: MineKind,
    torpedoes: i64,
    owner: Seat,
    field: Option<MinefieldId>,
}

pub(in crate::turn) fn lay(run: &Run<'_>, world: &mut World) {
    let requests =
        world.ships.values().filter_map(|ship| Some((ship.owner, (ship.id, request(run, ship)?))));
    for (id, request) in mixed_order(requests, run.dice.rolls()) {
        let ship = &world.ships[&id];
        let seat = ship.owner;
        let (field, torpedoes) = match enlarge(run, world, ship, &request) {
            Ok(laid) => laid,
            Err(reason) => {
                world
                    .players
                    .tell(seat, Report::ShipFailed { ship: id, task: Task::LayMines, reason });
                continue;
            }
        };
        listed(&mut world.ships, id).torpedoes -= torpedoes;
        world.minefields.insert(field.id, field);
        reveal(world, seat, field.id);
        world.players.tell_both(
            seat,
            field.owner,
            Report::MinesLaid {
                ship: id,
                minefield: field.id,
                field_kind: field.kind,
                at: field.centre,
                torpedoes,
                units: field.units,
            },
        );
        if run.config.alternative_mines_destroy_mines {
            explosions::meet_neighbours(run, world, field.id);
        }
    }
}

fn request(run: &Run<'_>, ship: &Ship) -> Option<Request> {
    let kind = match ship.mission {
        Mission::LayMines | Mission::LayMinefield | Mission::AddMines => MineKind::Mines,
        Mission::LayWebMines | Mission::LayWebMinefield | Mission::AddWebMines => MineKind::Web,
        _ => return None,
    };
    if !ship.has_fuel() || ship.torpedoes == 0 {
        return None;
    }
    let mut request = Request { kind, torpedoes: ship.torpedoes, owner: ship.owner, field: None };
    if !run.config.allow_registered_functions {
        return Some(request);
    }
    request.torpedoes = ship.torpedoes.min(match ship.code.bytes() {
        _ if ship.mission.is_extended() => ship.arguments.limit(),
        b"mdh" => ship.torpedoes / 2,
        b"mdq" => ship.torpedoes / 4,
        b"md0" => 100,
        [b'm', b'd', tens @ b'1'..=b'9'] => 10 * i64::from(tens - b'0'),
        _ => ship.torpedoes,
    });
    let heeds_code = !matches!(ship.mission, Mission::LayMinefield | Mission::LayWebMinefield);
    let named = ship.arguments.for_seat.or(ship.code.seat_after(b"mi").filter(|_| heeds_code));
    request.owner = named.filter(|seat| run.setup.seats.get(*seat).is_some()).unwrap_or(ship.owner);
    request.field = ship.arguments.minefield;
    Some(request)
}

/// The field as the ship would leave it, and the torpedoes that this takes.
fn enlarge(
    run: &Run<'_>,
    world: &World,
    ship: &Ship,
    request: &Request,
) -> Result<(Minefield, i64), Failure> {
    let config = run.config;
    let (is_allowed, radii) = match request.kind {
        MineKind::Mines => (config.allow_minefields, &config.maximum_minefield_radius),
        MineKind::Web => (config.allow_web_mines, &config.maximum_web_minefield_radius),
    };
    if !is_allowed {
        return Err(Failure::NotAllowed);
    }
    let mut field = choose_field(run, world, ship, request)?;
    if config.mine_id_needs_permission
        && !world.alliances.trusts(field.owner, ship.owner, Level::Mines)
    {
        return Err(Failure::NoPermission);
    }
    let each = units_per_torpedo(run, ship, field.kind, field.owner);
    let room = radii[field.owner].pow(2) - field.units;
    let torpedoes = request.torpedoes.min(room.checked_div(each).unwrap_or(0));
    field.units += torpedoes * each;
    if torpedoes > 0 { Ok((field, torpedoes)) } else { Err(Failure::NothingToLay) }
}

fn choose_field(
    run: &Run<'_>,
    world: &World,
    ship: &Ship,
    request: &Request,
) -> Result<Minefield, Failure> {
    let &Request { kind, owner, .. } = request;
    let space = &run.setup.space;
    let surrounds = |field: &&Minefield| field.kind == kind && field.contains(ship.position, space);
    if let Some(id) = request.field {
        return world.minefields.get(&id).filter(surrounds).copied().ok_or(Failure::NoSuchField);
    }
    let owned = || world.minefields.values().filter(|field| field.owner == owner);
    let existing = if run.setup.dialect.is_phost() {
        owned().find(surrounds)
    } else {
        let of_the_kind = owned().filter(|field| field.kind == kind);
        of_the_kind
            .min_by_key(|field| space.distance_squared(field.centre, ship.position))
            .filter(surrounds)
    };
    if let Some(field) = existing {
        return Ok(*field);
    }
    let has_quota = (owned().count() as i64) < run.config.maximum_minefields_per_player[owner];
    let free = free_ids(world.minefields.keys().map(|id| id.0), run.config.num_minefields).next();
    let id = MinefieldId(free.filter(|_| has_quota).ok_or(Failure::NoFreeSlot)?);
    Ok(Minefield {
        id,
        owner,
        kind,
        centre: ship.position,
        units: 0,
        code_planet: None,
        codes: [None; 2],
    })
}
