//! Orders become turn files, and turn files orders, and either way it comes to the same.

use orrery_classic::bytes::{Word, word, write};
use orrery_classic::host::Game;
use orrery_classic::numbering::Numbering;
use orrery_classic::records::{BaseRecord, PlanetRecord, ShipRecord, Transporter, minerals};
use orrery_classic::result::{self, Holdings, ResultFile};
use orrery_classic::turn::{self, Command, TurnFile, commands_between};
use orrery_classic::{Caveats, Files, util, zip};
use orrery_planets::goods::Goods;
use orrery_planets::model::{Shipyard, World};
use orrery_planets::orders::{self, Orders};
use orrery_planets::setup::Setup;
use orrery_planets::view::View;
use orrery_ruleset::{Seat, read_json};
use serde_json::json;

use crate::support::{STAMP, fixture, fixture_folder, game, turn_file};

/// The seat's records as a client has them once its player has done what `orders` say.
fn edited(setup: &Setup, view: &View, orders: &Orders) -> Holdings {
    let (before, numbering) = (view.own_world(setup), Numbering::of(setup));
    let mut world: World = before.clone();
    orders::apply(setup, &mut world, view.seat, orders).unwrap();
    let transporter = |goods: Goods, target: Option<u32>| Transporter {
        minerals: minerals(goods).map(word),
        clans: word(goods.clans),
        supplies: word(goods.supplies),
        target: target.filter(|_| !goods.is_empty()).map_or(0, word),
    };
    let ships = world.ships.values().map(|ship| {
        let (below, this_turn) = (setup.planet_at(ship.position), &ship.this_turn);
        ShipRecord {
            unload: transporter(this_turn.dropping, below.map(|id| id.0)),
            transfer: transporter(this_turn.sending, this_turn.sending_to.map(|id| id.0)),
            ..ShipRecord::of(ship, setup, &numbering)
        }
    });
    let had_base = |id| before.planets[&id].base.is_some();
    let planets = world.planets.values().map(|planet| PlanetRecord {
        builds_base: (planet.base.is_some() && !had_base(planet.id)).into(),
        ..PlanetRecord::of(planet)
    });
    let bases = world.planets.values().filter(|planet| had_base(planet.id)).map(|planet| {
        let (yard_action, yard_ship) = match planet.base.as_ref().unwrap().shipyard {
            None => (0, 0),
            Some(Shipyard::Fix(id)) => (1, word(id.0)),
            Some(Shipyard::Recycle(id)) => (2, word(id.0)),
        };
        BaseRecord { yard_action, yard_ship, ..BaseRecord::of(planet, &numbering).unwrap() }
    });
    Holdings { ships: ships.collect(), planets: planets.collect(), bases: bases.collect() }
}

#[test]
fn the_orders_of_bots_survive_a_turn_file_and_their_results_can_be_read() {
    let mut commands_sent = 0;
    for (seed, dialect) in (1..).zip(["phost", "thost"]) {
        let settings = json!({"planets": 24, "dialect": dialect, "cash": 20_000});
        game(&settings, 3, seed).play_bots(25, |step| {
            let (setup, numbering) = (&step.before.setup, Numbering::of(&step.before.setup));
            for (seat, orders) in step.orders.iter() {
                let mut view = step.before.view(seat);
                // What the governors would have done is in the orders.
                view.planets.iter_mut().for_each(|planet| planet.goals = None);
                view.ships.iter_mut().for_each(|ship| ship.route = None);
                let (before, after) =
                    (Holdings::of(setup, &view, &numbering), edited(setup, &view, orders));
                let commands = commands_between(&before, &after);
                commands_sent += commands.len();
                let file = turn_file(seat, commands);

                let accepted =
                    turn::orders(setup, &view, &numbering, STAMP, &file, &Orders::default())
                        .unwrap();

                assert_eq!(accepted.warnings, [""; 0]);
                assert_eq!(edited(setup, &view, &accepted.orders), after, "turn {}", view.turn);
                if view.turn.0 % 8 == 0 {
                    let files =
                        zip::unpack(&result::bundle(setup, &view, "", STAMP).unwrap()).unwrap();
                    let result =
                        ResultFile::read("", &files[&format!("player{seat}.rst")]).unwrap();
                    assert_eq!(
                        (result.ships, result.battles.len()),
                        (before.ships, view.battles.len())
                    );
                    util::read("", &files[&format!("util{seat}.dat")]).unwrap();
                }
            }
        });
    }
    assert!(commands_sent > 1000, "{commands_sent}");
}

/// Player 7's game as far as a result of PHost shows it, in a directory that is otherwise empty.
fn game_of(result: &ResultFile, mut files: Files) -> Game {
    fn table<T: Default + Copy>(slots: Word, records: &[T], id: fn(&T) -> Word) -> Vec<T> {
        let slot = |slot| records.iter().find(|it| id(it) == slot).copied().unwrap_or_default();
        (1..=slots).map(slot).collect()
    }
    let tables = [
        ("ship.hst", write(&(0_u16, table(999, &result.ships, |it| it.id)))),
        ("pdata.hst", write(&(0_u16, table(500, &result.planets, |it| it.id)))),
        ("bdata.hst", write(&(0_u16, table(500, &result.bases, |it| it.id)))),
        ("nextturn.hst", write(&(result.timestamp, result.turn))),
        ("gen.hst", vec![1; 288]),
        ("mines.hst", vec![0; 6000]),
    ];
    files.extend(tables.map(|(name, file)| (name.to_owned(), file)));
    Game::read(files, &mut Caveats::default()).unwrap()
}

#[test]
fn a_real_turn_of_a_real_game_leaves_the_records_as_pcc2_had_them() {
    let Some(files) = fixture_folder("mid-game-result") else { return };
    let result = ResultFile::read("", &files["player7.rst"]).unwrap();
    let file = fixture("turns/mid-game/player7.trn").unwrap();
    let Game { setup, world, rules, .. } = game_of(&result, files);
    let mut view = View::new(&setup, &world, Seat(7));
    let sighting =
        json!({"id": 9, "owner": 11, "x": 2322, "y": 2500, "hull": 15, "mass": 99, "warp": 0});
    view.ships.push(read_json(&sighting).unwrap());
    view.ships.sort_by_key(|ship| ship.id);

    let accepted =
        turn::orders(&setup, &view, &rules.numbering, result.timestamp, &file, &Orders::default())
            .unwrap();

    let no_beaming = "ship 409: mission is left out: is switched off for you in this game";
    assert_eq!(accepted.warnings, [no_beaming]);
    let gift = accepted.orders.ships.iter().find_map(|it| Some((it.id.0, it.give_to?)));
    assert_eq!(gift, Some((303, Seat(11))));
    let before = Holdings::of(&setup, &view, &Numbering::of(&setup));
    let mut said = TurnFile::read(&file).unwrap().commands;
    said.retain(|command| matches!(command, Command::Set { .. }));
    assert_eq!(commands_between(&before, &edited(&setup, &view, &accepted.orders)), said);
}
