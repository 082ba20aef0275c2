//! The plague's outbreak, stages and spread.

use orrery_empire::map::Direction;
use orrery_empire::model::{Delivery, Level, Plague, PlagueStage, PlagueStage::*};
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use serde_json::json;

use crate::scene::{Scene, spot};

fn ill(stage: PlagueStage, time: i64) -> Scene {
    let mut scene = Scene::still();
    scene.own(1, [0, 0], Harbor, &[(Civ, 1000), (Mil, 100), (Iron, 100)]).plague =
        Plague { stage, time };
    scene
}

#[test]
fn the_plague_hides_then_is_reported_then_kills_and_burns_out() {
    let mut scene = ill(Incubating, 61);
    let mut history = Vec::new();

    while scene[[0, 0]].plague.stage != Healthy {
        let Plague { stage, time } = scene[[0, 0]].plague;
        assert!((1..=120).contains(&time));
        let seen = scene.view(1).sectors[1].plague;
        scene.update();
        history.push((stage, seen, scene.news().len(), scene[[0, 0]].items[Civ] < 1000));
    }

    history.dedup();
    let stages = [
        (Incubating, Healthy, 0, false),
        (Infectious, Infectious, 1, false),
        (Deadly, Deadly, 1, true),
    ];
    assert_eq!(history, stages);
}

#[test]
fn an_outbreak_is_reported_in_the_result_that_first_shows_it() {
    let mut scene = ill(Incubating, 60);

    scene.update();

    assert_eq!(scene.view(1).sectors[1].plague, Infectious);
    assert_eq!(scene.reports(1), ["There is plague in sector 0,0, and it can spread."]);
}

#[test]
fn research_saves_lives_and_a_fifth_always_survives() {
    let survivors = |research, time| {
        let mut scene = ill(Deadly, time);
        scene.nation(1).levels.research = Level::whole(research);
        scene.update();
        (scene[[0, 0]].items[Civ], scene.reports(1).remove(0))
    };

    assert_eq!(survivors(0, 119), (500, "The plague killed 550 in sector 0,0.".to_owned()));
    assert_eq!([survivors(100, 119).0, survivors(0, 5).0], [750, 200]);
}

#[test]
fn whatever_leaves_an_infectious_sector_carries_the_plague() {
    let spread = |stage| {
        let mut scene = ill(stage, 120);
        for at in [[2, 0], [1, 1], [-1, 1]] {
            scene.own(1, at, Park, &[(Civ, 10)]);
        }
        scene.wilderness(&[[1, -1]]);
        scene.own(2, [-1, -1], Park, &[(Civ, 10)]);
        scene.launch(1, [0, 0], ShipType::Frigate, &[]);
        scene[[0, 0]]
            .deliveries
            .insert(Iron, Delivery { threshold: 48, direction: Direction::SouthEast });
        scene[[-1, 1]].center = Some(spot([0, 0]));
        scene[[-1, 1]].thresholds[Iron] = 5;
        scene.obey(&[json!([
            {"op": "move", "item": "iron", "from": [0, 0], "to": [2, 0], "amount": 1},
            {"op": "explore", "item": "civ", "from": [0, 0], "path": "u", "amount": 1},
            {"op": "attack", "from": [0, 0], "to": [-1, -1], "amount": 1},
            {"op": "load", "ship": 1, "item": "mil", "amount": 1},
        ])]);
        let by_orders = [[2, 0], [1, -1], [-1, -1]].map(|at| scene[at].plague.stage);
        let aboard = scene.ship(1, 1).plague;
        scene.update();
        (by_orders, [[1, 1], [-1, 1]].map(|at| scene[at].plague.stage), aboard)
    };

    let (by_orders, by_update, aboard) = spread(Infectious);

    assert_eq!(
        (by_orders, by_update, aboard.stage),
        ([Incubating; 3], [Incubating; 2], Incubating)
    );
    assert!((120..=240).contains(&aboard.time));
    for stage in [Incubating, Deadly] {
        assert_eq!(spread(stage), ([Healthy; 3], [Healthy; 2], Plague::default()));
    }
}

#[test]
fn crowds_and_industry_bring_outbreaks_once_technology_is_above_10() {
    let outbreaks = |tech, plague| {
        let mut scene = Scene::still();
        scene.settings.plague = plague;
        scene.nation(1).levels.tech = Level(tech);
        for (x, y) in itertools::iproduct!(-10..10, -5..10) {
            scene.own(1, [2 * x + y % 2, y], Radar, &[(Civ, 1000), (Mil, 9000), (Rad, 9999)]);
        }
        scene.update();
        scene.world.sectors.values().filter(|sector| sector.plague.stage == Incubating).count()
    };

    // In each of 300 sectors, a chance of 10 × 2110/327 − 1 percent.
    assert!((165..=215).contains(&outbreaks(10_001, true)));
    assert_eq!([outbreaks(10_000, true), outbreaks(10_001, false)], [0, 0]);
}
