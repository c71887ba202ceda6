//! Short ways to set up and change a session.

use std::path::Path;
use std::sync::Arc;

use parlour::peg::{PegSolitaire, Position};
use parlour::save::autosave::resume;
use parlour::save::format::Autosave;
use parlour::session::{Board, Document, FileLink, Fingerprint, PegAction, Session, SessionAction, SessionEvent};
use parlour::{Random, peg};

/// Puts these starts on the table, in place of its boards.
pub fn table_of(starts: impl IntoIterator<Item = Position>) -> SessionAction {
    let board = |start| Arc::new(Board::new("Test", PegSolitaire::from_position(start)));
    SessionAction::open(Document::Table(starts.into_iter().map(board).collect()))
}

/// Plays typed moves on the board at `index`.
pub fn play(session: &mut Session, index: usize, moves: &str) -> Vec<SessionEvent> {
    let board = &session.table().boards()[index];
    session.apply(SessionAction::Peg(board.id(), PegAction::Play(board.game.read_moves(moves).unwrap().jumps))).unwrap()
}

/// A link to a file that no test reads.
pub fn link(name: &str) -> FileLink {
    FileLink::to_save(name.into(), Fingerprint { size: 1, crc32: 1 })
}

/// An English game after some random jumps. Different seeds give different games.
pub fn played_board(seed: u64) -> Board {
    let (mut game, mut random) = (PegSolitaire::from_type(peg::BoardType::English), Random::new(seed));
    for _ in 0..12 {
        game.play_random(&mut random);
    }
    Board::new(&format!("Game {seed}"), game)
}

/// The session as the next start of the program finds it.
pub fn restarted(session: &Session) -> Session {
    let folder = tempfile::tempdir().unwrap();
    resume(folder.path()).store.unwrap().write(session).unwrap();
    let resumed = resume(folder.path());
    assert_eq!(resumed.notices, [""; 0]);
    resumed.session
}

/// The session that the text of an autosave holds.
pub fn session_in(text: &str) -> Session {
    let (session, report) = Autosave::parse(text).unwrap().restore(Path::new("no parts"));
    assert!(report.lost.is_empty(), "{:?}", report.lost);
    session
}
