//! What a bot does and never does, in small games.

use orrery_planets::Planets;
use orrery_planets::dialect::Dialect;
use orrery_planets::goods::Goods;
use orrery_planets::ids::{BeamId, EngineId, HullId, MinefieldId, PlanetId, TorpedoId};
use orrery_planets::model::{Design, MineKind, Minefield, Offer, Starbase};
use orrery_planets::orders::Orders;
use orrery_planets::report::Report;
use orrery_planets::settings::Settings;
use orrery_planets::ship_list::ShipList;
use orrery_planets::units::TechLevel;
use orrery_ruleset::testing::Trial;
use orrery_ruleset::{BySeat, Entrant, Play, Rolls, Seat, Secret, Team};
use serde_json::json;

use crate::table::{Game, PLAYER, Table, planets_of, settings};

const ENEMY: Seat = Seat(2);

/// The bot has a Dark Wing, and the enemy a colony nearby that the bot has just seen.
fn standoff() -> (Table, PlanetId) {
    let mut table = Table::new();
    let colony = table.add_colony(2);
    table.planet(colony).owner = Some(ENEMY);
    let at = table.planet(colony).position;
    table.freighter().position = at;
    table.skip(1);
    // With nothing at home, no more ships are built.
    (table.home().stock, table.home().structures.mines) = (Goods::of_clans(100), 0);

    let design = Design::unarmed(HullId(29), EngineId(9))
        .with_beams(10, BeamId(7))
        .with_launchers(8, TorpedoId(9));
    let warship = table.ships().swap_remove(1);
    (warship.design, warship.crew, warship.torpedoes, warship.cargo.neutronium) =
        (design, 910, 64, 290);
    (table, colony)
}

/// Lets the bot play seat 1, and gives all that it was told.
fn let_the_bot_play(table: &mut Table, turns: u32) -> Vec<Report> {
    let turn = |_| {
        let play = |seat| if seat == PLAYER { Play::Bot } else { Play::Person(Orders::default()) };
        table.game = table.game.after(&table.game.gather(play));
        table.reports().to_vec()
    };
    (0..turns).flat_map(turn).collect()
}

#[test]
fn a_bot_settles_planets_builds_them_up_and_launches_ships() {
    let mut table = Table::new();

    let_the_bot_play(&mut table, 15);

    assert!(planets_of(&table.game, PLAYER).filter(|it| it.structures.factories > 0).count() >= 8);
    assert!(table.ships().len() >= 6);
}

#[test]
fn a_bot_conquers_a_planet_that_it_can_beat() {
    let (mut table, colony) = standoff();

    let_the_bot_play(&mut table, 3);

    assert_eq!(table.planet(colony).owner, Some(PLAYER));
}

#[test]
fn a_bot_keeps_away_from_a_fight_that_it_would_lose() {
    let (mut table, colony) = standoff();
    table.planet(colony).stock.clans = 50_000;
    table.planet(colony).base = Some(Box::new(Starbase::default()));
    table.skip(1);
    table.ships()[1].design =
        table.ships()[1].design.with_beams(1, BeamId(4)).with_launchers(1, TorpedoId(1));

    for _ in 0..4 {
        let_the_bot_play(&mut table, 1);
        assert_eq!(table.game.world.battles, 0);
    }
}

#[test]
fn a_bot_sweeps_its_way_through_a_minefield() {
    let (mut table, colony) = standoff();
    let (id, centre) = (MinefieldId(1), table.planet(colony).position);
    let field = Minefield {
        id,
        owner: ENEMY,
        kind: MineKind::Mines,
        centre,
        units: 900,
        code_planet: None,
        codes: [None; 2],
    };
    table.game.world.minefields.insert(id, field);
    let warship = table.ships()[1].id;
    table.play(json!({"ships": [{"id": warship, "mission": "mine_sweep"}]}));

    let reports = let_the_bot_play(&mut table, 5);

    assert!(reports.iter().any(|report| matches!(report, Report::MinesSwept { left: 0, .. })));
    assert_eq!(table.planet(colony).owner, Some(PLAYER));
}

