//! Encodes a deflate block (RFC 1951) that uses only run-length encoding: a byte and its repeats.
//!
//! Runs capture nearly all the redundancy of flat colours. zlib-rs has a run-length strategy too,
//! but it takes about four times as long for the same bytes.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::runs::{MAX_RUN, Run};

const MIN_MATCH: usize = 3;
const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;

/// A string of bits, written lowest bit first, and its length.
type Code = (u64, u32);

const EMPTY_CODE: Code = (0, 0);
/// The code for a match distance of one byte, the only distance that is used.
const DISTANCE_ONE: Code = (0, 1);
/// The header of a stored (uncompressed) block. An empty one pads the output to a whole byte.
const STORED_BLOCK_HEADER: Code = (0, 3);
/// The length fields of an empty stored block: zero and its complement.
const EMPTY_BLOCK_LENGTH: [u8; 4] = [0, 0, 0xff, 0xff];

/// Compresses runs into deflate blocks that end on a byte boundary, so that any block can follow.
/// `runs` must not be empty.
pub fn compress(runs: &[Run]) -> Vec<u8> {
    // The number of literals for a run of each length. A run too short for a match is all literals.
    let literals: [u32; MAX_RUN + 1] =
        std::array::from_fn(|length| if length > MIN_MATCH { 1 } else { length as u32 });
    let mut weights = [0; SYMBOLS];
    let mut runs_by_length = [0; MAX_RUN + 1];
    for &(byte, length) in runs {
        weights[usize::from(byte)] += literals[usize::from(length)];
        runs_by_length[usize::from(length)] += 1;
    }
    for length in MIN_MATCH + 1..=MAX_RUN {
        weights[match_symbol(length - 1).0] += runs_by_length[length];
    }
    weights[END_OF_BLOCK] = 1;
    let lengths = code_lengths(&weights);
    let symbols = canonical_codes(&lengths);

    // A run's literals and its match are both looked up in tables, so that the main loop has no
    // branch to mispredict.
    let repeated: [[Code; MIN_MATCH + 1]; 256] = std::array::from_fn(|byte| {
        let (once, twice) = (symbols[byte], join(symbols[byte], symbols[byte]));
        [EMPTY_CODE, once, twice, join(twice, once)]
    });
    let matches: [Code; MAX_RUN + 1] = std::array::from_fn(|length| {
        if length <= MIN_MATCH {
            return EMPTY_CODE;
        }
        let (symbol, extra) = match_symbol(length - 1);
        join(join(symbols[symbol], extra), DISTANCE_ONE)
    });
    // The buffer has room for the header, and for up to six further bits after each symbol.
    let bits: u32 = weights.iter().zip(lengths).map(|(weight, length)| weight * (length + 6)).sum();
    let mut stream = vec![0; SYMBOLS + bits as usize / 8];
    let mut output = BitWriter { bytes: &mut stream, written: 0, pending: EMPTY_CODE };
    for code in header(&lengths) {
        output.put(code);
    }
    for &(byte, length) in runs {
        let length = usize::from(length);
        output.put(join(repeated[usize::from(byte)][literals[length] as usize], matches[length]));
    }
    output.put(symbols[END_OF_BLOCK]);
    output.put(STORED_BLOCK_HEADER);
    let end = output.written + usize::from(output.pending.1 > 0);
    stream.truncate(end);
    stream.extend(EMPTY_BLOCK_LENGTH);
    stream
}

/// Returns the deflate symbol for a match length, and the extra bits that follow the symbol.
fn match_symbol(length: usize) -> (usize, Code) {
    if length == MAX_RUN - 1 {
        return (SYMBOLS - 1, EMPTY_CODE);
    }
    // The symbol encodes the value's three leading bits, and the rest are the extra bits.
    let value = length - MIN_MATCH;
    let rest = (value | 1).ilog2().saturating_sub(2);
    (
        END_OF_BLOCK + 1 + 4 * rest as usize + (value >> rest),
        (value as u64 & ((1 << rest) - 1), rest),
    )
}

/// Returns the header of a block with dynamic Huffman codes. The code lengths are written
/// uncompressed, at four bits each.
fn header(lengths: &[u32; SYMBOLS]) -> impl Iterator<Item = Code> {
    let more_blocks_follow = (0, 1);
    let own_codes = (2, 2);
    let symbol_count = ((SYMBOLS - 257) as u64, 5);
    let one_distance = (0, 5);
    let all_length_codes = (15, 4);
    let start = [more_blocks_follow, own_codes, symbol_count, one_distance, all_length_codes];
    let unused_repeat_codes = [(0, 3); 3];
    let four_bits_each = [(4, 3); 16];
    let distance_length = [1];
    let lengths = lengths
        .iter()
        .copied()
        .chain(distance_length)
        .map(|length| reversed_code(length.into(), 4));
    start.into_iter().chain(unused_repeat_codes).chain(four_bits_each).chain(lengths)
}

/// Concatenates two bit strings, which together must fit in 64 bits.
fn join(first: Code, second: Code) -> Code {
    (first.0 | second.0 << first.1, first.1 + second.1)
}

/// Computes each symbol's code length with Huffman's algorithm. Rare symbols are raised to a
/// thousandth of the total weight, which keeps codes within deflate's limit of 15 bits.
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

/// Assigns each symbol its canonical Huffman code, given the codes' lengths in bits.
fn canonical_codes(lengths: &[u32; SYMBOLS]) -> [Code; SYMBOLS] {
    let mut codes = [EMPTY_CODE; SYMBOLS];
    let mut used: Vec<usize> = (0..SYMBOLS).filter(|&symbol| lengths[symbol] > 0).collect();
    used.sort_by_key(|&symbol| lengths[symbol]);
    let (mut next, mut length) = (0, 0);
    for symbol in used {
        next <<= lengths[symbol] - length;
        length = lengths[symbol];
        codes[symbol] = reversed_code(next, length);
        next += 1;
    }
    codes
}

/// Reverses the bits of a Huffman code, which deflate writes highest bit first.
fn reversed_code(value: u64, length: u32) -> Code {
    (value.reverse_bits() >> (64 - length), length)
}

struct BitWriter<'a> {
    bytes: &'a mut [u8],
    written: usize,
    pending: Code,
}

impl BitWriter<'_> {
    /// Appends a code to the output. A run's code has at most 45 bits, so it always fits in a `u64`
    /// with the pending bits.
    // Optimising for size would otherwise leave a call for every run.
    #[inline(always)]
    fn put(&mut self, code: Code) {
        let (bits, count) = join(self.pending, code);
        self.bytes[self.written..][..8].copy_from_slice(&bits.to_le_bytes());
        self.written += count as usize / 8;
        self.pending = (bits >> (count / 8 * 8), count % 8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
