use orrery_ruleset::{BySeat, Ruleset, Timeline, Turn, read_json};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::{BaseLimits, Forecast};
use crate::Planets;
use crate::dialect::Dialect;
use crate::goods::Goods;
use crate::ids::MinefieldId;
use crate::model::{BaseMission, KnownMinefield, MineKind, Mission, Starbase, Structures};
use crate::orders::Orders;
use crate::race::Race::{Federation, Lizard};
use crate::testing::{HERE, Scene, seat};
use crate::units::Temperature;

/// A Federation planet 1 with a starbase, and its freighter 1 with 50 fuel.
fn port_in(dialect: Dialect) -> Scene {
    let mut scene = Scene::with(dialect, json!({}));
    let planet = scene.add_planet(1, Some(Federation), HERE);
    planet.stock =
        Goods { neutronium: 300, clans: 1000, supplies: 50, ..Goods::price(100, 500, 500, 500) };
    planet.base = Some(Box::new(Starbase::default()));
    planet.code = "abc".parse().unwrap();
    scene.add_ship(1, Federation, 16);
    scene
}

fn port() -> Scene {
    port_in(Dialect::Phost)
}

fn ask(scene: &Scene, draft: Value, turns: u8) -> Forecast {
    let view = Planets::view(&scene.setup, &scene.world, seat(Federation));
    Planets::forecast(&scene.setup, &view, &read_json(draft).unwrap(), turns)
}

/// The warnings, but for those of idleness.
fn worries(scene: &Scene, draft: Value) -> Vec<String> {
    let Forecast { warnings, problems, .. } = ask(scene, draft, 1);
    assert_eq!(problems, []);
    let is_idle = |warning: &Value| warning["kind"].as_str().unwrap().starts_with("idle");
    warnings.into_iter().filter(|it| !is_idle(&json!(it))).map(|it| it.text).collect()
}

fn flight(warp: i64, dx: i64) -> Value {
    json!({"ships": [{"id": 1, "warp": warp, "waypoints": [{"x": HERE.x + dx, "y": HERE.y}]}]})
}

fn run_turn(scene: &mut Scene, orders: Value) -> Vec<String> {
    let mut all = BySeat::from_fn(11, |_| Orders::default());
    all[seat(Federation)] = read_json(orders).unwrap();
    let dice = scene.secret.turn_dice(Timeline(0), scene.world.turn);
    let (world, ledgers) = Planets::run_and_record(&scene.setup, scene.world.clone(), &all, &dice);
    scene.world = world;
    let reasons = Planets::reasons(&ledgers[seat(Federation)]);
    let planets = reasons.planets.into_iter().flat_map(|it| it.entries);
    planets.chain(reasons.ships.into_iter().flat_map(|it| it.entries)).map(|it| it.text).collect()
}

#[test]
fn a_draft_with_problems_gives_them_and_the_outcome_of_the_rest() {
    let draft = json!({
        "planets": [{"id": 7}, {"id": 1, "colonist_tax": 6, "build": {"factories": 900, "mines": 5}}],
        "ships": [{"id": 1, "warp": 12, "load": {"clans": 100}}, {"id": 1, "warp": 3}],
    });

    let forecast = ask(&port(), draft, 0);

    let pointers = Vec::from_iter(forecast.problems.iter().map(|it| it.pointer.as_str()));
    let faulty = ["planets/0/id", "ships/1/id", "ships/0/warp", "planets/1/build/factories"];
    assert_eq!(pointers, faulty.map(|pointer| format!("/orders/{pointer}")));
    let rest = json!({
        "planets": [{"id": 1, "colonist_tax": 6, "build": {"mines": 5}}],
        "ships": [{"id": 1, "load": {"clans": 100}}],
    });
    assert_eq!(json!(forecast.sound_orders), rest);
    assert_eq!((forecast.planets[0].mines, forecast.ships[0].clans), (Some(5), Some(100)));
}

