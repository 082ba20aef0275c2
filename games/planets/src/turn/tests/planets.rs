//! A planet's own turn, and the ships that change its climate and its mood.

use orrery_ruleset::Seat;

use super::kit::*;
use crate::dialect::Dialect;
use crate::turn::planets::{happiness, losses, terraforming};

/// One planet with `clans` at `temperature`.
fn colony(
    dialect: Dialect,
    options: serde_json::Value,
    race: Race,
    [temperature, clans]: [i64; 2],
) -> Scene {
    let mut scene = Scene::with(dialect, options);
    let planet = scene.add_planet(1, Some(race), HERE);
    (planet.temperature, planet.stock.clans) = (Temperature::clamped(temperature), clans);
    scene
}

#[test]
fn a_lizard_mines_double_in_whichever_seat_it_sits() {
    let mut races = [Federation; 20];
    (races[0], races[19]) = (Lizard, Lizard);
    let mut scene = Scene::of_races(&races);
    for number in [1, 2, 20] {
        let planet = scene.add_planet(number.into(), Some(Federation), off(number.into(), 0));
        (planet.owner, planet.structures.mines) = (Some(Seat(number)), 100);
        (planet.ground, planet.density) = (goods!(duranium: 1000), goods!(duranium: 50));
    }

    scene.play();

    assert_eq!([1, 2, 20].map(|id| scene.planet(id).stock.duranium), [100, 35, 100]);
}

#[test]
fn supplies_keep_some_of_an_overcrowded_colony_alive() {
    for (dialect, clans, supplies, left) in [
        (Phost, 200, 4000, goods!(clans: 180, supplies: 3996)),
        (Nu, 300, 101, goods!(clans: 285, supplies: 100)),
        // The limit of 282 rises by 100 / 40, to the even 284.
        (Thost, 300, 101, goods!(clans: 284, supplies: 100)),
    ] {
        let mut scene =
            colony(dialect, json!({"AllowEatingSupplies": true}), Federation, [5, clans]);
        scene.planet(1).stock.supplies = supplies;

        scene.play();

        let (planet, people) = (PlanetId(1), People::Colonists);
        assert_eq!(scene.planet(1).stock, left);
        scene.assert_told(
            Federation,
            Report::ClimateDeaths { planet, people, clans: clans - left.clans },
        );
        scene.assert_told(
            Federation,
            Report::SuppliesEaten { planet, supplies: supplies - left.supplies },
        );
    }
}

#[test]
fn four_races_keep_sixty_clans_on_any_desert() {
    for race in Race::ALL.into_iter().filter(|race| *race != Crystal) {
        let mut scene = colony(Phost, json!({}), race, [100, 62]);

        scene.play();

        let is_hardy = [Fascist, Robot, Rebel, Colonial].contains(&race);
        assert_eq!(scene.planet(1).stock.clans, if is_hardy { 60 } else { 56 });
    }
}

#[test]
fn the_cyborg_assimilate_after_growth_but_never_the_amorphous() {
    for (race, left) in [(NativeRace::Humanoid, [210, 935]), (NativeRace::Amorphous, [100, 1040])] {
        let mut scene = colony(Phost, json!({}), Cyborg, [50, 100]);
        scene.planet(1).natives = natives(race, 1000);

        scene.play();

        assert_eq!([scene.planet(1).stock.clans, scene.planet(1).natives.clans], left);
    }
}

#[test]
fn unhappy_people_refuse_their_tax_unless_they_are_hissed_over_the_line() {
    for (hissers, tax) in [(0, 0), (1, 10)] {
        let mut scene = colony(Phost, json!({}), Federation, [50, 100]);
        let planet = scene.planet(1);
        (planet.colonist_tax, planet.colonist_happiness) =
            (TaxRate::clamped(10), Happiness::clamped(25));
        for id in 1..=hissers {
            scene.add_ship(id, Lizard, LIZARD_CRUISER).armed(1, BLASTER).on(Mission::Hiss);
        }

        scene.play();

        let refusal = Report::TaxRefused { planet: PlanetId(1), people: People::Colonists };
        assert_eq!(
            (scene.planet(1).colonist_tax.get(), scene.reports(Federation).contains(&refusal)),
            (tax, tax == 0)
        );
    }
}

#[test]
fn only_phost_limits_the_ships_that_hiss_at_one_planet() {
    for (dialect, happiness) in [(Phost, 10), (Thost, 15)] {
        let mut scene = colony(dialect, json!({"MaxShipsHissing": 2}), Lizard, [50, 100]);
        scene.planet(1).colonist_happiness = Happiness::clamped(0);
        for id in 1..=4 {
            scene.add_ship(id, Lizard, LIZARD_CRUISER).armed(1, BLASTER).on(Mission::Hiss);
        }
        scene.ship(1).fuelled(0);

        scene.run(happiness::hiss);

        assert_eq!(scene.planet(1).colonist_happiness.get(), happiness);
    }
}

