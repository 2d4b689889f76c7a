//! A zlib stream (RFC 1950 and 1951) that only ever says "this byte, so many times".
//!
//! That is nearly all there is to say about flat colours. zlib-rs has a run strategy too, but it
//! takes 0.49 ms for the same bytes, three times our whole picture. docs/performance.md has what
//! each part of this one gains.

use std::{cmp::Reverse, collections::BinaryHeap, io::Write};

use flate2::{Compression, write::ZlibEncoder};

use super::runs::{LONGEST_RUN, Run};

const SHORTEST_MATCH: usize = 3;
const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;

/// Bits to send, lowest first, and how many.
type Code = (u64, u32);

const NOTHING: Code = (0, 0);
/// The only distance that a match ever has.
const ONE_BACK: Code = (0, 1);

/// `runs` is not empty.
pub fn compress(runs: &[Run]) -> Vec<u8> {
    // A run too short for a match is sent as literals.
    let literals: [u32; LONGEST_RUN + 1] =
        std::array::from_fn(|length| if length > SHORTEST_MATCH { 1 } else { length as u32 });
    let mut weights = [0; SYMBOLS];
    let mut runs_by_length = [0; LONGEST_RUN + 1];
    for &(byte, length) in runs {
        weights[usize::from(byte)] += literals[usize::from(length)];
        runs_by_length[usize::from(length)] += 1;
    }
    for length in SHORTEST_MATCH + 1..=LONGEST_RUN {
        weights[match_symbol(length - 1).0] += runs_by_length[length];
    }
    weights[END_OF_BLOCK] = 1;
    let lengths = code_lengths(&weights);
    let symbols = canonical_codes(&lengths);

    // Looking both halves of a run's code up in tables leaves the loop without a branch to mispredict.
    let repeated: [[Code; SHORTEST_MATCH + 1]; 256] = std::array::from_fn(|byte| {
        std::array::from_fn(|times| (0..times).fold(NOTHING, |code, _| join(code, symbols[byte])))
    });
    let matches: [Code; LONGEST_RUN + 1] = std::array::from_fn(|length| {
        if length <= SHORTEST_MATCH {
            return NOTHING;
        }
        let (symbol, extra) = match_symbol(length - 1);
        join(join(symbols[symbol], extra), ONE_BACK)
    });
    // Room for the header, and for the six bits that may follow a symbol.
    let bits: u32 = weights.iter().zip(lengths).map(|(weight, length)| weight * (length + 6)).sum();
    let mut stream = vec![0; SYMBOLS + bits as usize / 8];
    let mut output = Bits { bytes: &mut stream, written: 0, pending: NOTHING };
    for code in header(&lengths) {
        output.put(code);
    }
    for &(byte, length) in runs {
        let length = usize::from(length);
        output.put(join(repeated[usize::from(byte)][literals[length] as usize], matches[length]));
    }
    output.put(symbols[END_OF_BLOCK]);
    let end = output.written + usize::from(output.pending.1 > 0);
    stream.truncate(end);
    stream.extend(checksum(runs).to_be_bytes());
    stream
}

/// Slower, but finds what recurs, such as a letter on many tiles.
pub fn compress_thoroughly(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(5));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Adler-32, a run at a time. No picture is large enough to overflow the sums.
fn checksum(runs: &[Run]) -> u32 {
    const MODULUS: u64 = 65521;
    let mut sum = 1;
    let mut twice_sum_of_sums = 0;
    for &(byte, length) in runs {
        // The sums along a run rise evenly, so they average the first and the last.
        let first = sum + u64::from(byte);
        sum += u64::from(byte) * u64::from(length);
        twice_sum_of_sums += (first + sum) * u64::from(length);
    }
    (((twice_sum_of_sums / 2 % MODULUS) << 16) | (sum % MODULUS)) as u32
}

/// The symbol for a match's length, and the extra bits that complete it.
fn match_symbol(length: usize) -> (usize, Code) {
    if length == LONGEST_RUN - 1 {
        return (SYMBOLS - 1, NOTHING);
    }
    // The symbol fixes the three leading bits.
    let value = length - SHORTEST_MATCH;
    let rest = (value | 1).ilog2().saturating_sub(2);
    (
        END_OF_BLOCK + 1 + 4 * rest as usize + (value >> rest),
        (value as u64 & ((1 << rest) - 1), rest),
    )
}

