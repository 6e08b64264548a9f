//! The nightly level change, with simulated players.

use serde_json::{Value, json};

use crate::client::{Client, day, has};
use crate::support::{NOON, Site, TODAY, wait_until};

const TEN_MINUTES_ON: &str = "2027-03-01T12:10:00Z";
/// `TODAY` has ended everywhere. The 4th is locked, and the 5th is not.
const NEXT_NIGHT: &str = "2027-03-02T12:00:01Z";

fn crowd(server: &Client, size: usize) -> Vec<Client> {
    (0..size).map(|_| server.new_player()).collect()
}

fn give_up(players: &[Client], kind: &str) {
    for player in players {
        player.hint(&day(TODAY, kind), &json!([])).ok();
    }
}

fn solve(players: &[Client], server: &Client, kind: &str) {
    let (puzzle, answer) = (day(TODAY, kind), server.solved(&day(TODAY, kind)));
    for player in players {
        player.at(server).answer(&puzzle, &answer).ok();
    }
}

/// Runs a server until it has weighed the plays through `date`, and gives every move so far.
fn night(site: &Site, clock: &str, date: &str, flags: &str) -> Vec<Value> {
    let _server = site.serve(clock, flags);
    wait_until("the plays are weighed", || {
        site.sql("SELECT weighed_through FROM site").unwrap() == date
    });
    site.admin(clock, "levels --json").exits(0).json()
}

#[test]
fn players_move_a_level_one_step_and_only_unlocked_days_follow() {
    let site = Site::new();
    let server = site.serve(NOON, "--days-ahead 3");
    site.wait_for_dates(5);
    let (before, players) = (site.stored(), crowd(&server, 30));
    for kind in ["liar", "path", "web"] {
        give_up(&players, kind);
    }
    give_up(&players[..29], "bridges");
    drop(server);
    let server = site.serve(TEN_MINUTES_ON, "");
    for (kind, solvers) in [("liar", 30), ("path", 20), ("web", 21)] {
        solve(&players[..solvers], &server, kind);
    }
    drop(server);

    let moves = night(&site, NEXT_NIGHT, TODAY, "");
    assert_eq!(moves.len(), 2, "{moves:?}");
    has(
        &moves[0],
        json!({"kind": "liar", "level": "tricky", "from": 3, "to": 4, "plays": 30, "solved": 30}),
    );
    has(
        &moves[1],
        json!({"kind": "path", "level": "steady", "from": 3, "to": 2, "plays": 30, "solved": 20}),
    );

    let server = site.serve(NEXT_NIGHT, "--days-ahead 2");
    let moved =
        || site.sql("SELECT date, kind, target FROM days WHERE target <> 3 ORDER BY kind").unwrap();
    wait_until("the unlocked days follow", || moved().contains("path"));
    assert_eq!(moved(), "2027-03-05|liar|4\n2027-03-05|path|2");
    let after = site.stored();
    assert!(before.keys().all(|day| before[day] == after[day] || day.starts_with("2027-03-05")));
    assert_ne!(before["2027-03-05 path"], after["2027-03-05 path"]);
    let stats = site.admin(NEXT_NIGHT, "stats --kind path --json").json();
    has(&stats[0], json!({"date": TODAY, "started": 30, "organic": 30, "solved": 20}));
    assert!((400..800).contains(&stats[0]["median_seconds"].as_u64().unwrap()));
    drop(server);

    // The same plays do not move it again.
    assert_eq!(night(&site, "2027-03-03T12:00:01Z", "2027-03-02", ""), moves);
}

#[test]
fn bots_operators_onlookers_and_the_archive_move_nothing() {
    let site = Site::new();
    let server = site.serve(NOON, "");
    give_up(&crowd(&server.with("user-agent", "ExampleBot/1.0"), 3), "path");
    let operators = crowd(&server, 3);
    give_up(&operators, "web");
    for operator in &operators {
        site.admin(NOON, &format!("not-organic {}", operator.me()["player"].as_str().unwrap()))
            .exits(0);
    }
    let (others, case) = (crowd(&server, 3), day(TODAY, "liar"));
    solve(&others, &server, "grid");
    let innocent = &server.innocents(&case)[0];
    for player in &others {
        player.answer(&case, innocent).ok();
        player.start(&day(TODAY, "bridges")).ok();
    }
    drop(server);
    let server = site.serve(NEXT_NIGHT, "--fixed-levels");
    give_up(&crowd(&server, 3), "bridges");
    drop(server);
    assert_eq!(night(&site, NEXT_NIGHT, TODAY, "--level-plays 3"), [] as [Value; 0]);

    // Three plays are enough, once they are organic.
    for operator in site.sql("SELECT player FROM plays WHERE kind = 'web'").unwrap().lines() {
        site.admin(NOON, &format!("not-organic {operator} --undo")).exits(0);
    }
    let moves = night(&site, "2027-03-03T12:00:01Z", "2027-03-02", "--level-plays 3");
    assert_eq!(moves.len(), 1);
    has(&moves[0], json!({"kind": "web", "to": 2, "plays": 3}));
}

#[test]
fn the_operator_can_set_the_figures_or_turn_the_change_off() {
    let site = Site::new();
    let server = site.serve(NOON, "");
    give_up(&crowd(&server, 30), "web");
    drop(server);

    // The days ahead are made after the plays are weighed.
    let server = site.serve(NEXT_NIGHT, "--fixed-levels --days-ahead 1");
    site.wait_for_dates(4);
    drop(server);
    assert_eq!(night(&site, NEXT_NIGHT, TODAY, "--too-hard 0"), [] as [Value; 0]);
    assert_eq!(night(&site, "2027-03-03T12:00:01Z", "2027-03-02", "").len(), 1);
}
