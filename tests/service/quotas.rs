//! Each quota and rate of the manual admits its last request, and refuses the next.

use orrery::{Config, Switch};
use serde_json::json;

use crate::support::{Answer, Client, Hook, PASSWORD, Server, TestGame, manual};

async fn limited() -> (Server, Client) {
    let server = Server::with(Config { rate_limit: Switch::On, ..Hook::config() }).await;
    let ada = server.sign_up("ada").await;
    (server, ada)
}

/// Adds the users `u0`, `u1` and so on, without the cost of their passwords.
async fn add_users(server: &Server, count: u32) {
    let insert = "INSERT INTO users (username, folded_name, password_hash)
                  SELECT 'u' || n, 'u' || n, '' FROM generate_series";
    server.database.execute(&format!("{insert}(0, {count} - 1) AS n")).await;
}

/// Gives the answer to one request more than `most`.
async fn one_past(most: u32, request: impl AsyncFn(u32) -> Answer) -> Answer {
    for number in 0..most {
        let answer = request(number).await;
        assert!(answer.status < 300, "request {number}: {}", answer.text());
    }
    request(most).await
}

#[tokio::test]
async fn a_user_has_100_named_tokens_5_webhooks_and_20_open_reports() {
    let ((_server, ada), hook) = (limited().await, Hook::start().await);

    let token = async |_| ada.post("/v1/tokens/named", json!({"name": "Bot"})).await;
    let webhook = async |number| {
        ada.post("/v1/users/me/webhooks", json!({"url": format!("{}/{number}", hook.url)})).await
    };
    let report =
        async |_| ada.post("/v1/reports", json!({"player": "admin", "reason": "Slow"})).await;

    one_past(100, token).await.is_problem(429, "over-quota");
    one_past(5, webhook).await.is_problem(429, "over-quota");
    one_past(20, report).await.is_problem(429, "over-quota");
}

#[tokio::test]
async fn a_user_blocks_1000_others() {
    let (server, ada) = limited().await;
    add_users(&server, 1001).await;
    let block = async |n| ada.put(&format!("/v1/users/me/blocks/u{n}"), json!({})).await;

    one_past(1000, block).await.is_problem(429, "over-quota");

    block(7).await.is(204);
    assert_eq!(server.database.value("SELECT count(*) FROM blocks").await, "1000");
}

#[tokio::test]
async fn a_game_has_200_invitations() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    add_users(&server, 201).await;
    let invite = async |n| game.host_does("invitations", json!({"player": format!("u{n}")})).await;

    one_past(200, invite).await.is_problem(409, "too-many-invitations");

    assert_eq!(server.database.value("SELECT count(*) FROM invitations").await, "200");
}

#[tokio::test]
async fn a_user_makes_100_games_a_day_even_if_each_ends_at_once() {
    let (_server, ada) = limited().await;
    let new = json!({"name": "Test", "ruleset": "tally", "seats": 2, "schedule": manual()});
    let make_and_end = async |_| {
        let answer = ada.post("/v1/games", new.clone()).await;
        if answer.status != 201 {
            return answer;
        }
        TestGame::hosted_by(ada.clone(), &answer.is(201)).host_does("finish", json!({})).await
    };

    one_past(100, make_and_end).await.is_problem(429, "over-quota");
}

#[tokio::test]
async fn the_newest_1000_logins_are_kept_and_every_named_token() {
    let (server, oldest) = limited().await;
    let bot = oldest.named_token(json!({"name": "Bot"})).await;
    let logins = "INSERT INTO tokens (hash, user_id)
                  SELECT int4send(n), id FROM users, generate_series(1, 998) AS n
                  WHERE username = 'ada'";
    server.database.execute(logins).await;
    server.log_in("ada", PASSWORD).await;
    oldest.get("/v1/users/me").await.is(200);

    server.log_in("ada", PASSWORD).await;

    oldest.get("/v1/users/me").await.is(401);
    bot.get("/v1/users/me").await.is(200);
}

#[tokio::test]
async fn tests_of_webhooks_and_questions_of_odds_have_a_rate() {
    let ((server, ada), hook) = (limited().await, Hook::start().await);
    let id = hook.add_for(&ada).await["id"].take();
    let test = format!("/v1/users/me/webhooks/{}/test", id.as_str().unwrap());
    let settings = json!({"planets": 20, "dialect": "thost"});
    let game = TestGame::start(&server, json!({"ruleset": "planets", "settings": settings})).await;
    let ship = |seat| json!({"ship": {"owner": seat, "hull": 24}});
    let duel = json!({"left": ship(1), "right": ship(2)});

    for (user, path, body, most) in
        [(&ada, test, json!({}), 5), (game.player(1), game.at(1, 1, "odds/duel"), duel, 20)]
    {
        let mut answer = one_past(most, async |_| user.post(&path, body.clone()).await).await;
        // The allowance fills again meanwhile, a little on a slow machine.
        for _ in 0..100 {
            if answer.status != 429 {
                answer = user.post(&path, body.clone()).await;
            }
        }
        answer.is_problem(429, "too-many-requests");
    }
}
