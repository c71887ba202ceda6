use crate::battle::{Advice, State, advise};
use crate::jobs::Memo;
use crate::ui::context::PanelContext;

/// Advice for one state, found off the window's thread.
#[derive(Default)]
pub struct Advisor(Memo<State, Option<Advice>>);

impl Advisor {
    pub fn advice(&mut self, cx: &PanelContext) -> Option<&Advice> {
        let state = cx.session.battle.state().clone();
        self.0.get(state.clone(), || cx.workers.spawn("advisor", move |watch| advise(&state, watch)))?.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.0.job().is_some()
    }
}
