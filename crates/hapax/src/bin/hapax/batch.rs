//! Works on many puzzles at once and hands the results over in order, in flat memory.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::failure::Failure;

/// How far each worker may run ahead of a slow puzzle.
const LEAD: usize = 128;
const STACK_BYTES: usize = 16 << 20;

/// Runs `work` on every item on `jobs` threads, and `deliver` on each result in the items' order.
/// The first failure of `deliver` ends the run.
pub fn in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    mut deliver: impl FnMut(R) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let jobs = jobs.min(items.size_hint().1.unwrap_or(jobs)).max(1);
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), ended: Ok(()) });
    let (deliver, moved) = (Mutex::new(&mut deliver), Condvar::new());

    let worker = || {
        loop {
            let item = items.lock().unwrap().next();
            let Some((index, item)) = item else { return };
            let result = work(item);
            let mut queue = queue.lock().unwrap();
            queue.waiting.insert(index, result);
            queue.drain(&mut **deliver.lock().unwrap());
            moved.notify_all();
            let crowded = |queue: &mut Queue<R>| queue.waiting.len() > LEAD * jobs;
            if moved.wait_while(queue, crowded).unwrap().ended.is_err() {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..jobs {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, || or_abort(worker)).expect("a thread can be started");
        }
    });
    queue.into_inner().unwrap().ended
}

/// The other workers would wait for ever on the result of one that panicked.
fn or_abort(worker: impl FnOnce()) {
    if std::panic::catch_unwind(std::panic::AssertUnwindSafe(worker)).is_err() {
        std::process::exit(101);
    }
}

struct Queue<R> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    ended: Result<(), Failure>,
}

impl<R> Queue<R> {
    fn drain(&mut self, deliver: &mut impl FnMut(R) -> Result<(), Failure>) {
        while self.ended.is_ok()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.next += 1;
            self.ended = deliver(result);
        }
        if self.ended.is_err() {
            self.waiting.clear();
        }
    }
}

/// A bar on standard error, shown only on a terminal and only once the work has proved long.
pub struct Progress {
    bar: ProgressBar,
    show_at: Option<Instant>,
}

impl Progress {
    /// `wanted` is false where results on the terminal already show the progress.
    pub fn new(total: Option<u64>, wanted: bool) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {human_pos} of {human_len}, {eta} left",
            None => "{spinner} {human_pos} done",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let show_at = wanted.then(|| Instant::now() + Duration::from_millis(500));
        Self { bar: bar.with_style(style), show_at }
    }

    pub fn advance(&mut self) {
        if self.show_at.take_if(|moment| Instant::now() >= *moment).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }

    /// Lets a message through without the bar in its way.
    pub fn aside<R>(&self, write: impl FnOnce() -> R) -> R {
        self.bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
