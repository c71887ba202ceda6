//! Plays through the real panels, with no display.

mod analysis;
mod battle;
mod composing;
mod coop;
mod course;
mod daily;
mod desktop;
mod expedition;
mod files;
mod first_screens;
mod keeping;
mod monkey;
mod open_dice;
mod pages;
mod parts;
mod pegs;
mod player;
mod progress;
mod puzzles;
mod screens;
mod searching;
mod sound;
mod speech;
mod table;
mod training;
mod variants;
