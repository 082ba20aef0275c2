//! Purchases and moves of cargo in a turn file, and what is cheating.

use orrery_classic::records::{Transporter, minerals};
use orrery_planets::ids::ShipId;
use orrery_ruleset::{Play, Seat};
use serde_json::json;

use crate::support::{OPEN_SPACE, Table};

#[test]
fn torpedoes_are_bought_straight_onto_a_ship_with_supplies_for_money() {
    let mut table = Table::new();
    table.launch_at_home().cargo.megacredits = 0;
    table.home().stock.megacredits = 2;

    let accepted = table.edit(|it| {
        it.ships[0].ammunition += 5;
        it.planets[0].surface = [5000, 4995, 4995, 4995];
        (it.planets[0].money, it.planets[0].supplies) = (0, 4997);
    });

    let planet = json!({"id": table.home().id, "sell_supplies": 3, "starbase": {"buy": {"torpedoes": {"1": 5}}}});
    let ship = json!({"id": 1, "load": {"torpedoes": 5}});
    assert_eq!(json!(accepted.orders), json!({"planets": [planet], "ships": [ship]}));
}

#[test]
fn ships_in_space_trade_cargo_and_throw_away_money_and_ammunition() {
    let mut table = Table::new();
    (0..3).for_each(|_| _ = table.launch(OPEN_SPACE));

    let accepted = table.edit(|it| {
        [it.ships[0].minerals[0], it.ships[1].minerals[0], it.ships[2].minerals[0]] = [0, 90, 205];
        it.ships[2].unload = Transporter { minerals: [5, 0, 0, 0], ..Transporter::default() };
        [it.ships[0].ammunition, it.ships[1].ammunition] = [13, 0];
        it.ships[2].money = 0;
    });

    let world = table.after(&accepted.orders);
    let holds = world.ships.values().map(|it| [it.fuel(), it.torpedoes, it.cargo.megacredits]);
    assert_eq!(Vec::from_iter(holds), [[0, 13, 100], [90, 0, 100], [205, 10, 0]]);
    assert_eq!(world.ships[&ShipId(3)].this_turn.dropping.neutronium, 5);
    assert_eq!(accepted.warnings, [""; 0]);
}

#[test]
fn cargo_goes_to_a_foreign_ship_by_transporter() {
    let mut table = Table::new();
    table.launch(OPEN_SPACE);
    table.launch(OPEN_SPACE).owner = Seat(2);
    table.game = table.game.after(&table.game.gather(|_| Play::Person(Default::default())));

    let accepted = table.edit(|it| {
        it.ships[0].clans -= 20;
        it.ships[0].transfer = Transporter { clans: 20, target: 2, ..Transporter::default() };
    });

    let transfers = json!([{"to": 2, "cargo": {"clans": 20}}]);
    assert_eq!(json!(accepted.orders), json!({"ships": [{"id": 1, "transfers": transfers}]}));
}

#[test]
fn cargo_for_a_ship_that_is_elsewhere_or_nowhere_stays_aboard() {
    let mut table = Table::new();
    table.launch(OPEN_SPACE);
    table.launch_at_home();

    for target in [2, 77] {
        let accepted = table.edit(|it| {
            it.ships[0].clans -= 20;
            it.ships[0].transfer = Transporter { clans: 20, target, ..Transporter::default() };
        });

        assert_eq!(json!(accepted.orders), json!({}));
        let warning = format!("ship 1: its transfer is left out, since ship {target} is not there");
        assert_eq!(accepted.warnings, [warning]);
    }
}

#[test]
fn clans_aboard_count_toward_the_limit_of_structures() {
    let mut table = Table::new();
    table.launch_at_home();
    table.home().stock.clans = 10;
    table.home().structures.mines = 10;

    let accepted = table.edit(|it| {
        it.planets[0].structures[0] = 60;
        it.planets[0].supplies -= 50;
        it.planets[0].money -= 200;
    });

    let world = table.after(&accepted.orders);
    assert_eq!(world.planets[&table.home().id].structures.mines, 60);
    assert_eq!(world.ships[&ShipId(1)].cargo.clans, 50);
}

#[test]
fn what_overloads_a_hold_stays_where_it_was() {
    let mut table = Table::new();
    table.launch_at_home();

    let accepted = table.edit(|it| {
        it.ships[0].supplies += 100;
        it.planets[0].supplies -= 100;
    });

    assert_eq!(json!(accepted.orders), json!({"ships": [{"id": 1, "load": {"supplies": 90}}]}));
    let warning = "ship 1: 10 supplies do not fit into the hold, and stay where they were";
    assert_eq!(accepted.warnings, [warning]);
}

