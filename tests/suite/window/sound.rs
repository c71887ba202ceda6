//! Which sounds each game asks for.

use eframe::egui::Key;
use parlour::peg::puzzles::library;
use parlour::platform::sound::Sound::*;
use parlour::platform::sound::{Sound, Speaker};
use parlour::session::{Board, SessionAction, Setting, Tab};

use super::player::Player;

/// Connects a speaker, and returns the function that gives its sounds since the last call.
fn connect(player: &mut Player) -> impl Fn(&mut Player) -> Vec<Sound> + use<> {
    let (speaker, orders) = Speaker::channel();
    player.window.state_mut().speaker = speaker;
    move |player| {
        player.frames();
        let mut sounds: Vec<Sound> = orders.try_iter().map(|order| order.cue.sound).collect();
        // An ending is delayed until after the last landing, but may be asked for before it.
        sounds.sort_by_key(|sound| matches!(sound, Win | Loss));
        sounds
    }
}

#[test]
fn a_peg_is_lifted_refused_and_lands_ever_higher_until_the_win() {
    let mut player = Player::at(Tab::Pegs);
    let heard = connect(&mut player);
    player.act(SessionAction::play_puzzle(Board::of_library(library::by_name("The chain").unwrap())));
    assert_eq!(heard(&mut player), []);
    player.clicks(&["Puzzle A4 ", "Puzzle C1 ", "Puzzle C3 ", "Puzzle E3 ", "Puzzle C5 "]);
    player.sees("Done!");
    assert_eq!(heard(&mut player), [Refusal, Lift, Landing(0), Landing(1), Landing(2), Landing(3), Win]);
}

#[test]
fn a_lost_game_is_heard_and_the_key_mutes() {
    let mut player = Player::at(Tab::Pegs);
    let heard = connect(&mut player);
    player.act(crate::sessions::table_of([library::by_name("The jump").unwrap().position.clone()]));
    player.jump(1, "C3-A3");
    assert_eq!(heard(&mut player), [Lift, Landing(0), Loss]);
    player.press(Key::M);
    player.ctrl(Key::Z);
    player.jump(1, "B3-D3");
    assert_eq!(heard(&mut player), []);
    player.press(Key::M);
    player.ctrl(Key::Z);
    assert_eq!(heard(&mut player), [Lift]);
}

#[test]
fn each_deed_of_the_battle_has_its_sound() {
    let mut player = Player::at(Tab::Battle);
    let heard = connect(&mut player);
    player.act(SessionAction::Set(Setting::ReducedMotion(true)));
    player.press(Key::Enter);
    assert_eq!(heard(&mut player), [Blow]);
    for (sound, target) in [(Lightning, Key::ArrowRight), (Heal, Key::ArrowRight)] {
        for key in [target, Key::X, Key::Enter] {
            player.press(key);
        }
        assert_eq!(heard(&mut player).first(), Some(&sound));
    }
}

#[test]
fn a_raid_clucks_and_pecks_and_finds_eggs() {
    let mut player = Player::at(Tab::Coop);
    let heard = connect(&mut player);
    player.paste("abc");
    player.click("Raid");
    player.until(|player| player.session().coop().len() == 1);
    assert_eq!(heard(&mut player), [Cluck, Egg, Cluck, Peck, Cluck, Egg, Win]);
}
