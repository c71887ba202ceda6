use parlour::Unwatched;
use parlour::analysis::peg::{Certainty, Finding, GamePoint, Knowledge, Tablebase, find_losing_move};
use parlour::peg::solver::{Target, Verdict, decide, solve};
use parlour::peg::{BoardType, Hole, PegSolitaire};
use proptest::prelude::*;

use crate::common::{positions, reached, replay, seeded};

fn search(game: &PegSolitaire, aim: Option<Hole>) -> Finding {
    Finding::search(&GamePoint::of(game), aim.map(Target::Hole), &Unwatched)
}

#[test]
fn the_review_names_the_earliest_way_to_lose() {
    let mut game = PegSolitaire::from_type(BoardType::English);
    game.play_text("D2-D4 D5-D3 B4-D4 D3-D5").unwrap();
    while game.play_random(&mut parlour::Random::new(1)).is_some() {}
    let found = find_losing_move(&GamePoint::of(&game), Certainty::Proven, |_, position| {
        let found = decide(position, Target::Pegs(1), &Unwatched);
        (found.verdict, found.moves)
    })
    .unwrap();
    assert_eq!((found.winnable, found.played.to_string(), found.certainty), (3, "D3-D5".into(), Certainty::Proven));
    game.go_to(found.winnable);
    assert_eq!(replay(game.position(), &found.better).pegs(), 1);
}

#[test]
fn the_best_line_ends_in_the_goal_hole_when_it_can() {
    let start = BoardType::English.position();
    let mut game = PegSolitaire::from_position(start.clone());
    let mut line = search(&game, None).moves;
    let into_goal = line.pop().unwrap();
    for &jump in &line {
        game.play(jump).unwrap();
    }
    let past_goal = game.legal_moves().find(|&jump| jump != into_goal).unwrap();
    let mut knowledge = Knowledge::default();
    knowledge.add(Finding::of_line(&start, &line, &[past_goal]));
    assert!(!knowledge.assess(&game, None).is_settled);
    knowledge.add(search(&game, None));
    let assessment = knowledge.assess(&game, None);
    assert_eq!((assessment.ahead(&game), assessment.is_settled), (&[into_goal][..], true));
    assert_eq!(Some(into_goal.to), start.goal().hole());
}

#[test]
fn an_unproven_par_backs_no_claim() {
    let game = PegSolitaire::from_type(BoardType::Diamond);
    let (mut knowledge, found) = (Knowledge::default(), search(&game, None));
    assert_eq!(knowledge.assess(&game, None).verdict, Verdict::Unknown);
    knowledge.add(Finding { at_least: 1, ..found.clone() });
    let unproven = knowledge.assess(&game, None);
    assert_eq!(
        (unproven.best_finish_pegs, unproven.finish_at_most, unproven.verdict),
        (None, Some(2), Verdict::Unknown)
    );
    knowledge.add(found);
    let proven = knowledge.assess(&game, None);
    assert_eq!((proven.best_finish_pegs, proven.verdict), (Some(2), Verdict::Winning(None)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_verdict_is_true_before_and_after_a_search(start in positions(5, 4), walk in prop::collection::vec(0..9_usize, 0..16), aims: bool) {
        let (mut game, mut knowledge) = (PegSolitaire::from_position(start.clone()), Knowledge::default());
        let (par, aim) = (solve(&start, None, &Unwatched).pegs_left, start.goal().hole().filter(|_| aims));
        knowledge.add(search(&game, None));
        for step in walk {
            let jump = game.legal_moves().nth(step % 3).filter(|_| step < 7);
            if jump.is_none_or(|jump| game.play(jump).is_err()) {
                game.undo();
            }
            let best = solve(game.position(), aim.map(Target::Hole), &Unwatched);
            let truth = if reached(&best).unwrap_or(best.pegs_left == par) { Verdict::Winning(None) } else { Verdict::Losing };
            prop_assert!([truth, Verdict::Unknown].contains(&knowledge.assess(&game, aim.map(Target::Hole)).verdict));
            knowledge.add(search(&game, aim));
            let now = knowledge.assess(&game, aim.map(Target::Hole));
            prop_assert_eq!((now.verdict, now.best_finish_pegs), (truth, Some(par)));
            prop_assert_eq!(replay(game.position(), now.ahead(&game)).pegs(), best.pegs_left);
        }
    }

    #[test]
    fn a_tablebase_alone_gives_every_verdict_and_a_winning_line(start in positions(5, 4), seed: u64, aims: bool) {
        let (mut game, mut knowledge) = (PegSolitaire::from_position(start.clone()), Knowledge::default());
        let (par, aim) = (solve(&start, None, &Unwatched).pegs_left, start.goal().hole().filter(|_| aims));
        prop_assume!(par > 0);
        knowledge.add(search(&game, None));
        let target = aim.map_or(Target::Pegs(par), Target::Hole);
        knowledge.add_tablebase(Tablebase::build(&GamePoint::of(&game), target, &Unwatched).unwrap());
        let mut random = parlour::Random::new(seed);
        while game.play_random(&mut random).is_some() {
            let best = solve(game.position(), aim.map(Target::Hole), &Unwatched);
            let wins = reached(&best).unwrap_or(best.pegs_left == par);
            let now = knowledge.assess(&game, aim.map(Target::Hole));
            prop_assert_eq!(now.verdict, if wins { Verdict::Winning(None) } else { Verdict::Losing });
            if wins {
                prop_assert_eq!(replay(game.position(), now.ahead(&game)).pegs(), target.pegs());
            }
        }
    }
}