#[test]
fn goods_that_vanish_at_an_own_planet_are_refused() {
    let mut table = Table::new();
    table.home().base = None;
    table.launch_at_home();
    let (home, at) = (table.home().id, table.home().position);
    let lost = |has, due| {
        format!("planet {home}: it and its ships have {has}, but {due} are left after purchases")
    };

    assert_eq!(table.offences(|it| it.planets[0].money -= 7), [lost("5093 mc", 5100)]);
    assert_eq!(table.offences(|it| it.ships[0].supplies -= 1), [lost("5049 supplies", 5050)]);
    assert_eq!(
        table.offences(|it| it.ships[0].ammunition -= 1),
        [format!("the ships at {at}: they had 10 torpedoes of type 1, and now have 9")]
    );
}

#[test]
fn goods_can_be_thrown_away_over_a_planet_that_is_not_ones_own() {
    let mut table = Table::new();
    let at = table.game.world.planets.values().find(|it| it.owner.is_none()).unwrap().position;
    table.launch(at);

    let accepted = table.edit(|it| (it.ships[0].ammunition, it.ships[0].money) = (9, 0));

    let discard = json!({"megacredits": 100, "torpedoes": 1});
    assert_eq!(json!(accepted.orders), json!({"ships": [{"id": 1, "discard": discard}]}));
    assert_eq!(accepted.warnings, [""; 0]);
}

#[test]
fn cheating_is_refused_with_its_cause() {
    let mut table = Table::new();
    table.launch_at_home();
    table.launch(OPEN_SPACE);
    let home = table.home().id;
    let unbalanced = |has, unit, due| {
        format!(
            "planet {home}: it and its ships have {has} {unit}, but {due} are left after purchases"
        )
    };

    assert_eq!(table.offences(|it| it.planets[0].money += 1), [unbalanced(5101, "mc", 5100)]);
    assert_eq!(
        table.offences(|it| it.ships[0].minerals[0] += 1),
        [unbalanced(5101, "neutronium", 5100)]
    );
    assert_eq!(table.offences(|it| it.bases[0].tech.hull += 1), [unbalanced(5100, "mc", 5000)]);
    assert_eq!(table.offences(|it| it.ships[0].ammunition += 1).len(), 4);
    assert_eq!(
        table.offences(|it| {
            it.planets[0].surface[0] -= 1;
            it.ships[1].minerals[0] += 1;
        }),
        [
            "the ships at (500, 500): they had 100 neutronium, and now have 101",
            &unbalanced(5099, "neutronium", 5100)
        ]
    );
    assert_eq!(
        table.offences(|it| (it.planets[0].money, it.ships[0].money) = (-1, 5101)),
        [format!("planet {home}: megacredits must be 0 to 1000000000, not -1")]
    );
    assert_eq!(
        table.offences(|it| it.ships[1].unload.clans = -5),
        ["ship 2: an amount in a transporter must be 0 to 10000, not -5"]
    );
    assert_eq!(
        table
            .offences(|it| it.ships[0].ammunition -= 1)
            .last()
            .unwrap()
            .split_once(" cannot")
            .unwrap()
            .0,
        format!("starbase {home}: torpedoes of type 1")
    );
    assert_eq!(
        table.offences(|it| {
            it.ships[1].clans -= 5;
            it.ships[1].unload = Transporter { clans: 5, target: 3, ..Transporter::default() };
        }),
        ["ship 2: it unloads to planet 3, where it is not"]
    );
    assert_eq!(table.offences(|it| it.ships[0].id = 9), ["you have no ship 9"]);
}

#[test]
fn a_purchase_that_is_paid_for_still_needs_its_tech_level() {
    let mut table = Table::new();
    let cost = table.game.setup.ship_list.beams[9].cost;

    let offences = table.offences(|it| {
        it.bases[0].beams[9] += 1;
        let left = it.planets[0].stock() - cost;
        it.planets[0].surface = minerals(left).map(|it| it as i32);
        it.planets[0].money = left.megacredits as i32;
    });

    let home = table.home().id;
    assert_eq!(offences, [format!("planet {home}: starbase buy beams 10: needs tech 10, has 1")]);
}

#[test]
fn ammunition_without_a_weapon_is_left_out_with_a_warning() {
    let mut table = Table::new();
    let freighter = table.launch(OPEN_SPACE);
    (freighter.design.launchers, freighter.design.torpedo_type, freighter.torpedoes) = (0, None, 0);

    let accepted = table.edit(|it| it.ships[0].ammunition = 300);

    assert_eq!(json!(accepted.orders), json!({}));
    let warning = "ship 1: its ammunition is left out, since it has neither bays nor launchers";
    assert_eq!(accepted.warnings, [warning]);
}
