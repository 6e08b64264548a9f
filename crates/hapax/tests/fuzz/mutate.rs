//! Damages good input at random, and looks for a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hapax_engine::Rng;

const SPLINTERS: &[&str] = &[
    "\"",
    "'",
    "\\",
    "{",
    "}",
    "[",
    "]",
    "[]",
    "{}",
    ",",
    ":",
    ";",
    "\n",
    "\r",
    "\t",
    " ",
    "#",
    "?",
    ".",
    "-",
    "0",
    "1",
    "9",
    "13",
    "101",
    "256",
    "-1",
    "1e99",
    "4294967296",
    "18446744073709551615",
    "null",
    "true",
    "é",
    "e\u{301}",
    "“",
    "İ",
    "😀",
    "\u{feff}",
    "\u{0}",
    "\\u{d800}",
    " is ",
    " and ",
    "(ordered)",
    "---\n",
    "S",
    "E",
    "z",
];

fn setting<T: std::str::FromStr>(name: &str, default: T) -> T {
    std::env::var(name).ok().and_then(|value| value.parse().ok()).unwrap_or(default)
}

/// Feeds `read` damaged samples: `rounds` of them, times `HAPAX_FUZZ_SCALE`. It says whether the
/// input was accepted, and both outcomes must occur, or the damage is reaching nothing.
pub fn fuzz(name: &str, samples: &[Vec<u8>], rounds: u64, read: impl Fn(&[u8]) -> bool) {
    assert!(samples.iter().all(|sample| read(sample)), "a sample of {name} is refused");
    let (seed, rounds) =
        (setting("HAPAX_FUZZ_SEED", String::new()), rounds * setting("HAPAX_FUZZ_SCALE", 1));
    let mut accepted = 0;
    for round in 0..rounds {
        let rng = &mut Rng::new(&seed, round, name);
        let mut input = rng.pick(samples).clone();
        for _ in 0..=rng.below(3) {
            damage(&mut input, samples, rng);
        }
        let Ok(read) = catch_unwind(AssertUnwindSafe(|| read(&input))) else {
            let kept = format!("{}/{name}-{round}", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&kept, input).unwrap();
            panic!("{name} panicked on the input kept in {kept}");
        };
        accepted += u64::from(read);
    }
    println!("{name}: {rounds} inputs, {accepted} accepted, no panic");
    assert!(0 < accepted && accepted < rounds);
}

fn damage(input: &mut Vec<u8>, samples: &[Vec<u8>], rng: &mut Rng) {
    let target = stretch(input, rng);
    let other = rng.pick(samples);
    let new = match rng.below(8) {
        0 => Vec::new(),
        1 => vec![rng.bits() as u8],
        2 => input[target.clone()].repeat(*rng.pick(&[2, 3, 15, 150])),
        3 => other[stretch(other, rng)].to_vec(),
        4 | 5 => input[stretch(input, rng)].to_vec(),
        _ => rng.pick(SPLINTERS).as_bytes().to_vec(),
    };
    input.splice(target, new);
}

/// A few bytes, or a whole word, string or line, since swapping those often keeps the syntax.
fn stretch(input: &[u8], rng: &mut Rng) -> std::ops::Range<usize> {
    let at = rng.below(input.len() + 1);
    let edge: fn(&u8) -> bool = match rng.below(5) {
        0 | 1 => return at..(at + rng.below(3)).min(input.len()),
        2 => |byte| !byte.is_ascii_alphanumeric(),
        3 => |byte| *byte == b'"',
        _ => |byte| *byte == b'\n',
    };
    let start = input[..at].iter().rposition(edge).map_or(0, |before| before + 1);
    start..input[at..].iter().position(edge).map_or(input.len(), |length| at + length)
}
