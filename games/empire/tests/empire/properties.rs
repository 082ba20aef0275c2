//! What holds in every game, by the trials that all rulesets share.

use std::collections::BTreeMap;

use orrery_empire::map::Spot;
use orrery_empire::model::{
    Level, MAX_MOBILITY, Nation, Plague, PlagueStage, Ship, Stance, Stock, World,
};
use orrery_empire::orders::{Order, Orders};
use orrery_empire::report::Journal;
use orrery_empire::tables::{Item, ShipType};
use orrery_empire::turn::{self, Context};
use orrery_empire::{Empire, Rate, Settings, Setup};
use orrery_ruleset::testing::{Trial, stored};
use orrery_ruleset::{BySeat, Rolls, Seat};

/// Continents that lie close, so that ships meet and fight within the trial.
pub(crate) fn trial(seeds: std::ops::Range<u64>) -> Trial<Empire> {
    Trial::new(Settings { area_per_nation: 115, islands: 1, ..Settings::default() }, 3, seeds, 24)
}

#[test]
fn the_same_inputs_give_the_same_bytes() {
    trial(0..1).assert_deterministic();
}

#[test]
fn stored_forms_play_the_same() {
    trial(1..2).assert_stored_forms_play_the_same();
}

#[test]
fn bots_and_governors_give_lawful_orders() {
    trial(2..3).assert_bots_and_governors_pass_check();
}

pub(crate) fn within_bounds(world: &World) -> Result<(), String> {
    let holds = |items: &Stock, most: &dyn Fn(Item) -> i64| {
        Item::all().all(|it| (0..=most(it)).contains(&items[it]))
    };
    let bad_sector = world.sectors.values().find(|it| {
        let percentages =
            [it.efficiency, it.work_pct, it.resources.oil, it.resources.gold, it.resources.uranium];
        !holds(&it.items, &|_| Stock::MAX)
            || percentages.iter().any(|figure| !(0..=100).contains(figure))
            || [it.mobility, it.unrest].iter().any(|figure| !(0..=MAX_MOBILITY).contains(figure))
            || it.avail < 0
            || it.owner.is_some() != it.items.is_manned()
    });
    let bad_ship = world.nations.values().flat_map(|nation| nation.ships.values()).find(|it| {
        !holds(&it.items, &|item| it.kind.spec().capacity[item])
            || !(Ship::AFLOAT..=100).contains(&it.efficiency)
            || it.mobility.abs() > MAX_MOBILITY
    });
    match (bad_sector, bad_ship) {
        (None, None) => Ok(()),
        bad => Err(format!("{bad:?}")),
    }
}

#[test]
fn no_stock_is_negative_and_no_figure_leaves_its_range() {
    let mut battles = 0;

    trial(3..5).assert_always(|step| {
        battles += step.after.world.battles;
        within_bounds(&step.after.world)
    });

    assert!(battles > 0, "these games are meant to see war");
}

#[test]
fn nothing_is_created_or_lost_by_moving_it() {
    let totals = |world: &World| {
        let holds =
            world.nations.values().flat_map(|nation| nation.ships.values().map(|ship| &ship.items));
        let mut totals = BTreeMap::<Item, i64>::new();
        for (item, amount) in
            world.sectors.values().map(|it| &it.items).chain(holds).flat_map(Stock::iter)
        {
            *totals.entry(item).or_default() += amount;
        }
        // The update throws away the food and the people that a sector cannot keep.
        totals.retain(|item, _| !matches!(item, Item::Food | Item::Civ | Item::Uw));
        totals
    };
    let only_moves = |orders: &Orders| {
        let moves = |order: &&Order| {
            !matches!(
                order,
                Order::Build(_) | Order::Fire(_) | Order::Attack(_) | Order::Assault(_)
            )
        };
        Orders::from(Vec::from_iter(orders.orders.iter().filter(moves).cloned()))
    };

    trial(5..6).assert_conserved(
        |game, orders| {
            let (none, mut world) = (Rate([0, 1]), game.world.clone());
            let settings = Settings {
                eatrate: none,
                plague: false,
                fire_rounds: 0,
                ..game.setup.settings.clone()
            };
            let setup = Setup { settings, ..game.setup.clone() };
            let cx = Context::new(&setup, &game.turn_dice());
            turn::obey(&cx, &mut world, &orders.map(|_, orders| only_moves(orders)));
            assert_eq!(people_and_food(&world), people_and_food(&game.world));
            // Sectors that cannot be built up to work make nothing, but still deliver and distribute.
            for sector in world.sectors.values_mut() {
                (sector.efficiency, sector.bad_weather) = (sector.efficiency.min(59), true);
            }
            turn::update(&cx, &mut world);
            world
        },
        totals,
    );
}

