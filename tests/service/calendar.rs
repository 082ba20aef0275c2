//! Schedules by the calendar, early runs and downtime, on a controlled clock.

use serde_json::{Value, json};

use crate::support::{Server, TestGame, each, interval, until};

fn berlin(time: &str) -> Value {
    json!({"kind": "calendar", "time_zone": "Europe/Berlin", "time": time})
}

async fn coming(game: &TestGame, count: u32) -> Value {
    let list = game.host.get(&game.route(&format!("deadlines?limit={count}"))).await.is(200);
    each(&list["deadlines"], "at")
}

#[tokio::test]
async fn a_daily_game_runs_once_a_day_across_both_changes_of_the_clocks() {
    let server = Server::without_workers().await;
    // In 2030 Berlin's clocks skip 02:00 to 03:00 on 31 March, and repeat it on 27 October.
    for (time, start, runs) in [
        ("20:00", "03-29T12:00", ["03-30T19:00", "03-31T18:00", "04-01T18:00"]),
        ("02:30", "03-28T12:00", ["03-30T01:30", "03-31T01:30", "04-01T00:30"]),
        ("20:00", "10-25T12:00", ["10-26T18:00", "10-27T19:00", "10-28T19:00"]),
        ("02:30", "10-24T12:00", ["10-26T00:30", "10-27T00:30", "10-28T01:30"]),
    ] {
        let runs = runs.map(|run| format!("2030-{run}:00Z"));
        server.database.set_clock(&format!("2030-{start}:00Z")).await;
        let game = TestGame::start_with(&server, json!({"schedule": berlin(time)}), 0).await;
        assert_eq!(coming(&game, 3).await, json!(runs));

        for run in runs {
            assert_eq!(game.deadline().await, run);
            game.wait_out(&server).await;
            assert!(!server.work().await);
        }
        game.host_does("finish", json!({})).await.is(200);
        assert_eq!(coming(&game, 3).await, json!([]));
    }
}

#[tokio::test]
async fn stages_change_the_pace_and_skipped_dates_have_no_deadline() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let mut calendar = berlin("20:00");
    calendar["stages"] = json!([{"from_turn": 3, "weekdays": ["mon", "wednesday", "Fri"]}]);
    calendar["skip"] = json!(["2030-01-03", "2030-01-09"]);
    let mut staged = interval(3600);
    staged["stages"] = json!([{"from_turn": 3, "seconds": 7200}]);

    let by_date = TestGame::create(&server, json!({"schedule": calendar})).await;
    let by_interval = TestGame::create(&server, json!({"schedule": staged})).await;

    let days = ["02", "04", "07", "11", "14"].map(|day| format!("2030-01-{day}T19:00:00Z"));
    assert_eq!(coming(&by_date, 5).await, json!(days));
    let hours = [13, 14, 16, 18].map(|hour| format!("2030-01-01T{hour}:00:00Z"));
    assert_eq!(coming(&by_interval, 4).await, json!(hours));
}

#[tokio::test]
async fn a_schedule_that_cannot_run_or_lies_too_far_ahead_is_refused() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let ada = server.sign_up("ada").await;
    let mondays = jiff::civil::date(2030, 1, 7).series(jiff::Span::new().weeks(1)).take(60);
    for (changes, pointer) in [
        (json!({"time_zone": "Europe/Atlantis"}), "/time_zone"),
        (json!({"time": "25:00"}), ""),
        (json!({"weekdays": []}), "/weekdays"),
        (json!({"weekdays": ["monday"], "skip": Vec::from_iter(mondays)}), "/weekdays"),
        (json!({"skip": ["9999-12-31"]}), "/weekdays"),
        (json!({"stages": [{"from_turn": 1, "weekdays": ["mon"]}]}), "/stages/0/from_turn"),
        (json!({"stages": [{"from_turn": 9, "weekdays": []}]}), "/stages/0/weekdays"),
        (json!({"take_back_seconds": 4000}), "/take_back_seconds"),
        (json!({"weekday": ["mon"]}), ""),
    ] {
        let mut schedule = berlin("20:00");
        schedule.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let new = json!({"name": "Test", "ruleset": "tally", "seats": 2, "schedule": schedule});

        assert_eq!(ada.post("/v1/games", new).await.pointers(), [format!("/schedule{pointer}")]);
    }
}