#[test]
fn a_bot_leaves_an_ally_alone_even_without_the_combat_level() {
    let (mut table, colony) = standoff();
    for (from, to) in [(PLAYER, ENEMY), (ENEMY, PLAYER)] {
        table.game.world.alliances.set_offer(from, to, Some(Offer::default()));
    }
    let home = table.home().position;
    table
        .game
        .world
        .ships
        .values_mut()
        .filter(|it| it.owner == ENEMY)
        .for_each(|it| it.position = home);

    for _ in 0..6 {
        let_the_bot_play(&mut table, 1);
        assert_eq!(table.game.world.battles, 0);
    }
    assert_eq!(table.planet(colony).owner, Some(ENEMY));
}

#[test]
fn teammates_never_take_each_others_planets() {
    let entrant = |seat: Seat| Entrant { team: Some(Team(1 + seat.0 / 4)), ..Entrant::default() };
    let crowded = settings(json!({"planets": 24, "races": [4, 8, 10, 1]}));
    let mut game = Game::with_entrants(&crowded, &BySeat::from_fn(4, entrant), 1);

    game.play_bots(40, |step| {
        for (before, after) in
            step.before.world.planets.values().zip(step.after.world.planets.values())
        {
            if let Some((loser, winner)) = before.owner.zip(after.owner) {
                assert!(loser == winner || !step.before.setup.are_teammates(loser, winner));
            }
        }
    });
}

/// The standard list with some of its figures drawn anew, down to 0 and up to the limit.
fn odd_ship_list(rolls: &mut Rolls) -> ShipList {
    let mut list = ShipList::standard().clone();
    let mut vary = |figure: &mut i64, least, most| {
        *figure =
            [*figure, *figure, *figure, least, most, rolls.between(least, most)][rolls.index(6)];
    };
    vary(&mut list.fighter_cost.megacredits, 0, 200);
    for hull in &mut list.hulls {
        vary(&mut hull.cargo, 0, 32_767);
        vary(&mut hull.fuel, 0, 32_767);
        vary(&mut hull.mass, 1, 32_767);
        vary(&mut hull.max_beams, 0, 10);
        vary(&mut hull.cost.megacredits, 0, 500);
    }
    for factor in list.engines.iter_mut().flat_map(|engine| &mut engine.fuel_factors) {
        vary(factor, 0, i32::MAX.into());
    }
    for torpedo in &mut list.torpedoes {
        vary(&mut torpedo.torpedo_cost.megacredits, 0, 32_767);
        torpedo.tech = TechLevel::clamped(11 - torpedo.tech.get());
    }
    for race in &mut list.races {
        race.hulls.truncate(1 + rolls.index(race.hulls.len()));
    }
    list
}

fn assert_odd_games_pass_check(seeds: std::ops::Range<u64>, turns: u32) {
    const SWITCHES: [&str; 8] = [
        "AllowRegisteredFunctions",
        "AllowExtendedMissions",
        "AllowMinefields",
        "AllowBuildFighters",
        "AllowHiss",
        "AllowSuperRefit",
        "AllowRebelGroundAttack",
        "AllowNoFuelMovement",
    ];
    for seed in seeds {
        let rolls = &mut Secret::from_seed(seed).layout_dice().rolls();
        let options: serde_json::Map<_, _> =
            SWITCHES.iter().map(|name| (name.to_string(), rolls.chance(60).into())).collect();
        let dialect = Dialect::ALL[seed as usize % 3];
        let chosen = json!({"dialect": dialect, "planets": 55, "wraparound": rolls.chance(50), "cash": 20_000, "options": options});
        let odd = Settings {
            ship_list: (seed % 2 == 0).then(|| odd_ship_list(rolls)),
            ..settings(chosen)
        };
        Trial::<Planets>::new(odd, 11, seed..seed + 1, turns)
            .assert_bots_and_governors_pass_check();
    }
}

#[test]
fn bots_pass_the_check_under_odd_options_and_ship_lists() {
    assert_odd_games_pass_check(0..3, 15);
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn bots_pass_the_check_in_many_long_odd_games() {
    assert_odd_games_pass_check(3..27, 60);
}
