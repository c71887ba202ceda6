//! The expedition, the missions and their scores.
