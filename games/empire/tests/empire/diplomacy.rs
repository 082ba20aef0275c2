//! The orders declare and telegram, and the end of sanctuary.

use orrery_empire::Empire;
use orrery_empire::model::Stance;
use orrery_empire::orders::{Op, Orders};
use orrery_empire::tables::SectorType::{Capital, Sanctuary};
use orrery_ruleset::{Ruleset, Seat, Team, read_json};
use serde_json::json;

use crate::scene::{CAPITALS, Scene};

#[test]
fn a_stance_is_public_and_cannot_be_taken_toward_oneself_or_a_teammate() {
    let mut scene = Scene::new();
    scene.teams = [Some(Team(1)), None, Some(Team(1))];

    scene.obey(&[[2, 1, 3]
        .map(|nation| json!({"op": "declare", "nation": nation, "stance": "war"}))
        .into()]);

    assert_eq!(scene.results(1), ["done 1", "failed 0 bad_target", "failed 0 allied"]);
    assert_eq!(scene.view(3).nations[0].stances[Seat(2)], Stance::War);
}

#[test]
fn telegrams_reach_only_their_readers_and_an_unsigned_one_has_no_telling_place() {
    let mut scene = Scene::new();

    scene.obey(&[
        json!([{"op": "telegram", "to": [2], "text": "Peace?"}, {"op": "telegram", "text": "Z", "anonymous": true}]),
        json!([{"op": "telegram", "text": "A", "anonymous": true}]),
    ]);

    let letters =
        |seat| Vec::from_iter(scene.view(seat).letters.into_iter().map(|it| (it.from, it.text)));
    assert_eq!(letters(3), [(None, "A".to_owned()), (None, "Z".to_owned())]);
    assert_eq!(letters(2)[2], (Some(Seat(1)), "Peace?".to_owned()));
}

#[test]
fn a_telegram_stands_nowhere_in_a_view_but_among_its_letters() {
    let mut scene = Scene::new();

    scene.obey(&[json!([{"op": "telegram", "to": [1, 2], "text": "Peace?"}])]);

    for mut view in [scene.view(1), scene.view(2)] {
        assert_eq!(Empire::letters(&mut view).drain(..).count(), 1);
        assert!(!json!(view).to_string().contains("Peace?"));
    }
}

#[test]
fn taking_telegrams_out_leaves_the_other_orders_in_their_places() {
    let document =
        json!({"orders": [{"op": "telegram", "text": "Hello"}, {"op": "capital", "at": [0, 0]}]});
    let mut orders: Orders = read_json(document).unwrap();

    let drafts = Empire::take_drafts(&mut orders);

    assert_eq!((drafts[0].0.as_str(), drafts[0].1.text.as_str()), ("/orders/0", "Hello"));
    assert_eq!(Vec::from_iter(orders.orders.iter().map(|it| it.op())), [Op::Pass, Op::Capital]);
}

#[test]
fn sanctuary_ends_with_the_first_deed_or_when_its_time_is_up() {
    let mut scene = Scene::new();
    scene.settings.sanctuary_turns = 2;
    for at in CAPITALS {
        (scene[at].kind, scene[at].planned) = (Sanctuary, Sanctuary);
    }
    let kinds = |scene: &Scene| CAPITALS.map(|at| scene[at].kind);

    scene.play(&[
        json!([{"op": "navigate", "ship": 9, "path": "j"}]),
        json!([{"op": "declare", "nation": 1, "stance": "war"}, {"op": "telegram", "text": "Hm"}]),
    ]);
    assert_eq!(scene.reports(1), ["Your sanctuaries have become capitals."]);
    scene.play(&[]);
    assert_eq!(kinds(&scene), [Capital, Sanctuary, Sanctuary]);
    scene.play(&[]);
    assert_eq!(kinds(&scene), [Capital; 3]);
}
