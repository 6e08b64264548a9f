//! Deductions in English.

use hapax_model::Square;
use hapax_model::text::{capitalised, list};

use super::Game;
use super::sheet::{Break, Change, Range, Reason, Sheet};

/// A group with more knots than this is given by its size.
const MOST_NAMED: usize = 5;

/// Words a deduction, looking at the sheet as it stands just before it.
pub(super) struct Words<'a> {
    sheet: &'a Sheet,
    is_web: bool,
    knot: &'static str,
    thread: &'static str,
    /// Inside a supposition, a step says what would follow and not what to do.
    is_supposed: bool,
}

impl<'a> Words<'a> {
    pub fn new(sheet: &'a Sheet, is_supposed: bool) -> Self {
        let is_web = sheet.board.game == Game::Web;
        let (knot, thread) = if is_web { ("knot", "thread") } else { ("island", "bridge") };
        Self { sheet, is_web, knot, thread, is_supposed }
    }

    /// `knots` are those that the step looks at, and `broken` is where its supposition ends.
    pub fn deduction(
        &self,
        reason: Reason,
        changes: &[Change],
        knots: &[usize],
        broken: &str,
    ) -> String {
        let to = changes[0].to;
        capitalised(&match reason {
            Reason::Fill { knot } if self.is_web => self.fill_knot(knot, changes),
            Reason::Fill { knot } => self.fill_island(knot, changes),
            Reason::Share { knot } => self.share(knot, changes),
            Reason::Full { knot } => self.full(knot, changes),
            Reason::Cap { knot } => format!(
                "{} has room for only one more bridge, so it cannot have two to {}.",
                self.numbered(knot),
                self.far_ends(knot, changes, "or")
            ),
            Reason::Crossing { line } => {
                let crossed: Vec<_> = changes.iter().map(|change| self.line(change.line)).collect();
                let (lines, stay) =
                    if crossed.len() == 1 { ("line", "stays") } else { ("lines", "stay") };
                let (bridge, crossed) = (self.line(line), list(&crossed, "and"));
                format!("bridges cannot cross {bridge}, so the {lines} {crossed} {stay} empty.")
            }
            Reason::Closes { line } => format!(
                "{} would finish {}, cutting them off from the rest, so {}.",
                self.supposition(line, changes[0].from.high),
                self.group(knots),
                self.conclusion(to)
            ),
            Reason::OnlyLink { line } => format!(
                "the line {} is the only way left to join {} to the rest, so {}.",
                self.line(line),
                self.group(knots),
                if self.is_web { "spin it".into() } else { self.conclusion(to) }
            ),
            Reason::Try { line, threads: 0, .. } => format!(
                "try leaving {} empty. It ends in a break: {broken}. So {}.",
                self.line(line),
                self.conclusion(to)
            ),
            Reason::Try { line, threads, .. } => format!(
                "try {}. It ends in a break: {broken}. So {}.",
                self.supposition(line, threads),
                self.conclusion(to)
            ),
            Reason::LongTry { line, threads } => format!(
                "the player's rules stop here, so look further. Suppose {}, and follow it to the \
                 end: {broken}. So {}.",
                self.supposition(line, threads),
                self.conclusion(to)
            ),
            Reason::Search { line } => format!(
                "the player's rules stop here. A search of every way to go on finds an answer only \
                 with {}.",
                self.supposition(line, to.low)
            ),
        })
    }

    /// A break, as a clause. `knots` is the group that it concerns.
    pub fn broken(&self, broken: Break, knots: &[usize]) -> String {
        match broken {
            Break::Over { knot } => {
                let held = self.number(knot) - self.sheet.balances[knot].need;
                format!("{} has {}", self.numbered(knot), self.threads(held))
            }
            Break::Short { knot } => match self.number(knot) + self.sheet.balances[knot].spare {
                0 => format!("{} can get no {}", self.numbered(knot), self.thread),
                most => format!("{} can get only {}", self.numbered(knot), self.threads(most)),
            },
            Break::Closed { .. } => {
                format!("{} are finished and cut off from the rest", self.group(knots))
            }
            Break::Apart => format!("no line is left to join {} to the rest", self.group(knots)),
        }
    }

    fn fill_knot(&self, knot: usize, changes: &[Change]) -> String {
        let lines = match self.sheet.balances[knot].need {
            1 => "its last open line".into(),
            2 => "both of its open lines".into(),
            need => format!("all {} of its open lines", in_words(need)),
        };
        let threads = match (self.is_supposed, changes.len()) {
            (false, 1) => "spin a thread",
            (false, _) => "spin threads",
            (true, 1) => "a thread goes",
            (true, _) => "threads go",
        };
        let ends = self.far_ends(knot, changes, "and");
        format!("{} needs {lines}, so {threads} to {ends}.", self.numbered(knot))
    }

