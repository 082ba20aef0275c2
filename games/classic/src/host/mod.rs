//! A PHost game directory: read as a game, played for a turn, and written back.

mod add_ons;
mod auxdata;
mod checker;
mod files;
mod logs;
mod planets;
mod remote;
mod requests;
mod run;
mod ships;
mod store;
mod world;
mod wormholes;

use itertools::Itertools;
use orrery_planets::look_around;
use orrery_planets::model::World;
use orrery_planets::setup::Setup;
use orrery_ruleset::{Seat, Secret, Turn};

pub use self::files::{HostFiles, Stamp, TURN_FILE};
pub use self::run::{Changes, Memory, Verdict, turn_name};
use self::wormholes::WormholeFile;
use crate::limits::PLAYERS;
use crate::numbering::Numbering;
use crate::result::Password;
use crate::specs::{self, LIST_FILES, STANDARD_STANDS_IN, map};
use crate::{Caveats, FileError, Files, PCONFIG, Rules};

/// The one file that Orrery adds to a directory.
pub const STATE_FILE: &str = "orrery.hst";

/// A directory's game between two turns. Its 11 seats are the players of the same numbers.
#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    pub setup: Setup,
    /// At turn 0 if no host has run yet.
    pub world: World,
    stored: HostFiles,
    wormholes: WormholeFile,
    /// All that it was read from.
    files: Files,
}

impl Game {
    /// Checks the host data, and names all that Orrery will not play as PHost would.
    pub fn read(files: Files, caveats: &mut Caveats) -> Result<Self, FileError> {
        let stored = HostFiles::read(&files)?;
        let rules = Rules::read(&files, caveats)?;
        let setup = world::setup(&stored, &rules, map::read(&files)?, caveats)?;
        let mut world = world::world(&stored, &rules, &setup, caveats)?;
        if !files.contains_key(map::NAMES) {
            caveats.add(map::NAMES, "is missing, so planets are called by their numbers");
        }
        let wormholes = WormholeFile::read(&files)?;
        world.wormholes = wormholes.open_wormholes();
        let mut game = Self { rules, setup, world, stored, wormholes, files };
        game.mention_borrowed_ships(caveats);
        add_ons::mention_programs(&game.files, caveats)?;
        game.look_around();
        Ok(game)
    }

    /// The game for a server to take over, with the further caveats of leaving its directory.
    pub fn import(mut files: Files, caveats: &mut Caveats) -> Result<Self, FileError> {
        // A map that lay in PHost's root directory has left its positions in the game's.
        if let Some(places) = files.get(store::PLANET_PLACES).cloned() {
            files.entry(map::PLACES.into()).or_insert(places);
        }
        let mut game = Self::read(files, caveats)?;
        for name in missing_rules(&game.files) {
            caveats.add(name, STANDARD_STANDS_IN);
        }
        add_ons::mention_data(&game.files, caveats);
        game.world.turn = game.world.turn.max(Turn::FIRST);
        game.return_borrowed_ships(&game.borrowed_ships());
        game.world.players.iter_mut().for_each(|(_, player)| player.intel = Default::default());
        game.look_around();

        let left = game.setup.seats.seats().filter(|seat| !game.is_out(*seat)).collect_vec();
        if left.is_empty() {
            return Err(FileError::new(files::PLANET_FILE, "no player owns anything"));
        }
        for seat in left.iter().filter(|seat| !game.is_active(**seat)) {
            let sentence =
                "a bot plays what is left of these inactive players, unless someone joins";
            caveats.add_to(files::PLAYER_FILE, sentence, seat);
        }
        let are_allies =
            |(one, other): (&Seat, &Seat)| game.world.alliances.are_allies(*one, *other);
        if left.len() < game.setup.seats.count().into()
            && left.iter().tuple_combinations().all(are_allies)
        {
            let sentence =
                "all who are left are allies, so the next turn ends the game unless they part";
            caveats.add(files::AUXDATA_FILE, sentence);
        }
        Ok(game)
    }

    /// Whether the player gets results and may send turns.
    pub fn is_active(&self, seat: Seat) -> bool {
        self.stored.players.is_active(seat)
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.world.players[seat].score.is_out()
    }

    /// Of the results that are out, unless the game is new.
    pub fn stamp(&self) -> Option<Stamp> {
        self.stored.stamp
    }

    /// The host files of the world as it is now, with those that are derived from them.
    pub fn write(&mut self) -> Files {
        let Self { stored, setup, world, rules, wormholes, files } = self;
        stored.store(setup, world, &rules.numbering);
        written(stored, wormholes, setup, world, files)
    }

    fn look_around(&mut self) {
        // Looking rolls no dice.
        look_around(&self.setup, &mut self.world, Secret::from_seed(0).contents_dice());
    }
}

/// The directory of a new game within the classic limits, whose first run makes turn 1.
pub fn new_directory(setup: &Setup, world: &World, game_name: &str) -> Files {
    let mut files = specs::files(setup, game_name);
    let mut stored = HostFiles::empty(setup.seats.count(), Password::NONE.0);
    stored.store(setup, world, &Numbering::of(setup));
    files.extend(written(&stored, &WormholeFile::default(), setup, world, &files));
    files
}

/// The files of a world that is `stored`, on the map in `specs`.
fn written(
    stored: &HostFiles,
    wormholes: &WormholeFile,
    setup: &Setup,
    world: &World,
    specs: &Files,
) -> Files {
    let places = map::places(specs).expect("the map has been read or written").into();
    let mut files = stored.write();
    files.extend(stored.derived(setup, world, places));
    let wormholes = wormholes.rewritten(&world.wormholes);
    files.extend(wormholes.map(|file| (wormholes::FILE.to_owned(), file)));
    files
}

/// The files of options and ship list that are not among `files`.
pub fn missing_rules(files: &Files) -> impl Iterator<Item = &'static str> {
    [PCONFIG].into_iter().chain(LIST_FILES).filter(|name| !files.contains_key(*name))
}

/// Whether a run reads the file of this name, in lower case.
pub fn is_input(name: &str) -> bool {
    let is_players =
        |seat| [turn_name(seat), add_ons::records_name(seat)].iter().any(|it| it == name);
    specs::is_spec(name)
        || [&files::ALL[..], &add_ons::INPUTS, &[wormholes::FILE, logs::TURN_STATUS]]
            .concat()
            .contains(&name)
        || Seat::all(PLAYERS as u8).any(is_players)
}

/// Whether a new game must not find the file of this name, in lower case, in its directory.
pub fn is_of_a_game(name: &str) -> bool {
    let is_result =
        |seat| [format!("player{seat}.rst"), format!("util{seat}.dat")].contains(&name.into());
    (is_input(name) && !add_ons::PROGRAMS.contains(&name) && name != add_ons::SPECIAL_CODES)
        || [STATE_FILE, store::LAST_TURN, store::SCANS].contains(&name)
        || Seat::all(PLAYERS as u8).any(is_result)
}