fn people_and_food(world: &World) -> [i64; 2] {
    let holds =
        world.nations.values().flat_map(|nation| nation.ships.values().map(|ship| &ship.items));
    let stocks = world.sectors.values().map(|sector| &sector.items).chain(holds);
    stocks.fold([0, 0], |[people, food], items| [people + items.people(), food + items[Item::Food]])
}

#[test]
fn hidden_things_change_no_view() {
    trial(6..7).assert_hidden_things_stay_hidden(disturb);
}

pub(crate) fn disturb(_: &Setup, world: &mut World, seat: Seat, rolls: &mut Rolls) {
    let (turn, memory) = (world.turn, world.nations[seat].memory.clone());
    let unseen = |spot: &Spot| memory.get(spot).is_none_or(|it| it.turn != Some(turn));
    let dark = Vec::from_iter(world.grid().spots().filter(unseen));
    for spot in world.grid().spots() {
        disturb_sector(world, spot, seat, dark.contains(&spot), rolls);
    }
    for (_, nation) in world.nations.iter_mut().filter(|&(other, _)| other != seat) {
        disturb_nation(nation, &dark, rolls);
    }
    turn::look_around(world);
}

fn disturb_sector(world: &mut World, spot: Spot, seat: Seat, is_dark: bool, rolls: &mut Rolls) {
    let sector = &mut world.sectors[spot];
    sector.plague.time = rolls.between(1, 100);
    if sector.plague.stage == PlagueStage::Healthy {
        sector.plague.stage = PlagueStage::Incubating;
    }
    if sector.owner.is_some_and(|owner| owner != seat) {
        (sector.mobility, sector.unrest, sector.center) =
            (rolls.below(128), rolls.below(128), None);
        (sector.items[Item::Gun], sector.resources.gold) = (rolls.below(99), rolls.below(101));
        sector.plague = Plague { stage: PlagueStage::Deadly, time: 1 };
    }
    if is_dark {
        (sector.efficiency, sector.items[Item::Mil]) = (rolls.below(101), rolls.below(999));
        (sector.kind, sector.resources.oil) =
            (orrery_empire::tables::SectorType::Bank, rolls.below(101));
    }
}

fn disturb_nation(nation: &mut Nation, dark: &[Spot], rolls: &mut Rolls) {
    (nation.money, nation.btu, nation.capital) = (rolls.below(9999), rolls.below(99), None);
    (nation.levels.tech, nation.memo) = (Level(rolls.below(99_999)), "Secret".to_owned());
    (nation.journal, nation.goals) = (Journal::default(), Default::default());
    for ship in nation.ships.values_mut() {
        (ship.efficiency, ship.items) = (rolls.between(20, 100), Stock::default());
    }
    if let Some(&spot) = rolls.pick(dark) {
        nation.launch(Ship::new(ShipType::Battleship, Level(0), spot));
    }
}

#[test]
fn renumbering_the_seats_gives_the_same_game() {
    let mut battles = 0;

    trial(7..9).assert_always(|step| {
        battles += step.after.world.battles;
        let other = step.before.with_world(renumbered(&step.before.world));
        let other = other.after(&other.gather(|_| orrery_ruleset::Play::Bot));
        let same = stored(&renumbered(&step.after.world)) == stored(&without_records(other.world));
        same.then_some(()).ok_or("the worlds differ".to_owned())
    });

    assert!(battles > 0, "these games are meant to see war");
}

/// The world in which every nation has the next seat.
fn renumbered(world: &World) -> World {
    let seats = world.nations.count();
    let next = |seat: Seat| Seat(seat.0 % seats + 1);
    let previous = |seat: Seat| Seat((seat.0 + seats - 2) % seats + 1);
    let mut world = world.clone();
    for sector in world.sectors.values_mut() {
        (sector.owner, sector.loyal_to) = (sector.owner.map(next), sector.loyal_to.map(next));
    }
    world.nations = BySeat::from_fn(seats, |seat| world.nations[previous(seat)].clone());
    for (_, nation) in world.nations.iter_mut() {
        nation.stances = BySeat::<Stance>::from_fn(seats, |seat| nation.stances[previous(seat)]);
        nation.memory.values_mut().for_each(|sighting| sighting.owner = sighting.owner.map(next));
        nation.ships_in_sight.iter_mut().for_each(|ship| ship.nation = next(ship.nation));
        nation.ships_in_sight.sort_by_key(|ship| (ship.nation, ship.ship));
    }
    world.outcome.iter_mut().flat_map(|it| &mut it.winners).for_each(|seat| *seat = next(*seat));
    without_records(world)
}

/// Drops the reports, which name seats and are sorted by them.
fn without_records(mut world: World) -> World {
    world.news.clear();
    for (_, nation) in world.nations.iter_mut() {
        (nation.journal.events, nation.journal.results) = Default::default();
    }
    world
}
