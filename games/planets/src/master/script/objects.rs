//! The `Planet`, `Base` and `Ship` blocks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use orrery_ruleset::Seat;

use super::fields::Fields;
use super::syntax::{Attribute, Block};
use super::{Log, named};
use crate::goods::{Good, Goods};
use crate::ids::{BeamId, EngineId, HullId, TorpedoId};
use crate::master::names::LONGEST_NAME;
use crate::master::plan::{Base, CASH, COORDINATE, POPULATION, Sketch};
use crate::master::quantity::{AMOUNT, Quantity};
use crate::master::roll::stored;
use crate::master::universe::MOST_STARTING_SHIPS;
use crate::master::{Plan, Start, StartingShip, same_word};
use crate::ship_list::ShipList;
use crate::space::Point;
use crate::units::{LightYears, Temperature};

static ATTRIBUTES: LazyLock<Vec<(Quantity, String, Option<usize>)>> = LazyLock::new(|| {
    let row = |quantity: Quantity| (quantity, quantity.attribute().0, quantity.attribute().1);
    Quantity::all().map(row).collect()
});

/// The search for homeworlds counts each planet's neighbours, which in a crowd takes quadratic
/// time. So a square of the map's grid holds only so many, where the usual map has one.
const MOST_IN_A_SQUARE: usize = 30;
const SQUARE: LightYears = 100;

/// The names and places that the script has used, which no two planets may share.
#[derive(Default)]
struct Used {
    names: BTreeSet<String>,
    places: BTreeSet<Point>,
    /// The planets in each square, by its lower corner.
    crowds: BTreeMap<Point, usize>,
}

pub(super) fn read_planets_and_bases(blocks: &[Block<'_>], plan: &mut Plan, log: &mut Log) {
    let mut used = Used::default();
    let mut without_id = Vec::new();
    for block in named(blocks, "Planet") {
        let mut fields = Fields::of(block, log);
        let (id, sketch) = read_sketch(&mut fields, plan);
        used.claim(&sketch, &mut fields);
        match id {
            Some(planet) if plan.sketches.contains_key(&planet) => {
                fields.refuse(format_args!("has the ID {} of an earlier one", planet + 1));
            }
            Some(planet) => drop(plan.sketches.insert(planet, sketch)),
            None => without_id.push((block.line, sketch)),
        }
        fields.finish();
    }
    let free: Vec<_> = (0..plan.planets).filter(|it| !plan.sketches.contains_key(it)).collect();
    if let Some((line, _)) = without_id.get(free.len()) {
        let planets = plan.planets;
        log.errors.add(*line, format_args!("the map has only {planets} planets: ask for more"));
    }
    plan.sketches.extend(free.into_iter().zip(without_id.into_iter().map(|(_, sketch)| sketch)));

    let mut seated = BTreeSet::new();
    for block in named(blocks, "Base") {
        let mut fields = Fields::of(block, log);
        let Some(seat) = read_seat(&mut fields, plan) else { continue };
        if !seated.insert(seat) {
            fields.refuse(format_args!("is player {seat}'s second"));
            continue;
        }
        read_base(&mut fields, seat, plan, &mut used);
        fields.finish();
    }
}

fn read_base(fields: &mut Fields<'_>, seat: Seat, plan: &mut Plan, used: &mut Used) {
    let (id, Sketch { name, position, given }) = read_sketch(fields, plan);
    let start = &mut plan.starts[seat];
    start.cash = fields.take("Cash", |it| it.whole(CASH)).unwrap_or(start.cash);
    let population = fields.take("Population", |it| it.whole(POPULATION));
    start.population = population.unwrap_or(start.population);

    let find = |is_meant: &dyn Fn(&Sketch) -> bool| {
        plan.sketches.iter().find(|(_, sketch)| is_meant(sketch)).map(|(planet, _)| *planet)
    };
    let planet = id
        .or_else(|| find(&|it| position.is_some() && it.position == position))
        .or_else(|| find(&|it| name.is_some() && it.name == name));
    if planet.is_some() && plan.bases.values().any(|base| base.planet == planet) {
        fields.refuse("is on another player's homeworld");
    }

    let mut unnumbered = Sketch::default();
    let sketch = planet.map_or(&mut unnumbered, |planet| plan.sketches.entry(planet).or_default());
    let news = Sketch {
        name: name.filter(|name| sketch.name.as_ref() != Some(name)),
        position: position.filter(|position| sketch.position != Some(*position)),
        given: Vec::new(),
    };
    used.claim(&news, fields);
    if news.name.is_some() && sketch.name.is_some()
        || news.position.is_some() && sketch.position.is_some()
    {
        fields.refuse("gives its planet another name or place than the `Planet` block does");
    }
    sketch.name = news.name.or(sketch.name.take());
    sketch.position = news.position.or(sketch.position);
    sketch.given.iter().chain(&given).for_each(|&(quantity, value)| honour(start, quantity, value));

    let unnumbered = Some(unnumbered).filter(|it| it.name.is_some() || it.position.is_some());
    plan.bases[seat] = Base { planet, unnumbered, given };
    let waiting = plan.bases.values().filter(|base| base.unnumbered.is_some()).count();
    if plan.sketches.len() + waiting > plan.planets {
        fields.refuse(format_args!("needs one more planet than the map's {}", plan.planets));
    }
}

/// A value that a script gives a homeworld replaces what homeworlds otherwise get.
fn honour(start: &mut Start, quantity: Quantity, value: i64) {
    match quantity {
        Quantity::Climate => start.temperature = Some(Temperature::clamped(value)),
        Quantity::Supplies => start.supplies = value,
        Quantity::Metal(mineral) => *start.least_surface.slot(mineral) = 0,
        Quantity::Ore(mineral) | Quantity::Core(mineral) => *start.least_ground.slot(mineral) = 0,
        _ => {}
    }
}

/// The planet's index, if the block has an id, and all else that it says of the planet.
fn read_sketch(fields: &mut Fields<'_>, plan: &Plan) -> (Option<usize>, Sketch) {
    let id = fields.take("ID", |it| it.whole(1..=plan.planets));
    let name = fields.take("Name", |it| it.name(LONGEST_NAME));
    let position = read_position(fields);
    let given = ATTRIBUTES.iter().filter_map(|(quantity, name, index)| {
        let read = |it: &Attribute<'_>| {
            let (value, range) = (stored(it.real()?), quantity.range());
            let (least, most) = (range.start(), range.end());
            let beyond = || format!("must be {least} to {most}, not {value}");
            range.contains(&value).then_some(value).ok_or_else(beyond)
        };
        Some((*quantity, fields.take_at(name, *index, read)?))
    });
    (id.map(|id| id - 1), Sketch { name, position, given: given.collect() })
}

