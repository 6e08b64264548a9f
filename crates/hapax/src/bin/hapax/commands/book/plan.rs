//! A book's description, read and checked before any puzzle is made.

use std::path::Path;

use hapax::{Invalid, KindName, Level, Maker, Options, Recipe, Target};
use hapax_draw::Front;
use hapax_engine::{Rng, scene};
use hapax_model::text;

use super::keys::{Keys, at};
use crate::failure::Failure;
use crate::input;
use crate::press::Look;

const BOOK_KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "imprint",
    "seed",
    "trim",
    "large_print",
    "hints",
    "solutions",
    "colour",
    "font",
    "handouts",
    "chapter",
];
const CHAPTER_KEYS: &[&str] = &[
    "title",
    "intro",
    "kind",
    "level",
    "count",
    "scene",
    "theme",
    "target",
    "people",
    "categories",
    "room",
    "shape",
    "cast",
    "size",
    "style",
    "rings",
    "spokes",
    "islands",
];

/// The most puzzles in a book.
const MOST_PUZZLES: usize = 10_000;

pub struct Plan {
    pub title: String,
    pub front: Front,
    pub look: Look,
    pub handouts: bool,
    pub chapters: Vec<Wanted>,
}

/// What one chapter should hold.
pub struct Wanted {
    /// The file and the line that messages name.
    pub place: String,
    pub title: Option<String>,
    pub intro: Option<String>,
    pub kind: KindName,
    pub count: usize,
    /// The levels that share the count, easiest first, each with makers that take turns.
    pub makers: Vec<(Level, Vec<Maker>)>,
}

impl Plan {
    /// Reads a description. A `seed` takes the place of its own.
    pub fn read(path: &Path, seed: Option<&str>) -> Result<Self, Failure> {
        let file = input::user_file(path)?;
        let source = text::decode(&file.bytes).replace("\r\n", "\n");
        // Text pasted from a web page has no-break spaces, which TOML takes for letters.
        let source = source.replace('\r', "\n").replace('\u{a0}', " ");
        Self::parse(&source, path, seed).map_err(|cause| cause.within(&file.name).into())
    }

    fn parse(source: &str, path: &Path, seed: Option<&str>) -> Result<Self, Invalid> {
        let keys = Keys::parse(source, BOOK_KEYS)?;
        let folder = path.parent().unwrap_or(path);
        let look = Look {
            trim: keys.named("trim")?,
            large_print: keys.is_on("large_print")?,
            hints: keys.is_on("hints")?,
            solutions: keys.is_on("solutions")?,
            colour: keys.is_on("colour")?,
            fonts: keys.list("font", |name| match folder.join(&name) {
                path if path.is_file() => Ok(path),
                path => Err(Invalid::new(format!("there is no font file {}", path.display()))),
            })?,
        };
        let front = Front {
            subtitle: keys.text("subtitle")?,
            author: keys.text("author")?,
            imprint: keys.text("imprint")?,
            examples: Vec::new(),
        };
        let tables = keys.tables("chapter", CHAPTER_KEYS)?;
        let title = keys.text("title")?.ok_or_else(|| lacks(&keys, "the book", "title = \"…\""))?;
        let seed = seed.map(str::to_owned).or(keys.text("seed")?).unwrap_or_else(|| title.clone());
        let mut chapters: Vec<Wanted> = Vec::new();
        let mut total = 0;
        for table in &tables {
            let chapter = Wanted::parse(table, path, &seed)?;
            total += chapter.count;
            if total > MOST_PUZZLES {
                let cause = format!("a book has at most {MOST_PUZZLES} puzzles");
                return Err(at(table.line_of("count"), Invalid::new(cause)));
            }
            chapters.push(chapter);
        }
        if chapters.is_empty() {
            return Err(lacks(&keys, "the book", "[[chapter]], with a kind, a level and a count"));
        }
        Ok(Self { title, front, look, handouts: keys.is_on("handouts")?, chapters })
    }
}

