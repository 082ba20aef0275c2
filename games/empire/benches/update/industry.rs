//! A world of 16 nations with a full industry, in two sizes.

use orrery_empire::map::{Frame, Grid, Position, Spot};
use orrery_empire::model::{Level, Levels, MAX_MOBILITY, Sector, Ship, Stock, World};
use orrery_empire::tables::{Item, Output, Resources, SectorType, ShipType};
use orrery_empire::{Empire, Settings, Setup};
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::testing::bench::seed;
use orrery_ruleset::{BySeat, Seat, Secret, Turn};
use strum::VariantArray;

const SEATS: u8 = 16;
const INDUSTRY: &[u8] = b"amjk+gbot+lpream";

/// The map's height, and each nation's columns, rows and fishing boats.
pub(crate) struct Size {
    height: i32,
    columns: i16,
    rows: i16,
    boats: i16,
}

pub(crate) const STANDARD: Size = Size { height: 128, columns: 24, rows: 24, boats: 20 };
pub(crate) const TENFOLD: Size = Size { height: 404, columns: 80, rows: 72, boats: 200 };

pub(crate) fn game(size: &Size) -> TestGame<Empire> {
    let world = build(size);
    let setup = Setup::new(&Settings::default(), &world, BySeat::from_fn(SEATS, |_| None));
    TestGame { setup, world, turn: Turn::FIRST, seats: SEATS, secret: Secret::from_seed(seed()) }
}

fn build(size: &Size) -> World {
    let grid = Grid { height: size.height };
    let pitch = size.height / 8 * 2;
    let origin = |Seat(seat)| {
        grid.spot(2 * pitch * i32::from((seat - 1) % 4), pitch * i32::from((seat - 1) / 4))
    };
    let mut world = World::new(grid, &BySeat::from_fn(SEATS, origin));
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
