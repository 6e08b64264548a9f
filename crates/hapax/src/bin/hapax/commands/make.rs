//! `hapax make`.

use std::path::{Path, PathBuf};

use clap::Args;
use hapax::{Error, KindName, Level, Maker, Options, Recipe, Record, Size, Style, Target};
use hapax_model::read::{Fault, Piece};

use crate::batch::{self, Progress};
use crate::failure::{Exit, Failure};
use crate::flags::{self, Destination, Effort};
use crate::input::{self, Input};
use crate::output::json_line;
use crate::show::{self, Ink};

/// Make puzzles
#[derive(Args)]
pub struct Make {
    /// The kind of puzzle
    #[arg(value_parser = flags::kind(), ignore_case = true, required_unless_present = "recipe")]
    kind: Option<KindName>,
    /// How hard; "any" takes the first sound puzzle
    #[arg(short, long, value_parser = flags::level(), ignore_case = true, default_value = "steady")]
    level: Level,
    /// Any text; the same seed makes the same puzzles [default: a new one]
    #[arg(short, long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// How many to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Start at the seed's puzzle K, counted from 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    /// Use this version of the maker [default: the newest]
    #[arg(long, value_name = "N")]
    maker: Option<u32>,
    /// Make the records of this file again from their recipes
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["level", "seed", "count", "skip", "maker", "KindFlags"])]
    recipe: Option<PathBuf>,
    /// Show each answer below its puzzle
    #[arg(long, visible_alias = "answers")]
    answer: bool,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    options: KindFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Options of the kinds")]
struct KindFlags {
    /// Where to aim within the level, from 1 (its easy end) to 5
    #[arg(long, value_name = "STEP")]
    target: Option<u8>,
    /// Grid: how many people
    #[arg(long, value_name = "N")]
    people: Option<usize>,
    /// Grid: how many categories, the people included
    #[arg(long, value_name = "N")]
    categories: Option<usize>,
    /// Grid: a built-in scene, a scene file, or a CSV, TSV or xlsx file
    #[arg(long, value_name = "NAME|FILE")]
    theme: Option<String>,
    /// Liar: a built-in room or a room file
    #[arg(long, value_name = "NAME|FILE")]
    room: Option<String>,
    /// Liar: one of the room's shapes
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Liar: other names for the family, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    cast: Option<Vec<String>>,
    /// Path, bridges: the board's width and height
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Path: "yard" has obstacles, "zip" has waypoints and walls
    #[arg(long)]
    style: Option<Style>,
    /// Web: how many rings
    #[arg(long, value_name = "N")]
    rings: Option<usize>,
    /// Web: how many spokes
    #[arg(long, value_name = "N")]
    spokes: Option<usize>,
    /// Bridges: how many islands
    #[arg(long, value_name = "N")]
    islands: Option<usize>,
}

impl KindFlags {
    fn options(&self) -> Result<Options, Failure> {
        let trimmed = |names: &Vec<String>| names.iter().map(|name| name.trim().into()).collect();
        let mut options = Options::default();
        options.target = self.target.map(Target::try_from).transpose()?;
        options.people = self.people;
        options.categories = self.categories;
        options.theme = self.theme.clone();
        options.room = self.room.clone();
        options.shape = self.shape.clone();
        options.cast = self.cast.as_ref().map(trimmed);
        options.size = self.size;
        options.style = self.style;
        options.rings = self.rings;
        options.spokes = self.spokes;
        options.islands = self.islands;
        Ok(options)
    }
}

impl Make {
    pub fn run(self) -> Result<Exit, Failure> {
        match (&self.recipe, self.kind) {
            (Some(file), _) => self.make_again(file),
            (None, Some(kind)) => self.make_new(kind),
            (None, None) => unreachable!("clap asks for a kind or a recipe"),
        }
    }

