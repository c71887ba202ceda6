//! The row of buttons above the dashboard.

use eframe::egui::Ui;

use super::autoplay::BattleAutoplay;
use crate::battle::Setup;
use crate::session::{Session, Setting};
use crate::ui::commands::{BattleCommand as C, Command, group};
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{ComputerMenu, button};
use crate::words::tr;

/// Whether `command` can be carried out in the battle as it stands.
pub fn allows(command: C, session: &Session) -> bool {
    let battle = session.battle();
    let is_under_way = battle.state().winner().is_none();
    match command {
        C::New | C::Missions | C::Restart | C::Rename | C::Copy | C::CopyForForum | C::Review | C::Expedition => true,
        C::Map => battle.expedition().is_some() && !battle.awaits_choice(),
        C::SaveAsMission => matches!(battle.setup(), Setup::Designed(_)),
        C::CopyResult => session.battle_chat_result().is_some(),
        C::Undo => battle.played() > battle.earliest_turn(),
        C::Redo => battle.played() < battle.all_turns().len(),
        C::Hint => is_under_way,
        C::Step | C::Round | C::Play => is_under_way && !battle.awaits_choice(),
        C::Finish => battle.is_down_to_attacks(),
    }
}

/// The entries of the Computer menu, in groups.
pub fn computer_commands() -> Vec<Vec<Command>> {
    vec![group([C::Step, C::Round, C::Play])]
}

pub fn show(ui: &mut Ui, autoplay: &mut BattleAutoplay, cx: &mut PanelContext) {
    let session = cx.session;
    let menu = ComputerMenu {
        commands: &computer_commands(),
        pause: autoplay.is_playing().then_some(C::Play.into()),
        play: autoplay.way_to_play(session.settings()),
        speed: session.settings().battle_speed,
        tips: [tr!(battle_tab::good_play_tip), tr!(battle_tab::simple_play_tip)],
        set_play: Setting::BattlePlay,
        set_speed: Setting::BattleSpeed,
    };
    let is_enabled =
        |command, cx: &PanelContext| matches!(command, Command::Battle(command) if allows(command, cx.session));
    let mut pressed = None;
    let buttons = |ui: &mut Ui| {
        for command in [C::Missions, C::New, C::Undo, C::Redo] {
            pressed = pressed.or(button(ui, command, allows(command, session)));
        }
        if session.battle().expedition().is_some() {
            pressed = pressed.or(button(ui, C::Map, allows(C::Map, session)));
        }
    };
    ui.spacing_mut().item_spacing.x = 5.0;
    if widgets::row_ends(ui, buttons, |ui| menu.show(ui, is_enabled, cx)) {
        autoplay.follow_settings();
    }
    cx.pressed(pressed);
}