#[tokio::test]
async fn ten_early_runs_leave_the_deadline_at_its_hour_and_under_two_periods_away() {
    let server = Server::without_workers().await;
    for schedule in [berlin("20:00"), interval(86_400)] {
        server.database.set_clock("2030-01-01T19:00:00Z").await;
        let game = TestGame::start(&server, json!({"schedule": schedule})).await;

        for turn in 1..=10 {
            game.be_ready(turn, 1).await;
            game.be_ready(turn, 2).await;
            server.database.set_clock(&format!("2030-01-02T10:{:02}:00Z", 5 * turn)).await;
            assert!(server.work().await);
        }

        assert_eq!(game.turn().await, 11);
        assert_eq!(game.deadline().await, "2030-01-03T19:00:00Z");
    }
}

#[tokio::test]
async fn a_player_can_take_an_early_run_back_until_its_delay_is_over() {
    let server = Server::at("2030-01-01T20:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(3600)})).await;
    game.be_ready(1, 1).await;
    game.be_ready(1, 2).await;
    assert_eq!(game.read().await["runs_at"], "2030-01-01T20:00:03Z");

    server.database.set_clock("2030-01-01T20:00:02Z").await;
    game.send(1, 1, json!({"number": 4})).await.is(200);
    server.database.set_clock("2030-01-01T20:10:00Z").await;
    assert!(!server.work().await);
    assert_eq!(game.read().await["runs_at"], "2030-01-01T21:00:00Z");

    game.be_ready(1, 1).await;
    server.database.set_clock("2030-01-01T20:10:02Z").await;
    game.be_ready(1, 2).await;
    server.database.set_clock("2030-01-01T20:10:03Z").await;
    game.send(1, 1, json!({})).await.is_problem(409, "turn-closed");
    assert!(server.work().await);
}

#[tokio::test]
async fn an_outage_over_three_deadlines_costs_nobody_a_turn() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": berlin("20:00")})).await;

    server.database.be_down_until("2030-01-04T21:00:00Z").await;

    assert!(!server.work().await);
    assert_eq!(game.deadline().await, "2030-01-05T09:00:00Z");
    assert_eq!(game.acts().await, ["started", "moved_after_downtime"]);
    game.send(1, 1, json!({"number": 4})).await.is(200);
    game.wait_out(&server).await;
    assert!(!server.work().await);
    assert_eq!(game.result(2, 1).await["played"], json!([4]));
    assert_eq!(game.deadline().await, "2030-01-06T19:00:00Z");
}

#[tokio::test]
async fn after_downtime_players_have_the_least_of_the_gap_a_period_and_twelve_hours() {
    let server = Server::at("2030-01-01T00:00:00Z").await;
    let mut games = Vec::new();
    for seconds in [600, 3600 + 1800, 3 * 3600] {
        games.push(TestGame::start_with(&server, json!({"schedule": interval(seconds)}), 0).await);
    }

    server.database.be_down_until("2030-01-01T01:00:00Z").await;

    assert!(!server.work().await);
    for (game, time) in games.iter().zip(["01:10", "02:00", "03:00"]) {
        assert_eq!(game.deadline().await, format!("2030-01-01T{time}:00Z"));
    }
}

#[tokio::test]
async fn a_worker_that_wakes_before_the_heartbeat_does_not_run_the_overdue_turn() {
    let server = Server::start().await;
    server.database.set_clock("2030-01-01T00:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(3600)})).await;

    server.database.be_down_until("2030-01-02T00:00:00Z").await;

    let has_moved = async || game.deadline().await != "2030-01-01T01:00:00Z";
    until("the deadline moves", has_moved).await;
    assert_eq!((game.turn().await, game.deadline().await), (1, json!("2030-01-02T01:00:00Z")));
}
