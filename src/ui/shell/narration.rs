//! The session's events in a few words, for a screen reader.

use eframe::egui::{Context, Id};

use crate::battle::log;
use crate::coop::Coop;
use crate::credit::Credit;
use crate::peg::write_chain;
use crate::session::{Document, GameId, Session, SessionEvent, Tab};
use crate::ui::announcer;
use crate::words::{counted, sentence};

/// Tells a screen reader of `event`, if there is anything to say about it.
pub fn announce(ctx: &Context, event: SessionEvent, session: &Session) {
    // A move and its undoing are one topic, and so are all the turns of the battle.
    let topic = match event {
        SessionEvent::Jumped { board, .. }
        | SessionEvent::JumpUndone { board, .. }
        | SessionEvent::Skipped { board } => Id::unique(board),
        SessionEvent::TurnPlayed | SessionEvent::BattleSkipped => Id::unique("battle"),
        other => Id::unique((std::mem::discriminant(&other), other.board())),
    };
    if let Some(words) = words(event, session) {
        announcer::say_about(ctx, topic, words);
    }
}

fn words(event: SessionEvent, session: &Session) -> Option<String> {
    let battle = session.battle();
    match event {
        SessionEvent::Jumped { board, jumps } => {
            let moves = session.board(board)?.game.moves();
            on_board(&write_chain(&moves[moves.len() - jumps..]), board, session)
        }
        SessionEvent::JumpUndone { board, jump } => on_board(&format!("Undid {jump}"), board, session),
        SessionEvent::Skipped { board } => match session.board(board)?.game.chains() {
            0 => on_board("At the start", board, session),
            moves => on_board(&format!("After move {moves}"), board, session),
        },
        // The status of the board in view has the whole result.
        SessionEvent::GameEnded { board } => Some(format!("{} is over.", name_out_of_view(board, session)?)),
        SessionEvent::RecordBeaten { board } => {
            session.is_own_win(session.board(board)?).then(|| "A new best.".to_owned())
        }
        SessionEvent::Focused(board) => {
            let index = session.table().index_of(board)?;
            let game = &session.board(board)?.game;
            Some(format!("Board {}, {}, {}.", index + 1, session.table().name(index), counted(game.pegs(), "peg")))
        }
        SessionEvent::SetShown => Some(format!("The library, at {}.", session.latest_set())),
        // A notice says where the problem went.
        SessionEvent::ProblemKept => None,
        SessionEvent::TurnPlayed => log::last_turn(battle),
        SessionEvent::BattleSkipped => {
            let last =
                battle.turns().last().map_or("At the start.".to_owned(), |turn| format!("After {}.", turn.action));
            Some(format!("{last} {}", log::standing(battle)))
        }
        SessionEvent::BattleRecordBeaten => (battle.credit() == Credit::Own).then(|| "A new best.".to_owned()),
        SessionEvent::ChickenTouched => session.duel().story().pop(),
        SessionEvent::RaidListed => Some(sentence(Coop::new(*session.coop().last()?).finish())),
        SessionEvent::Opened(tab) => {
            let game = match tab {
                Tab::Home => return None,
                Tab::Coop => Document::Coop(session.coop().share()),
                Tab::Battle => Document::Battle(battle.share()),
                Tab::Pegs => match session.board_in_view() {
                    Some(board) => Document::Peg(board.share()),
                    None => return Some("Opened in the editor.".to_owned()),
                },
            };
            Some(format!("Opened: {game}."))
        }
        SessionEvent::ExpeditionMovedOn if battle.awaits_choice() => None,
        SessionEvent::ExpeditionMovedOn => Some(log::standing(battle)),
        SessionEvent::BattleHandedOver | SessionEvent::LibraryShown => None,
        // The notice of a closed game is spoken, and so is the advice itself.
        SessionEvent::Closed(_) | SessionEvent::Advised { .. } | SessionEvent::BattleAdvised => None,
    }
}

/// The name of a board on the table, or `None` for the board in view, which needs no naming.
fn name_out_of_view(board: GameId, session: &Session) -> Option<String> {
    if session.is_in_view(board) {
        return None;
    }
    session.table().index_of(board).map(|index| session.table().name(index))
}

/// A sentence that says `what` happened on a board, and how many pegs are left.
fn on_board(what: &str, board: GameId, session: &Session) -> Option<String> {
    let name = name_out_of_view(board, session).map_or(String::new(), |name| format!("{name}: "));
    Some(format!("{name}{what}, {} left.", counted(session.board(board)?.game.pegs(), "peg")))
}
