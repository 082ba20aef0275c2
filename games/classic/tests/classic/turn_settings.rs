//! Settings, messages and host commands in a turn file, and what stays of earlier orders.

use orrery_classic::text::Text;
use orrery_planets::model::{Mission, Route, TaxGoal};
use orrery_planets::space::Point;
use orrery_ruleset::{Seat, read_json};
use serde_json::json;

use crate::support::{OPEN_SPACE, Table};

#[test]
fn changed_settings_become_orders() {
    let mut table = Table::new();
    table.launch(OPEN_SPACE);

    let accepted = table.edit(|it| {
        let ship = &mut it.ships[0];
        (ship.name, ship.code) = (Text::new("Café"), Text::new("a "));
        (ship.warp, ship.waypoint, ship.primary_enemy) = (9, [10, -20], 3);
        (ship.mission, ship.intercept, ship.tow) = (21, 4, 2);
    });

    let ship = json!({
        "id": 1, "name": "Café", "friendly_code": "a  ", "warp": 9, "primary_enemy": 3,
        "waypoints": [{"x": 510, "y": 480}], "mission": "lay_minefield", "amount": 4, "for_seat": 2,
    });
    assert_eq!(json!(accepted.orders), json!({"ships": [ship]}));
}

#[test]
fn a_setting_that_cannot_work_is_left_out_and_one_beyond_its_range_is_refused() {
    let mut table = Table::new();
    table.launch(OPEN_SPACE);
    table.launch(OPEN_SPACE);

    let accepted = table.edit(|it| {
        (it.ships[0].mission, it.ships[0].tow, it.ships[0].warp) = (7, 77, 4);
        (it.ships[1].mission, it.ships[1].primary_enemy) = (99, 11);
    });

    assert_eq!(json!(accepted.orders), json!({"ships": [{"id": 1, "warp": 4}]}));
    assert_eq!(
        accepted.warnings,
        [
            "ship 2: mission is left out: there is none of number 99",
            "ship 1: mission is left out: you see no ship 77",
            "ship 2: primary enemy is left out: must be 1 to 3, not 11",
        ]
    );
    assert_eq!(table.offences(|it| it.ships[0].warp = 10), ["ship 1: warp must be 0 to 9, not 10"]);
}

#[test]
fn host_commands_become_orders_however_they_are_spelt() {
    let mut table = Table::new();
    table.launch_at_home();
    let home = table.home().id;
    let commands = format!(
        "ALLIES ADD 2\n\n  a c 2 +s ~mines\nphost: g p {home} 2\ngive ship 1 to 3\nbe 1 N20 $max\n\
         send config\ngive ship 9 to 3\nallies add 1\nrumor 2 3\nWho am I?"
    );

    let accepted = table.write(&[(1, &commands)]);

    let offer = json!({"ships": "yes", "planets": "no", "mines": "conditional", "combat": "no", "vision": "no"});
    let goods = json!({"neutronium": 20, "megacredits": 10_000});
    let expected = json!({
        "planets": [{"id": home, "give_to": 2}],
        "ships": [{"id": 1, "give_to": 3, "mission": "beam_up_multiple", "goods": goods}],
        "alliances": [{"seat": 2, "offer": offer}],
        "messages": [{"to": [2, 3], "text": "Who am I?", "anonymous": true}],
    });
    assert_eq!(json!(accepted.orders), expected);
    assert_eq!(accepted.other_commands, ["send config"]);
    assert_eq!(
        accepted.warnings,
        [
            "the command `give ship 9 to 3` is left out: you have no such ship",
            "the offer to player 1 is left out: must be another seat than yours",
        ]
    );
}

#[test]
fn only_a_message_that_names_its_readers_shows_them_to_each_other() {
    let to_all = "<<< Universal Message >>>\nHello";
    let mut messages = vec![(2, "Trust me, Jürgen"), (3, "Trust me, Jürgen"), (12, "Dear host")];
    messages.extend((1..=11).map(|player| (player, to_all)));

    let accepted = Table::new().write(&messages);

    let drafts = accepted.orders.messages.iter().map(|draft| json!([draft.to, draft.text]));
    assert_eq!(
        Vec::from_iter(drafts),
        [
            json!([[2], "Trust me, Jürgen"]),
            json!([[3], "Trust me, Jürgen"]),
            json!([[1, 2, 3], to_all])
        ]
    );
    assert_eq!((accepted.messages_to_host, accepted.warnings), (vec!["Dear host".into()], vec![]));
}

#[test]
fn what_stands_from_earlier_turns_stays_unless_the_turn_changes_it() {
    let mut table = Table::new();
    let home = table.home().id;
    (table.home().goals.colonist_tax, table.home().goals.native_tax) =
        (Some(TaxGoal::Safe), Some(TaxGoal::Growth));
    let queue = vec![Point::new(600, 500), Point::new(600, 600)];
    let route: Route = read_json(json!({"stops": [{"planet": 1}, {"planet": 2}]})).unwrap();
    for _ in 0..2 {
        let ship = table.launch(OPEN_SPACE);
        (ship.waypoints, ship.route) = (queue.clone(), Some(route.clone()));
        (ship.mission, ship.arguments.for_seat) = (Mission::LayMines, Some(Seat(2)));
    }

    let accepted = table.edit(|it| {
        it.ships[0].warp = 5;
        it.ships[1].waypoint = [0, 0];
        it.planets[0].colonist_tax = 3;
    });

    let expected = json!({
        "planets": [{"id": home, "colonist_tax": 3, "goals": {"native_tax": "growth"}}],
        "ships": [{"id": 1, "warp": 5}, {"id": 2, "waypoints": [], "route": null}],
    });
    assert_eq!(json!(accepted.orders), expected);
    assert_eq!(accepted.warnings.len(), 2);
}

#[test]
fn of_this_turns_earlier_orders_only_what_a_classic_client_cannot_say_stays() {
    let mut table = Table::new();
    (0..3).for_each(|_| _ = table.launch(OPEN_SPACE));
    let (home, queue) = (table.home().id, json!([{"x": 600, "y": 500}, {"x": 600, "y": 600}]));
    let goals = json!({"colonist_tax": "safe"});
    let earlier = json!({
        "planets": [{"id": home, "goals": goals, "build": {"mines": 1}}],
        "ships": [
            {"id": 1, "waypoints": queue, "warp": 6, "name": "Old"},
            {"id": 2, "waypoints": queue},
            {"id": 3, "waypoints": [{"x": 1, "y": 1}]},
        ],
        "messages": [{"to": [2], "text": "Old"}],
        "memo": "Mind the Birds",
    });
    table.earlier = read_json(&earlier).unwrap();

    let accepted = table.edit(|it| it.ships[1].waypoint = [1, 1]);

    let expected = json!({
        "planets": [{"id": home, "goals": goals}],
        "ships": [{"id": 1, "waypoints": queue, "warp": 6}, {"id": 2, "waypoints": [{"x": 501, "y": 501}]}],
        "memo": "Mind the Birds",
    });
    assert_eq!(json!(accepted.orders), expected);
}
