//! Tries every route as every kind of caller, against the table in `permissions.txt`.

use std::collections::BTreeSet;

use itertools::Itertools;
use orrery::Config;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Hook, Server, attack, duel, interval, until};

/// The table's columns.
const CALLERS: &str = "nsofphagx";

struct Row {
    allowed: &'static str,
    method: Method,
    route: &'static str,
    body: &'static str,
}

fn table() -> Vec<Row> {
    let lines = include_str!("permissions.txt").lines();
    let row = |line: &'static str| {
        let (allowed, request) = line.split_once(' ').unwrap();
        let mut request = request.trim_start().splitn(3, ' ');
        let (method, route) = request.next_tuple().unwrap();
        Row {
            allowed,
            method: method.parse().unwrap(),
            route,
            body: request.next().unwrap_or("{}"),
        }
    };
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(row).collect()
}

struct Cast {
    nobody: Client,
    stranger: Client,
    other: Client,
    former: Client,
    player: Client,
    host: Client,
    admin: Client,
    hook: Hook,
}

fn id_of(created: &Value) -> String {
    created["id"].as_str().unwrap().to_owned()
}

/// Such a route exists only in a game of Planets.
fn is_of_planets(route: &str) -> bool {
    ["/battles/", "/odds/", "/classic-"].iter().any(|part| route.contains(part))
}

impl Cast {
    /// A running game whose seat 1 has passed from the former player to the present one.
    async fn game(&self) -> String {
        self.game_of("tally", json!({})).await
    }

    /// Such a game of Planets, at turn 2 and with a battle in seat 1's result.
    async fn battlefield(&self, server: &Server) -> String {
        let id = self.game_of("planets", duel()).await;
        let seat = format!("/v1/games/{id}/turns/1/seats/1");
        let result = self.player.get(&format!("{seat}/result")).await.is(200);
        let orders = json!({"orders": attack(&result)});
        self.player.put(&format!("{seat}/orders"), orders).await.is(200);
        self.admin.post(&format!("/v1/admin/games/{id}/run"), json!({"turn": 1})).await.is(202);
        until("the turn runs", async || server.work().await).await;
        id
    }

    async fn game_of(&self, ruleset: &str, settings: Value) -> String {
        let schedule = interval(86_400);
        let new = json!({
            "name": "Test", "ruleset": ruleset, "seats": 3, "schedule": schedule, "settings": settings,
        });
        let id = id_of(&self.host.post("/v1/games", new).await.is(201));
        let seats = format!("/v1/games/{id}/seats");
        self.former.post(&seats, json!({"seat": 1})).await.is(201);
        self.other.post(&seats, json!({"seat": 2})).await.is(201);
        self.host.post(&format!("/v1/games/{id}/start"), json!({})).await.is(200);
        self.former.delete(&format!("{seats}/1")).await.is(204);
        self.player.post(&seats, json!({"seat": 1})).await.is(201);
        id
    }

    /// With a token that nothing else needs, since a route may revoke it.
    async fn caller(&self, letter: char, [game, other_game]: [&str; 2]) -> Client {
        let (user, game) = match letter {
            'n' => return self.nobody.clone(),
            's' => (&self.stranger, None),
            'o' => (&self.other, None),
            'f' => (&self.former, None),
            'p' => (&self.player, None),
            'h' => (&self.host, None),
            'a' => (&self.admin, None),
            'g' => (&self.player, Some(game)),
            _ => (&self.player, Some(other_game)),
        };
        user.named_token(json!({"name": "Walk", "game": game})).await
    }

