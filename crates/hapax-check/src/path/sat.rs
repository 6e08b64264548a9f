//! Routes by SAT, one at a time.
//!
//! The clauses give each square its number of links and keep the legs apart. That still allows
//! loops beside the route, so each loop that turns up is cut out by a new clause.

use std::collections::HashSet;

use batsat::{Lit, Solver, SolverInterface, lbool};
use hapax_model::{Budget, GaveUp};

use super::ground::{Ground, Links};
use crate::watch::Watch;

/// Squares over all listed routes that fit the memory bound, as routes and as clauses.
const MOST_SQUARES_LISTED: usize = 40_000_000;

/// Lists a yard's routes.
pub struct Routes<'a, 'b> {
    ground: &'a Ground,
    solver: Solver<Watch<'a, 'b>>,
    /// Whether the route has the link to the right, and the link down, for each square.
    links: Vec<[Option<Lit>; 2]>,
    listed: HashSet<Vec<usize>>,
}

impl<'a, 'b> Routes<'a, 'b> {
    pub fn new(ground: &'a Ground, budget: &'a mut Budget<'b>) -> Self {
        let mut solver = Watch::solver(budget);
        let mut literal = |free: bool| free.then(|| Lit::new(solver.new_var_default(), true));
        let links = ground.links.iter().map(|free| [literal(free.right), literal(free.down)]);
        let links = links.collect();
        let mut routes = Self { ground, solver, links, listed: HashSet::new() };
        for at in (0..ground.open.len()).filter(|&at| ground.open[at]) {
            routes.require_degree(at);
        }
        routes.keep_legs_apart();
        routes
    }

    /// A route that has not been given before.
    pub fn next(&mut self) -> Result<Option<Vec<Links>>, GaveUp> {
        while let Some(mut links) = self.solve()? {
            let (piece, loops) = self.pieces(&links);
            for (index, squares) in loops.iter().enumerate() {
                let around = squares.iter().flat_map(|&at| self.around(at));
                let ways_out = around.filter(|&(to, _)| piece[to] != index + 1);
                self.require(ways_out.map(|(_, link)| link).collect());
            }
            if !splice(self.ground, &mut links, piece, loops.len()) {
                continue;
            }
            let route = self.ground.follow(&links, self.ground.start);
            // A splice can give a route that the clauses already rule out.
            if !self.listed.contains(&route) {
                let taken = route.windows(2).map(|pair| self.link(pair[0], pair[1]));
                self.require(taken.map(|link| !link).collect());
                self.listed.insert(route);
                return Ok(Some(links));
            }
        }
        Ok(None)
    }

    /// Lists routes until there are none left or `limit` in all, and says how many there were.
    pub fn count_to(&mut self, limit: u64) -> Result<u64, GaveUp> {
        while (self.listed.len() as u64) < limit && self.next()?.is_some() {
            if self.listed.len() * self.links.len() > MOST_SQUARES_LISTED {
                return Err(GaveUp::Memory);
            }
        }
        Ok(self.listed.len() as u64)
    }

