//! The session's events in a few words, for a screen reader.

use eframe::egui::{Context, Id};

use crate::coop::Coop;
use crate::credit::Credit;
use crate::peg::write_chain;
use crate::session::{Document, GameId, Session, SessionEvent, Tab};
use crate::ui::announcer;
use crate::words::sentences::battle::log;
use crate::words::{sentence, tr};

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
            let chain = write_chain(&moves[moves.len() - jumps..]);
            on_board(board, session, |pegs| tr!(spoken_events::jumped, chain, pegs))
        }
        SessionEvent::JumpUndone { board, jump } => {
            on_board(board, session, |pegs| tr!(spoken_events::jump_undone, jump, pegs))
        }
        SessionEvent::Skipped { board } => match session.board(board)?.game.chains() {
            0 => on_board(board, session, |pegs| tr!(spoken_events::board_at_start, pegs)),
            number => {
                on_board(board, session, |pegs| tr!(spoken_events::board_after_move, number = number.to_string(), pegs))
            }
        },
        // The status of the board in view has the whole result.
        SessionEvent::GameEnded { board } => {
            Some(tr!(spoken_events::other_board_over, name = name_out_of_view(board, session)?))
        }
        SessionEvent::RecordBeaten { board } => {
            session.is_own_win(session.board(board)?).then(|| tr!(spoken_events::new_best).to_owned())
        }
        SessionEvent::Focused(board) => {
            let index = session.table().index_of(board)?;
            let game = &session.board(board)?.game;
            Some(tr!(
                spoken_events::board_focused,
                number = index + 1,
                name = session.table().name(index),
                pegs = game.pegs()
            ))
        }
        SessionEvent::SetShown => Some(tr!(spoken_events::set_shown, set = session.latest_set().to_string())),
        // A notice says where the problem went.
        SessionEvent::ProblemKept => None,
        SessionEvent::TurnPlayed => log::last_turn(battle),
        SessionEvent::BattleSkipped => {
            let last = battle.turns().last().map_or(tr!(spoken_events::battle_at_start).to_owned(), |turn| {
                tr!(spoken_events::battle_after_action, action = turn.action.to_string())
            });
            Some(format!("{last} {}", log::standing(battle)))
        }
        SessionEvent::BattleRecordBeaten => {
            (battle.credit() == Credit::Own).then(|| tr!(spoken_events::new_best).to_owned())
        }
        SessionEvent::ChickenTouched => session.duel().story().pop(),
        SessionEvent::RaidListed => Some(sentence(Coop::new(*session.coop().last()?).finish())),
        SessionEvent::Opened(tab) => {
            let game = match tab {
                Tab::Home => return None,
                Tab::Coop => Document::Coop(session.coop().share()),
                Tab::Battle => Document::Battle(battle.share()),
                Tab::Pegs => match session.board_in_view() {
                    Some(board) => Document::Peg(board.share()),
                    None => return Some(tr!(spoken_events::opened_in_editor).to_owned()),
                },
            };
            Some(tr!(spoken_events::opened, game = game.to_string()))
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

/// What happened on a board, given how many pegs are left, after the board's name if it needs one.
fn on_board(board: GameId, session: &Session, what: impl FnOnce(usize) -> String) -> Option<String> {
    let what = what(session.board(board)?.game.pegs());
    Some(match name_out_of_view(board, session) {
        Some(name) => tr!(spoken_events::on_other_board, name, what),
        None => what,
    })
}
