//! A PDF as poppler's tools see it.

use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Pdf {
    pub path: PathBuf,
    pub pages: Vec<Page>,
}

pub struct Page {
    pub width: f32,
    pub height: f32,
    /// In the order they were drawn.
    pub words: Vec<Word>,
    /// As a reader would copy it, with single spaces.
    pub text: String,
}

#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Word {
    pub fn middle(&self) -> (f32, f32) {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }
}

impl Page {
    /// The words in the order they were drawn, with a space before and after each.
    pub fn drawn(&self) -> String {
        self.words.iter().fold(" ".to_owned(), |all, word| all + &word.text + " ")
    }
}

/// A page in shades of grey.
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u8>,
    /// Pixels to a point.
    pub scale: f32,
}

impl Picture {
    pub fn is_dark(&self, (x, y): (f32, f32)) -> bool {
        self.pixels[(y * self.scale) as usize * self.width + (x * self.scale) as usize] < 0x90
    }
}

impl Pdf {
    pub fn read(path: &Path) -> Self {
        let mut pdf = Self { path: path.to_owned(), pages: Vec::new() };
        let (boxes, text) = (pdf.ask("pdftotext -raw -bbox FILE -"), pdf.ask("pdftotext FILE -"));
        let page = |(boxes, text): (&str, &str)| Page {
            width: attribute(boxes, "width"),
            height: attribute(boxes, "height"),
            words: boxes.split("<word").skip(1).map(word).collect(),
            text: spaced(text),
        };
        pdf.pages = boxes.split("<page").skip(1).zip(text.split('\u{c}')).map(page).collect();
        pdf
    }

    /// The page with this number, from 1.
    pub fn page(&self, number: usize) -> &Page {
        &self.pages[number - 1]
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// What one of the tools says of the file. It must not complain.
    pub fn ask(&self, command: &str) -> String {
        String::from_utf8_lossy(&self.run(command)).into_owned()
    }

    fn run(&self, command: &str) -> Vec<u8> {
        let mut words = command.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        tool.args(
            words.map(|word| if word == "FILE" { self.path.as_os_str() } else { word.as_ref() }),
        );
        let output = tool.output().expect("poppler is installed; scripts/setup does that");
        let complaints = String::from_utf8_lossy(&output.stderr);
        // It says this of a blank page.
        let complaints = complaints.replace("no word list", "");
        assert!(output.status.success() && complaints.trim().is_empty(), "{command}: {complaints}");
        output.stdout
    }

    /// Pictures of these pages at so many dots to the inch.
    pub fn pictures(&self, first: usize, last: usize, dpi: u16) -> Vec<Picture> {
        let bytes = self.run(&format!("pdftoppm -gray -r {dpi} -f {first} -l {last} FILE"));
        let (mut rest, mut pictures) = (&bytes[..], Vec::new());
        while !rest.is_empty() {
            let parts: Vec<&[u8]> = rest.splitn(5, u8::is_ascii_whitespace).collect();
            let [width, height] =
                [1, 2].map(|part| str::from_utf8(parts[part]).unwrap().parse::<usize>().unwrap());
            let (pixels, after) = parts[4].split_at(width * height);
            pictures.push(Picture { width, pixels: pixels.to_vec(), scale: f32::from(dpi) / 72.0 });
            rest = after;
        }
        pictures
    }
}

/// The text with one space between words.
pub fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn attribute(tag: &str, name: &str) -> f32 {
    let (_, rest) = tag.split_once(&format!(" {name}=\"")).unwrap();
    rest.split('"').next().unwrap().parse().unwrap()
}

fn word(tag: &str) -> Word {
    let text = tag.split(['>', '<']).nth(1).unwrap();
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];
    let text =
        entities.iter().fold(spaced(text), |text, (entity, plain)| text.replace(entity, plain));
    let [left, top, right, bottom] = ["xMin", "yMin", "xMax", "yMax"].map(|it| attribute(tag, it));
    Word { text, left, top, right, bottom }
}
