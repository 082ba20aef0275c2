//! Whatever bots order in whole games, a classic client can say, and it comes to the same.

use orrery_classic::bytes::word;
use orrery_classic::numbering::Numbering;
use orrery_classic::records::{BaseRecord, PlanetRecord, ShipRecord, Transporter, minerals};
use orrery_classic::result::{self, Holdings, ResultFile};
use orrery_classic::turn::{self, commands_between};
use orrery_classic::{util, zip};
use orrery_planets::goods::Goods;
use orrery_planets::model::{Shipyard, World};
use orrery_planets::orders::{self, Orders};
use orrery_planets::setup::Setup;
use orrery_planets::view::View;
use serde_json::json;

use crate::support::{STAMP, game, turn_file};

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
