//! `hapax scenes`.

use std::path::Path;

use clap::Args;
use hapax::Options;
use hapax_engine::scene::{self, Outline};
use hapax_model::text::counted;

use crate::failure::{Exit, Failure};
use crate::flags::Destination;
use crate::input;
use crate::output::json_line;
use crate::show::{Ink, Screen};

/// List the scenes that dress a grid, or check a scene file or spreadsheet for gaps
#[derive(Args)]
pub struct Scenes {
    /// A built-in scene to show, or a scene, CSV, TSV or xlsx file to check
    #[arg(value_name = "NAME|FILE")]
    theme: Option<String>,
    /// Write a built-in scene's file, as a start for your own
    #[arg(long, value_name = "NAME", conflicts_with_all = ["theme", "icons", "json"])]
    source: Option<String>,
    /// Write an SVG sheet of the icons that a scene can name
    #[arg(long, conflicts_with_all = ["theme", "json"])]
    icons: bool,
    #[command(flatten)]
    to: Destination,
}

impl Scenes {
    pub fn run(self) -> Result<Exit, Failure> {
        let (text, exit) = match (&self.source, &self.theme) {
            (Some(name), _) => (scene::source(name)?.to_owned(), Exit::Passed),
            (None, Some(theme)) => {
                let outline = outline(theme)?;
                let exit = Exit::passed_if(outline.gaps.is_empty());
                (self.page(&[outline], |outlines, screen| describe(&outlines[0], screen)), exit)
            }
            (None, None) if self.icons => (hapax_icons::sheet(), Exit::Passed),
            (None, None) => (self.page(&scene::outlines(), list), Exit::Passed),
        };
        let mut output = self.to.open()?;
        output.write(text)?;
        output.finish()?;
        Ok(exit)
    }

    fn page(&self, outlines: &[Outline], for_people: impl Fn(&[Outline], &mut Screen)) -> String {
        if self.to.json() {
            return outlines.iter().map(json_line).collect();
        }
        let mut screen = self.to.screen();
        for_people(outlines, &mut screen);
        screen.into_text()
    }
}

fn outline(theme: &str) -> Result<Outline, Failure> {
    let mut options = Options::default();
    options.theme = Some(theme.to_owned());
    Ok(match input::named_file(&options, Path::new(""))? {
        Some(file) => scene::review(&file)?,
        None => scene::outline(theme)?,
    })
}

fn list(outlines: &[Outline], screen: &mut Screen) {
    let width = outlines.iter().map(|outline| outline.name.len()).max().unwrap_or(0);
    for outline in outlines {
        screen.padded(Ink::Accent, &outline.name, width + 2).line(Ink::Plain, &outline.title);
    }
}

fn describe(outline: &Outline, screen: &mut Screen) {
    screen.heading(&outline.title);
    for category in &outline.categories {
        let order = if category.ordered { " (ordered)" } else { "" };
        let label = format!("  {}{order}: ", category.name);
        screen.hanging(&label, Ink::Plain, &category.values.join(", "));
    }
    screen.gap();
    match outline.gaps.len() {
        0 => screen.line(Ink::Good, "No gaps."),
        gaps => screen.line(Ink::Bad, format!("{}:", counted(gaps, "gap"))),
    }
    screen.numbered(outline.gaps.iter().map(String::as_str));
}
