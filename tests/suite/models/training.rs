//! Training puzzles, held to the solver and to plain random play.

use parlour::peg::puzzles::training::{Level, TaskKind, TrainingPuzzle, TrainingRecipe};
use parlour::peg::solver::{Target, Verdict, decide, shortest};
use parlour::peg::{Position, State};
use parlour::{Random, Unwatched};

fn make(level: usize, task: TaskKind, seed: u64) -> TrainingPuzzle {
    TrainingRecipe { level: level.try_into().unwrap(), task, seed }.make()
}

fn can_be_won(position: &Position) -> bool {
    matches!(decide(position, Target::Pegs(1), &Unwatched).verdict, Verdict::Winning(_))
}

#[test]
fn every_puzzle_has_the_par_that_it_says() {
    for (level, task) in Level::all().flat_map(|level| TaskKind::ALL.map(|task| (level.number(), task))) {
        let TrainingPuzzle { position, par_chains } = make(level, task, 1);
        let best = shortest(&position, None, Target::goal_of(&position), &Unwatched, &mut |_| {});
        assert_eq!((best.pegs_left, best.chains, best.is_shortest()), (1, par_chains, true), "{position}");
    }
}

#[test]
fn a_key_puzzle_has_one_winning_jump_and_comes_from_a_game() {
    for (level, seed) in Level::all().map(Level::number).zip(0..) {
        let position = make(level, TaskKind::Key, seed).position;
        assert!(position.jumps().count() >= 3);
        assert_eq!(position.jumps().filter(|&jump| can_be_won(&position.after(jump))).count(), 1, "{position}");
        // A game played backwards, with pegs and empty holes swapped, is a game too.
        let swapped =
            |hole| position.state(hole).map(|state| if state == State::Peg { State::Empty } else { State::Peg });
        assert!(can_be_won(&position.reframed(position.width(), position.height(), swapped)), "{position}");
    }
}

#[test]
fn random_play_wins_less_often_at_each_higher_level() {
    let rate = |level| {
        let rates = (0..10).map(|seed| make(level, TaskKind::Clear, seed).position).map(|position| {
            let mut random = Random::new(0);
            let wins = |_: &usize| {
                let mut game = parlour::peg::PegSolitaire::from_position(position.clone());
                while game.play_random(&mut random).is_some() {}
                game.is_perfect()
            };
            (0..4000).filter(wins).count()
        });
        rates.sum::<usize>()
    };
    let wins = [1, 4, 7, 10, 13].map(rate);
    assert!(wins.windows(2).all(|pair| pair[0] > 2 * pair[1]), "{wins:?}");
}

#[test]
fn a_seed_keeps_its_training_puzzle() {
    let rows = TaskKind::ALL.map(|task| make(6, task, 1).position.rows().join("|"));
    assert_eq!(
        rows,
        [
            "  ...| .....|.......|.P.....|.P...P.| .P.P.|  PPP",
            "  ...|  P..|P.PPP..|...P...|.....P.|  ...|  ...",
            "  ...|  ...|..P....|..P....|.PP....|  PP.|  .P."
        ]
    );
}
