//! The open games, the records, and why an action is refused.
