//! Builds a zlib stream (RFC 1950) from pieces that were compressed separately.

use std::{borrow::Borrow, io::Write};

use flate2::{Compression, write::DeflateEncoder};

use super::{
    deflate,
    runs::{self, Run},
};

const HEADER: [u8; 2] = [0x78, 0x01];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const ADLER_MODULUS: u64 = 65521;

/// A part of a stream: deflate blocks that refer to no earlier data, and their part of the
/// checksum.
#[derive(Clone)]
pub struct Piece {
    blocks: Vec<u8>,
    sums: AdlerSums,
}

/// The Adler-32 sums of some bytes, starting from zero and not yet reduced by the modulus. No
/// picture is large enough to overflow them.
#[derive(Clone, Copy, Default)]
struct AdlerSums {
    length: u64,
    /// The sum of the bytes.
    bytes: u64,
    /// The sum of the values that `bytes` had after each byte.
    running: u64,
}

impl Piece {
    /// Compresses runs with the fast run-length encoder. `runs` must not be empty.
    pub fn compress_fast(runs: &[Run]) -> Self {
        Self { blocks: deflate::compress(runs), sums: AdlerSums::of(runs) }
    }

    /// Compresses runs at the best compression level. The result is a third smaller than that of
    /// `compress_fast` but takes far longer, so this is for pieces that are cached.
    pub fn compress_best(runs: &[Run]) -> Self {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        let written = encoder.write_all(&runs::unpack(runs)).and_then(|()| encoder.flush());
        written.expect("writing to memory cannot fail");
        // The output is copied before the encoder can finish the stream with a final block.
        Self { blocks: encoder.get_ref().clone(), sums: AdlerSums::of(runs) }
    }
}

/// Concatenates the pieces into a complete zlib stream, with its header and checksum.
pub fn join(pieces: &[impl Borrow<Piece>]) -> Vec<u8> {
    let mut parts = vec![&HEADER[..]];
    let mut sums = AdlerSums { bytes: 1, ..AdlerSums::default() };
    for piece in pieces {
        parts.push(&piece.borrow().blocks);
        sums = sums.followed_by(piece.borrow().sums);
    }
    let checksum = ((sums.running % ADLER_MODULUS) << 16) | (sums.bytes % ADLER_MODULUS);
    let checksum = (checksum as u32).to_be_bytes();
    parts.extend([&EMPTY_LAST_BLOCK[..], &checksum]);
    parts.concat()
}

impl AdlerSums {
    fn of(runs: &[Run]) -> Self {
        runs.iter().fold(Self::default(), |sums, &(byte, length)| {
            let length = u64::from(length);
            let bytes = u64::from(byte) * length;
            sums.followed_by(Self { length, bytes, running: bytes * (length + 1) / 2 })
        })
    }

    /// Returns the sums of these bytes followed by those of `next`.
    fn followed_by(self, next: Self) -> Self {
        Self {
            length: self.length + next.length,
            bytes: self.bytes + next.bytes,
            running: self.running + self.bytes * next.length + next.running,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::proptest_config;

    proptest! {
        #![proptest_config(proptest_config(200))]

        #[test]
        fn another_decoder_restores_any_mix_of_pieces(
            stripes in prop::collection::vec(
                (prop_oneof![Just(0), any::<u8>()], prop_oneof![1..6_usize, 1..600_usize]),
                1..60,
            ),
            width in 1..900_usize,
            piece_length in 500..9000_usize,
            are_quick in prop::collection::vec(any::<bool>(), 1..5),
        ) {
            let rows: Vec<u8> = stripes.iter().flat_map(|&(byte, length)| vec![byte; length]).collect();
            let mut pieces = Vec::new();
            for (bytes, &is_quick) in rows.chunks(piece_length).zip(are_quick.iter().cycle()) {
                let mut packed = Vec::new();
                for row in bytes.chunks(width) { runs::append(&mut packed, &runs::pack(row)); }
                prop_assert_eq!(runs::unpack(&packed), bytes);
                pieces.push(if is_quick { Piece::compress_fast(&packed) } else { Piece::compress_best(&packed) });
            }
            let mut restored = Vec::new();
            flate2::read::ZlibDecoder::new(&join(&pieces)[..]).read_to_end(&mut restored).unwrap();
            prop_assert_eq!(restored, rows);
        }
    }
}
