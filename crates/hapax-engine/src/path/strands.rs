//! The route search's board: strands of route that grow and join, with every change undoable.

use hapax_model::Size;

use super::board::Board;
use super::fences::Fences;
use super::squares::Squares;

/// No route has the links chosen so far.
pub struct Broken;

/// The link from a square on one of its sides: right, down, left or up.
#[derive(Clone, Copy)]
pub struct Link {
    from: usize,
    side: usize,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// One bit for each side whose link is undecided.
    ways: u8,
    /// One bit for each side whose link is taken.
    taken: u8,
    /// How many more links it needs.
    needs: u8,
    /// At an end of a strand: the square at its other end.
    far: u16,
    /// At an end of a strand: the nearest stop along it, the start being 1, or 0 for none.
    stop: u16,
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub struct Saved {
    changes: usize,
    fences: usize,
    links_wanted: usize,
}

/// Squares are numbered row by row with one spare column, so that each has its top left corner's
/// number.
pub struct Strands {
    stride: usize,
    start: usize,
    end: usize,
    cells: Vec<Cell>,
    links_wanted: usize,
    fences: Fences,
    /// Each changed square as it was before.
    changes: Vec<(u16, Cell)>,
    /// Squares to look at again.
    unsettled: Vec<u16>,
    /// How often the search has broken at each square.
    trouble: Vec<u32>,
}

impl Strands {
    pub fn new<const N: usize>(board: &Board<N>, start: usize) -> Result<Self, Broken> {
        if !board.colours_balance(start) {
            return Err(Broken);
        }
        let Size { width, height } = board.size;
        let (stride, number) = (width + 1, |square: usize| square + square / width);
        let count = stride * (height + 1);
        let mut strands = Self {
            stride,
            start: number(start),
            end: number(board.end),
            cells: vec![Cell::default(); count],
            links_wanted: board.open.len() - 1,
            fences: Fences::around(width, height),
            changes: Vec::with_capacity(8 * count),
            unsettled: Vec::with_capacity(4 * count),
            trouble: vec![1; count],
        };
        strands.lay_links(board)?;
        let stops = [&[start], board.waypoints(), &[board.end]].concat();
        for (order, at) in (1..).zip(stops.into_iter().map(number)) {
            strands.cells[at].stop = order;
            strands.cells[at].needs -= u8::from(at == strands.start || at == strands.end);
            strands.unsettled.push(at as u16);
        }
        strands.settle()?;
        Ok(strands)
    }

    /// Opens the links between open squares, and fences off the obstacles and the walls.
    fn lay_links<const N: usize>(&mut self, board: &Board<N>) -> Result<(), Broken> {
        let Size { width, height } = board.size;
        let [right, left, below, above] = board.sides(board.open).map(|ways| ways & board.open);
        let mut rings = 0;
        for row in 0..height {
            for column in 0..width {
                let (square, from) = (row * width + column, row * self.stride + column);
                let has = |ways: &Squares<N>| u8::from(ways.has(square));
                let ways = has(&right) | has(&below) << 1 | has(&left) << 2 | has(&above) << 3;
                if board.open.has(square) {
                    self.cells[from] = Cell { ways, needs: 2, far: from as u16, ..Cell::default() };
                    if WAYS_IN[usize::from(ways)] <= 2 {
                        self.unsettled.push(from as u16);
                    }
                }
                let inside = u8::from(column + 1 < width) | u8::from(row + 1 < height) << 1;
                rings +=
                    sides(inside & !ways).filter(|&side| self.fence(Link { from, side })).count();
            }
        }
        // Each obstacle is a piece by itself, and any other ring parts the open squares.
        if rings == width * height - board.open.len() { Ok(()) } else { Err(Broken) }
    }

    pub fn save(&self) -> Saved {
        let (changes, fences) = (self.changes.len(), self.fences.len());
        Saved { changes, fences, links_wanted: self.links_wanted }
    }

    pub fn restore(&mut self, saved: Saved) {
        for (at, cell) in self.changes.drain(saved.changes..).rev() {
            self.cells[usize::from(at)] = cell;
        }
        self.fences.keep_first(saved.fences);
        self.links_wanted = saved.links_wanted;
        self.unsettled.clear();
    }

    /// Puts a link on the route, with all that follows.
    pub fn take(&mut self, link: Link) -> Result<(), Broken> {
        self.join(link)?;
        self.settle()
    }

    /// Keeps a link off the route, with all that follows.
    pub fn cut(&mut self, link: Link) -> Result<(), Broken> {
        self.part(link)?;
        self.settle()
    }

