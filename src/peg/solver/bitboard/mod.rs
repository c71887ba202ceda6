//! Positions as bits, and the sets that hold millions of them.

mod bits;
mod bloom;
mod directory;
mod layout;
mod position_set;
mod projection;
mod ranked;
mod symmetry;

pub(crate) use bits::with_words;
pub use bits::{BYTE_BITS, BYTE_VALUES, Bits, MAX_HOLES, byte_table, ones};
pub use bloom::BloomFilter;
pub use directory::{Child, Directory};
pub use layout::{JumpHoles, Layout};
pub use position_set::{Bins, Entry, LEAST_PARALLEL, Limits, PositionSet, keep_where};
pub use projection::Projection;
pub use ranked::RankedSet;
pub use symmetry::{Symmetry, symmetries};
