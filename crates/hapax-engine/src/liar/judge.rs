//! The blind judge: given a case as a player sees it, is it one to keep?

use hapax_model::liar::Subject;
use hapax_model::{Budget, GaveUp};

use super::case::Case;
use super::grade::Band;
use super::proof::{Clash, Proof};
use super::search::Supposition;
use super::techniques::{Argument, Look};
use crate::Error;

/// The proof of a case that is fair, keeps the rules for made cases and has the band's witnesses.
/// Its score is left to the caller.
pub fn judge(case: &Case<1>, band: &Band, budget: &mut Budget) -> Result<Option<Proof>, GaveUp> {
    if has_idle_claim(case) || Supposition::new(case, case.everyone()).flat_disagreement().is_some()
    {
        return Ok(None);
    }
    let proof = match case.prove(budget) {
        Ok(proof) => proof,
        Err(Error::GaveUp(why)) => return Err(why),
        Err(_) => return Ok(None),
    };
    // With a witness or more, the liar's card holds alone and the cards do not hold together.
    let Some(witnesses) = proof.witnesses.filter(|count| band.witnesses.contains(count)) else {
        return Ok(None);
    };
    let shows_witnesses = proof.clashes[0].cards.len() == witnesses + 1;
    Ok((shows_witnesses && proof.clashes.iter().all(is_plain)).then_some(proof))
}

/// Whether a clash is a run of looks between its own people. One that needs a try, turns on two
/// people wanting one square, or tracks someone whose card is set aside would feel like a trick.
fn is_plain(Clash { cards, argument, .. }: &Clash) -> bool {
    let plain = |look: &Look| look.link.is_some() && cards.has(look.from) && cards.has(look.onto);
    matches!(argument, Argument::Chain(looks) if !looks.is_empty() && looks.iter().all(plain))
}

/// Whether anyone names what they could not have seen from any square open to them.
fn has_idle_claim(case: &Case<1>) -> bool {
    case.everyone().iter().any(|speaker| {
        let own = case.standing_room(speaker);
        case.card(speaker).iter().any(|&(_, subject)| match subject {
            Subject::Thing(_) => case.allowed(speaker, &[(true, subject)]).is_empty(),
            Subject::Person(other) => {
                let (low, theirs) = (case.either_low(speaker, other), case.standing_room(other));
                own.iter().all(|square| (case.views.from(square, low) & theirs).is_empty())
            }
        })
    })
}
