//! Elo ratings for many players: a game counts as one duel between each two rivals in it.

use itertools::Itertools;
use orrery_ruleset::{Seat, Standing};
use sqlx::PgConnection;

use crate::database::{Sql, ToSql};
use crate::games::{Ending, LockedGame, Options};

/// The most that one game can change a rating by.
const STAKE: f64 = 32.0;

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    WalkedOut,
    Beaten,
    Survived { score: i64 },
    Won,
}

struct Entry {
    seat: Seat,
    rating: f64,
    place: Place,
    /// Took over a seat in a game under way, and so can only gain.
    is_replacement: bool,
}

/// Rates those who played to the end and those who walked out, but not bots, stand-ins, or anyone
/// who handed their seat over or was removed by the host.
pub(crate) async fn rate(
    db: &mut PgConnection,
    game: &LockedGame,
    ending: &Ending,
) -> sqlx::Result<()> {
    let standings = sqlx::query_scalar!(
        "SELECT standings FROM turns WHERE (game_id, timeline, turn) = ($1, $2, $3)",
        game.id.0,
        game.timeline.sql(),
        game.turn.sql(),
    )
    .fetch_one(&mut *db)
    .await?;
    let people = sqlx::query!(
        r#"SELECT user_id, seat AS "seat: Sql<Seat>", walked_out,
               first_turn > 0 AS "is_replacement!", rating AS "rating!"
           FROM tenures, record_of(user_id)
           WHERE game_id = $1 AND (walked_out OR ended_at IS NULL AND NOT stands_in)"#,
        game.id.0,
    )
    .fetch_all(&mut *db)
    .await?;

    let entries = people.iter().map(|person| {
        let seat = person.seat.0;
        let place = match standings.seats.iter().find(|standing| standing.seat == seat) {
            _ if person.walked_out => Place::WalkedOut,
            _ if ending.winners.contains(&seat) => Place::Won,
            Some(&Standing { score, out: false, .. }) => Place::Survived { score },
            _ => Place::Beaten,
        };
        Entry { seat, rating: person.rating, place, is_replacement: person.is_replacement }
    });
    let entries = entries.collect_vec();
    let changes = entries.iter().map(|entry| change_of(entry, &entries, &game.options));
    sqlx::query!(
        "UPDATE tenures SET rating_change = change
         FROM unnest($2::uuid[], $3::float8[]) AS rated (id, change)
         WHERE game_id = $1 AND user_id = rated.id",
        game.id.0,
        &people.iter().map(|person| person.user_id).collect_vec(),
        changes.collect_vec() as _,
    )
    .execute(db)
    .await
    .map(drop)
}

/// None for someone without a rival.
fn change_of(own: &Entry, all: &[Entry], options: &Options) -> Option<f64> {
    let surprise = |rival: &Entry| {
        let expected = 1.0 / (1.0 + 10_f64.powf((rival.rating - own.rating) / 400.0));
        let result = f64::from(own.place.cmp(&rival.place) as i8 + 1) / 2.0;
        result - expected
    };
    let rivals = all.iter().filter(|other| !options.are_allied(own.seat, other.seat)).collect_vec();
    let change = STAKE * rivals.iter().copied().map(surprise).sum::<f64>() / rivals.len() as f64;
    let is_spared = own.is_replacement && own.place != Place::WalkedOut;
    (!rivals.is_empty()).then_some(if is_spared { change.max(0.0) } else { change })
}

#[cfg(test)]
mod tests {
    use orrery_ruleset::Secret;

    use super::*;

    fn changes(players: &[(f64, Place)], options: &Options) -> Vec<f64> {
        let entry = |(&(rating, place), seat)| Entry {
            seat: Seat(seat),
            rating,
            place,
            is_replacement: false,
        };
        let all = players.iter().zip(1..).map(entry).collect_vec();
        all.iter().map(|own| change_of(own, &all, options).unwrap()).collect()
    }

    #[test]
    fn an_upset_across_400_points_moves_ten_elevenths_of_the_stake() {
        let upset = changes(&[(1300.0, Place::Won), (1700.0, Place::Beaten)], &Options::default());

        assert!((upset[0] - STAKE * 10.0 / 11.0).abs() < 1e-9);
    }

    #[test]
    fn teammates_are_not_rivals() {
        let options = Options { teams: vec![vec![Seat(1), Seat(2)]], ..Options::default() };
        let players = [Place::Won, Place::Won, Place::Beaten].map(|place| (1500.0, place));

        assert_eq!(changes(&players, &options), [16.0, 16.0, -16.0]);
    }

    #[test]
    fn a_game_without_teams_neither_makes_nor_loses_points() {
        let mut rolls = Secret::from_seed(1).layout_dice().rolls();
        for count in 2..30 {
            let player =
                |_| (rolls.between(800, 2400) as f64, Place::Survived { score: rolls.below(5) });
            let changes = changes(&(0..count).map(player).collect_vec(), &Options::default());

            assert!(changes.iter().sum::<f64>().abs() < 1e-9);
            assert!(changes.iter().all(|change| change.abs() < STAKE));
        }
    }
}
