//! `hapax admin`, and settings that `serve` refuses.

use std::process::Command;

use serde_json::json;

use crate::client::{day, has};
use crate::command::{hapax, hapax_with};
use crate::support::{NOON, Site, TODAY, output};

#[test]
fn an_operator_can_preview_rebuild_and_verify_the_days_of_a_running_site() {
    let site = Site::new();
    let server = site.serve(NOON, "--days-ahead 2");
    site.wait_for_dates(4);
    let listed = site.admin(NOON, "list").exits(0).out;
    assert!(listed.contains("Thu 2027-03-04  web      tricky         3  unlocked"), "{listed}");
    let shown = site.admin(NOON, "show 2027-03-01 web --json").exits(0).json().remove(0);
    let web = day(TODAY, "web");
    has(&shown, json!({"puzzle": server.get(&web).ok()["puzzle"], "answer": server.solved(&web)}));
    assert!(
        site.admin(NOON, "show 2027-03-04").exits(0).out.contains("Thursday 2027-03-04: bridges")
    );
    site.admin(NOON, "show 2027-03-05").refused(&["no grid puzzle", "2027-03-05"]);
    site.admin(NOON, "not-organic nobody").refused(&["no player"]);

    let before = site.stored();
    site.admin(NOON, "rebuild 2027-03-03 web").refused(&["2027-03-03 is locked"]);
    site.admin("2027-03-02T10:00:00Z", "rebuild 2027-03-04 web").refused(&["locked"]);
    let mut puzzles = vec![before["2027-03-04 web"].clone()];
    for _ in 0..2 {
        site.admin(NOON, "rebuild 2027-03-04 web").exits(0);
        let after = site.stored();
        assert_eq!(before.keys().filter(|&day| before[day] != after[day]).count(), 1);
        assert!(!puzzles.contains(&after["2027-03-04 web"]));
        puzzles.push(after["2027-03-04 web"].clone());
    }

    assert!(site.admin(NOON, "verify").exits(0).out.contains("20 of 20"));
    let other = "SELECT puzzle FROM days WHERE kind = 'path' AND date = '2027-03-01'";
    site.sql(&format!(
        "UPDATE days SET puzzle = ({other}) WHERE kind = 'path' AND date = '2027-03-04'"
    ))
    .unwrap();
    let report = site.admin(NOON, "verify --kind path").exits(1).out;
    assert!(report.contains("2027-03-04 path") && report.contains("3 of 4"), "{report}");
}

#[test]
fn a_backup_of_a_running_site_restores_its_days_players_and_lock() {
    let (site, restored) = (Site::new(), Site::new());
    let server = site.serve(NOON, "");
    let (player, web) = (server.new_player(), day(TODAY, "web"));
    player.hint(&web, &json!([])).ok();

    let file = site.folder.path().join("it's a copy");
    let back_up = || site.admin_with(NOON, &["backup", file.to_str().unwrap()]);
    back_up().exits(0);
    back_up().refused(&["exists"]);
    player.hint(&web, &json!([])).ok();
    match restored.url() {
        Some(url) => {
            drop(output(Command::new("pg_restore").args(["--dbname", &url]).arg(&file)).unwrap())
        }
        None => std::fs::rename(&file, restored.sqlite_file()).unwrap(),
    }
    assert_eq!(restored.stored(), site.stored());
    assert!(restored.sql("DELETE FROM days").unwrap_err().contains("locked"));
    assert_eq!(player.at(&restored.serve(NOON, "")).play(&web)["score"], 850);
}

#[test]
fn a_database_from_a_newer_release_is_left_alone() {
    let site = Site::new();
    drop(site.serve(NOON, ""));
    site.sql(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 99, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    )
    .unwrap();
    site.admin(NOON, "list").refused(&["version 99"]);
    let [flag, place] = site.flags();
    hapax_with(&["serve", &flag, &place], "").refused(&["newer hapax", "99"]);
}

#[test]
fn bad_settings_are_refused_with_their_cause() {
    Site::new().admin(NOON, "list").refused(&["no site"]);
    for (flags, words) in [
        ("--listen 8080", "a host and a port"),
        ("--clock tomorrow", "--clock"),
        ("--clock 9999-01-01T00:00:00Z", "years"),
        ("--trust-proxy 10.0.0.0/99", "networks"),
        ("--too-hard 99", "--too-easy"),
        ("--data Cargo.toml", "cannot keep data in Cargo.toml"),
        ("--database mysql://user:hunter2@localhost/site", "postgres://"),
    ] {
        let run = hapax(&format!("serve {flags}"), "");
        assert!(!run.err.contains("hunter2"));
        run.refused(&[words]);
    }
}
