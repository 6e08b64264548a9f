//! Counts, in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// The upper ends of the histogram's buckets, in seconds.
const BUCKETS: [f64; 8] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];

#[derive(Default)]
pub(crate) struct Metrics {
    /// By the route's pattern, so that no client can add a series.
    routes: Mutex<BTreeMap<String, Route>>,
    pub days_made: AtomicU64,
    pub job_failures: AtomicU64,
    pub days_missing: AtomicI64,
}

#[derive(Default)]
struct Route {
    by_status: BTreeMap<u16, u64>,
    within: [u64; BUCKETS.len()],
    seconds: f64,
}

impl Metrics {
    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        let mut routes = self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        let route = match routes.get_mut(route) {
            Some(known) => known,
            None => routes.entry(route.to_owned()).or_default(),
        };
        *route.by_status.entry(status).or_default() += 1;
        route.seconds += took.as_secs_f64();
        for (count, end) in route.within.iter_mut().zip(BUCKETS) {
            *count += u64::from(took.as_secs_f64() <= end);
        }
    }

    pub fn render(&self, healthy: bool) -> Result<String, fmt::Error> {
        let mut out = String::new();
        let mut single = |name, sort, help, value: &dyn fmt::Display| {
            describe(&mut out, name, sort, help)?;
            writeln!(out, "{name} {value}")
        };
        let Self { days_made, job_failures, days_missing, .. } = self;
        single("hapax_database_up", "gauge", "1 if the database works.", &u8::from(healthy))?;
        single(
            "hapax_days_missing",
            "gauge",
            "Puzzles still to make.",
            &days_missing.load(Relaxed),
        )?;
        single("hapax_days_made_total", "counter", "Puzzles made here.", &days_made.load(Relaxed))?;
        single("hapax_job_failures_total", "counter", "Failed jobs.", &job_failures.load(Relaxed))?;
        self.render_requests(&mut out)?;
        Ok(out)
    }

    fn render_requests(&self, out: &mut String) -> fmt::Result {
        let routes = self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        let name = "hapax_http_requests_total";
        describe(out, name, "counter", "Requests answered.")?;
        for (route, counts) in routes.iter() {
            for (status, count) in &counts.by_status {
                writeln!(out, "{name}{{route=\"{route}\",status=\"{status}\"}} {count}")?;
            }
        }
        let name = "hapax_http_request_duration_seconds";
        describe(out, name, "histogram", "Time taken to answer.")?;
        for (route, counts) in routes.iter() {
            let all: u64 = counts.by_status.values().sum();
            for (end, count) in BUCKETS.iter().zip(counts.within) {
                writeln!(out, "{name}_bucket{{route=\"{route}\",le=\"{end}\"}} {count}")?;
            }
            writeln!(out, "{name}_bucket{{route=\"{route}\",le=\"+Inf\"}} {all}")?;
            writeln!(out, "{name}_sum{{route=\"{route}\"}} {}", counts.seconds)?;
            writeln!(out, "{name}_count{{route=\"{route}\"}} {all}")?;
        }
        Ok(())
    }
}

fn describe(out: &mut String, name: &str, sort: &str, help: &str) -> fmt::Result {
    writeln!(out, "# HELP {name} {help}\n# TYPE {name} {sort}")
}
