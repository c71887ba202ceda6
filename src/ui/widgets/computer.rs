//! The Computer menu and the Analysis switch, which look the same at the pegs and in the battle.

use eframe::egui::{Button, Popup, Ui};

use super::{Offer, button_as, checkbox, menu_groups, radio, weak};
use crate::session::{Autoplay, Setting, Speed};
use crate::ui::commands::{AppCommand, Command};
use crate::ui::context::PanelContext;
use crate::ui::style::icons::Icon;
use crate::words::tr;

/// One menu for letting the computer play, and for how well and how fast it does.
pub struct ComputerMenu<'a> {
    /// What the computer can be asked to do, in groups.
    pub commands: &'a [Vec<Command>],
    /// The command that pauses the computer, while it is playing.
    pub pause: Option<Command>,
    pub play: Autoplay,
    pub speed: Speed,
    /// What playing well and playing simply mean in this game.
    pub tips: [&'a str; 2],
    pub set_play: fn(Autoplay) -> Setting,
    pub set_speed: fn(Speed) -> Setting,
}

impl ComputerMenu<'_> {
    /// Shows the menu's button and then, while the computer plays, Pause. In a row that is laid out from the right, Pause
    /// comes and goes without moving anything. Returns whether the player has chosen a way to play.
    pub fn show(
        &self,
        ui: &mut Ui,
        is_enabled: impl Fn(Command, &PanelContext) -> bool,
        cx: &mut PanelContext,
    ) -> bool {
        let button = ui
            .add(Button::new((tr!(shared_widgets::computer_menu), Icon::Down.atom())))
            .on_hover_text(tr!(shared_widgets::computer_menu_tip));
        let shown = Popup::menu(&button).show(|ui| {
            let chosen = menu_groups(ui, self.commands, |command| Offer::of(command, is_enabled(command, cx)));
            cx.pressed(chosen);
            ui.separator();
            self.settings(ui, cx)
        });
        if let Some(pause) = self.pause {
            cx.pressed(button_as(ui, pause, Some(Icon::Pause), tr!(shared_widgets::pause), true));
        }
        shown.is_some_and(|shown| shown.inner)
    }

    /// Returns whether a way to play was chosen.
    fn settings(&self, ui: &mut Ui, cx: &mut PanelContext) -> bool {
        let mut is_chosen = false;
        let ways =
            [(Autoplay::Best, tr!(shared_widgets::best_play)), (Autoplay::Plain, tr!(shared_widgets::plain_play))];
        for ((play, label), tip) in ways.into_iter().zip(self.tips) {
            if radio(ui, self.play == play, label).on_hover_text(tip).clicked() {
                cx.set((self.set_play)(play));
                is_chosen = true;
            }
        }
        ui.separator();
        weak(ui, tr!(shared_widgets::speed));
        for speed in Speed::ALL {
            if radio(ui, self.speed == speed, &speed.to_string()).clicked() {
                cx.set((self.set_speed)(speed));
            }
        }
        is_chosen
    }
}

/// The switch that shows the tools for studying a game. `holds` names those of the open game.
pub fn analysis_switch(ui: &mut Ui, holds: &str, cx: &mut PanelContext) {
    let description = AppCommand::Analysis.describe();
    let mut is_on = cx.session.settings().analysis;
    let keys = description.shortcut(ui.ctx()).unwrap_or_default();
    let tip = tr!(commands_shared::tip_with_keys, tip = holds, keys);
    if checkbox(ui, &mut is_on, description.label).on_hover_text(tip).changed() {
        cx.command(AppCommand::Analysis);
    }
}
