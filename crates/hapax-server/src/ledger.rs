//! What a play has been charged for, so that nothing is charged twice.

use hapax_daily::play::Tally;
use serde::{Deserialize, Serialize};

/// The most entries of each list. A score is at its floor long before one is forgotten.
const REMEMBERED: usize = 32;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    /// The hashes of wrong answers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wrong: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    receipts: Vec<Receipt>,
}

/// A request that came with an `Idempotency-Key`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    /// The hash of the key.
    pub key: String,
    /// The hash of what was asked.
    pub request: String,
}

/// How a play stood after a request.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub tally: Tally,
    pub seconds: u64,
    /// Whether the request changed the tally.
    pub counted: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub ticket: Ticket,
    pub outcome: Outcome,
}

impl Ledger {
    /// Notes a wrong answer, and says whether it is a new one.
    pub fn note_wrong_answer(&mut self, hash: String) -> bool {
        let new = !self.wrong.contains(&hash);
        if new {
            remember(&mut self.wrong, hash);
        }
        new
    }

    pub fn receipt(&self, key: &str) -> Option<&Receipt> {
        self.receipts.iter().find(|receipt| receipt.ticket.key == key)
    }

    pub fn keep(&mut self, receipt: Receipt) {
        remember(&mut self.receipts, receipt);
    }
}

fn remember<T>(list: &mut Vec<T>, entry: T) {
    if list.len() >= REMEMBERED {
        list.remove(0);
    }
    list.push(entry);
}
