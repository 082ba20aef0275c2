//! The update of sectors, ships and nations, above all where it is not Wolfpack's.

use orrery_empire::model::{Budget, Level, Stock};
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_ruleset::Seat;

use crate::scene::{CAPITALS, Scene};

const HERE: [i32; 2] = [0, 0];

#[test]
fn a_sector_harvests_eats_breeds_pays_and_produces_in_that_order() {
    let mut scene = Scene::new();
    scene[CAPITALS[0]].kind = Mountain;
    scene[CAPITALS[0]].planned = Mountain;
    let mine =
        scene.own(1, HERE, Mine, &[(Civ, 500), (Mil, 10), (Uw, 100), (Food, 20), (Iron, 800)]);
    (mine.efficiency, mine.resources.fertility, mine.resources.mineral) = (50, 50, 100);

    scene.update();

    // 20 + 3.6 − 15.3 leaves 8 food, of which 165 babies eat 0.99. Of 362 work, 50 build.
    let mine = &scene[HERE];
    assert_eq!(mine.items, Stock::of(&[(Civ, 650), (Mil, 10), (Uw, 115), (Food, 7), (Iron, 999)]));
    assert_eq!((mine.efficiency, mine.mobility, mine.avail), (100, 127, 362 - 50 - 199));
    let budget =
        Budget { civ_tax: 325 + 50, uw_tax: 12, mil_pay: 50, building: 50, ..Budget::default() };
    assert_eq!((scene.view(1).nation.budget, scene.nation(1).money), (budget, 10_287));
}

#[test]
fn rebuilding_tears_down_first_and_a_fortress_needs_materials() {
    let rebuilt = |civ, hcm| {
        let mut scene = Scene::still();
        scene.own(1, HERE, Park, &[(Civ, civ), (Hcm, hcm)]).planned = Fortress;
        scene.update();
        (scene[HERE].kind, scene[HERE].efficiency, scene[HERE].items[Hcm])
    };

    assert_eq!(rebuilt(20, 99), (Park, 52, 99));
    assert_eq!(rebuilt(100, 99), (Fortress, 35, 64));
    assert_eq!(rebuilt(100, 7), (Fortress, 7, 0));
}

#[test]
fn in_bad_weather_or_debt_workers_are_paid_and_build_nothing() {
    for (bad_weather, money) in [(true, 0), (false, -1)] {
        let mut scene = Scene::still();
        let park = scene.own(1, HERE, Park, &[(Civ, 100)]);
        (park.efficiency, park.bad_weather) = (10, bad_weather);
        scene.nation(1).money = money;

        scene.update();

        assert_eq!((scene[HERE].efficiency, scene.view(1).nation.budget.building), (10, 60));
    }
}

#[test]
fn the_weather_of_the_next_update_is_known_in_advance() {
    let mut scene = Scene::new();
    scene.settings.bad_weather_pct = 100;

    scene.update();

    assert!(scene.view(1).sectors[0].bad_weather);
}

#[test]
fn half_starve_at_most_and_the_rest_stop_working() {
    let mut scene = Scene::new();
    scene.own(1, HERE, Park, &[(Civ, 30), (Mil, 70), (Uw, 50)]);

    scene.update();

    assert_eq!([Civ, Mil, Uw].map(|item| scene[HERE].items[item]), [0, 50, 50]);
    assert_eq!(scene.reports(1), ["50 starved in sector 0,0."]);

    scene[HERE].items[Civ] = 500;
    scene.update();

    assert_eq!(scene[HERE].work_pct, 0);
}

#[test]
fn conquered_people_pay_a_quarter_until_their_unrest_is_gone() {
    let mut scene = Scene::still();
    let town = scene.own(1, HERE, Radar, &[(Civ, 800)]);
    (town.loyal_to, town.unrest) = (Some(Seat(2)), 50);
    let mut taxes = Vec::new();

    for _ in 0..30 {
        scene.update();
        taxes.push(scene.view(1).nation.budget.civ_tax - 50);
    }

    taxes.dedup();
    assert_eq!(taxes, [100, 400]);
}

