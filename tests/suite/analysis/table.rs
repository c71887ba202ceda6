use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use parlour::analysis::peg::{BoardAnalysis, Certainty, Interest, LongerSearch, Pace, PegAnalysis, ReviewState};
use parlour::peg::puzzles::library;
use parlour::peg::rules::score::{Par, Score, Searched};
use parlour::peg::solver::{Target, Verdict};
use parlour::peg::{BoardType, Jump, PegSolitaire, Position, Shape};
use parlour::platform::threads::Workers;
use parlour::session::{PegAction, Records, Session, SessionAction};

use crate::common::{BERGHOLT, replay, scattered};
use crate::sessions::{play, table_of};

/// A front with no window.
struct Front {
    session: Session,
    analysis: PegAnalysis,
    workers: Workers,
    woken: Receiver<()>,
    interest: Interest,
}

impl Front {
    fn new(starts: impl IntoIterator<Item = Position>, interest: Interest) -> Self {
        let (sender, woken) = mpsc::channel();
        let workers = Workers::new(move || _ = sender.send(()));
        let mut session = Session::default();
        session.apply(table_of(starts)).unwrap();
        let mut front = Self { session, analysis: PegAnalysis::new(workers.clone()), workers, woken, interest };
        front.update();
        front
    }

    fn update(&mut self) {
        let table = self.session.table();
        self.analysis.update(table.boards(), table.focused(), self.session.records(), |_| self.interest);
        assert_eq!(self.workers.take_faults(), [""; 0]);
    }

    /// It looks again only when it is woken, as the window does. The limit is there to end a test that has failed.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.woken.recv_timeout(Duration::from_secs(90)).expect("nothing more is coming");
            self.update();
        }
    }

    fn board(&self, index: usize) -> &BoardAnalysis {
        self.analysis.board(self.session.table().boards()[index].id()).unwrap()
    }

    fn game(&self, index: usize) -> &PegSolitaire {
        &self.session.table().boards()[index].game
    }

    fn act(&mut self, index: usize, action: PegAction) {
        self.session.apply(SessionAction::Peg(self.session.table().boards()[index].id(), action)).unwrap();
        self.update();
    }

    fn play(&mut self, index: usize, moves: &str) {
        play(&mut self.session, index, moves);
        self.update();
    }
}

const STATUS: Interest = Interest {
    status: true,
    longer_search: false,
    line: false,
    computer_plays: false,
    coach: false,
    review: false,
    cause: false,
    task: false,
    shortest: false,
    waste: false,
    thorough_par: false,
    remembered_par: None,
    pace: Pace::Player,
};

#[test]
fn boards_that_solve_alone_get_their_par_beside_hard_ones() {
    // The last is too large for a quick search, so it waits behind all the hard ones.
    let easy = [150, 150, 400].map(|side| Shape::Square.position(side).unwrap());
    let mut front = Front::new((0..4).map(|seed| scattered(30, seed)).chain(easy), STATUS);
    front.until(|front| (4..7).all(|index| front.board(index).assessment.best_finish_pegs.is_some()));
    front.until(|front| (0..4).all(|index| front.board(index).has_given_up(front.game(index))));
    for index in 0..4 {
        assert_eq!(front.board(index).assessment.verdict, Verdict::Unknown);
        assert!(replay(front.game(index).position(), front.board(index).line(front.game(index)).unwrap()).is_over());
    }
}

#[test]
fn the_search_is_never_said_to_have_given_up_on_the_triangle() {
    let mut front = Front::new([BoardType::Triangle.position()], STATUS);
    for seed in 0..60 {
        let action = if front.game(0).is_over() { PegAction::GoTo(0) } else { PegAction::PlayRandom { seed, most: 1 } };
        front.act(0, action);
        front.until(|front| {
            let known = front.board(0).assessment.verdict != Verdict::Unknown;
            assert!(known || !front.board(0).has_given_up(front.game(0)));
            known
        });
    }
}

