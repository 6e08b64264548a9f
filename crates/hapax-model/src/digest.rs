//! Hashing that gives the same bytes on every platform and in every release.

use sha2::{Digest as _, Sha256};

/// SHA-256 over length-prefixed parts, so that no two lists of parts run together.
#[derive(Clone)]
pub struct Digest(Sha256);

impl Digest {
    /// Starts a hash for one purpose; hashes for different purposes are unrelated.
    pub fn new(purpose: &str) -> Self {
        let mut digest = Self(Sha256::new());
        digest.bytes(purpose);
        digest
    }

    /// Adds text or bytes.
    pub fn bytes(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        let part = part.as_ref();
        self.number(part.len() as u64).0.update(part);
        self
    }

    /// Adds a number.
    pub fn number(&mut self, number: u64) -> &mut Self {
        self.0.update(number.to_le_bytes());
        self
    }

    /// The whole hash.
    pub fn finish(&self) -> [u8; 32] {
        self.0.clone().finalize().into()
    }

    /// The first 64 bits, as 16 hex digits.
    pub fn hex(&self) -> String {
        let short = self.finish()[..8].iter().fold(0u64, |sum, &byte| sum << 8 | u64::from(byte));
        format!("{short:016x}")
    }
}