impl Wanted {
    fn parse(keys: &Keys, path: &Path, seed: &str) -> Result<Self, Invalid> {
        let kind =
            keys.named("kind")?.ok_or_else(|| lacks(keys, "the chapter", "kind = \"grid\""))?;
        let mut levels: Vec<Level> = keys.list("level", |name| name.parse())?;
        levels.sort();
        levels.dedup();
        if levels.is_empty() {
            levels.push(Level::Steady);
        }
        let count = keys.number("count", MOST_PUZZLES)?;
        let count = count.ok_or_else(|| lacks(keys, "the chapter", "count = 10"))?;

        let mut recipe = Recipe::new(kind, levels[0], seed);
        recipe.options = options(keys)?;
        let folder = path.parent().unwrap_or(path);
        let file = input::named_file(&recipe.options, folder).map_err(|failure| {
            let lines = ["scene", "theme", "room"].map(|key| keys.line_of(key));
            at(lines.into_iter().max().unwrap_or(keys.line), Invalid::new(failure.message))
        })?;
        let maker = |level| {
            recipe.level = level;
            match Maker::new(&recipe, file.as_ref()) {
                Ok(maker) => Ok((level, in_each_scene(&recipe).unwrap_or(vec![maker]))),
                Err(cause) => Err(at(blame(keys, &recipe, &cause), in_keys(&cause.to_string()))),
            }
        };
        Ok(Self {
            place: format!("{}: line {}", path.display(), keys.line),
            title: keys.text("title")?,
            intro: keys.text("intro")?,
            kind,
            count,
            makers: levels.into_iter().map(maker).collect::<Result<_, _>>()?,
        })
    }
}

/// For grids with no scene chosen, a maker for each built-in one. Taking them in turn keeps the same
/// story from coming round again soon, as it would by chance.
fn in_each_scene(recipe: &Recipe) -> Option<Vec<Maker>> {
    if recipe.kind != KindName::Grid || recipe.options.theme.is_some() {
        return None;
    }
    let mut scenes = scene::names();
    Rng::new(&recipe.seed, 0, "scenes of a book").shuffle(&mut scenes);
    let maker = |scene: &str| {
        let mut recipe = recipe.clone();
        recipe.options.theme = Some(scene.to_owned());
        Maker::new(&recipe, None).ok()
    };
    Some(scenes.into_iter().filter_map(maker).collect()).filter(|all: &Vec<_>| !all.is_empty())
}

fn options(keys: &Keys) -> Result<Options, Invalid> {
    const MOST: usize = 10_000;
    let mut options = Options::default();
    options.theme = match (keys.text("scene")?, keys.text("theme")?) {
        (Some(_), Some(_)) => {
            let cause = Invalid::new("a chapter has a scene or a theme, not both");
            return Err(at(keys.line_of("scene").max(keys.line_of("theme")), cause));
        }
        (scene, theme) => scene.or(theme),
    };
    let target = keys.number("target", Target::HIGHEST.step().into())?;
    options.target = target.map(|step| Target::try_from(step as u8)).transpose()?;
    options.people = keys.number("people", MOST)?;
    options.categories = keys.number("categories", MOST)?;
    options.room = keys.text("room")?;
    options.shape = keys.text("shape")?;
    options.cast = Some(keys.list("cast", Ok)?).filter(|cast| !cast.is_empty());
    options.size = keys.named("size")?;
    options.style = keys.named("style")?;
    options.rings = keys.number("rings", MOST)?;
    options.spokes = keys.number("spokes", MOST)?;
    options.islands = keys.number("islands", MOST)?;
    Ok(options)
}

/// The line of the option that the maker refused: the first that its message names, or the only
/// one there is. Otherwise it is the chapter's.
fn blame(keys: &Keys, recipe: &Recipe, cause: &Invalid) -> usize {
    let cause = cause.to_string();
    let set: Vec<&str> = recipe.options.set().collect();
    let mention = |option: &str| match (option, &recipe.options.theme) {
        ("theme", Some(theme)) => cause.find(theme).or(cause.find("theme")),
        _ => cause.find(option),
    };
    let named = set.iter().filter_map(|&option| Some((mention(option)?, option))).min();
    match named.map(|(_, option)| option).or((set.len() == 1).then(|| set[0])) {
        Some("theme") => keys.line_of("theme").max(keys.line_of("scene")),
        Some(option) => keys.line_of(option),
        None => keys.line,
    }
}

/// A maker's message, with the keys of a chapter in place of the flags of `hapax make`.
pub fn in_keys(message: &str) -> Invalid {
    let unflag = |message: String, key| message.replace(&format!("--{key}"), key);
    Invalid::new(CHAPTER_KEYS.iter().copied().fold(message.to_owned(), unflag))
}

fn lacks(keys: &Keys, whole: &str, line: &str) -> Invalid {
    at(keys.line, Invalid::new(format!("{whole} needs a line such as {line}")))
}