#[test]
fn an_order_that_needed_a_faulty_one_is_a_problem_too() {
    let planet = json!({"id": 1, "sell_supplies": 50, "starbase": {"tech": {"hull": 3}, "buy": {"hulls": {"16": 1}}}});

    let forecast = ask(&port(), json!({"planets": [{"id": 9}, planet]}), 1);

    let last = forecast.problems.last().unwrap();
    assert_eq!(last.pointer, "/orders/planets/1/starbase/buy/hulls/16");
    assert_eq!(last.detail, "needs tech 3, has 1");
    assert_eq!(forecast.sound_orders.unwrap().planets[0].sell_supplies, 50);
}

#[test]
fn plans_give_the_cost_and_exactly_what_more_is_accepted() {
    let scene = port();
    let draft = |factories: i64| {
        let planet = json!({"id": 1, "sell_supplies": 5, "build": {"factories": factories}});
        json!({"planets": [planet], "ships": [{"id": 1, "load": {"megacredits": 15}}]})
    };

    let plan = ask(&scene, draft(10), 0).plans.unwrap().planets.remove(0);

    assert_eq!(plan.cost, Goods { supplies: 10, megacredits: 30, ..Goods::NONE });
    assert_eq!(plan.can_build, Structures { mines: 15, factories: 20, defense: 6 });
    assert_eq!(plan.can_build_by_selling, Structures { mines: 19, factories: 23, defense: 8 });
    assert_eq!([30, 31].map(|count| ask(&scene, draft(count), 0).problems.len()), [0, 1]);
    let base = plan.starbase.unwrap();
    assert_eq!((base.can_buy_defense, base.can_buy_fighters), (6, 0));
    assert_eq!(base.limits, BaseLimits { fighters: 60, defense: 200, parts: 10_000 });
    assert_eq!(json!(base.can_buy)["engines"], json!({"1": 60}));
}

#[test]
fn a_ship_is_offered_just_the_missions_that_its_orders_may_name() {
    let scene = port();
    let plan = ask(&scene, json!({}), 0).plans.unwrap().ships.remove(0);

    assert!(plan.missions.contains(&Mission::Colonize) && !plan.missions.contains(&Mission::Cloak));
    for mission in Mission::iter() {
        let problems = ask(&scene, json!({"ships": [{"id": 1, "mission": mission}]}), 0).problems;
        let is_refused = json!(problems).to_string().contains("/ships/0/mission");
        assert_eq!(plan.missions.contains(&mission), !is_refused, "{mission:?}");
    }
}

#[test]
fn a_course_is_what_the_turns_will_bring() {
    for dialect in Dialect::ALL {
        let mut scene = port_in(dialect);

        let course = ask(&scene, flight(9, 200), 0).plans.unwrap().ships.remove(0).course.unwrap();

        assert_eq!((course.arrival, course.out_of_fuel), (Some(Turn(4)), None));
        for (step, orders) in course.steps.iter().zip([flight(9, 200), json!({}), json!({})]) {
            run_turn(&mut scene, orders);
            assert_eq!(
                (step.position(), step.fuel),
                (scene.ship(1).position, scene.ship(1).fuel())
            );
        }
    }
}

#[test]
fn a_ship_that_will_not_arrive_is_warned_of_turns_ahead() {
    for dialect in Dialect::ALL {
        let warnings = worries(&port_in(dialect), flight(9, 950));
        assert_eq!(warnings.len(), 1);
        assert!(warnings[0].starts_with("Ship 1 will be out of fuel in turn "), "{warnings:?}");
    }
    let stuck = ["Ship 1 has a waypoint, but its warp is too low to get it anywhere."];
    assert_eq!(worries(&port(), flight(0, 50)), stuck);
    assert_eq!(worries(&port(), flight(9, 200)), [""; 0]);
}

