//! The one-piece test without a flood. A link that is off the route is a fence between two corners
//! of its squares, and the yard falls in two exactly when a fence closes a ring.

/// Which corners are joined by fences. Corners are numbered row by row.
pub struct Fences {
    /// Each corner leads to the one that stands for all that are joined to it.
    leader: Vec<u16>,
    size: Vec<u16>,
    /// The corners that have taken a leader, in order.
    joined: Vec<u16>,
}

impl Fences {
    /// The fence around the edge of a yard.
    pub fn around(width: usize, height: usize) -> Self {
        let corners = (width + 1) * (height + 1);
        let mut leader = vec![0; corners];
        for row in 1..height {
            for corner in (1..width).map(|column| row * (width + 1) + column) {
                leader[corner] = corner as u16;
            }
        }
        let mut size = vec![1; corners];
        size[0] = corners as u16;
        Self { leader, size, joined: Vec::with_capacity(corners) }
    }

    /// Joins two corners, unless they were joined already.
    pub fn closes_ring(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.head_of(one), self.head_of(other));
        if one != other {
            let larger = self.size[one] > self.size[other];
            let (head, follower) = if larger { (one, other) } else { (other, one) };
            self.leader[follower] = head as u16;
            self.size[head] += self.size[follower];
            self.joined.push(follower as u16);
        }
        one == other
    }

    pub fn len(&self) -> usize {
        self.joined.len()
    }

    /// Takes down all but the first `count` fences.
    pub fn keep_first(&mut self, count: usize) {
        for follower in self.joined.drain(count..).rev() {
            let head = std::mem::replace(&mut self.leader[usize::from(follower)], follower);
            self.size[usize::from(head)] -= self.size[usize::from(follower)];
        }
    }

    fn head_of(&self, mut corner: usize) -> usize {
        while usize::from(self.leader[corner]) != corner {
            corner = self.leader[corner].into();
        }
        corner
    }
}
