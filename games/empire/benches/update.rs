//! The cost of an update, on a world of 16 nations with a full industry, and on ten times that.
//!
//! It prints times. To count instructions, run it under callgrind as docs/performance.md shows.

use std::hint::black_box;
use std::time::Instant;

use orrery_empire::map::{Frame, Grid, Position, Spot};
use orrery_empire::model::{Level, Levels, MAX_MOBILITY, Sector, Ship, Stock, World};
use orrery_empire::tables::{Item, Output, Resources, SectorType, ShipType};
use orrery_empire::turn::{self, Context};
use orrery_empire::{Settings, Setup};
use orrery_ruleset::{BySeat, Seat, Secret, Timeline, Turn};
use strum::VariantArray;

const UPDATES: u32 = 10;
const INDUSTRY: &[u8] = b"amjk+gbot+lpream";

/// The map's height, and each nation's columns, rows and fishing boats.
struct Size {
    name: &'static str,
    height: i32,
    columns: i16,
    rows: i16,
    boats: i16,
}

const SIZES: [Size; 2] = [
    Size { name: "standard", height: 128, columns: 24, rows: 24, boats: 20 },
    Size { name: "tenfold", height: 404, columns: 80, rows: 72, boats: 200 },
];

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for size in SIZES.iter().filter(|size| only.as_ref().is_none_or(|name| name == size.name)) {
        let mut world = build(size);
        let setup = Setup::new(&Settings::default(), &world, BySeat::from_fn(16, |_| None));
        let start = Instant::now();
        for turn in 1..=UPDATES {
            let dice = Secret::from_seed(1).turn_dice(Timeline(0), Turn(turn));
            measured_update(&Context::new(&setup, &dice), &mut world);
        }
        let each = start.elapsed() / UPDATES;
        let total = |item| world.sectors.values().map(|sector| sector.items[item]).sum::<i64>();
        let (civ, lcm) = (total(Item::Civ), total(Item::Lcm));
        println!(
            "{}: {} sectors, {each:.2?} an update; {civ} civ and {lcm} lcm at the end",
            size.name, setup.land
        );
    }
}

/// Callgrind collects inside this function alone.
#[inline(never)]
fn measured_update(cx: &Context<'_>, world: &mut World) {
    turn::update(cx, black_box(world));
    black_box(world);
}

fn build(size: &Size) -> World {
    let grid = Grid { height: size.height };
    let pitch = size.height / 8 * 2;
    let origin = |Seat(seat)| {
        grid.spot(2 * pitch * i32::from((seat - 1) % 4), pitch * i32::from((seat - 1) / 4))
    };
    let mut world = World::new(grid, &BySeat::from_fn(16, origin));
    for seat in world.nations.seats() {
        let frame = world.frame(seat);
        for (i, j) in itertools::iproduct!(0..size.columns, 0..size.rows) {
            world.sectors[place(frame, i, j)] = sector(seat, frame, i, j);
        }
        let nation = &mut world.nations[seat];
        let [tech, others] = [50, 20].map(Level::whole);
        nation.levels = Levels { tech, research: others, education: others, happiness: others };
        (nation.capital, nation.money) = (Some(frame.origin), 1_000_000);
        for boat in 0..size.boats {
            let at = place(frame, boat % size.columns, size.rows + 2);
            world.sectors[at].resources.fertility = 50;
            let items = Stock::of(&[(Item::Civ, 100), (Item::Food, 100)]);
            nation.launch(Ship {
                efficiency: 100,
                items,
                ..Ship::new(ShipType::FishingBoat, tech, at)
            });
        }
    }
    world
}

fn place(frame: Frame, i: i16, j: i16) -> Spot {
    frame.spot(Position([2 * i + j % 2, j]))
}

/// Each block of 8 by 8 trades with the warehouse in its middle.
fn sector(seat: Seat, frame: Frame, i: i16, j: i16) -> Sector {
    let symbol = match (i, j) {
        (0, 0) => b'c',
        _ if i % 8 == 4 && j % 8 == 4 => b'w',
        _ => INDUSTRY[(i + 5 * j) as usize % INDUSTRY.len()],
    };
    let kind = *SectorType::VARIANTS
        .iter()
        .find(|it| it.spec().symbol == char::from(symbol))
        .expect("a type");
    let mut sector = Sector {
        owner: Some(seat),
        loyal_to: Some(seat),
        efficiency: 100,
        mobility: MAX_MOBILITY,
        resources: Resources::RICHEST,
        items: Stock::of(&[(Item::Civ, 800), (Item::Mil, 20), (Item::Food, 500)]),
        center: Some(place(frame, i / 8 * 8 + 4, j / 8 * 8 + 4)),
        ..Sector::new(kind)
    };
    if let Some(product) = &kind.spec().product {
        if let Output::Item(item) = product.output {
            sector.thresholds[item] = 1;
        }
        for (input, _) in product.inputs.iter() {
            sector.thresholds[input] = 200;
            sector.items[input] = 200;
        }
    }
    if kind != SectorType::Warehouse {
        sector.thresholds[Item::Food] = 200;
    }
    sector
}
