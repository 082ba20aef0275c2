//! Offers of alliance, scores, and how a game ends.

use orrery_ruleset::Team;

use super::kit::*;
use crate::victory::Victory;

fn offer(scene: &mut Scene, from: Race, to: Race, offer: Option<Offer>) {
    scene.world.players[seat(from)].new_offers.push((seat(to), offer));
    scene.play();
}

#[test]
fn a_level_is_granted_only_between_allies_and_a_conditional_one_only_in_return() {
    let mut scene = Scene::new();
    let granted = |scene: &Scene| {
        [
            (Federation, Lizard, Level::Ships),
            (Federation, Lizard, Level::Mines),
            (Lizard, Federation, Level::Ships),
        ]
        .map(|(from, to, level)| scene.world.alliances.grants(seat(from), seat(to), level))
    };
    let ships = Offer { ships: Terms::Conditional, ..Offer::default() };

    offer(&mut scene, Federation, Lizard, Some(Offer { mines: Terms::Yes, ..ships }));
    assert_eq!(granted(&scene), [false; 3]);
    offer(&mut scene, Lizard, Federation, Some(Offer::default()));
    assert_eq!(granted(&scene), [false, true, false]);
    offer(&mut scene, Lizard, Federation, Some(ships));
    assert_eq!(granted(&scene), [true; 3]);
    offer(&mut scene, Federation, Lizard, None);
    assert_eq!(granted(&scene), [false; 3]);
    assert_eq!(scene.view_of(Federation).alliances[0].received, Some(ships));
    assert!(scene.view_of(Bird).alliances.is_empty());
}

#[test]
fn a_delayed_betrayal_gives_a_turns_warning() {
    for (is_delayed, fuel) in [(false, 0), (true, 50)] {
        let mut scene = scene_with(json!({"DelayAllianceCommands": is_delayed}));
        scene.add_ship(1, Privateer, METEOR).armed(1, BLASTER).on(Mission::Rob);
        scene.add_ship(2, Federation, NEBULA);
        scene.grant(Privateer, Federation, &[Level::Ships]);

        offer(&mut scene, Privateer, Federation, None);

        assert_eq!(
            (scene.ship(2).fuel(), scene.view_of(Federation).alliances[0].received),
            (fuel, None)
        );
    }
}

#[test]
fn nothing_is_earned_against_an_ally_whatever_the_levels() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Federation), HERE);
    scene.add_ship(1, Rebel, FALCON).on(Mission::GroundAttack).this_turn.dropping =
        goods!(clans: 50);
    scene.grant(Federation, Rebel, &[]);

    scene.play_until("raids");

    assert_eq!((scene.planet(1).stock.clans, scene.earned(Rebel)), (40, 0));
}

/// What `viewer` sees of the score of a Lizard with a base, a warship and two freighters.
fn lizards_score(options: serde_json::Value, viewer: Race) -> serde_json::Value {
    let mut scene = scene_with(options);
    scene.add_base(1, Lizard, HERE);
    for (id, hull) in [(1, GEMINI), (2, NEBULA), (3, SMALL_FREIGHTER)] {
        scene.add_ship(id, Lizard, hull);
    }
    scene.grant(Lizard, Federation, &[Level::Ships]);
    scene.play();
    json!(scene.view_of(viewer).scores[1])
}

#[test]
fn scores_are_public_but_only_allies_see_the_activity_level() {
    let mut all = json!({"seat": 2, "score": 142, "planets": 1, "starbases": 1, "capital_ships": 1, "freighters": 2});
    assert_eq!(lizards_score(json!({}), Bird), all);

    all["activity"] = json!(0);
    assert_eq!(lizards_score(json!({}), Federation), all);
}

#[test]
fn without_public_scores_a_seat_sees_the_counts_that_its_levels_show() {
    let secret = || json!({"ScoringMethod": "none", "BuildPointReport": "no"});

    assert_eq!(lizards_score(secret(), Bird), json!({"seat": 2}));
    assert_eq!(
        lizards_score(secret(), Federation),
        json!({"seat": 2, "capital_ships": 1, "freighters": 2})
    );
}

/// A game of the first four races, with a planet for each of `owners`.
fn contest(victory: Victory, team: &[Race], owners: &[Option<Race>]) -> Scene {
    let mut scene = Scene::of_races(&Race::ALL[..4]);
    scene.setup.victory = victory;
    team.iter().for_each(|race| scene.setup.seats[seat(*race)].team = Some(Team(1)));
    scene.world.alliances = Alliances::of_teams(&scene.setup);
    for (id, owner) in (1..).zip(owners) {
        scene.add_planet(id, *owner, off(id.into(), 0));
    }
    scene
}

/// Plays a turn, and gives the seats that have won.
fn winners(scene: &mut Scene) -> Option<Vec<u8>> {
    scene.play();
    let outcome = scene.world.outcome.as_ref()?;
    Some(outcome.winners.iter().map(|seat| seat.0).collect())
}

#[test]
fn the_game_ends_when_all_who_are_left_are_allies() {
    let mut scene = contest(Victory::default(), &[], &[Some(Federation), Some(Lizard)]);
    scene.add_ship(1, Bird, SMALL_FREIGHTER);
    scene.grant(Federation, Lizard, &[]);
    scene.grant(Federation, Bird, &[]);
    assert_eq!(winners(&mut scene), None);

    scene.world.ships = Default::default();
    assert_eq!(winners(&mut scene), Some(vec![1, 2]));
}

#[test]
fn an_alliance_of_everybody_wins_nothing() {
    let everybody = &Race::ALL[..4];
    let mut scene = contest(Victory::default(), everybody, &Race::ALL.map(Some)[..4]);

    assert_eq!(winners(&mut scene), None);
}

#[test]
fn a_teammate_that_is_out_wins_with_its_team() {
    let mut scene = contest(Victory::default(), &[Lizard, Fascist], &[Some(Fascist)]);

    assert_eq!(winners(&mut scene), Some(vec![2, 4]));
}

#[test]
fn a_side_wins_by_holding_its_share_of_all_planets_for_turns_in_a_row() {
    let owners = [Some(Federation), Some(Lizard), Some(Bird), None];
    let mut scene =
        contest(Victory::PlanetShare { percent: 50, turns: 2 }, &[Federation, Lizard], &owners);
    assert_eq!(winners(&mut scene), None);
    scene.planet(2).owner = Some(seat(Fascist));
    assert_eq!(winners(&mut scene), None);

    scene.planet(2).owner = Some(seat(Lizard));
    assert_eq!([(); 2].map(|()| winners(&mut scene)), [None, Some(vec![1, 2])]);
}

#[test]
fn the_best_sides_win_when_the_set_turn_has_run() {
    let owners = [Federation, Lizard, Bird, Bird, Fascist].map(Some);
    let mut scene = contest(Victory::Score { turn: 2 }, &[Federation, Lizard], &owners);

    assert_eq!([(); 2].map(|()| winners(&mut scene)), [None, Some(vec![1, 2, 3])]);
}
