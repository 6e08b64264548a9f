//! Kills, a full disk, a lost database and a polite stop.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, day, has};
use crate::support::{NOON, Server, Site, TODAY, output, psql, wait_until};

/// One player's writes that the server has acknowledged.
struct Writer {
    player: Client,
    move_saved: u64,
    checks: u64,
    newest_player: Option<Value>,
}

impl Writer {
    /// Writes until the server is gone.
    fn write(&mut self, puzzle: &str, acknowledged: &AtomicUsize) -> Option<()> {
        let send = |method, path: &str, body: Value| {
            let reply = self.player.try_send(method, path, body.to_string().as_bytes()).ok()?;
            acknowledged.fetch_add(1, Relaxed);
            Some(reply.ok())
        };
        loop {
            send(
                "PUT",
                &format!("{puzzle}/progress"),
                json!({"marks": [], "move": self.move_saved + 1}),
            )?;
            self.move_saved += 1;
            self.checks = send("POST", &format!("{puzzle}/check"), json!({"marks": []}))?["checks"]
                .as_u64()?;
            self.newest_player = Some(send("POST", "/api/v1/players", json!({}))?);
        }
    }

    fn find_its_writes(&mut self, server: &Client, puzzle: &str) {
        self.player = self.player.at(server);
        let play = self.player.play(puzzle);
        assert!(play["board"]["move"].as_u64().unwrap_or(0) >= self.move_saved, "{play}");
        assert!(play["checks"].as_u64().unwrap() >= self.checks, "{play}");
        if let Some(credentials) = &self.newest_player {
            assert_eq!(server.signed_in(credentials).me()["player"], credentials["player"]);
        }
    }
}

#[test]
fn every_acknowledged_write_survives_fifty_kills() {
    let (site, puzzle) = (Site::new(), &day(TODAY, "path"));
    let mut server = site.serve(NOON, "");
    let writer =
        |_| Writer { player: server.new_player(), move_saved: 0, checks: 0, newest_player: None };
    let mut writers: Vec<_> = (0..4).map(writer).collect();
    for round in 0..50 {
        let acknowledged = &AtomicUsize::new(0);
        std::thread::scope(|scope| {
            let running: Vec<_> = (writers.iter_mut())
                .map(|writer| scope.spawn(move || writer.write(puzzle, acknowledged)))
                .collect();
            while acknowledged.load(Relaxed) < 10 + round && !running[0].is_finished() {
                std::thread::sleep(Duration::from_millis(1));
            }
            drop(server);
        });
        server = site.serve(NOON, "");
        writers.iter_mut().for_each(|writer| writer.find_its_writes(&server, puzzle));
    }
    assert!(writers.iter().map(|writer| writer.checks).sum::<u64>() > 300);
}

/// Breaks the database under a running server, and mends it again.
fn outage(site: &Site, server: &Server, set_broken: impl Fn(bool)) {
    let (player, web) = (server.new_player(), day(TODAY, "web"));
    let hint = |key| player.with("idempotency-key", key).hint(&web, &json!([]));
    hint("before").ok();

    set_broken(true);
    let refusal = hint("during").refused(503, "database");
    assert!(!refusal.header("retry-after").is_empty());
    server.send("POST", "/api/v1/players", "").refused(503, "database");
    server.get("/healthz").refused(503, "database");
    assert!(server.get("/metrics").text.contains("hapax_database_up 0"));
    server.get(&web).ok();

    set_broken(false);
    wait_until("the site recovers", || server.get("/healthz").status == 200);
    has(&player.play(&web), json!({"hints": 1}));
    has(&hint("during").ok(), json!({"hints": 2}));
    assert_eq!(site.sql("SELECT hints FROM plays").unwrap(), "2");
}

/// Changes a setting of the site's PostgreSQL database, and drops its connections.
fn alter_database((server, name): &(String, String), change: &str) {
    let drop = format!(
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}'"
    );
    for statement in [format!("ALTER DATABASE {name} {change}"), drop] {
        psql(&format!("{server}/postgres"), &statement).unwrap();
    }
}

#[test]
fn a_full_disk_gives_503_until_there_is_room() {
    let site = Site::new();
    let server = site.serve(NOON, "");
    outage(&site, &server, |full| match &site.postgres {
        // The shared server's disk cannot be filled, so this database alone refuses to write.
        Some(database) => {
            alter_database(database, &format!("SET default_transaction_read_only = {full}"))
        }
        // No file of the server's can grow, its log included.
        None => {
            let limit = if full { "--fsize=0:" } else { "--fsize=unlimited:" };
            output(Command::new("prlimit").args(["--pid", &server.pid(), limit])).unwrap();
        }
    });
}

#[test]
fn a_lost_database_gives_503_until_it_is_back() {
    let site = Site::new();
    let server = site.serve(NOON, "");
    let (file, away) = (site.sqlite_file(), site.folder.path().join("away"));
    outage(&site, &server, |lost| match &site.postgres {
        Some(database) => alter_database(database, &format!("ALLOW_CONNECTIONS {}", !lost)),
        None if lost => fs::rename(&file, &away).unwrap(),
        None => fs::rename(&away, &file).unwrap(),
    });
}

#[test]
fn sigterm_lets_a_request_under_way_finish() {
    let site = Site::new();
    let server = site.serve(NOON, "");
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n";
    stream.write_all(head.as_bytes()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.ask_to_stop();
    wait_until("it is stopping", || !site.events("stopping").is_empty());
    stream.write_all(b"{}").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
    assert!(server.wait().success());
    assert_eq!(site.sql("SELECT count(*) FROM players").unwrap(), "1");
}