#[test]
fn the_coachs_tablebase_serves_the_status_and_the_hints_with_no_search() {
    let mut front = Front::new([BoardType::Triangle.position()], Interest { coach: true, line: true, ..STATUS });
    front.until(|front| matches!(front.analysis.jump_verdicts.marks[..], [(_, Verdict::Winning(Some(14_880))), _]));
    let (mut won, mut lost) = (0, 0);
    for seed in 0..80 {
        let action = if front.game(0).is_over() { PegAction::GoTo(0) } else { PegAction::PlayRandom { seed, most: 1 } };
        front.act(0, action);
        match front.board(0).assessment.verdict {
            Verdict::Winning(_) => {
                assert_eq!(replay(front.game(0).position(), front.board(0).line(front.game(0)).unwrap()).pegs(), 1);
                won += 1;
            }
            Verdict::Losing => lost += 1,
            Verdict::Unknown => panic!("no verdict at once on\n{}", front.game(0)),
        }
    }
    assert!(won > 10, "{won} won, {lost} lost");
    assert!(lost > 10, "{won} won, {lost} lost");
}

#[test]
fn a_restart_keeps_what_is_known_of_the_start() {
    let mut front = Front::new([BoardType::Diamond.position()], STATUS);
    front.until(|front| front.board(0).assessment.best_finish_pegs.is_some());
    front.play(0, "E3-E5");
    front.act(0, PegAction::Restart);
    assert_eq!(front.board(0).assessment.best_finish_pegs, Some(2));
    assert!(front.board(0).job().is_none());
}

/// Thinks longer about the game `moves` from `start`, and returns the records as a later start would read them.
fn think_longer(start: &Position, moves: &str, expected: Verdict) -> Records {
    let mut front = Front::new([start.clone()], Interest::default());
    front.play(0, moves);
    assert_eq!(front.board(0).assessment.verdict, Verdict::Unknown);
    front.interest.longer_search = true;
    front.update();
    front.until(|front| matches!(front.board(0).longer, LongerSearch::Finished));
    assert_eq!(front.board(0).assessment.verdict, expected);
    for note in front.analysis.take_notes() {
        front.session.apply(note).unwrap();
    }
    serde_json::from_str(&serde_json::to_string(&**front.session.records()).unwrap()).unwrap()
}

/// The verdict on the game `moves` from `start`, from `records` alone.
fn recalled(start: &Position, moves: &str, records: &Records) -> Verdict {
    let mut front = Front::new([start.clone()], Interest::default());
    front.session.apply(SessionAction::MergeRecords(Box::new(records.clone()))).unwrap();
    front.play(0, moves);
    front.board(0).assessment.verdict
}

#[test]
fn a_longer_search_is_remembered_for_its_position_and_a_loss_for_those_after_it() {
    let english = BoardType::English.position();
    let records = think_longer(&english, "D2-D4 D5-D3 B4-D4 D3-D5", Verdict::Losing);
    assert_eq!(recalled(&english, "D2-D4 D5-D3 B4-D4 D3-D5", &records), Verdict::Losing);
    assert_eq!(recalled(&english, "D2-D4 D5-D3 B4-D4 D3-D5 F4-D4", &records), Verdict::Losing);
    assert_eq!(recalled(&english, "D2-D4 D5-D3 B4-D4", &records), Verdict::Unknown);
    assert!(!records.earned().has_conclusions());

    let records = think_longer(&english, "D2-D4 B3-D3 C1-C3", Verdict::Winning(None));
    assert_eq!(recalled(&english, "D2-D4 B3-D3 C1-C3", &records), Verdict::Winning(None));
    assert_eq!(recalled(&english, "D2-D4 B3-D3", &records), Verdict::Unknown);
}

#[test]
fn a_remembered_line_that_cannot_be_played_is_passed_over() {
    let english = BoardType::English.position();
    let records = think_longer(&english, "D2-D4 B3-D3", Verdict::Winning(None));
    let text = serde_json::to_string(&records).unwrap().replace("\"moves\":\"", "\"moves\":\"D4-D6 ");
    assert_eq!(recalled(&english, "D2-D4 B3-D3", &serde_json::from_str(&text).unwrap()), Verdict::Unknown);
}

#[test]
fn a_review_names_the_losing_move_and_leaves_its_line_as_the_hint() {
    let mut front = Front::new([BoardType::English.position()], Interest { review: true, ..STATUS });
    front.play(0, "D2-D4 D5-D3 B4-D4 D3-D5");
    front.act(0, PegAction::PlayRandom { seed: 1, most: 99 });
    front.until(|front| matches!(front.board(0).review(), ReviewState::Done(_)));
    let ReviewState::Done(Some(review)) = front.board(0).review() else { panic!("no review") };
    assert_eq!((review.winnable, review.played.to_string(), review.certainty), (3, "D3-D5".into(), Certainty::Proven));
    front.act(0, PegAction::GoTo(3));
    assert_eq!(replay(front.game(0).position(), front.board(0).line(front.game(0)).unwrap()).pegs(), 1);
}

