//! A thousand ships of thirty seats at one point, doing whatever makes each meet all the others.

use orrery_planets::goods::Goods;
use orrery_planets::ids::{BeamId, EngineId, HullId, ShipId, TorpedoId};
use orrery_planets::model::{Design, FriendlyCode, Mission, Ship};
use orrery_planets::race::Race;
use orrery_planets::settings::Wish;
use orrery_planets::space::Point;
use orrery_planets::units::Warp;
use orrery_ruleset::{BySeat, Entrant, Seat};
use serde_json::{Value, json};

use crate::rounds::Game;

const SEATS: u8 = 30;
const SHIPS: u32 = 1000;

pub(crate) fn all() -> Vec<(&'static str, Game)> {
    let harmless = json!({"ShieldDamageScaling": 0, "HullDamageScaling": 0, "CrewKillScaling": 0, "AllowAlternativeCombat": true});
    let endless = json!({
        "AllowAlternativeCombat": true, "ShieldDamageScaling": 1, "HullDamageScaling": 1, "CrewKillScaling": 0,
        "ShipMovementSpeed": 1, "MaxFightersLaunched": 50, "BayRechargeRate": 16384, "BayLaunchInterval": 1,
        "FighterKillOdds": 1, "BeamHitOdds": 0, "FighterMovementSpeed": 1, "StrikesPerFighter": 100,
    });
    let far_sighted = json!({"SensorRange": 32767, "ScanRange": 32767});
    let soft_mines =
        json!({"MineHitDamageFor100KT": 1, "AllowMinesDestroyMines": false, "MineHitOdds": 1});
    let kill = |ship: &mut Ship| ship.mission = Mission::Kill;
    let code = |code: &'static [u8; 3]| move |ship: &mut Ship| ship.code = FriendlyCode::new(code);
    let next = |ship: &Ship| Some(ShipId(ship.id.0 % SHIPS + 1));
    vec![
        ("battleships", brawl(Race::Lizard, 53, json!({}), kill)),
        ("carriers", brawl(Race::Lizard, 70, json!({}), kill)),
        ("stalemates", brawl(Race::Lizard, 53, harmless, kill)),
        ("endless battles", brawl(Race::Lizard, 70, endless, kill)),
        ("robbers", brawl(Race::Privateer, 46, json!({}), |ship| ship.mission = Mission::Rob)),
        ("sharing money", brawl(Race::Lizard, 17, json!({}), code(b"btm"))),
        (
            "glory devices",
            brawl(Race::Fascist, 39, json!({"MineHitDamageFor100KT": 1}), code(b"pop")),
        ),
        (
            "sensor sweeps",
            brawl(Race::Robot, 84, far_sighted, |ship| ship.mission = Mission::SensorSweep),
        ),
        (
            "a ring of tows",
            brawl(Race::Lizard, 17, json!({}), |ship| {
                (ship.mission, ship.arguments.target) = (Mission::Tow, next(ship));
            }),
        ),
        (
            "a ring of intercepts",
            brawl(Race::Lizard, 17, json!({"AllowWraparoundMap": true}), |ship| {
                (ship.mission, ship.arguments.target) = (Mission::Intercept, next(ship));
            }),
        ),
        (
            "laying and crossing mines",
            brawl(Race::Robot, 46, soft_mines, |ship| {
                (ship.mission, ship.warp) = (Mission::LayMines, Warp::MAX);
                ship.waypoints = vec![Point::new(ship.position.x + 162, ship.position.y)];
            }),
        ),
    ]
}

fn brawl(race: Race, hull: u16, mut options: Value, command: impl Fn(&mut Ship)) -> Game {
    options["NumShips"] = json!(SHIPS);
    let settings = serde_json::from_value(
        json!({"planets": 500, "options": options, "standard_ships": false}),
    )
    .unwrap();
    let entrants =
        BySeat::from_fn(SEATS, |_| Entrant { wish: Wish { race: Some(race) }, team: None });
    let mut game = Game::with_entrants(&settings, &entrants, 1);
    let list = &game.setup.ship_list;
    let hull = &list[HullId(hull)];
    let design = Design::unarmed(hull.id, EngineId(9))
        .with_beams(hull.max_beams, BeamId(10))
        .with_launchers(hull.max_launchers, TorpedoId(10));
    let mut rolls = game.turn_dice().rolls();
    for id in 1..=SHIPS {
        let (owner, code) =
            (Seat((id % u32::from(SEATS)) as u8 + 1), FriendlyCode::random(&mut rolls));
        let mut ship = Ship::new(ShipId(id), owner, design, Point::new(2001, 2001), code, list);
        ship.take(
            Goods {
                neutronium: hull.fuel / 2,
                duranium: hull.cargo / 4,
                megacredits: 5000,
                ..Goods::NONE
            },
            list,
        );
        *if hull.bays > 0 { &mut ship.fighters } else { &mut ship.torpedoes } =
            if design.launchers + hull.bays > 0 { hull.cargo / 2 } else { 0 };
        command(&mut ship);
        game.world.ships.insert(ship.id, ship);
    }
    game
}
