//! A web's rules: one thread to a line, and no line crosses another.

use hapax_model::{Budget, GaveUp, web::Web};

use crate::knots::{Graph, Nouns};
use crate::{Count, Judge, Marking, Verdict};

const NOUNS: Nouns = Nouns {
    knot: "knot",
    thread: "thread",
    whole_is: "the web is",
    no_line: "they are not neighbours on a ring or a spoke",
};

fn graph(web: &Web) -> Graph {
    Graph::new(web.knots(), web.lines(), 1, Vec::new())
}

impl Judge for Web {
    fn check(&self, budget: &mut Budget) -> Result<Verdict<Self::Answer>, GaveUp> {
        let answers = Verdict::of(graph(self).two_answers(budget)?);
        Ok(answers.map(|answer| answer.into_iter().map(|(line, _)| line).collect()))
    }

    fn count(&self, limit: Option<u64>, budget: &mut Budget) -> Result<Count, GaveUp> {
        graph(self).count(limit, budget)
    }

    fn mark(&self, attempt: &Self::Answer, _: &mut Budget) -> Result<Marking, GaveUp> {
        Ok(graph(self).judge(attempt.iter().map(|&line| (line, 1)), &NOUNS).into())
    }
}
