//! Sets of squares as bits.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of squares, numbered row by row, in `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Squares<const N: usize>([u64; N]);

impl<const N: usize> Squares<N> {
    pub const NONE: Self = Self([0; N]);

    pub fn only(square: usize) -> Self {
        Self(from_fn(|word| u64::from(word == square / 64) << (square % 64)))
    }

    pub fn has(&self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn with(self, square: usize) -> Self {
        self | Self::only(square)
    }

    pub fn without(self, square: usize) -> Self {
        self - Self::only(square)
    }

    pub fn flipped(self, square: usize) -> Self {
        let Self(bit) = Self::only(square);
        Self(from_fn(|word| self.0[word] ^ bit[word]))
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn has_several(self) -> bool {
        let (mut seen, mut several) = (false, false);
        for word in self.0 {
            several |= word & word.wrapping_sub(1) != 0 || (seen && word != 0);
            seen |= word != 0;
        }
        several
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The squares in order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&square| self = self.without(square)))
    }

    /// Each square moved on by `places`, from 1 to 126.
    #[inline(always)]
    pub fn later(self, places: usize) -> Self {
        let shift = |Self(words): Self, by: usize| {
            let carried = |word: usize| if word > 0 { words[word - 1] >> (64 - by) } else { 0 };
            Self(from_fn(|word| words[word] << by | carried(word)))
        };
        if places < 64 { shift(self, places) } else { shift(shift(self, 63), places - 63) }
    }

    /// Each square moved back by `places`, from 1 to 126.
    #[inline(always)]
    pub fn earlier(self, places: usize) -> Self {
        let shift = |Self(words): Self, by: usize| {
            let carried = |word: usize| if word + 1 < N { words[word + 1] << (64 - by) } else { 0 };
            Self(from_fn(|word| words[word] >> by | carried(word)))
        };
        if places < 64 { shift(self, places) } else { shift(shift(self, 63), places - 63) }
    }
}

impl<const N: usize> FromIterator<usize> for Squares<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        let mut words = [0; N];
        squares.into_iter().for_each(|square| words[square / 64] |= 1 << (square % 64));
        Self(words)
    }
}

impl<const N: usize> BitAnd for Squares<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Squares<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Sub for Squares<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
