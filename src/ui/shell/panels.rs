//! The four tabs, and which of them a command belongs to.

use crate::save::import::pegs::obstacle_to_id;
use crate::session::{Page, SaveTarget, Session, SessionEvent, Tab};
use crate::ui::battle::BattlePanel;
use crate::ui::commands::{AppCommand, Command, EditorCommand, PegCommand};
use crate::ui::context::PanelContext;
use crate::ui::coop::CoopPanel;
use crate::ui::home::HomePanel;
use crate::ui::panel::GamePanel;
use crate::ui::peg::PegPanel;
use crate::ui::widgets::Offer;

/// The panels of the three tabs.
pub struct Panels {
    pub coop: CoopPanel,
    pub battle: BattlePanel,
    pub pegs: PegPanel,
    pub home: HomePanel,
}

impl Panels {
    pub fn new(session: &Session) -> Self {
        Self {
            coop: CoopPanel::default(),
            battle: BattlePanel::new(session),
            pegs: PegPanel::default(),
            home: HomePanel::default(),
        }
    }

    pub fn get(&self, tab: Tab) -> &dyn GamePanel {
        match tab {
            Tab::Coop => &self.coop,
            Tab::Battle => &self.battle,
            Tab::Pegs => &self.pegs,
            Tab::Home => &self.home,
        }
    }

    pub fn get_mut(&mut self, tab: Tab) -> &mut dyn GamePanel {
        match tab {
            Tab::Coop => &mut self.coop,
            Tab::Battle => &mut self.battle,
            Tab::Pegs => &mut self.pegs,
            Tab::Home => &mut self.home,
        }
    }

    /// Passes a change in the session on to every tab.
    pub fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        for tab in [Tab::Coop, Tab::Battle, Tab::Pegs] {
            self.get_mut(tab).follow(event, cx);
        }
    }

    /// Whether `command` can be carried out now.
    pub fn allows(&self, command: Command, cx: &PanelContext) -> bool {
        match command {
            Command::App(command) => Self::allows_in_any_tab(command, cx),
            Command::Coop(command) => self.coop.allows(command, cx.session),
            Command::Battle(command) => BattlePanel::allows(command, cx.session),
            Command::Peg(command) => self.pegs.allows(command, cx),
            Command::Editor(command) => PegPanel::editor_allows(command, cx.session),
        }
    }

    /// How a menu shows `command` now.
    pub fn offer(&self, command: Command, cx: &PanelContext) -> Offer {
        let offer = match command {
            Command::Peg(command) => self.pegs.offer(command, cx),
            _ => Offer::of(command, self.allows(command, cx)),
        };
        Offer { why_not: Self::why_not(command, cx.session), ..offer }
    }

    /// Why a command is not allowed, for the commands where that is not plain to see.
    fn why_not(command: Command, session: &Session) -> Option<&'static str> {
        match command {
            Command::Peg(PegCommand::CopyGameId) => obstacle_to_id(session.board_in_view()?.game.position()),
            Command::Editor(EditorCommand::CopyGameId) => obstacle_to_id(session.draft()?.position()),
            _ => None,
        }
    }

    fn allows_in_any_tab(command: AppCommand, cx: &PanelContext) -> bool {
        use AppCommand as C;
        let session = cx.session;
        let target = session.save_target();
        match command {
            C::TakeBackLast => !session.closed().entries().is_empty(),
            C::Save | C::SaveAs => target.is_some_and(|target| target.snapshot(session).is_some()),
            C::SaveBoard | C::SaveBoardAs => matches!(target, Some(SaveTarget::Board | SaveTarget::Table)),
            C::SaveTable | C::SaveTableAs => session.settings().tab == Tab::Pegs && session.page() == Page::Table,
            C::Open | C::OpenRecent(_) | C::OpenExample(_) | C::TakeBack(_) | C::OwnChooser => true,
            C::Paste | C::Quit | C::Show(_) | C::Theme(_) | C::ReducedMotion | C::Keys | C::Rules | C::About => true,
            C::Mute | C::Clock | C::StartAfresh => true,
            C::Analysis | C::ExportProgress | C::ImportProgress | C::ZoomIn | C::ZoomOut | C::ZoomReset => true,
        }
    }
}