    /// Puts things that exist in the place of `{id}` and its like. What has an owner is the player's.
    async fn fill(&self, text: &str, game: &str) -> String {
        let mut text = text.to_owned();
        let fixed = [
            ("{id}", game),
            ("{turn}", if is_of_planets(&text) { "2" } else { "1" }),
            ("{index}", "0"),
            ("{seat}", "1"),
            ("{username}", "target"),
            ("{hook}", &self.hook.url),
        ];
        for (name, value) in fixed {
            text = text.replace(name, value);
        }
        let made = [
            ("{token}", &self.player, "/v1/tokens/named", json!({"name": "Spare"})),
            ("{webhook}", &self.player, "/v1/users/me/webhooks", json!({"url": self.hook.url})),
            (
                "{report}",
                &self.player,
                "/v1/reports",
                json!({"player": "target", "reason": "Rude"}),
            ),
            ("{announcement}", &self.admin, "/v1/admin/announcements", json!({"text": "Hello"})),
        ];
        for (name, maker, path, body) in made {
            if text.contains(name) {
                text = text.replace(name, &id_of(&maker.post(path, body).await.is(201)));
            }
        }
        text
    }

    /// Whether the request got past the guards, and whether it then changed something.
    async fn attempt(&self, row: &Row, caller: &Client, game: &str) -> (bool, bool) {
        let (path, body) = (self.fill(row.route, game).await, self.fill(row.body, game).await);
        let caller = caller.with("x-orrery-session", "1");
        let answer = caller.request(row.method.clone(), &path).body(body).send().await.unwrap();
        if answer.status().is_success() {
            return (true, !row.method.is_safe());
        }
        let problem: Value = answer.json().await.unwrap();
        let is_past = match problem["type"].as_str().unwrap().trim_start_matches("urn:orrery:") {
            "unauthenticated" | "forbidden" | "not-found" => false,
            // A wrong password or code keeps the walk's accounts as they are.
            "wrong-password" | "wrong-credentials" => true,
            // The table has no room for a turn file.
            "damaged-file" => true,
            "invalid" if row.body.contains("{code}") => true,
            // The table has no room for a zip, which is opened only past the guards.
            "invalid" if row.body.contains("no zip") => true,
            _ if problem["status"] == 409 => true,
            _ => panic!("{} {} has no fit request in the table: {problem}", row.method, row.route),
        };
        (is_past, false)
    }
}

#[tokio::test]
async fn the_table_has_one_row_for_each_route_and_no_other() {
    let document = Server::start().await.get("/openapi.json").await.is(200);

    let routes = document["paths"].as_object().unwrap().iter().flat_map(|(route, methods)| {
        methods
            .as_object()
            .unwrap()
            .keys()
            .map(move |method| format!("{} {route}", method.to_uppercase()))
    });
    let rows = table().iter().map(|row| format!("{} {}", row.method, row.route)).collect_vec();

    assert!(rows.iter().all_unique());
    let (routes, rows) = (BTreeSet::from_iter(routes), BTreeSet::from_iter(rows));
    let unmatched = routes.symmetric_difference(&rows).collect_vec();
    assert!(unmatched.is_empty(), "permissions.txt and the routes differ in {unmatched:#?}");
}

#[tokio::test]
async fn every_route_lets_in_those_that_the_table_names_and_nobody_else() {
    let server = Server::with(Config { turn_workers: 0, ..Hook::config() }).await;
    server.database.set_clock("2030-01-01T00:00:00Z").await;
    server.sign_up("target").await;
    let cast = Cast {
        nobody: server.clone(),
        stranger: server.sign_up("stranger").await,
        other: server.sign_up("other").await,
        former: server.sign_up("former").await,
        player: server.sign_up("player").await,
        host: server.sign_up("host").await,
        admin: server.admin().await,
        hook: Hook::start().await,
    };
    let (mut game, other_game) = (cast.game().await, cast.game().await);
    let battlefield = cast.battlefield(&server).await;

    let mut wrong = Vec::new();
    for row in table() {
        let mut allowed = String::new();
        for letter in CALLERS.chars() {
            let target = if is_of_planets(row.route) { &battlefield } else { &game };
            let caller = cast.caller(letter, [target, &other_game]).await;
            let (is_past, has_changed) = cast.attempt(&row, &caller, target).await;
            allowed.push(if is_past { letter } else { '.' });
            if has_changed && row.route.contains("/games/{id}") {
                game = cast.game().await;
            }
        }
        if allowed != row.allowed {
            wrong.push(format!("{} {}: {allowed}, not {}", row.method, row.route, row.allowed));
        }
    }

    assert!(wrong.is_empty(), "{wrong:#?}");
}
