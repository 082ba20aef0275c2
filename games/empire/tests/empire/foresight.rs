//! Forecasts come true and warn, and reasons add up and tell nothing hidden.

use orrery_empire::forecast::Forecast;
use orrery_empire::orders::Orders;
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_empire::{Empire, Settings};
use orrery_ruleset::testing::{Reading, Trial};
use orrery_ruleset::{BySeat, Ruleset, Seat, Secret, read_json};
use serde_json::{Value, json};

use crate::properties::{disturb, trial};
use crate::scene::Scene;

const READING: Reading = Reading {
    lists: &[("nation", None), ("sectors", Some("at")), ("ships", Some("ship"))],
    is_figure,
    causes,
};

fn is_figure(list: &str, field: &str) -> bool {
    const SETTINGS: &str = "ship tech center thresholds deliveries capital next_ship budget output";
    let name = field.split('/').nth(1).unwrap();
    !SETTINGS.split(' ').any(|it| it == name) && (list, name) != ("sectors", "at")
}

/// Fighting, plague and held-up goods at an object, and the results of the orders that name it.
fn causes(view: &Value, list: &str, id: &Value) -> Vec<Value> {
    let names_it = |fields: &Value| match list {
        "sectors" => {
            ["at", "from", "to"].iter().any(|key| fields[key] == *id) || explores(fields, id)
        }
        "ships" => fields["ship"] == *id,
        _ => ["build", "capital"].iter().any(|op| fields["op"] == *op),
    };
    let events = view["reports"].as_array().unwrap().iter().filter(|event| {
        match event["kind"].as_str().unwrap() {
            "gunfire" | "battle" | "troops_lost" | "plague" | "cut_off" | "backlog" => {
                names_it(event)
            }
            // Without its capital or its money, nothing in a nation goes on as before.
            kind => kind == "capital_lost",
        }
    });
    let results = view["results"].as_array().unwrap().iter().filter(|it| names_it(&it["order"]));
    events.chain(results).cloned().collect()
}

/// Whether the order sends explorers to `target`, which it names by their path.
fn explores(order: &Value, target: &Value) -> bool {
    let step = |[x, y]: [i64; 2], letter| match letter {
        'u' => [x + 1, y - 1],
        'j' => [x + 2, y],
        'n' => [x + 1, y + 1],
        'b' => [x - 1, y + 1],
        'g' => [x - 2, y],
        _ => [x - 1, y - 1],
    };
    order["op"] == "explore" && {
        let from = serde_json::from_value(order["from"].clone()).unwrap();
        json!(order["path"].as_str().unwrap().chars().fold(from, step)) == *target
    }
}

fn ask(scene: &Scene, orders: Value, turns: u8) -> Forecast {
    let draft = read_json(json!({"orders": orders})).unwrap();
    Empire::forecast(&scene.setup(), &scene.view(1), &draft, turns)
}

#[test]
fn forecasts_of_bot_games_come_true() {
    println!("{:?}", trial(10..12).assert_forecasts_come_true(&READING, 1));
}

#[test]
fn forecasts_of_several_turns_come_true() {
    Trial { turns: 10, ..trial(12..13) }.assert_forecasts_come_true(&READING, 3);
}

#[test]
fn reasons_add_up() {
    trial(13..14).assert_reasons_add_up(&READING);
}

