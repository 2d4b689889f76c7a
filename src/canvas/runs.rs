//! Run-length encodes pixels. Backdrops are stored as runs, and pictures are compressed from them.

use wide::u8x16;

/// A byte and the number of times it occurs consecutively.
pub type Run = (u8, u16);

/// The longest run that deflate can encode as one literal and one match.
pub const MAX_RUN: usize = 1 + 258;

/// The number of bytes that [`unpack`] writes in one step. Most runs are no longer than this.
const SHORT_RUN: usize = 16;

/// Encodes bytes as runs of at most `MAX_RUN`. `bytes` must not be empty.
pub fn pack(bytes: &[u8]) -> Vec<Run> {
    let mut runs = Vec::new();
    pack_into(&mut runs, bytes);
    runs
}

/// Does the same as [`pack`], but replaces the contents of `runs`, so that its memory is reused.
pub fn pack_into(runs: &mut Vec<Run>, bytes: &[u8]) {
    runs.clear();
    let mut start = 0;
    let mut end_run = |end: usize| {
        while end - start > MAX_RUN {
            runs.push((bytes[start], MAX_RUN as u16));
            start += MAX_RUN;
        }
        runs.push((bytes[start], (end - start) as u16));
        start = end;
    };
    let (blocks, _) = bytes.as_chunks::<64>();
    let (next_blocks, _) = bytes[1..].as_chunks::<64>();
    for (number, (block, next)) in blocks.iter().zip(next_blocks).enumerate() {
        let mut changes = differences(block, next);
        while changes != 0 {
            end_run(64 * number + changes.trailing_zeros() as usize + 1);
            changes &= changes - 1;
        }
    }
    let rest = 64 * next_blocks.len() + 1..=bytes.len();
    for end in rest.filter(|&end| bytes.get(end) != Some(&bytes[end - 1])) {
        end_run(end);
    }
}

pub fn unpack(runs: &[Run]) -> Vec<u8> {
    let total: usize = runs.iter().map(|&(_, length)| usize::from(length)).sum();
    let mut bytes = vec![0; total + SHORT_RUN];
    let mut start = 0;
    for &(byte, length) in runs {
        let end = start + usize::from(length);
        // A write of a fixed size is far quicker than a call to fill a few bytes. The next run
        // overwrites any excess.
        if usize::from(length) <= SHORT_RUN {
            bytes[start..start + SHORT_RUN].copy_from_slice(&[byte; SHORT_RUN]);
        } else {
            bytes[start..end].fill(byte);
        }
        start = end;
    }
    bytes.truncate(total);
    bytes
}

/// Appends `more` to `runs`, merging the two runs at the join if they have the same byte and fit in
/// one.
pub fn append(runs: &mut Vec<Run>, mut more: &[Run]) {
    if let (Some(last), [first, rest @ ..]) = (runs.last_mut(), more)
        && last.0 == first.0
        && usize::from(last.1 + first.1) <= MAX_RUN
    {
        last.1 += first.1;
        more = rest;
    }
    runs.extend_from_slice(more);
}

/// Returns a mask with one bit set for each position at which the two blocks differ.
fn differences(a: &[u8; 64], b: &[u8; 64]) -> u64 {
    let lanes = a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0).rev();
    !lanes.fold(0, |same, (&a, &b)| {
        same << 16 | u64::from(u8x16::from_array(a).simd_eq(u8x16::from_array(b)).to_bitmask())
    })
}