    pub fn budget(&mut self) -> &mut Budget<'b> {
        self.solver.cb_mut().budget()
    }

    /// Links that keep every clause so far.
    fn solve(&mut self) -> Result<Option<Vec<Links>>, GaveUp> {
        self.budget().poll()?;
        let outcome = self.solver.solve_limited(&[]);
        if outcome == lbool::UNDEF {
            return Err(GaveUp::Time);
        }
        let taken =
            |link: Option<Lit>| link.is_some_and(|link| self.solver.value_lit(link) == lbool::TRUE);
        let links = self
            .links
            .iter()
            .map(|&[right, down]| Links { right: taken(right), down: taken(down) });
        Ok((outcome == lbool::TRUE).then(|| links.collect()))
    }

    fn require(&mut self, mut one_of: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut one_of);
    }

    fn link(&self, one: usize, other: usize) -> Lit {
        let down = one.abs_diff(other) == self.ground.width;
        self.links[one.min(other)][usize::from(down)].expect("the squares are linked")
    }

    /// The neighbours of a square, each with the link to it.
    fn around(&self, at: usize) -> impl Iterator<Item = (usize, Lit)> {
        self.ground.joined(&self.ground.links, at).map(move |to| (to, self.link(at, to)))
    }

    fn require_degree(&mut self, at: usize) {
        let links: Vec<_> = self.around(at).map(|(_, link)| link).collect();
        let degree = self.ground.degree(at);
        if links.len() < degree {
            return self.require(Vec::new());
        }
        for subset in 1..1u32 << links.len() {
            let members = links.iter().enumerate().filter(|(index, _)| subset >> index & 1 == 1);
            let members: Vec<_> = members.map(|(_, &link)| link).collect();
            if members.len() == degree + 1 {
                self.require(members.iter().map(|&link| !link).collect());
            }
            if members.len() == links.len() - degree + 1 {
                self.require(members);
            }
        }
    }

    /// Gives each square its leg in Gray code, and linked squares the same one. Two legs in a row
    /// differ in one bit, so a waypoint joins its two by leaving that bit out.
    fn keep_legs_apart(&mut self) {
        let ground = self.ground;
        let stops_apart = |at: usize, to: usize| Some(ground.stop[at]?.abs_diff(ground.stop[to]?));
        for bit in 0..ground.legs.next_power_of_two().ilog2() {
            let gray = |leg: usize| (leg ^ leg >> 1) >> bit & 1 == 1;
            let mut code = Vec::new();
            for stop in &ground.stop {
                // The links settle these, so the solver is never to guess at one.
                let literal = Lit::new(self.solver.new_var(lbool::UNDEF, false), true);
                let sides = stop.map(|stop| ground.legs_at(stop).into_inner());
                let sides = sides.map(|(before, after)| (gray(before), gray(after)));
                if let Some((set, _)) = sides {
                    self.require(vec![if set { literal } else { !literal }]);
                }
                code.push(sides.is_none_or(|(before, after)| before == after).then_some(literal));
            }
            for at in 0..code.len() {
                for (to, link) in self.around(at).collect::<Vec<_>>() {
                    match (stops_apart(at, to), code[at], code[to]) {
                        (Some(2..), ..) => self.require(vec![!link]),
                        (None, Some(own), Some(other)) => self.require(vec![!link, !own, other]),
                        _ => {}
                    }
                }
            }
        }
    }

    /// The piece that each square is in, 0 being the start's, and the squares of the other pieces.
    fn pieces(&self, links: &[Links]) -> (Vec<usize>, Vec<Vec<usize>>) {
        let (mut piece, mut pieces) = (vec![usize::MAX; links.len()], Vec::new());
        for first in std::iter::once(self.ground.start).chain(0..links.len()) {
            if self.ground.open[first] && piece[first] == usize::MAX {
                let squares = self.ground.follow(links, first);
                squares.iter().for_each(|&at| piece[at] = pieces.len());
                pieces.push(squares);
            }
        }
        (piece, pieces.split_off(1))
    }
}

/// Joins pieces wherever two run side by side, by turning their two links a quarter turn. On an
/// open board this finds a route long before the cuts would. Says whether one piece is left.
fn splice(ground: &Ground, links: &mut [Links], piece: Vec<usize>, loops: usize) -> bool {
    let mut leader: Vec<_> = (0..=loops).collect();
    let mut left = loops;
    for at in 0..links.len() {
        let (beside, below, free) = (at + 1, at + ground.width, &ground.links);
        if !(free[at].right && free[at].down && free[below].right && free[beside].down) {
            continue;
        }
        let across = [links[at].right, links[below].right];
        let upright = [links[at].down, links[beside].down];
        let [one, other] = [at, below + 1].map(|corner| {
            let mut own = piece[corner];
            while leader[own] != own {
                own = leader[own];
            }
            own
        });
        if one != other && (across == [true; 2] || upright == [true; 2]) {
            [links[at].right, links[below].right] = upright;
            [links[at].down, links[beside].down] = across;
            leader[one.max(other)] = one.min(other);
            left -= 1;
        }
    }
    left == 0
}