#[test]
fn reasons_tell_nothing_hidden() {
    Trial { turns: 10, ..trial(14..15) }.assert_reasons_tell_nothing_hidden(&READING, disturb);
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn longer_games_are_foreseen_and_explained() {
    for trial in [trial(20..30), Trial::new(Settings::default(), 4, 30..31, 60)] {
        println!("{:?}", trial.assert_forecasts_come_true(&READING, 1));
        trial.assert_reasons_add_up(&READING);
    }
}

#[test]
fn a_faulty_order_is_left_out_and_the_rest_is_foreseen() {
    let mut scene = Scene::still();
    scene.own(1, [0, 0], Radar, &[(Civ, 100)]);
    scene.own(1, [2, 0], Radar, &[(Civ, 100)]);
    let send = |amount| json!({"op": "move", "item": "civ", "from": [0, 0], "to": [2, 0], "amount": amount, "late": false});

    let forecast = ask(&scene, json!([send(0), send(30)]), 0);

    assert_eq!(forecast.problems[0].pointer, "/orders/orders/0/amount");
    assert_eq!(json!(forecast.sound_orders), json!({"orders": [send(30)]}));
    assert_eq!(forecast.sectors[2].items[Civ], 130);
}

#[test]
fn plans_give_costs_and_what_more_can_be_built_and_sailed() {
    let mut scene = Scene::still();
    let spec = ShipType::FishingBoat.spec();
    scene.own(1, [0, 0], Harbor, &[(Civ, 100), (Lcm, spec.lcm), (Hcm, spec.hcm)]).avail = 500;
    scene.launch(1, [0, 0], ShipType::FishingBoat, &[(Civ, 10)]);
    let build = json!({"op": "build", "at": [0, 0], "type": "fb"});
    let sail = json!({"op": "navigate", "ship": 1, "path": "j".repeat(15)});

    let [before, after] = [json!([]), json!([build])].map(|it| ask(&scene, it, 0).plans.unwrap());

    assert_eq!(before.harbors[0].can_build, [ShipType::FishingBoat]);
    assert_eq!(after.harbors[0].can_build, []);
    assert_eq!((after.btu_cost, after.money_cost), (1, spec.cost / 5));
    assert_eq!(before.ships[0].steps_left, ask(&scene, json!([sail]), 0).results[0].result.amount);
}

#[test]
fn what_a_player_would_regret_is_warned_of_gravest_first() {
    let mut scene = Scene::new();
    scene.nation(1).money = 0;
    scene.own(1, [0, 0], Radar, &[(Mil, 500)]);
    scene.own(1, [2, 0], Wilderness, &[(Civ, 10), (Food, 99)]);
    scene.own(1, [4, 0], LightManufacturing, &[(Civ, 10), (Food, 99)]);
    scene.launch(1, [8, 0], ShipType::Frigate, &[]);
    let order = json!({"op": "move", "item": "gun", "from": [0, 0], "to": [2, 0], "amount": 1});

    let warnings = json!(ask(&scene, json!([order]), 0).warnings);

    let kinds = Vec::from_iter(warnings.as_array().unwrap().iter().map(|it| &it["kind"]));
    let expected =
        ["broke", "starvation", "order_falls_short", "lacks", "idle_sector", "idle_ship"];
    assert_eq!(kinds, expected);
    assert_eq!(warnings[1]["text"], "250 will starve in sector 0,0 by turn 2.");
}

#[test]
fn what_is_distributed_is_marked_at_both_ends() {
    let mut scene = Scene::still();
    scene.own(1, [0, 0], Warehouse, &[(Civ, 100), (Gun, 9)]);
    scene.own(1, [2, 0], Radar, &[(Civ, 100)]).thresholds[Gun] = 5;
    scene[[2, 0]].center = Some(crate::scene::spot([0, 0]));

    let mut marks = ask(&scene, json!([]), 1).uncertain;

    marks.retain(|pointer| !pointer.starts_with("/nation"));
    let ends = ["1/items/gun", "1/mobility", "2/items/gun"];
    assert_eq!(marks, ends.map(|end| format!("/sectors/{end}")));
}

#[test]
fn a_surplus_is_promised_to_leave_unless_its_center_may_fill_up() {
    let is_marked = |stored| {
        let mut scene = Scene::still();
        scene.own(1, [0, 0], Warehouse, &[(Civ, 100), (Gun, stored)]);
        scene.own(1, [2, 0], Radar, &[(Civ, 100)]);
        let depot = scene.own(1, [4, 0], Radar, &[(Civ, 100), (Gun, 20)]);
        (depot.mobility, depot.thresholds[Gun]) = (127, 1);
        depot.center = Some(crate::scene::spot([0, 0]));
        let forecast = ask(&scene, json!([]), 1);
        let place = forecast.sectors.iter().position(|it| it.thresholds[Gun] == 1).unwrap();
        assert_eq!(forecast.sectors[place].items[Gun], 1);
        forecast.uncertain.contains(&format!("/sectors/{place}/items/gun"))
    };

    assert_eq!([0, 9980].map(is_marked), [false, true]);
}

#[test]
fn what_a_mine_makes_is_marked_only_if_ore_that_stays_could_fill_it() {
    let is_work_marked = |iron| {
        let mut scene = Scene::new();
        scene.own(1, [8, 0], Warehouse, &[(Civ, 100), (Food, 100)]);
        let mine = scene.own(1, [2, 0], Mine, &[(Civ, 100), (Food, 100), (Iron, iron)]);
        (mine.resources.mineral, mine.thresholds[Iron]) = (50, 1);
        // Without a way to its center.
        mine.center = Some(crate::scene::spot([8, 0]));
        let forecast = ask(&scene, json!([]), 1);
        let place = forecast.sectors.iter().position(|sector| sector.kind == Mine).unwrap();
        forecast.uncertain.contains(&format!("/sectors/{place}/avail"))
    };

    assert_eq!([969, 970].map(is_work_marked), [false, true]);
}

#[test]
fn reasons_give_the_figures_that_went_into_each_change() {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Mine, &[(Civ, 100), (Food, 100)]).resources.mineral = 50;
    let (orders, dice) =
        (BySeat::from_fn(3, |_| Orders::default()), Secret::from_seed(1).layout_dice());

    let (_, ledgers) = Empire::run_and_record(&scene.setup(), scene.world.clone(), &orders, &dice);

    let mine = Empire::reasons(&ledgers[Seat(1)]).sectors.remove(1);
    let texts = Vec::from_iter(mine.entries.into_iter().map(|entry| entry.text));
    let expected = [
        "work +60: 60 from 100 civ at 100%, 0 uw and 0 mil replaces what was left",
        "food -3: 0 harvested at fertility 0, and 3 needed by 100 people",
        "civ +30: 30 born to 100 people with 97 food, where 1000 of a kind may live",
        "food -1: 30 born to 100 people with 97 food, where 1000 of a kind may live",
        "mobility +27: rest",
        "work -60: production, with 60 of 60 work at 100% efficiency and 50% of its resource",
        "iron +30: production, with 60 of 60 work at 100% efficiency and 50% of its resource",
    ];
    assert_eq!(texts, expected);
}