#[test]
fn learned_people_without_happiness_grow_restless_and_strike() {
    let worst = |happiness| {
        let mut scene = Scene::still();
        scene.settings.plague = false;
        scene.own(1, HERE, Radar, &[(Civ, 800)]).unrest = 127;
        let moods = (0..60).map(|_| {
            let levels = &mut scene.nation(1).levels;
            (levels.education, levels.happiness) = (Level::whole(60), Level::whole(happiness));
            scene.update();
            (scene[HERE].work_pct, scene[CAPITALS[0]].unrest)
        });
        moods.fold((100, 0), |worst, mood| (mood.0.min(worst.0), mood.1.max(worst.1)))
    };

    let [(work_pct, unhappy), (_, happy)] = [0, 19].map(worst);

    assert!(work_pct < 50 && unhappy > 0 && happy == 0, "{work_pct} {unhappy} {happy}");
}

#[test]
fn a_sector_without_people_is_lost() {
    let mut scene = Scene::new();
    scene.own(1, HERE, Park, &[(Uw, 50), (Iron, 5)]);

    scene.update();

    assert_eq!((scene[HERE].owner, scene[HERE].items[Iron]), (None, 5));
    assert_eq!(scene.reports(1), ["Nobody is left to hold sector 0,0."]);
}

#[test]
fn ships_over_one_field_find_the_same_oil() {
    let mut scene = Scene::still();
    scene[HERE].resources.oil = 50;
    for seat in [1, 2] {
        scene.launch(seat, HERE, ShipType::OilDerrick, &[(Civ, 900)]);
    }

    scene.update();

    assert_eq!([1, 2].map(|seat| scene.ship(seat, 1).items[Oil]), [270, 270]);
    assert_eq!(scene[HERE].resources.oil, 0);
}

#[test]
fn btus_come_from_the_capital() {
    let btus = |kind, efficiency| {
        let mut scene = Scene::still();
        let capital = &mut scene[CAPITALS[0]];
        (capital.kind, capital.planned, capital.efficiency, capital.bad_weather) =
            (kind, kind, efficiency, true);
        scene.nation(1).btu = 0;
        scene.update();
        scene.nation(1).btu
    };

    assert_eq!(
        [btus(Capital, 100), btus(Capital, 50), btus(Mountain, 100), btus(Park, 100)],
        [640, 360, 4, 0]
    );
}

#[test]
fn technology_has_diminishing_returns_leaks_abroad_and_fades() {
    let mut scene = Scene::still();
    scene.own(1, HERE, TechnicalCenter, &[(Civ, 900), (Dust, 8), (Oil, 99), (Lcm, 99)]);
    scene.nation(1).levels.education = Level::whole(15);

    scene.update();

    // Eight batches at half yield make 4, which gains 1 + log₂ 4; then 1/160 is lost.
    assert_eq!(scene.view(1).nation.output.tech, Level::whole(4));
    assert_eq!([1, 2].map(|seat| scene.nation(seat).levels.tech.0), [2981, 1491]);
}

#[test]
fn education_and_happiness_follow_what_is_made_for_each_head() {
    let mut scene = Scene::still();
    scene.own(1, HERE, Library, &[(Civ, 899), (Lcm, 2)]);
    scene.own(1, [2, 0], Park, &[(Civ, 1000), (Lcm, 1)]);

    scene.update();

    // For 2000 heads the park makes 5, and the library 10, which counts as 5 + 5/log₄ 9.
    let levels = scene.nation(1).levels;
    assert_eq!([levels.happiness.0, levels.education.0], [2778, 1942]);
}

#[test]
fn a_nation_far_behind_sometimes_catches_up() {
    let mut levels = Vec::from_iter((0..30).map(|seed| {
        let mut scene = Scene::still();
        (scene.seed, scene.nation(1).levels.research) = (seed, Level::whole(150));
        scene.update();
        scene.nation(2).levels.research
    }));

    levels.sort();
    levels.dedup();
    assert_eq!(levels, [Level(0), Level::whole(10)]);
}
