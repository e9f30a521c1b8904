//! How much memory a solve needs, and whether the system has it.

use crate::Error;
use crate::boards::{BoardNode, Rivers};
use crate::lanes::Lanes;
use crate::solver::Solver;

/// Bytes that a thread needs besides its rows.
const THREAD_BYTES: usize = 1 << 20;
/// The allocator is allowed one byte of its own for this many.
const BYTES_PER_OVERHEAD_BYTE: u64 = 4;

pub(crate) fn bytes_needed(Solver { layout, options, .. }: &Solver) -> u64 {
    let rows: usize = layout.trees.iter().map(|tree| tree.players.as_ref().map(|own| own.rows).sum()).sum();
    let blocks = layout.players().iter().map(|&player| layout.blocks(player)).fold(0, usize::max);
    let for_a_thread = rows * blocks * size_of::<Lanes>() + THREAD_BYTES;
    let threads_and_caller = options.threads.count() + 1;
    let rivers = if options.quick { Rivers::Sampled } else { Rivers::Real };
    BoardNode::bytes(layout, &layout.start, rivers) + (for_a_thread * threads_and_caller) as u64
}

/// Asks for the memory in one piece and gives it back, since a failure among the small pieces would abort.
pub(crate) fn check_available(bytes: u64) -> Result<(), Error> {
    let with_overhead = bytes + bytes / BYTES_PER_OVERHEAD_BYTE;
    let wanted = usize::try_from(with_overhead).unwrap_or(usize::MAX);
    let mut trial = Vec::<u8>::new();
    std::hint::black_box(&mut trial).try_reserve_exact(wanted).map_err(|_| Error::OutOfMemory(bytes))?;
    std::hint::black_box(trial);
    Ok(())
}