    fn make_new(&self, kind: KindName) -> Result<Exit, Failure> {
        let mut recipe = Recipe::new(kind, self.level, flags::seed_or_new(self.seed.as_deref()));
        recipe.maker = self.maker;
        recipe.options = self.options.options()?;
        let maker = maker_for(&recipe)?;
        let Some(end) = self.skip.checked_add(self.count) else {
            return Err(Failure::bad_input("--skip and --count together go past the last index"));
        };
        // What stops one puzzle of a recipe would stop the rest.
        self.write_all(self.skip..end, Some(self.count), |index| self.page(&maker, index), Err)
    }

    fn make_again(&self, file: &Path) -> Result<Exit, Failure> {
        let Input { name, pieces } = Input::open(file)?;
        let remake = |piece: Result<Piece, Fault>| {
            let piece = piece?;
            let recipe = piece.recipe()?;
            let page = match self.kind {
                Some(kind) if kind != recipe.kind => Err(Failure::bad_input(format_args!(
                    "this recipe makes {}, not {kind}",
                    recipe.kind
                ))),
                _ => maker_for(&recipe).and_then(|maker| self.page(&maker, recipe.index)),
            };
            page.map_err(|failure| failure.within(format_args!("line {}", piece.line())))
        };
        self.write_all(pieces, None, remake, |failure| Ok(failure.within(&name).report()))
    }

    fn write_all<T>(
        &self,
        orders: impl Iterator<Item = T> + Send,
        total: Option<u64>,
        make: impl Fn(T) -> Result<String, Failure> + Sync,
        failed: impl Fn(Failure) -> Result<Exit, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let mut output = self.to.open()?;
        let mut progress = Progress::new(total, !self.to.is_terminal());
        let (mut worst, mut first) = (Exit::Passed, true);
        batch::in_order(orders, self.effort.jobs(), make, |page| {
            progress.advance();
            match page {
                Ok(page) if std::mem::take(&mut first) || self.to.json() => output.write(page),
                Ok(page) => output.write(format!("\n\n{page}")),
                Err(failure) => progress.aside(|| failed(failure)).map(|e| worst = worst.max(e)),
            }
        })?;
        if worst == Exit::Passed {
            output.finish()?;
        }
        Ok(worst)
    }

    fn page(&self, maker: &Maker, index: u64) -> Result<String, Failure> {
        let record = maker.make(index, &mut self.effort.time_limit.start()).map_err(advise)?;
        Ok(if self.to.json() { json_line(&record) } else { self.for_people(&record) })
    }

    fn for_people(&self, record: &Record) -> String {
        let mut screen = self.to.screen();
        show::puzzle(&record.puzzle, &mut screen);
        if let Some(answer) = record.answer.as_ref().filter(|_| self.answer) {
            screen.heading("Answer");
            show::answer(&record.puzzle, answer, &mut screen);
            if let Some(arrangement) = &record.arrangement {
                show::arrangement(&record.puzzle, arrangement, &mut screen);
            }
        }
        if let (Some(Recipe { kind, level, seed, index, .. }), Some(grade)) =
            (&record.recipe, &record.grade)
        {
            let skip = if *index > 0 { format!(" --skip {index}") } else { String::new() };
            let see = if self.answer { "" } else { ", and --answer for its answer" };
            let footer = format!(
                "{kind}, {level}, score {}. Add --seed {seed}{skip} for this puzzle again{see}.",
                grade.score
            );
            screen.gap();
            screen.paragraph(Ink::Faint, &footer);
        }
        screen.into_text()
    }
}

fn maker_for(recipe: &Recipe) -> Result<Maker, Failure> {
    let file = input::named_file(&recipe.options, Path::new(""))?;
    Ok(Maker::new(recipe, file.as_ref())?)
}

fn advise(error: Error) -> Failure {
    let mut failure = Failure::from(error);
    if failure.exit == Exit::GaveUp {
        failure.message += ", or try another size or --level";
    }
    failure
}