    /// The link to guess at next, or `None` once the route is whole. Guessing where the search has
    /// often broken finds a bad guess out before much is built on it.
    pub fn most_troubled_link(&self) -> Option<Link> {
        let ends = self.cells.iter().zip(&self.trouble).enumerate();
        let ends =
            ends.filter(|(_, (cell, _))| cell.needs == 1 || (cell.needs > 0 && cell.stop != 0));
        let (from, (cell, _)) = ends.max_by_key(|&(_, (cell, &trouble))| {
            let narrowness = 5 - WAYS_IN[usize::from(cell.ways)];
            u64::from(trouble) * u64::from(narrowness << u8::from(cell.stop != 0))
        })?;
        Some(Link { from, side: cell.ways.trailing_zeros() as usize })
    }

    /// The whole route, as squares numbered row by row with no spare column.
    pub fn route(&self) -> Vec<usize> {
        let onward = |&(from, came_by): &(usize, u8)| {
            let side = sides(self.cells[from].taken & !came_by).next()?;
            Some((self.across(Link { from, side }), 1 << (side ^ 2)))
        };
        let squares = std::iter::successors(Some((self.start, 0)), onward);
        squares.map(|(at, _)| at - at / self.stride).collect()
    }

    fn settle(&mut self) -> Result<(), Broken> {
        while let Some(at) = self.unsettled.pop() {
            let at = usize::from(at);
            self.settle_square(at)
                .inspect_err(|_| self.trouble[at] = self.trouble[at].saturating_add(1))?;
        }
        Ok(())
    }

    fn settle_square(&mut self, from: usize) -> Result<(), Broken> {
        for side in sides(self.cells[from].ways) {
            if !self.may_join(Link { from, side }) {
                self.part(Link { from, side })?;
            }
        }
        let Cell { ways, needs, .. } = self.cells[from];
        match WAYS_IN[usize::from(ways)].cmp(&needs) {
            std::cmp::Ordering::Less => Err(Broken),
            std::cmp::Ordering::Equal => {
                sides(ways).try_for_each(|side| self.join(Link { from, side }))
            }
            std::cmp::Ordering::Greater => Ok(()),
        }
    }

    /// A link may not overfill a square, close a loop, skip a stop or finish the route early.
    fn may_join(&self, link: Link) -> bool {
        let to = self.across(link);
        let (one, other) = (self.cells[link.from], self.cells[to]);
        let is_tip = |cell: Cell| [self.start, self.end].contains(&usize::from(cell.far));
        one.needs > 0
            && other.needs > 0
            && usize::from(one.far) != to
            && (one.stop == 0
                || other.stop == 0
                || one.stop.abs_diff(other.stop) == 1
                    && (self.links_wanted == 1 || !(is_tip(one) && is_tip(other))))
    }

    fn join(&mut self, link: Link) -> Result<(), Broken> {
        if !self.may_join(link) {
            return Err(Broken);
        }
        let to = self.across(link);
        let (one, other) = (self.cells[link.from], self.cells[to]);
        for (at, side, own, met) in
            [(link.from, link.side, one, other), (to, link.side ^ 2, other, one)]
        {
            let cell = self.change(at);
            cell.ways &= !(1 << side);
            cell.taken |= 1 << side;
            cell.needs -= 1;
            let tip = if usize::from(own.far) == at { cell } else { self.change(own.far.into()) };
            tip.far = met.far;
            if tip.stop == 0 {
                tip.stop = met.stop;
            }
        }
        self.links_wanted -= 1;
        Ok(())
    }

    fn part(&mut self, link: Link) -> Result<(), Broken> {
        self.change(link.from).ways &= !(1 << link.side);
        self.change(self.across(link)).ways &= !(1 << (link.side ^ 2));
        if self.fence(link) { Err(Broken) } else { Ok(()) }
    }

    /// Puts a fence across a link, and says whether it cuts a piece off the yard.
    fn fence(&mut self, Link { from, side }: Link) -> bool {
        let corners = [from + 1, from + self.stride + 1, from + self.stride, from];
        self.fences.closes_ring(corners[side], corners[(side + 1) % 4])
    }

    fn change(&mut self, at: usize) -> &mut Cell {
        self.changes.push((at as u16, self.cells[at]));
        self.unsettled.push(at as u16);
        &mut self.cells[at]
    }

    fn across(&self, Link { from, side }: Link) -> usize {
        let distance = if side & 1 == 0 { 1 } else { self.stride };
        if side < 2 { from + distance } else { from - distance }
    }
}

/// How many sides each set of them has.
const WAYS_IN: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

fn sides(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let side = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        side
    })
}
