//! The land of a new game.

use itertools::Itertools;
use orrery_empire::map::Spot;
use orrery_empire::model::World;
use orrery_empire::tables::SectorType;
use orrery_empire::{Empire, Settings};
use orrery_ruleset::testing::{TestGame, json};
use orrery_ruleset::{BySeat, Ruleset, Seat, Secret};

/// The land that hangs together with a sector.
fn land_mass(world: &World, start: Spot) -> Vec<Spot> {
    let mut mass = vec![start];
    for next in 0.. {
        let Some(&spot) = mass.get(next) else { break };
        let found = world.grid().neighbors(spot).into_iter();
        mass.extend(
            found.filter(|it| world.sectors[*it].is_land() && !mass.contains(it)).collect_vec(),
        );
    }
    mass
}

#[test]
fn every_nation_gets_the_same_continent_resources_with_ocean_around_them() {
    for seats in [2, 3, 8, 16] {
        let TestGame { setup, world, .. } =
            TestGame::<Empire>::new(&Settings::default(), seats, seats.into());
        let continents =
            world.nations.values().map(|it| land_mass(&world, it.origin)).collect_vec();

        let riches = |mass: &Vec<Spot>| {
            mass.iter().map(|&it| json(&world.sectors[it].resources)).sorted().collect_vec()
        };
        assert!(continents.iter().map(riches).all_equal());
        let mountains = world.sectors.values().filter(|it| it.kind == SectorType::Mountain).count();
        assert_eq!((continents[0].len(), mountains), (30, seats.into()));
        for (one, other) in continents.iter().tuple_combinations() {
            assert!(
                one.iter().cartesian_product(other).all(|(&a, &b)| world.grid().distance(a, b) > 2)
            );
        }
        let seats = i64::from(seats);
        assert!(setup.land % seats == 0 && (38..=54).contains(&(setup.land / seats)));
    }
}

#[test]
fn a_nation_starts_in_two_sanctuaries_and_knows_its_continent_alone() {
    let view = TestGame::<Empire>::new(&Settings::default(), 4, 1).view(Seat(3));

    assert_eq!(
        json(&view.sectors.iter().map(|it| (it.at, it.kind)).collect_vec()),
        r#"[[[0,0],"sanctuary"],[[2,0],"sanctuary"]]"#
    );
    let land = view.sightings.iter().filter(|it| it.kind != SectorType::Sea).collect_vec();
    assert_eq!(land.len(), 28);
    assert!(land.iter().all(|it| it.resources.is_some()));
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn the_tightest_settings_that_pass_the_check_find_room() {
    let mut rolls = Secret::from_seed(1).layout_dice().rolls();
    for seed in 0..150 {
        let mut up_to = |least, most| {
            let scale = rolls.between(least, most);
            [least, scale, rolls.between(least, scale)][rolls.index(3)]
        };
        let (seats, island_max) = (up_to(2, 16) as u8, up_to(1, 100));
        let shape = Settings {
            continent_size: up_to(2, 300),
            islands: up_to(0, 10),
            island_min: island_max + 1 - up_to(1, island_max),
            island_max,
            spike_pct: 100 - up_to(0, 100),
            mountain_pct: up_to(0, 50),
            ..Settings::default()
        };
        let mut choices =
            (50..=1000).map(|area_per_nation| Settings { area_per_nation, ..shape.clone() });

        if let Some(settings) = choices.find(|it| Empire::check_settings(it, seats).is_ok()) {
            let entrants = BySeat::from_fn(seats, |_| Default::default());
            let created = Empire::create(&settings, &entrants, &Secret::from_seed(seed));
            assert!(created.is_ok(), "{seats} seats and {settings:?}");
        }
    }
}