    fn fill_island(&self, island: usize, changes: &[Change]) -> String {
        let (name, need) = (self.numbered(island), self.sheet.balances[island].need);
        let links = self.sheet.board.links[island];
        let open = links.iter().filter(|link| self.sheet.ranges[link.line].room() > 0);
        if let ([change], 1) = (changes, open.count()) {
            let end = self.far_ends(island, changes, "and");
            let more = if need < self.number(island) { " more" } else { "" };
            let bridges =
                if need == 1 { format!("one{more} bridge") } else { format!("two{more} bridges") };
            let (it, second) = (if need == 1 { "it" } else { "they" }, change.from.low > 0);
            let in_all = if second { ", which makes two there" } else { "" };
            return format!("{name} needs {bridges}, and {it} can only go to {end}{in_all}.");
        }
        let mut parts = Vec::new();
        for (bridges, word) in [(2, "two"), (1, "one")] {
            let with: Vec<_> = changes.iter().copied().filter(|c| c.to.low == bridges).collect();
            let each = if with.len() > 1 { " each" } else { "" };
            if !with.is_empty() {
                parts.push(format!("{word}{each} to {}", self.far_ends(island, &with, "and")));
            }
        }
        let parts = parts.join(if changes.len() > 2 { ", and " } else { " and " });
        let name = capitalised(&name);
        format!("{}{name} needs every bridge it can get: {parts}.", self.tight_neighbours(island))
    }

    fn share(&self, island: usize, changes: &[Change]) -> String {
        let ends = self.far_ends(island, changes, "or");
        let (skipped, there) = match changes.len() {
            1 => (ends, "there"),
            2 => (format!("either {ends}"), "to each"),
            _ => (ends, "to each"),
        };
        format!(
            "{}{} would fall short if it skipped {skipped}, so it has at least one bridge {there}.",
            self.tight_neighbours(island),
            capitalised(&self.numbered(island)),
        )
    }

    /// Names the neighbours that cannot give an island two bridges, where the board does not show it.
    fn tight_neighbours(&self, island: usize) -> String {
        let links = self.sheet.board.links[island];
        let tight = links.iter().filter(|link| {
            self.sheet.ranges[link.line] == Range { low: 0, high: 1 }
                && self.sheet.balances[link.to].need == 1
        });
        let names: Vec<_> = tight.map(|link| self.place(link.to).to_string()).collect();
        match names.len() {
            0 => String::new(),
            1 => format!("{} has room for only one bridge. ", names[0]),
            _ => format!("{} have room for only one bridge each. ", list(&names, "and")),
        }
    }

    fn full(&self, knot: usize, changes: &[Change]) -> String {
        let (name, thread) = (self.numbered(knot), self.thread);
        let has = match self.number(knot) {
            1 => format!("{name} has its {thread}"),
            2 => format!("{name} has both its {thread}s"),
            _ => format!("{name} has all its {thread}s"),
        };
        if self.is_web && !self.is_supposed {
            let lines = if changes.len() == 1 { "line" } else { "lines" };
            return format!(
                "{has}, so cross out its {lines} to {}.",
                self.far_ends(knot, changes, "and")
            );
        }
        let none = if changes.iter().all(|change| change.to.low == 0) {
            "none goes"
        } else {
            "no more go"
        };
        format!("{has}, so {none} to {}.", self.far_ends(knot, changes, "or"))
    }

    /// `a thread on A1–B1`, `two bridges on A1–C1`.
    fn supposition(&self, line: usize, threads: u8) -> String {
        let Range { low, high } = self.sheet.ranges[line];
        let held = match threads {
            0 => format!("no {}", self.thread),
            1 if low == 1 || high == 2 => "just one bridge".into(),
            1 => format!("a {}", self.thread),
            _ if low == 1 => "a second bridge".into(),
            _ => "two bridges".into(),
        };
        format!("{held} on {}", self.line(line))
    }

    /// What is now known of the line that the sentence is about.
    fn conclusion(&self, Range { low, high }: Range) -> String {
        match (self.is_web, low, high) {
            (true, 0, _) => "cross out that line",
            (true, ..) => "spin that line",
            (false, 0, 0) => "that line stays empty",
            (false, 0, _) => "that line has at most one bridge",
            (false, 1, 1) => "that line has exactly one bridge",
            (false, 1, _) => "that line has at least one bridge",
            (false, ..) => "that line has two bridges",
        }
        .into()
    }

    fn group(&self, knots: &[usize]) -> String {
        if knots.len() > MOST_NAMED {
            return format!(
                "{} and {} other {}s",
                self.place(knots[0]),
                knots.len() - 1,
                self.knot
            );
        }
        list(&knots.iter().map(|&knot| self.place(knot).to_string()).collect::<Vec<_>>(), "and")
    }

    /// The knots at the other ends of a knot's changed lines.
    fn far_ends(&self, knot: usize, changes: &[Change], last_word: &str) -> String {
        let ends = changes.iter().flat_map(|change| self.sheet.board.ends[change.line]);
        let names = ends.filter(|&end| end != knot).map(|end| self.place(end).to_string());
        list(&names.collect::<Vec<_>>(), last_word)
    }

    fn line(&self, line: usize) -> String {
        let [one, other] = self.sheet.board.ends[line].map(|knot| self.place(knot));
        format!("{one}–{other}")
    }

    fn numbered(&self, knot: usize) -> String {
        format!("the {} at {}", self.number(knot), self.place(knot))
    }

    /// No count is ever made at a `?`, so a knot that a step counts at has a number.
    fn number(&self, knot: usize) -> i8 {
        self.sheet.board.knots[knot].number.unwrap_or_default() as i8
    }

    fn place(&self, knot: usize) -> Square {
        self.sheet.board.knots[knot].at
    }

    fn threads(&self, count: i8) -> String {
        format!("{} {}{}", in_words(count), self.thread, if count == 1 { "" } else { "s" })
    }
}

/// A count of the threads at one knot.
fn in_words(count: i8) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"][count as usize]
}
