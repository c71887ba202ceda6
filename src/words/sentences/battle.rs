//! The battle, its log and its advice.
