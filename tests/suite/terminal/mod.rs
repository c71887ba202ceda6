//! The real program, run as a script would run it.

mod commands;
mod expedition;
mod print;
mod prompts;
