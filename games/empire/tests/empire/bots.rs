//! How well bots play, and that they play under any settings.

use orrery_empire::model::Stance;
use orrery_empire::report::Event;
use orrery_empire::tables::Item;
use orrery_empire::{Empire, Rate, Settings};
use orrery_ruleset::testing::{TestGame, Trial};
use orrery_ruleset::{BySeat, Entrant, Seat, Team};

use crate::properties::within_bounds;

/// What a game among bots came to.
#[derive(Debug)]
struct Record {
    /// The percentage of all land that has an owner at the end.
    settled: i64,
    /// Of each million people who sat down to eat, those who starved.
    starved: i64,
    battles: u32,
}

fn play(seats: u8, seed: u64, turns: u32) -> Record {
    let mut game = TestGame::<Empire>::new(&Settings::default(), seats, seed);
    let (mut eaters, mut dead, mut battles) = (0, 0, 0);
    game.play_bots(turns, |step| {
        let world = &step.after.world;
        battles += world.battles;
        eaters +=
            world.sectors.values().map(|it| it.items[Item::Civ] + it.items[Item::Mil]).sum::<i64>();
        for event in world.nations.values().flat_map(|nation| &nation.journal.events) {
            if let Event::Starvation { dead: count, .. } = event {
                dead += count;
            }
        }
    });
    let owned = game.world.sectors.values().filter(|sector| sector.owner.is_some()).count() as i64;
    Record { settled: 100 * owned / game.setup.land, starved: 1_000_000 * dead / eaters, battles }
}

#[test]
fn bots_settle_feed_their_people_and_fight() {
    let record = play(3, 1, 35);

    assert!(record.settled >= 85 && record.starved < 2000 && record.battles >= 10, "{record:?}");
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn eight_bots_do_so_in_every_full_game() {
    for seed in 0..20 {
        let record = play(8, seed, 60);

        println!("seed {seed}: {record:?}");
        assert!(
            record.settled >= 90 && record.starved < 2000 && record.battles >= 100,
            "{record:?}"
        );
    }
}

#[test]
fn bots_of_one_team_never_fight() {
    let mut trial = Trial::<Empire>::new(Settings::default(), 3, 0..1, 30);
    trial.entrants = BySeat::from_fn(3, |seat| Entrant {
        team: (seat.0 < 3).then_some(Team(1)),
        ..Entrant::default()
    });

    trial.assert_always(|step| {
        let stances = [(1, 2), (2, 1)]
            .map(|(one, other)| step.after.world.nations[Seat(one)].stances[Seat(other)]);
        (stances == [Stance::Allied; 2]).then_some(()).ok_or(format!("{stances:?}"))
    });
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn bots_play_lawfully_under_extreme_settings() {
    let (default, none, most) = (Settings::default, Rate([0, 1]), Rate([100_000, 10_000]));
    for settings in [
        Settings { etu: 1, max_btu: 10, start_money: 0, ..default() },
        Settings {
            etu: 127,
            obrate: most,
            civtaxrate: most,
            bankint: most,
            max_btu: 10_000,
            ..default()
        },
        Settings {
            eatrate: most,
            babyeat: most,
            milpayrate: most,
            bad_weather_pct: 100,
            ..default()
        },
        Settings { eatrate: none, btu_rate: none, fgrate: none, ..default() },
        Settings {
            continent_size: 2,
            islands: 0,
            area_per_nation: 50,
            fire_rounds: 1,
            ..default()
        },
        Settings {
            continent_size: 300,
            islands: 4,
            area_per_nation: 700,
            mountain_pct: 50,
            ..default()
        },
    ] {
        let trial = Trial::<Empire>::new(settings, 3, 0..1, 40);

        trial.assert_bots_and_governors_pass_check();
        trial.assert_always(|step| within_bounds(&step.after.world));
    }
}
