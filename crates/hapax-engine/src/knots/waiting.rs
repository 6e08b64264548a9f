//! The knots where counting may find something new.

/// A queue that holds each knot at most once.
pub(super) struct Waiting {
    /// Its length is a power of two, and more than the number of knots.
    ring: Vec<usize>,
    head: usize,
    tail: usize,
    is_waiting: Vec<bool>,
}

impl Waiting {
    pub fn new(knots: usize) -> Self {
        let ring = vec![0; (knots + 1).next_power_of_two()];
        Self { ring, head: 0, tail: 0, is_waiting: vec![false; knots] }
    }

    /// Adds the knot if it is `wanted`. This is the solver's hottest spot, so it has no branch.
    #[inline]
    pub fn add_if(&mut self, wanted: bool, knot: usize) {
        let is_added = wanted & !self.is_waiting[knot];
        self.is_waiting[knot] |= is_added;
        self.ring[self.tail] = knot;
        self.tail = (self.tail + usize::from(is_added)) & (self.ring.len() - 1);
    }

    /// Takes the knot that has waited longest.
    #[inline]
    pub fn take(&mut self) -> Option<usize> {
        if self.head == self.tail {
            return None;
        }
        let knot = self.ring[self.head];
        self.head = (self.head + 1) & (self.ring.len() - 1);
        self.is_waiting[knot] = false;
        Some(knot)
    }

    pub fn clear(&mut self) {
        while self.take().is_some() {}
    }
}
