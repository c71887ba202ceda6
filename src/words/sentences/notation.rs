//! What is wrong with a move list, and what the checker has found.
