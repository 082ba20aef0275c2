//! Real files, and a small game whose first seat plays with a classic client.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use orrery_classic::bytes::{Word, word};
use orrery_classic::numbering::Numbering;
use orrery_classic::result::{self, Holdings};
use orrery_classic::turn::{self, Accepted, Command, Refusal, TurnFile, commands_between};
use orrery_classic::{Files, Timestamp, zip};
use orrery_planets::Planets;
use orrery_planets::goods::Goods;
use orrery_planets::ids::{BeamId, EngineId, HullId, ShipId, TorpedoId};
use orrery_planets::model::{Design, FriendlyCode, Planet, Ship, World};
use orrery_planets::orders::{self, Orders};
use orrery_planets::space::Point;
use orrery_planets::view::View;
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{Seat, read_json};
use proptest::prelude::{ProptestConfig, Strategy};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

pub(crate) const STAMP: Timestamp = Timestamp(*b"01-02-202720:00:00");
pub(crate) const ME: Seat = Seat(1);
/// Far from every planet.
pub(crate) const OPEN_SPACE: Point = Point::new(500, 500);

/// `../shared/fixtures`, which is no part of the project.
fn fixtures() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/fixtures");
    if !folder.is_dir() {
        eprintln!("skipped: there is no ../shared/fixtures");
        return None;
    }
    Some(folder)
}

pub(crate) fn fixture(path: &str) -> Option<Vec<u8>> {
    Some(fs::read(fixtures()?.join(path)).unwrap())
}

pub(crate) fn fixture_folder(name: &str) -> Option<Files> {
    let entries = fs::read_dir(fixtures()?.join(name)).unwrap().map(Result::unwrap);
    let file = |it: DirEntry| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap());
    Some(entries.map(file).collect())
}

/// With `PROPTEST_CASES` and `PROPTEST_RNG_SEED`, these properties are a longer search.
pub(crate) fn for_all<T: std::fmt::Debug>(values: impl Strategy<Value = T>, property: impl Fn(T)) {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let outcome = TestRunner::new(config).run(&values, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap();
}

pub(crate) fn game(settings: &Value, seats: u8, seed: u64) -> TestGame<Planets> {
    TestGame::new(&read_json(settings).unwrap(), seats, seed)
}

pub(crate) fn turn_file(seat: Seat, commands: Vec<Command>) -> Vec<u8> {
    TurnFile { player: seat.0.into(), timestamp: STAMP, commands }.write()
}

/// Three seats at turn 1, with no ships. Seat 1 is the Federation, and its homeworld is rich.
pub(crate) struct Table {
    pub(crate) game: TestGame<Planets>,
    /// The orders that were sent before the turn file.
    pub(crate) earlier: Orders,
}

impl Table {
    pub(crate) fn new() -> Self {
        let settings = json!({"planets": 12, "races": [1, 7, 3], "standard_ships": false});
        let mut table = Self { game: game(&settings, 3, 1), earlier: Orders::default() };
        table.home().stock = Goods::from_fn(|_| 5000);
        table
    }

    pub(crate) fn home(&mut self) -> &mut Planet {
        self.game.world.planets.values_mut().find(|planet| planet.is_owned_by(ME)).unwrap()
    }

    /// Adds a Nebula with 100 fuel, 100 mc, 50 of the rest and 10 torpedoes. It holds 350 kt.
    pub(crate) fn launch(&mut self, at: Point) -> &mut Ship {
        let TestGame { setup, world, .. } = &mut self.game;
        let id = ShipId(world.ships.len() as u32 + 1);
        let design = Design::unarmed(HullId(5), EngineId(9))
            .with_beams(4, BeamId(1))
            .with_launchers(4, TorpedoId(1));
        let ship = Ship::new(id, ME, design, at, FriendlyCode::new(b"abc"), &setup.ship_list);
        let cargo = Goods { neutronium: 100, megacredits: 100, ..Goods::from_fn(|_| 50) };
        world.ships.get_or_insert_with(id, || Ship { cargo, torpedoes: 10, ..ship })
    }

    pub(crate) fn launch_at_home(&mut self) -> &mut Ship {
        let at = self.home().position;
        self.launch(at)
    }

    pub(crate) fn view(&self) -> View {
        self.game.view(ME)
    }

    pub(crate) fn download(&self) -> Files {
        zip::unpack(&result::bundle(&self.game.setup, &self.view(), "Test", STAMP).unwrap())
            .unwrap()
    }

    /// The turn of a player who edits the records so.
    pub(crate) fn file(&self, edit: impl FnOnce(&mut Holdings)) -> Vec<u8> {
        let setup = &self.game.setup;
        let before = Holdings::of(setup, &self.view(), &Numbering::of(setup));
        let mut after = before.clone();
        edit(&mut after);
        turn_file(ME, commands_between(&before, &after))
    }

    pub(crate) fn upload(&self, file: &[u8]) -> Result<Accepted, Refusal> {
        let setup = &self.game.setup;
        turn::orders(setup, &self.view(), &Numbering::of(setup), STAMP, file, &self.earlier)
    }

    pub(crate) fn edit(&self, edit: impl FnOnce(&mut Holdings)) -> Accepted {
        self.upload(&self.file(edit)).unwrap()
    }

    /// Why a turn with this edit is refused.
    pub(crate) fn offences(&self, edit: impl FnOnce(&mut Holdings)) -> Vec<String> {
        match self.upload(&self.file(edit)) {
            Err(Refusal::Illegal(offences)) => offences,
            other => panic!("the turn is not illegal: {other:?}"),
        }
    }

    pub(crate) fn write(&self, messages: &[(Word, &str)]) -> Accepted {
        let message =
            |&(to, text): &(_, &str)| Command::Message { from: word(ME.0), to, text: text.into() };
        self.upload(&turn_file(ME, messages.iter().map(message).collect())).unwrap()
    }

    /// The world once the orders are given, and before the turn runs.
    pub(crate) fn after(&self, orders: &Orders) -> World {
        let mut world = self.game.world.clone();
        orders::apply(&self.game.setup, &mut world, ME, orders).unwrap();
        world
    }
}
