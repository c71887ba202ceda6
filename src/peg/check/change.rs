//! How one board differs from another, and which rule that breaks.

use crate::peg::{Hole, Jump, Position, State};

/// The most cells in which a faulty step differs from the board before it. A board that is further away is another one.
pub const FEW_CELLS: usize = 4;
/// The most holes that a faulty step adds or takes away. The English and the French board differ in four.
pub const FEW_HOLES: usize = 2;

/// The holes that an illegal step has changed, and the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongChange {
    pub emptied: Vec<Hole>,
    pub filled: Vec<Hole>,
    pub rule: BrokenRule,
}

/// Why a change is not a jump. A place to the left of the board or above it has no name, and is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    LandedOffBoard(Option<Hole>),
    NewHole(Option<Hole>),
    LostHoles(Vec<Hole>),
    /// The jumped peg is still on this hole.
    NotTaken(Hole),
    /// The hole that was jumped had no peg.
    NothingJumped(Hole),
    NotAJump,
    Diagonal,
    NotStraight,
    NoLanding,
    /// The step does not empty two holes and fill one.
    WrongCount,
}

/// How two boards differ, in the coordinates of the first.
#[derive(Default)]
pub struct Change {
    emptied: Vec<Hole>,
    filled: Vec<Hole>,
    vanished: Vec<Hole>,
    /// What each new hole holds. A place to the left of the board or above it has no name.
    appeared: Vec<(Option<Hole>, State)>,
}

impl Change {
    /// The change from `before` to `after`, if it is of at most `most` cells. Where the frames differ in size, each pair
    /// of their corners is tried.
    pub fn between(before: &Position, after: &Position, most: usize) -> Option<Self> {
        if before.holes().abs_diff(after.holes()) > FEW_HOLES {
            return None;
        }
        let wider = i32::from(after.width()) - i32::from(before.width());
        let taller = i32::from(after.height()) - i32::from(before.height());
        let mut shifts = vec![(0, 0), (wider, 0), (0, taller), (wider, taller)];
        shifts.dedup();
        shifts.into_iter().filter_map(|shift| Self::shifted(before, after, shift, most)).min_by_key(Self::size)
    }

    fn shifted(before: &Position, after: &Position, (columns, rows): (i32, i32), most: usize) -> Option<Self> {
        let mut change = Self::default();
        for cell in before.cells() {
            match cell.hole.shifted(columns, rows).and_then(|hole| after.state(hole)) {
                Some(state) if state == cell.state => continue,
                Some(State::Empty) => change.emptied.push(cell.hole),
                Some(State::Peg) => change.filled.push(cell.hole),
                None => change.vanished.push(cell.hole),
            }
            if change.size() > most || change.vanished.len() > FEW_HOLES {
                return None;
            }
        }
        let places = after.cells().map(|cell| (cell.hole.shifted(-columns, -rows), cell.state));
        change.appeared = places.filter(|(place, _)| place.is_none_or(|hole| before.state(hole).is_none())).collect();
        (change.size() <= most && change.vanished.len() + change.appeared.len() <= FEW_HOLES).then_some(change)
    }

    pub fn size(&self) -> usize {
        self.emptied.len() + self.filled.len() + self.vanished.len() + self.appeared.len()
    }

    pub fn keeps_outline(&self) -> bool {
        self.vanished.is_empty() && self.appeared.is_empty()
    }

    /// The holes of the first board that have changed.
    pub fn holes(&self) -> Vec<Hole> {
        let mut holes = [&self.emptied[..], &self.filled, &self.vanished].concat();
        holes.sort_unstable();
        holes
    }

    /// The legal jumps from `before` that make this change, and perhaps more.
    fn whole_jumps<'a>(&'a self, before: &'a Position) -> impl Iterator<Item = Jump> + 'a {
        let holes = self.holes();
        let jumps = holes.first().map(|&hole| jumps_through(before, hole)).unwrap_or_default();
        jumps
            .into_iter()
            .filter(move |jump| self.keeps_outline() && holes.iter().all(|hole| jump.holes().contains(hole)))
    }

    /// Whether the change is what is left of a legal jump from `before` that was only partly made.
    pub fn is_part_of_a_jump(&self, before: &Position) -> bool {
        self.whole_jumps(before).next().is_some()
    }

    /// Whether legal jumps from `before`, two or more, make this change. The boards between them are then just missing.
    pub fn is_several_jumps(&self, before: &Position) -> bool {
        fn leads_there(position: &mut Position, differing: &[Hole], jumps_left: usize) -> bool {
            if jumps_left == 0 || differing.len() > 3 * jumps_left {
                return differing.is_empty();
            }
            let jumps: Vec<Jump> = differing.iter().flat_map(|&hole| jumps_through(position, hole)).collect();
            jumps.into_iter().any(|jump| {
                let mended = differing.iter().filter(|hole| !jump.holes().contains(hole)).copied();
                let next: Vec<Hole> =
                    mended.chain(jump.holes().into_iter().filter(|hole| !differing.contains(hole))).collect();
                position.toggle(jump);
                let is_reached = leads_there(position, &next, jumps_left - 1);
                position.toggle(jump);
                is_reached
            })
        }
        let jumps = self.emptied.len().saturating_sub(self.filled.len());
        // Jumps always leave a peg. A board with none may be any number of cells away, and the search would never end.
        let is_possible = self.keeps_outline() && jumps > 1 && jumps < before.pegs();
        is_possible && leads_there(&mut before.clone(), &self.holes(), jumps)
    }

    /// Why no jump from `before` makes this change.
    pub fn fault(&self, before: &Position) -> WrongChange {
        WrongChange { emptied: self.emptied.clone(), filled: self.filled.clone(), rule: self.rule(before) }
    }

    fn rule(&self, before: &Position) -> BrokenRule {
        if let Some(&(place, state)) = self.appeared.first() {
            return if state == State::Peg { BrokenRule::LandedOffBoard(place) } else { BrokenRule::NewHole(place) };
        }
        if !self.vanished.is_empty() {
            return BrokenRule::LostHoles(self.vanished.clone());
        }
        let is_diagonal = || before.clone().with_diagonals().is_ok_and(|wider| self.is_part_of_a_jump(&wider));
        match (&self.emptied[..], &self.filled[..]) {
            (&[from], &[to]) => match before.lines_from(from).find(|jump| jump.to == to).map(Jump::over) {
                Some(over) if before.has_peg(over) => BrokenRule::NotTaken(over),
                Some(over) => BrokenRule::NothingJumped(over),
                None => BrokenRule::NotAJump,
            },
            ([_, _], [_]) if is_diagonal() => BrokenRule::Diagonal,
            ([_, _], [_]) => BrokenRule::NotStraight,
            (_, []) => BrokenRule::NoLanding,
            _ => BrokenRule::WrongCount,
        }
    }
}

/// The legal jumps that start in a hole, pass over it or land in it.
fn jumps_through(position: &Position, hole: Hole) -> Vec<Jump> {
    let along = |step| (0..3).filter_map(move |back| Jump::toward(hole.step(step, -back)?, step));
    position.steps().iter().flat_map(|&step| along(step)).filter(|&jump| position.allows(jump)).collect()
}
