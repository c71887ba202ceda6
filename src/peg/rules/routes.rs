//! Finds where one peg can get to in a single chain.

use std::collections::HashMap;

use crate::peg::{Hole, Jump, Position, State};

/// How a peg can reach a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// These jumps lead there: a single jump if there is one, or else the only chain that does.
    One(Vec<Jump>),
    /// Several chains lead there, and no single jump does.
    Several,
}

/// The holes that a peg can reach, each with its route. The peg stood at `from` and has made the jumps `so_far`, which
/// are not played on `position`. Where there are too many chains to compare, only single jumps are given.
pub fn routes(position: &Position, from: Hole, so_far: &[Jump]) -> HashMap<Hole, Route> {
    const MOST_CHAINS: usize = 2000;
    let next_jumps = |chain: &[Jump]| -> Vec<Jump> {
        let is_legal = |jump: &Jump| {
            (jump.to == from || position.state(jump.to) == Some(State::Empty))
                && position.has_peg(jump.over())
                && chain.iter().all(|earlier| earlier.over() != jump.over())
        };
        position.lines_from(chain.last().map_or(from, |jump| jump.to)).filter(is_legal).collect()
    };
    let mut found = HashMap::new();
    let mut open = vec![so_far.to_vec()];
    let mut chains = 0;
    while let Some(chain) = open.pop() {
        chains += 1;
        if chains > MOST_CHAINS {
            found.clear();
            break;
        }
        for jump in next_jumps(&chain) {
            let longer = [&chain[..], &[jump]].concat();
            // To pass a landing and come back to it is not another way there.
            if chain[so_far.len()..].iter().all(|earlier| earlier.to != jump.to) {
                let route = || Route::One(longer[so_far.len()..].to_vec());
                found.entry(jump.to).and_modify(|known| *known = Route::Several).or_insert_with(route);
            }
            open.push(longer);
        }
    }
    found.extend(next_jumps(so_far).into_iter().map(|jump| (jump.to, Route::One(vec![jump]))));
    found
}

/// The legal jumps that land in `hole`.
pub fn jumps_into(position: &Position, hole: Hole) -> Vec<Jump> {
    let jumps = position.lines_from(hole).map(|out| Jump { from: out.to, to: hole });
    jumps.filter(|&jump| position.allows(jump)).collect()
}
