//! One board's place at the table: what is asked of the computer there, and its moves.

use std::time::Instant;

use super::effort::Effort;
use super::hand::Hand;
use super::study::{Need, Study};
use crate::Random;
use crate::peg::solver::coach::Verdict;
use crate::peg::{Jump, PegSolitaire};
use crate::session::{Autoplay, Board, GameId, Open, Session, Speed};
use crate::ui::desk::Desk;

/// What the computer is to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Nothing,
    Steps(usize),
    ToTheEnd,
}

/// What the player has asked to be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    Nothing,
    /// Until the next move.
    Hint,
    Solution,
}

pub struct Seat {
    pub id: GameId,
    pub study: Study,
    pub hand: Hand,
    pub order: Order,
    pub aid: Aid,
    /// Set while the way back to the last winnable position is being found: what to show there.
    pub going_back: Option<Aid>,
    stepped_at: f64,
    /// The number of moves at the last look.
    played: usize,
    random: Random,
}

/// Notes that the game has had help.
pub fn assist(board: &mut Open<Board>) {
    if !board.assisted && !board.game.is_over() {
        board.edit().assisted = true;
    }
}

impl Seat {
    pub fn new(board: &Open<Board>, effort: &Effort, desk: &Desk) -> Self {
        Self {
            id: board.id(),
            study: Study::new(board, effort, &desk.workers),
            hand: Hand::default(),
            order: Order::Nothing,
            aid: Aid::Nothing,
            going_back: None,
            stepped_at: f64::MIN,
            played: board.game.moves().len(),
            random: Random::new(Random::fresh_seed()),
        }
    }

    pub fn step(&mut self) {
        self.order = Order::Steps(if let Order::Steps(steps) = self.order { steps + 1 } else { 1 });
    }

    /// The player's own change to the game, which takes it back from the computer.
    pub fn change<R>(&mut self, desk: &mut Desk, change: impl FnOnce(&mut PegSolitaire) -> R) -> Option<R> {
        (self.order, self.going_back) = (Order::Nothing, None);
        desk.notices.hush_complaint();
        let result = change(&mut desk.session.table.get_mut(self.id)?.edit().game);
        self.catch_up(desk);
        desk.ctx.request_repaint();
        Some(result)
    }

    /// Plays on along the best line until `played` moves are in effect.
    pub fn follow_line(&mut self, played: usize, desk: &mut Desk) {
        let Some(line) = self.study.now.line.clone() else { return };
        self.change(desk, |game| {
            line.moves.iter().take(played).skip(game.moves().len()).all(|&jump| game.play(jump).is_ok())
        });
    }

    pub fn hint(&self, board: &Board) -> Option<Jump> {
        self.study.now.ahead(&board.game).first().copied().filter(|_| self.aid != Aid::Nothing && self.study.has_line())
    }

    /// One frame's work. Instant play stops at `deadline`, so that the window keeps answering.
    pub fn tick(&mut self, deadline: Instant, desk: &mut Desk) {
        self.catch_up(desk);
        self.go_back(desk);
        self.play(deadline, desk);
        self.catch_up(desk);
        let Some(board) = desk.session.table.get(self.id) else { return };
        // On a large board a search would be out of date long before it ended.
        const MOST_HOLES_TO_FOLLOW: usize = 2000;
        let settings = &desk.session.settings;
        let need = match self.order {
            Order::Steps(_) | Order::ToTheEnd if settings.peg_play == Autoplay::Best => Need::Line,
            Order::ToTheEnd if board.game.position().holes() > MOST_HOLES_TO_FOLLOW => Need::Par,
            _ if settings.live_status || settings.coach || self.going_back.is_some() => Need::Verdict,
            _ if self.aid != Aid::Nothing => Need::Line,
            _ => Need::Par,
        };
        self.study.pursue(board, need, &desk.workers);
    }

    /// Follows whatever has happened to the game.
    fn catch_up(&mut self, desk: &mut Desk) {
        let now = desk.now();
        let Session { table, records, .. } = &mut desk.session;
        let Some(board) = table.get(self.id) else { return };
        self.study.refresh(board);
        let before = std::mem::replace(&mut self.played, board.game.moves().len());
        if before != self.played {
            self.hand.follow(&board.game, before, now);
            self.aid = if self.aid == Aid::Hint { Aid::Nothing } else { self.aid };
            if board.game.is_over() {
                records.edit().enter(board);
            }
        }
        if board.game.is_over() {
            self.order = Order::Nothing;
        }
    }

    fn go_back(&mut self, desk: &mut Desk) {
        let (Some(aid), Some(board)) = (self.going_back, desk.session.table.get(self.id)) else { return };
        let found = match self.study.now.verdict {
            Verdict::Losing => self.study.review(&board.game, &desk.workers).ok(),
            _ => None,
        };
        match found {
            Some(Some(review)) => {
                self.study.learn(&board.game, &review);
                self.change(desk, |game| game.go_to(review.winnable));
                desk.session.table.get_mut(self.id).map(assist);
                self.aid = aid;
            }
            Some(None) => {
                self.going_back = None;
                desk.notices.say("No earlier position is known to be winnable.".to_owned(), None);
            }
            None if self.study.now.verdict != Verdict::Losing => self.going_back = None,
            None => {}
        }
    }

    fn play(&mut self, deadline: Instant, desk: &mut Desk) {
        let (speed, best) = (desk.session.settings.peg_speed, desk.session.settings.peg_play == Autoplay::Best);
        let steps = match self.order {
            Order::Nothing => return,
            Order::Steps(steps) => steps,
            Order::ToTheEnd if !desk.step_is_due(self.stepped_at, speed) => return,
            Order::ToTheEnd if speed == Speed::Instant => usize::MAX,
            Order::ToTheEnd => 1,
        };
        let now = desk.now();
        let Some(board) = desk.session.table.get_mut(self.id) else { return };
        if best {
            self.study.pursue(board, Need::Line, &desk.workers);
            if !self.study.has_line() && self.study.job().is_some() {
                return;
            }
        }
        assist(board);
        let game = &mut board.edit().game;
        // Without a line, as when its search was stopped, the computer still has a move.
        let mut line = self.study.now.ahead(game).iter().filter(|_| best);
        const STEPS_PER_LOOK_AT_THE_CLOCK: usize = 64;
        for step in 1..=steps {
            let played = match line.next() {
                Some(&jump) => game.play(jump).is_ok(),
                None => game.play_random(&mut self.random).is_some(),
            };
            if !played || (step.is_multiple_of(STEPS_PER_LOOK_AT_THE_CLOCK) && Instant::now() > deadline) {
                break;
            }
        }
        self.stepped_at = now;
        if self.order != Order::ToTheEnd {
            self.order = Order::Nothing;
        }
        desk.ctx.request_repaint();
    }
}
