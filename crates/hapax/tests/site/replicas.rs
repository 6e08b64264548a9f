//! Several servers on one database.

use std::collections::BTreeSet;

use serde_json::json;

use crate::client::{day, has};
use crate::support::{KINDS, NOON, Site, TODAY, at_once, wait_until};

#[test]
fn two_replicas_started_at_once_make_each_day_once_and_share_a_player() {
    let site = Site::new();
    // Neither is given a key, so they must agree on one.
    let servers = at_once(2, |_| site.serve_with(NOON, &["--days-back", "1", "--days-ahead", "2"]));
    let [one, other] = &servers[..] else { unreachable!() };
    for kind in KINDS {
        assert_eq!(one.get(&day(TODAY, kind)).ok(), other.get(&day(TODAY, kind)).ok());
    }

    let (here, web) = (one.new_player(), day(TODAY, "web"));
    let there = here.at(other);
    let marks = here.hint(&web, &json!([])).ok()["marks"].take();
    here.save(&web, &json!({"marks": marks})).ok();
    has(&there.play(&web), json!({"score": 850, "board": {"format": 1, "marks": marks}}));
    at_once(20, |index| {
        [&here, &there][index % 2].with("idempotency-key", "k").check(&web, &marks).ok()
    });
    has(&there.answer(&web, &one.solved(&web)).ok(), json!({"correct": true, "score": 750}));
    has(&here.play(&web), json!({"solved": true, "score": 750}));

    site.wait_for_dates(5);
    wait_until("every day is logged", || site.events("made a day").len() >= 25);
    let made = site.events("made a day");
    let days: BTreeSet<_> =
        made.iter().map(|event| format!("{} {}", event["date"], event["kind"])).collect();
    assert_eq!((made.len(), days.len()), (25, 25));
}

#[test]
fn the_key_and_the_date_give_the_same_days_on_another_site() {
    let sites = [Site::new(), Site::new()];
    let [one, other] = sites.each_ref().map(|site| site.serve(NOON, ""));
    for kind in ["path", "web", "bridges"] {
        assert_eq!(one.get(&day(TODAY, kind)).text, other.get(&day(TODAY, kind)).text);
    }
}
