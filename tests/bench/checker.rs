//! What it costs to check a megabyte of another program's output.

use parlour::Random;
use parlour::peg::check::Ruling;
use parlour::peg::{BoardType, Lattice, PegSolitaire, Position, Shape};
use parlour::save::import::{Symbols, output, read_or_check};

use crate::timed;

const MEGABYTE: usize = 1_000_000;

/// Random games from `start` until they fill a megabyte, with a board after each jump, and the number of those jumps.
fn printed(start: &Position, peg: &str) -> (String, usize) {
    let mut text = String::new();
    let mut random = Random::new(1);
    let mut game = PegSolitaire::from_position(start.clone());
    let mut steps = 0;
    loop {
        let board = game.position().to_string().replace(['P', 'p'], peg);
        text += &format!("Move {}:\n{board}\n\n", game.moves().len());
        if text.len() >= MEGABYTE {
            return (text, steps);
        }
        match game.play_random(&mut random) {
            Some(_) => steps += 1,
            None => game = PegSolitaire::from_position(start.clone()),
        }
    }
}

pub fn run() {
    let starts = [
        ("triangles", BoardType::Triangle.position()),
        ("English boards", BoardType::English.position()),
        ("squares of 40", Shape::Square.position(40).unwrap()),
    ];
    for (name, start) in starts {
        let (text, steps) = printed(&start, "P");
        let (report, terminal) = timed(|| output::check(&text, None, Lattice::Square).unwrap());
        assert_eq!(report.ruling(), Ruling::Legal);
        let (_, window) = timed(|| read_or_check(&text, "Output", None, None).unwrap());
        let (text, _) = printed(&start, "*");
        let (_, asking) = timed(|| read_or_check(&text, "Output", None, None).err().unwrap());
        let (_, named) = timed(|| read_or_check(&text, "Output", None, Symbols::new('*', '.')).unwrap());
        println!(
            "  {steps} steps on {name}: `peg check` {terminal:.0} ms, pasted {window:.0} ms; \
             with other symbols {asking:.0} ms to ask and {named:.0} ms to answer"
        );
    }
}
