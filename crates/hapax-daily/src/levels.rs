//! Levels follow the players: which plays count, and when a level's target moves.

use hapax_model::Target;
use jiff::SignedDuration;

/// The least that anyone takes to look at a puzzle and enter an answer of so many moves.
/// A complete answer that comes sooner was not worked out by hand.
pub fn quickest_hand(moves: usize) -> SignedDuration {
    const LOOK: SignedDuration = SignedDuration::from_secs(2);
    const MOVE: SignedDuration = SignedDuration::from_millis(150);
    LOOK + MOVE * i32::try_from(moves).unwrap_or(i32::MAX)
}

/// Whether a `User-Agent` says that it is a bot.
pub fn is_declared_bot(user_agent: &str) -> bool {
    let user_agent = user_agent.to_ascii_lowercase();
    let words = user_agent.split(|c: char| !c.is_ascii_alphanumeric());
    // Cubot makes phones, whose browsers give its name.
    words.filter(|&word| word != "cubot").any(|word| {
        ["bot", "crawler", "spider", "headlesschrome"].iter().any(|sign| word.ends_with(sign))
    })
}

/// The organic plays of one kind and level since its target last moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// How many there were.
    pub plays: u64,
    /// How many of them were solved.
    pub solved: u64,
}

/// When a target moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// The plays needed before any move.
    pub plays: u64,
    /// The target goes down if less than this percentage were solved.
    pub too_hard: u8,
    /// The target goes up if more than this percentage were solved.
    pub too_easy: u8,
}

impl Policy {
    /// The figures that a site uses unless its operator sets others.
    pub const DEFAULT: Self = Self { plays: 30, too_hard: 70, too_easy: 97 };

    /// The target to move to, if any. It is one step away, and inside the level's band.
    pub fn next(self, target: Target, figures: Figures) -> Option<Target> {
        let share = |percent: u8| figures.plays * u64::from(percent);
        let step = match figures.solved * 100 {
            _ if figures.plays < self.plays => return None,
            solved if solved < share(self.too_hard) => target.step() - 1,
            solved if solved > share(self.too_easy) => target.step() + 1,
            _ => return None,
        };
        Target::try_from(step).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(target: Target, solved: u64, plays: u64) -> Option<u8> {
        Policy::DEFAULT.next(target, Figures { plays, solved }).map(Target::step)
    }

    #[test]
    fn a_target_moves_one_step_and_only_past_the_figures() {
        assert_eq!(next(Target::MIDDLE, 0, 29), None);
        assert_eq!(next(Target::MIDDLE, 0, 30), Some(2));
        assert_eq!(next(Target::MIDDLE, 69, 100), Some(2));
        assert_eq!(next(Target::MIDDLE, 70, 100), None);
        assert_eq!(next(Target::MIDDLE, 97, 100), None);
        assert_eq!(next(Target::MIDDLE, 98, 100), Some(4));
    }

    #[test]
    fn a_target_stays_inside_its_band() {
        assert_eq!(next(Target::LOWEST, 0, 100), None);
        assert_eq!(next(Target::HIGHEST, 100, 100), None);
    }

    #[test]
    fn bots_are_told_from_browsers() {
        assert!(is_declared_bot("Mozilla/5.0 (compatible; Googlebot/2.1)"));
        assert!(is_declared_bot("Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/120.0"));
        assert!(!is_declared_bot("Mozilla/5.0 (Linux; Android 10; CUBOT X30) Chrome/120.0"));
    }
}
