//! The rules of print-on-demand services, checked on a finished file.

use super::poppler::{Pdf, Word};

const INCH: f32 = 72.0;

/// Asserts every rule, for pages of this size in inches and text of at least this many points.
pub fn assert_printable(pdf: &Pdf, (width, height): (f32, f32), least_text: f32) {
    for page in &pdf.pages {
        assert!(
            (page.width - width * INCH).abs() < 0.5 && (page.height - height * INCH).abs() < 0.5
        );
    }
    assert_plain_content(pdf);
    assert_sizes(pdf, least_text);
    assert_clear_margins(pdf);
    for (number, page) in (1..).zip(&pdf.pages) {
        assert_eq!(overlap(&page.words).map(|pair| format!("{pair:?}")), None, "page {number}");
    }
}

fn assert_plain_content(pdf: &Pdf) {
    let fonts = pdf.ask("pdffonts FILE");
    assert!(fonts.lines().count() > 2);
    for font in fonts.lines().skip(2) {
        assert!(font.contains("yes yes yes"), "not embedded, subset and searchable: {font}");
    }
    assert_eq!(pdf.ask("pdfimages -list FILE").lines().count(), 2, "it holds an image");
    let bytes = std::fs::read(&pdf.path).unwrap();
    let file = String::from_utf8_lossy(&bytes);
    assert!(file.contains("/MediaBox") && !file.contains("/ObjStm"), "its objects can be searched");
    for key in ["/Annots", "/Outlines", "/SMask", "/ExtGState<<", "/Transparency", "/Encrypt"] {
        assert!(!file.contains(key), "it has {key}");
    }
}

/// PostScript spells out each line's width and each text's size.
fn assert_sizes(pdf: &Pdf, least_text: f32) {
    let script = pdf.ask("pdftops FILE -");
    let (_, pages) = script.split_once("%%EndSetup").unwrap();
    let least = |operator: &str| {
        let operands = pages.lines().filter_map(|line| line.strip_suffix(operator));
        let sizes = operands.map(|operands| operands.rsplit(' ').next().unwrap().parse().unwrap());
        sizes.reduce(f32::min).unwrap()
    };
    assert!(least(" w") >= 0.75, "a line of {} pt", least(" w"));
    assert!(least(" Tf") >= least_text, "text of {} pt", least(" Tf"));
}

fn assert_clear_margins(pdf: &Pdf) {
    let gutter = match pdf.pages.len() {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    };
    // At this resolution every margin is a whole number of pixels.
    const DPI: u16 = 32;
    let pixels = |inches: f32| (inches * f32::from(DPI)) as usize;
    for (number, picture) in (1..).zip(pdf.pictures(1, pdf.pages.len(), DPI)) {
        let (left, right) = if number % 2 == 1 { (gutter, 0.25) } else { (0.25, gutter) };
        let rows: Vec<&[u8]> = picture.pixels.chunks(picture.width).collect();
        let ends = rows[..pixels(0.25)].iter().chain(&rows[rows.len() - pixels(0.25)..]).copied();
        let sides =
            rows.iter().flat_map(|row| [&row[..pixels(left)], &row[row.len() - pixels(right)..]]);
        assert!(
            ends.chain(sides).flatten().all(|&grey| grey == 255),
            "ink in a margin of page {number}"
        );
    }
}

/// Two words that share some of the page.
fn overlap(words: &[Word]) -> Option<(&Word, &Word)> {
    let mut words: Vec<&Word> = words.iter().collect();
    words.sort_by(|a, b| a.top.total_cmp(&b.top));
    words.iter().enumerate().find_map(|(index, &a)| {
        let mut level = words[index + 1..].iter().take_while(|b| b.top < a.bottom - 0.1);
        level.find(|b| a.right.min(b.right) - a.left.max(b.left) > 0.1).map(|&b| (a, b))
    })
}

#[test]
fn overlapping_words_are_caught() {
    let word =
        |left, top| Word { text: String::new(), left, top, right: left + 20.0, bottom: top + 10.0 };
    assert!(overlap(&[word(0.0, 0.0), word(20.0, 0.0), word(0.0, 10.0)]).is_none());
    assert!(overlap(&[word(0.0, 0.0), word(50.0, 1.0), word(15.0, 8.0)]).is_some());
}
