//! Scrambles an answer so that a glance at its file spoils nothing. It is no secret: the player's
//! `scramble.js` undoes it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

/// The bytes under a xorshift stream that the FNV-1a hash of `name` seeds, in base64.
pub(super) fn scramble(bytes: &[u8], name: &str) -> String {
    let hash = (name.bytes())
        .fold(2_166_136_261, |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(16_777_619));
    let mut state = hash | 1;
    let mixed = bytes.iter().map(|byte| {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        byte ^ state.to_be_bytes()[0]
    });
    BASE64_STANDARD.encode(mixed.collect::<Vec<_>>())
}
