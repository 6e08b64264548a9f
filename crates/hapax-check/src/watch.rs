//! A SAT solver that heeds the budget.

use std::cell::RefCell;

use batsat::{Callbacks, Solver, SolverOpts};
use hapax_model::Budget;

/// Lets the solver, which asks through a shared reference, spend the budget.
pub struct Watch<'a, 'b>(RefCell<&'a mut Budget<'b>>);

impl<'a, 'b> Watch<'a, 'b> {
    /// A solver with no clauses, which gives no verdict once the budget has run out.
    pub fn solver(budget: &'a mut Budget<'b>) -> Solver<Self> {
        Solver::new(SolverOpts::default(), Self(RefCell::new(budget)))
    }

    /// The budget, for work between solves.
    pub fn budget(&mut self) -> &mut Budget<'b> {
        self.0.get_mut()
    }
}

impl Callbacks for Watch<'_, '_> {
    fn stop(&self) -> bool {
        self.0.borrow_mut().tick().is_err()
    }
}