#[test]
fn under_an_unproven_par_no_move_is_said_to_have_lost_the_game() {
    let mut front = Front::new([scattered(20, 1)], Interest { review: true, ..STATUS });
    front.until(|front| front.board(0).has_given_up(front.game(0)));
    assert_eq!(front.board(0).assessment.best_finish_pegs, None);
    // The best line, but for a last few jumps that leave more pegs.
    let best: Vec<Jump> = front.board(0).line(front.game(0)).unwrap().to_vec();
    let pegs = front.game(0).pegs() - best.len();
    let spoiled =
        (1..best.len()).rev().flat_map(|kept| (0..20).map(move |seed| (kept, seed))).find_map(|(kept, seed)| {
            let mut game = replay(front.game(0).position(), &best[..kept]);
            let mut random = parlour::Random::new(seed);
            while game.play_random(&mut random).is_some() {}
            (game.pegs() > pegs).then_some(game)
        });
    front.act(0, PegAction::Play(spoiled.unwrap().moves().to_vec()));
    front.until(|front| matches!(front.board(0).review(), ReviewState::Done(_)));
    let ReviewState::Done(Some(review)) = front.board(0).review() else { panic!("no review") };
    assert_eq!(review.certainty, Certainty::FinishUnproven { pegs });
}

#[test]
fn par_in_chains_is_proven_and_is_not_worked_out_again() {
    let par = |chains| Par { score: Score { pegs: 1, chains, in_goal: true }, searched: Searched::Proven };
    let interest = Interest { thorough_par: true, ..Interest::default() };
    let mut front = Front::new([BoardType::English.position(), BoardType::Triangle.position()], interest);
    front.until(|front| [0, 1].map(|index| front.board(index).chains.par) == [Some(par(18)), Some(par(10))]);

    // A classic board would come with its best line, so this start is one that only has a par.
    let start = library::by_name("English C3 to C3").unwrap().position.clone();
    let mut front = Front::new([start], Interest { remembered_par: Some(par(15)), ..interest });
    front.until(|front| front.board(0).job().is_none());
    assert_eq!(front.board(0).chains.par, Some(par(15)));
    assert!(front.board(0).assessment.best_known.unwrap().score.chains > 15);
    assert_eq!(front.board(0).assessment.best_known.unwrap().searched, Searched::No);
}

#[test]
fn par_in_chains_leaves_out_a_goal_that_cannot_be_reached() {
    let start = BoardType::Triangle.position().with_goal_holes("B3".parse().ok().as_slice()).unwrap();
    let mut front = Front::new([start], Interest { thorough_par: true, ..Interest::default() });
    front.until(|front| front.board(0).chains.par.is_some_and(Par::is_proven));
    assert_eq!(front.board(0).chains.par.unwrap().score, Score { pegs: 1, chains: 10, in_goal: false });
}

#[test]
fn the_shortest_line_goes_on_with_the_peg_in_hand() {
    let mut front = Front::new([BoardType::English.position()], Interest { shortest: true, ..Interest::default() });
    front.play(0, &(BERGHOLT.split(' ').take(10).collect::<Vec<_>>().join(" ") + " E2-E4"));
    front.interest.line = true;
    front.update();
    front.until(|front| front.board(0).chains.is_shortest(&front.board(0).assessment));
    assert_eq!(front.board(0).assessment.line.as_ref().unwrap().chains, 18);
}

#[test]
fn the_wasted_chains_of_a_win_add_up_to_its_distance_from_par() {
    let start = BoardType::Triangle.position();
    let line = parlour::peg::solver::solve(&start, Target::goal_of(&start), &parlour::Unwatched).moves;
    let mut front = Front::new([start], Interest { waste: true, ..Interest::default() });
    front.act(0, PegAction::Play(line.clone()));
    front.until(|front| front.board(0).chains.review_job().is_none());
    let waste: Vec<_> = front.board(0).chains.waste(front.game(0)).collect();
    assert!(front.game(0).chains() > 10);
    assert_eq!(waste.iter().map(|waste| waste.chains).sum::<usize>(), front.game(0).chains() - 10);
    for waste in waste {
        assert!(waste.is_proven);
        assert_eq!(waste.better.moves[..waste.after], line[..waste.after]);
        assert_ne!(waste.better.moves[waste.after], line[waste.after]);
        assert!(replay(front.game(0).start(), &waste.better.moves).is_perfect());
    }
}
