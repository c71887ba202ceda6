//! The peg tab's Computer menu.

use eframe::egui::Ui;

use super::commands;
use super::play::BoardView;
use crate::session::{Board, Open, Page, Setting};
use crate::ui::commands::{Command, PegCommand, group};
use crate::ui::context::PanelContext;
use crate::ui::widgets::ComputerMenu;
use crate::words::tr;

/// What the computer can be asked to do on a page, in groups.
pub fn commands(page: Page) -> Vec<Vec<Command>> {
    use PegCommand as C;
    let mut groups = vec![group([C::Step, C::Play])];
    if page == Page::Table {
        groups.push(group([C::StepAll, C::PlayAll]));
    }
    groups
}

/// Shows the menu for the board in view, and Pause while the computer `is_playing` any board of the page.
pub fn show(ui: &mut Ui, board: &Open<Board>, view: Option<&BoardView>, is_playing: bool, cx: &mut PanelContext) {
    let page = cx.session.page();
    let settings = cx.session.settings();
    let pause = if page == Page::Table { PegCommand::PlayAll } else { PegCommand::Play };
    let menu = ComputerMenu {
        commands: &commands(page),
        pause: is_playing.then_some(pause.into()),
        play: settings.peg_play,
        speed: settings.peg_speed,
        tips: [tr!(peg_table::best_play_tip), tr!(peg_table::random_play_tip)],
        set_play: Setting::PegPlay,
        set_speed: Setting::PegSpeed,
    };
    let is_enabled = |command, cx: &PanelContext| matches!(command, Command::Peg(command) if commands::allows(command, board, view, cx));
    menu.show(ui, is_enabled, cx);
}