#[test]
fn host_cuts_a_lizards_tax_to_seventy_five() {
    for (dialect, race, tax) in [(Thost, Lizard, 75), (Thost, Bird, 100), (Phost, Lizard, 100)] {
        let mut scene = colony(dialect, json!({}), race, [50, 100]);
        scene.planet(1).colonist_tax = TaxRate::MAX;

        scene.run(happiness::change);

        assert_eq!(scene.planet(1).colonist_tax.get(), tax);
    }
}

#[test]
fn riots_wreck_industry_and_civil_war_kills() {
    for (dialect, moods, industry, people) in [
        (Phost, [39, 39], [40, 40], [1000, 2000]),
        (Phost, [19, 50], [40, 40], [958, 1983]),
        (Thost, [39, 50], [40, 42], [1000, 2000]),
        (Thost, [0, 0], [35, 39], [1000, 2000]),
        (Thost, [-1, 50], [30, 34], [600, 1300]),
        (Nu, [-1, -1], [15, 23], [320, 810]),
    ] {
        let mut scene = colony(dialect, json!({}), Federation, [50, 1000]);
        let planet = scene.planet(1);
        (planet.natives, planet.structures) =
            (natives(NativeRace::Humanoid, 2000), structures(50, 50, 50));
        [planet.colonist_happiness, planet.natives.happiness] = moods.map(Happiness::clamped);

        scene.run(losses::suffer);

        let planet = scene.planet(1);
        assert_eq!(planet.structures, structures(industry[0], industry[1], 50));
        assert_eq!([planet.stock.clans, planet.natives.clans], people);
    }
}

#[test]
fn on_an_unowned_planet_structures_decay_and_natives_calm_down_but_do_not_multiply() {
    let mut scene = scene_with(json!({"StructureDecayOnUnowned": 3}));
    let planet = scene.add_planet(1, None, HERE);
    (planet.natives, planet.structures) =
        (natives(NativeRace::Humanoid, 2500), structures(10, 2, 0));
    planet.natives.happiness = Happiness::clamped(80);

    scene.play();

    let Planet { structures: left, natives, .. } = *scene.planet(1);
    assert_eq!((left, natives.clans, natives.happiness.get()), (structures(7, 0, 0), 2500, 86));
}

#[test]
fn nu_rounds_the_structure_limits_down() {
    for (dialect, factories) in [(Phost, 102), (Thost, 102), (Nu, 101)] {
        let mut scene = colony(dialect, json!({}), Federation, [50, 103]);
        scene.planet(1).structures.factories = 102;

        scene.run(losses::suffer);

        assert_eq!(scene.planet(1).structures.factories, factories);
    }
}

#[test]
fn a_terraformer_moves_the_climate_toward_its_goal_and_never_past_it() {
    for (dialect, hull, from, to) in [
        (Phost, BOHEMIAN, 40, 45),
        (Phost, BOHEMIAN, 48, 50),
        (Phost, BOHEMIAN, 60, 60),
        (Phost, EROS, 52, 50),
        (Phost, EROS, 40, 40),
        (Phost, ONYX, 98, 100),
        (Thost, ONYX, 40, 41),
    ] {
        let mut scene = colony(dialect, json!({"TerraformRate": 5}), Lizard, [from, 100]);
        scene.add_ship(1, Federation, hull);

        scene.run(terraforming::terraform);

        assert_eq!(scene.planet(1).temperature.get(), to);
    }
}

#[test]
fn no_colony_stays_above_a_quarter_of_a_million_clans() {
    let options = json!({"ClimateLimitsPopulation": false});
    let mut scene = colony(Phost, options, Federation, [0, 400_000]);

    scene.play();

    assert_eq!(scene.planet(1).stock.clans, 250_000);
}

#[test]
fn host_ignores_the_production_rate_and_may_treat_crystals_as_anybody() {
    for (dialect, supplies) in [(Phost, 30), (Thost, 10)] {
        let options = json!({"ProductionRate": 300, "CrystalsPreferDeserts": false});
        let mut scene = colony(dialect, options, Crystal, [50, 1000]);
        scene.planet(1).structures.factories = 10;

        scene.play();

        assert_eq!(scene.planet(1).stock, goods!(clans: 1050, supplies: supplies));
    }
}