/// zlib's two bytes, then the one block with its code lengths, sent plainly at four bits each.
fn header(lengths: &[u32; SYMBOLS]) -> impl Iterator<Item = Code> {
    let zlib = (0x0178, 16);
    let last_block = (1, 1);
    let own_codes = (2, 2);
    let symbol_count = ((SYMBOLS - 257) as u64, 5);
    let one_distance = (0, 5);
    let all_length_codes = (15, 4);
    let start = [zlib, last_block, own_codes, symbol_count, one_distance, all_length_codes];
    let unused_repeat_codes = [(0, 3); 3];
    let four_bits_each = [(4, 3); 16];
    let distance_length = [1];
    let lengths = lengths
        .iter()
        .copied()
        .chain(distance_length)
        .map(|length| highest_first(length.into(), 4));
    start.into_iter().chain(unused_repeat_codes).chain(four_bits_each).chain(lengths)
}

fn join(first: Code, second: Code) -> Code {
    (first.0 | second.0 << first.1, first.1 + second.1)
}

/// Huffman's algorithm. Raising rare symbols to a thousandth keeps codes within the 15 bits allowed.
fn code_lengths(weights: &[u32; SYMBOLS]) -> [u32; SYMBOLS] {
    let floor = weights.iter().sum::<u32>().div_ceil(1000);
    let leaves = weights.iter().enumerate().filter(|(_, weight)| **weight > 0);
    let mut trees: BinaryHeap<_> =
        leaves.map(|(symbol, &weight)| Reverse((weight.max(floor), symbol))).collect();
    let mut parents = vec![None; SYMBOLS];
    while let (Some(Reverse(a)), Some(Reverse(b))) = (trees.pop(), trees.pop()) {
        let parent = parents.len();
        (parents[a.1], parents[b.1]) = (Some(parent), Some(parent));
        parents.push(None);
        trees.push(Reverse((a.0 + b.0, parent)));
    }
    std::array::from_fn(|symbol| {
        std::iter::successors(parents[symbol], |&node| parents[node]).count() as u32
    })
}

fn canonical_codes(lengths: &[u32; SYMBOLS]) -> [Code; SYMBOLS] {
    let mut codes = [NOTHING; SYMBOLS];
    let mut next = 0;
    for length in 1..16 {
        for symbol in (0..SYMBOLS).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = highest_first(next, length);
            next += 1;
        }
        next <<= 1;
    }
    codes
}

fn highest_first(value: u64, length: u32) -> Code {
    (value.reverse_bits() >> (64 - length), length)
}

struct Bits<'a> {
    bytes: &'a mut [u8],
    written: usize,
    pending: Code,
}

impl Bits<'_> {
    /// A run's code has at most 45 bits, so it always fits beside those pending.
    fn put(&mut self, code: Code) {
        let (bits, count) = join(self.pending, code);
        self.bytes[self.written..][..8].copy_from_slice(&bits.to_le_bytes());
        self.written += count as usize / 8;
        self.pending = (bits >> (count / 8 * 8), count % 8);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::prelude::*;

    use super::*;
    use crate::{canvas::runs, testing::seeded};

    fn inflate(stream: &[u8]) -> Vec<u8> {
        let mut rows = Vec::new();
        flate2::read::ZlibDecoder::new(stream).read_to_end(&mut rows).unwrap();
        rows
    }

    #[test]
    fn the_most_lopsided_weights_still_get_legal_codes() {
        let mut weights = [0; SYMBOLS];
        (weights[0], weights[1]) = (1, 1);
        for symbol in 2..30 {
            weights[symbol] = weights[symbol - 1] + weights[symbol - 2];
            let lengths = code_lengths(&weights);
            assert!(lengths.iter().all(|&length| length <= 15), "{symbol}");
            let space: u32 =
                lengths.iter().filter(|&&length| length > 0).map(|length| 1 << (15 - length)).sum();
            assert_eq!(space, 1 << 15);
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn another_decoder_restores_the_rows(
            stripes in prop::collection::vec(
                (prop_oneof![Just(0), any::<u8>()], prop_oneof![1..6_usize, 1..600_usize]),
                1..60,
            ),
            width in 1..900_usize,
        ) {
            let rows: Vec<u8> = stripes.iter().flat_map(|&(byte, length)| vec![byte; length]).collect();
            let mut packed = Vec::new();
            for row in rows.chunks(width) { runs::append(&mut packed, &runs::pack(row)); }
            prop_assert_eq!(&runs::unpack(&packed), &rows);
            prop_assert_eq!(inflate(&compress(&packed)), rows);
        }
    }
}
