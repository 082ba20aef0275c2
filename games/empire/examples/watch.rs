//! Lets bots play, and prints the map and each nation's figures every ten turns.
//!
//! `cargo run -p orrery-empire --example watch -- [SEATS [SEED [TURNS]]]`

use orrery_empire::model::World;
use orrery_empire::report::Event;
use orrery_empire::tables::Item;
use orrery_empire::{Empire, Settings};
use orrery_ruleset::BySeat;
use orrery_ruleset::testing::TestGame;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |place, default: &str| std::env::args().nth(place).unwrap_or(default.to_owned());
    let (seats, seed) = (argument(1, "8").parse()?, argument(2, "1").parse()?);
    let settings = Settings { turn_limit: argument(3, "60").parse()?, ..Settings::default() };
    let mut game = TestGame::<Empire>::new(&settings, seats, seed);
    let (mut starved, mut battles) = (BySeat::from_fn(seats, |_| 0), 0);

    game.play_bots(settings.turn_limit, |step| {
        let world = &step.after.world;
        battles += world.battles;
        for (seat, nation) in world.nations.iter() {
            for event in &nation.journal.events {
                if let Event::Starvation { dead, .. } = event {
                    starved[seat] += dead;
                }
            }
        }
        if step.before.turn.0 % 10 == 0 || world.outcome.is_some() {
            println!("After turn {}, with {battles} battles so far:", step.before.turn);
            print_map(world);
            print_figures(world, &starved);
        }
    });
    println!("{:?}", game.world.outcome);
    Ok(())
}

/// Land shows its owner, with A for seat 1, and its type. A ship shows as its owner and `*`.
fn print_map(world: &World) {
    let (grid, letter) = (world.grid(), |seat: orrery_ruleset::Seat| char::from(b'@' + seat.0));
    for y in 0..grid.height {
        print!("{}", " ".repeat(y as usize % 2));
        for spot in (y % 2..grid.width()).step_by(2).map(|x| grid.spot(x, y)) {
            let sector = &world.sectors[spot];
            let sailor =
                world.nations.iter().find(|(_, it)| it.ships.values().any(|ship| ship.at == spot));
            match sailor.filter(|_| !sector.is_land()) {
                Some((seat, _)) => print!("{}*", letter(seat)),
                None => print!("{}{}", sector.owner.map_or(' ', letter), sector.kind.spec().symbol),
            }
        }
        println!();
    }
}

fn print_figures(world: &World, starved: &BySeat<i64>) {
    println!("seat sectors    civ   mil ships   money  tech  edu happy starved   score");
    for (seat, land) in world.territories().iter() {
        let (nation, sectors) = (&world.nations[seat], land.len());
        let [civ, mil] = [Item::Civ, Item::Mil]
            .map(|item| land.iter().map(|&spot| world.sectors[spot].items[item]).sum::<i64>());
        let levels = nation.levels;
        let [tech, edu, happy] =
            [levels.tech, levels.education, levels.happiness].map(|it| it.0 / 1000);
        let (ships, money, score) = (nation.ships.len(), nation.money, nation.score);
        print!("{:4} {sectors:7} {civ:6} {mil:5} {ships:5} {money:7} ", seat.0);
        println!("{tech:5} {edu:4} {happy:5} {:7} {score:7}", starved[seat]);
    }
}
