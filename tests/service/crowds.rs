//! Requests that come at once share statements and caches, and must not get each other's answers.

use futures_util::future::join_all;
use itertools::Itertools;
use serde_json::json;
use sqlx::ConnectOptions;

use crate::support::{Client, Process, Server, TestGame, each, orrery, until};

#[tokio::test]
async fn each_of_many_callers_at_once_gets_their_own_result_or_refusal() {
    let server = Server::start().await;
    let games = join_all([0; 2].map(|_| TestGame::start(&server, json!({})))).await;
    let nobody: &Client = &server;
    let mut cases = Vec::new();
    for (game, other) in [(&games[0], &games[1]), (&games[1], &games[0])] {
        for seat in [1, 2] {
            let (path, own) = (game.at(1, seat, "result"), game.result(1, seat).await);
            cases.push((game.player(seat), path.clone(), Ok(own)));
            cases.push((game.player(3 - seat), path.clone(), Err(403)));
            cases.push((other.player(seat), path.clone(), Err(403)));
            cases.push((nobody, path, Err(401)));
            cases.push((game.player(seat), game.at(1, 4, "result"), Err(404)));
        }
    }

    let asked = cases.iter().cycle().take(10 * cases.len()).collect_vec();
    let answers = join_all(asked.iter().map(|(caller, path, _)| caller.get(path))).await;

    for ((_, _, expected), answer) in asked.into_iter().zip(answers) {
        match expected {
            Ok(result) => assert_eq!(&answer.is(200), result),
            Err(status) => drop(answer.is(*status)),
        }
    }
}

#[tokio::test]
async fn many_orders_at_once_each_get_a_revision_and_the_highest_is_played() {
    let server = Server::start().await;
    let games = join_all([0; 2].map(|_| TestGame::start(&server, json!({})))).await;
    let seats = games.iter().cartesian_product([2, 1]).collect_vec();

    let sendings = seats.iter().map(|&(game, seat)| {
        join_all((0..20).map(move |number| game.send(1, seat, json!({"number": number}))))
    });
    let answers = join_all(sendings).await;
    join_all(games.iter().map(|game| game.run(1))).await;

    for ((game, seat), answers) in seats.into_iter().zip(answers) {
        let revisions = answers.iter().map(|it| it.is(200)["revision"].as_u64().unwrap());
        assert_eq!(revisions.clone().sorted().collect_vec(), (1..=20).collect_vec());
        assert_eq!(game.result(2, seat).await["played"], json!([revisions.position_max()]));
    }
}

#[tokio::test]
async fn orders_that_wait_for_a_locked_game_hold_up_no_other_game() {
    let server = Server::start().await;
    let games = join_all([0; 2].map(|_| TestGame::start(&server, json!({})))).await;
    let brake = server.database.stall_inserts_into("acts").await;
    let stalled = async |count| {
        until("the requests stall", async || server.database.stalled().await == count).await;
    };

    let (paused, sent, ()) = tokio::join!(
        games[0].host_does("pause", json!({})),
        async {
            stalled(1).await;
            games[0].send(1, 1, json!({"number": 1})).await
        },
        async {
            let waiting = "SELECT count(*) FROM pg_stat_activity
                           WHERE datname = current_database() AND wait_event_type = 'Lock'";
            until("the orders wait", async || server.database.value(waiting).await == "2").await;
            games[1].send(1, 1, json!({"number": 2})).await.is(200);
            drop(brake);
        },
    );

    paused.is(200);
    assert_eq!(sent.is(200)["revision"], 1);
}

#[tokio::test]
async fn a_result_that_one_node_has_cached_is_refused_once_another_revokes_the_token_or_seat() {
    let server = Server::start().await;
    let url = server.database.options.to_url_lossy();
    let other_node = Process::start(orrery().env("DATABASE_URL", url.as_str()));
    let game = TestGame::start(&server, json!({})).await;
    let elsewhere = game.through(&other_node);
    tokio::join!(game.result(1, 1), game.result(1, 2));

    elsewhere.player(1).delete("/v1/tokens/current").await.is(204);
    game.player(1).get(&game.at(1, 1, "result")).await.is(401);
    elsewhere.leave(elsewhere.player(2), 2).await.is(204);
    game.player(2).get(&game.at(1, 2, "result")).await.is(403);
}

#[tokio::test]
async fn a_search_finds_old_games_as_it_does_new_ones() {
    let server = Server::start().await;
    let (long, odd) = (format!("{}lo", "la".repeat(30)), r"100% a\b_c");
    for name in [&long, odd, "Зимняя война", "Winter War"] {
        TestGame::create(&server, json!({"name": name})).await;
    }
    server.database.execute("ALTER TABLE games ALTER number RESTART WITH 5000").await;
    TestGame::create(&server, json!({"name": "Warp"})).await;

    for (search, names) in [
        ("WAR", json!(["Warp", "Winter War"])),
        ("r w", json!(["Winter War"])),
        ("ЯЯ", json!(["Зимняя война"])),
        ("й", json!(["Зимняя война"])),
        ("war winter", json!([])),
        (&long[4..], json!([long])),
        (&format!("{}li", &long[..40]), json!([])),
        ("0%25 a%5Cb_", json!([odd])),
        ("%5C", json!([odd])),
        ("w_n", json!([])),
        ("", json!(["Warp", "Winter War", "Зимняя война", odd, long])),
    ] {
        let page = server.get(&format!("/v1/games?search={search}")).await.is(200);
        assert_eq!(each(&page["games"], "name"), names, "{search}");
    }
}