#[test]
fn a_known_minefield_brings_a_warning_and_marks_the_ship_when_it_gets_there() {
    let mut scene = port();
    let field = KnownMinefield {
        id: MinefieldId(4),
        owner: seat(Lizard),
        x: HERE.x + 120,
        y: HERE.y + 19,
        kind: MineKind::Mines,
        units: 400,
        code_planet: None,
        seen: Turn(1),
    };
    scene.world.players[seat(Federation)].intel.minefields.insert(field.id, field);

    let warning = "Ship 1 will fly through minefield 4 on its way to turn 3.";
    assert_eq!(worries(&scene, flight(9, 200)), [warning]);
    assert_eq!(worries(&scene, flight(9, 110)), [""; 0]);
    assert_eq!(ask(&scene, flight(9, 200), 1).uncertain, [""; 0]);
    assert_eq!(ask(&scene, flight(9, 200), 2).uncertain, ["/ships/0"]);
}

#[test]
fn what_passes_between_a_ship_and_a_planet_is_marked_at_both() {
    let mut scene = port();
    scene.planet(1).base.as_mut().unwrap().mission = BaseMission::Refuel;

    let uncertain = ask(&scene, json!({}), 1).uncertain;

    assert_eq!(uncertain, ["/planets/0/neutronium", "/ships/0/fuel", "/ships/0/mass"]);
}

#[test]
fn riots_and_starvation_are_warned_of() {
    let mut scene = port();
    let tax = |rate: i64| json!({"planets": [{"id": 1, "colonist_tax": rate}]});
    assert_eq!(worries(&scene, tax(40)), ["The colonists of planet 1 will riot in turn 4."]);
    assert_eq!(worries(&scene, tax(10)), [""; 0]);

    scene.planet(1).temperature = Temperature::MIN;

    let warning = "Planet 1 cannot sustain its colonists: 100 clans will die by turn 2.";
    assert_eq!(worries(&scene, json!({})), [warning]);
}

#[test]
fn idle_things_and_a_build_that_lacks_minerals_are_warned_of() {
    let mut scene = port();
    let idle = Vec::from_iter(ask(&scene, json!({}), 0).warnings.into_iter().map(|it| it.text));
    assert_eq!(idle, ["The starbase of planet 1 builds nothing.", "Ship 1 has nothing to do."]);

    scene.planet(1).stock.duranium = 0;
    let goals = json!({"repeat_build": {"hull": 1, "engine": 1}});

    let warnings = worries(&scene, json!({"planets": [{"id": 1, "goals": goals}]}));
    assert_eq!(warnings, ["The starbase of planet 1 lacks 21 duranium for its next ship."]);
}

#[test]
fn a_code_that_does_nothing_is_warned_of() {
    let why = |list: &str, code: &str| {
        let warnings = worries(&port(), json!({list: [{"id": 1, "friendly_code": code}]}));
        warnings.concat().split_once(": ").map_or(String::new(), |(_, why)| why.to_owned())
    };

    assert_eq!(why("ships", "HYP"), "the hull has no hyperdrive.");
    assert_eq!(why("ships", "NUK"), "it is a planet's code.");
    assert_eq!(why("ships", "mdh"), "it needs the mission to lay mines.");
    assert_eq!(why("planets", "nuk"), "case matters, and the order is NUK.");
    assert_eq!(why("planets", "mkt"), "it is a ship's code.");
    assert_eq!([why("planets", "PB1"), why("ships", "bdm"), why("ships", "123")], [""; 3]);
}

#[test]
fn reasons_give_the_figures_that_went_into_each_change() {
    let mut orders = flight(9, 200);
    orders["planets"] = json!([{"id": 1, "colonist_tax": 5, "build": {"factories": 10}}]);

    let reasons = run_turn(&mut port(), orders);

    let expected = [
        "colonist tax +5: orders",
        "factories +10: orders",
        "supplies -10: orders",
        "megacredits -30: orders",
        "supplies +10: 10 factories",
        "megacredits +10: 10 due from 1000 clans at 5%",
        "colonists +25: 2.5% growth at 50°, tax 5%; the climate bears 100000",
        "warp +9: orders",
        "x +81: 81 light years at warp 9 with 110 kt, on engines of type 9",
        "mass -8: 81 light years at warp 9 with 110 kt, on engines of type 9",
        "fuel -8: 81 light years at warp 9 with 110 kt, on engines of type 9",
    ];
    assert_eq!(reasons, expected);
}