fn read_position(fields: &mut Fields<'_>) -> Option<Point> {
    if fields.has("X") != fields.has("Y") {
        fields.refuse("needs both `X` and `Y`, or neither");
    }
    let [x, y] = ["X", "Y"].map(|axis| fields.take(axis, |it| it.whole(COORDINATE)));
    Some(Point::new(x?, y?))
}

fn read_seat(fields: &mut Fields<'_>, plan: &Plan) -> Option<Seat> {
    let name = ["Owner", "Seat"].into_iter().find(|name| fields.has(name)).unwrap_or("Player");
    fields.require(name, |it| it.whole(1..=plan.starts.count())).map(Seat)
}

impl Used {
    fn claim(&mut self, sketch: &Sketch, fields: &mut Fields<'_>) {
        if let Some(name) = sketch.name.as_ref().filter(|it| !self.names.insert(it.to_lowercase()))
        {
            fields.refuse(format_args!("has the name `{name}` of another planet"));
        }
        let Some(place) = sketch.position else { return };
        if !self.places.insert(place) {
            return fields.refuse(format_args!("lies at {place}, as another planet does"));
        }
        let corner = Point::new(place.x / SQUARE * SQUARE, place.y / SQUARE * SQUARE);
        let crowd = self.crowds.entry(corner).or_default();
        *crowd += 1;
        if *crowd == MOST_IN_A_SQUARE + 1 {
            fields.refuse(format_args!(
                "is one too many in the square of {SQUARE} ly from {corner}, \
                 which holds {MOST_IN_A_SQUARE} planets"
            ));
        }
    }
}

pub(super) fn read_ship(mut fields: Fields<'_>, plan: &mut Plan, list: &ShipList) {
    let seat = read_seat(&mut fields, plan);
    let hull = fields.require("Hull", |it| listed(it, &list.hulls, |hull| &hull.name));
    let name = fields.take("Name", |it| it.name(LONGEST_NAME));
    let position = read_position(&mut fields);
    let engine = fields.take("Engine", |it| listed(it, &list.engines, |engine| &engine.name));
    let beam = fields.take("Beam", |it| listed(it, &list.beams, |beam| &beam.name));
    let torpedo = fields.take("Torpedo", |it| listed(it, &list.torpedoes, |it| &it.name));
    let mut amount = |name| fields.take(name, |it| it.whole(AMOUNT));
    let (ammunition, fuel) = (amount("Ammunition").unwrap_or(0), amount("Fuel"));
    let loads = Good::ALL.into_iter().map(|good| (good.key(), amount(good.key())));
    let loads: BTreeMap<_, _> = loads.collect();
    let cargo = Goods::from_fn(|good| loads[good.key()].unwrap_or(0));

    if let (Some(seat), Some(hull)) = (seat, hull) {
        let ship = StartingShip {
            hull: HullId(hull),
            name,
            position,
            engine: engine.map(EngineId),
            beam: beam.map(BeamId),
            torpedo: torpedo.map(TorpedoId),
            ammunition,
            fuel: fuel.or(loads[Good::Neutronium.key()]),
            cargo: Goods { neutronium: 0, ..cargo },
        };
        for fault in ship.check(list).err().unwrap_or_default().0 {
            fields.refuse(format_args!(
                "cannot be built: {} {}",
                &fault.pointer[1..],
                fault.detail
            ));
        }
        let fleet = &mut plan.starts[seat].ships;
        if fleet.len() == MOST_STARTING_SHIPS {
            fields.refuse(format_args!("is one more than the {MOST_STARTING_SHIPS} of a seat"));
        }
        fleet.push(ship);
    }
    fields.finish();
}

/// The id of a hull or a part, given by number or by name.
fn listed<T>(
    attribute: &Attribute<'_>,
    entries: &[T],
    name: impl Fn(&T) -> &String,
) -> Result<u16, String> {
    let (text, count) = (attribute.text()?, entries.len() as u16);
    let by_name = (1..).zip(entries).find(|(_, entry)| same_word(name(entry), text));
    let id = by_name.map(|(id, _)| id).or_else(|| attribute.whole(1..=count).ok());
    id.ok_or_else(|| format!("`{text}` is neither a name in the ship list nor 1 to {count}"))
}
