//! Decides which question for the peg solver is answered next, and with how much time and memory.
//!
//! Most questions are settled in a moment, and a few take seconds. So a question first gets a quick search, and
//! whatever that leaves open goes to the back of the queue for a second one: a long search if it is about chains, and a
//! deep search otherwise. A question that is known to be slow skips the quick search. The longest search
//! runs only when the player asks for it.
//!
//! Each depth has one thread, so an easy question never waits for a hard one, and memory is bounded by
//! one search of each depth. A thread starts when its depth has a question, and ends when it has none. No question is
//! turned away, but the asker withdraws one by dropping its job.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::query::Budget;
use super::{Answer, Query};
use crate::Watch;
use crate::platform::threads::{Job, Reporter, Workers, lock};
use crate::session::GameId;
use crate::watch::MEMORY_LIMIT;

const THREAD_NAME: &str = "solver";

/// Who has asked a question, which decides its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Board(GameId),
    /// A dialog or the editor, which the player is looking at.
    Foreground,
}

/// How much a search may spend. Each depth has a thread of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SearchDepth {
    Quick,
    Deep,
    /// A search for the fewest chains, which takes so long that it must not hold up a verdict.
    Long,
    /// The search of Think longer.
    Longest,
}

impl SearchDepth {
    fn first_for(query: &Query) -> Self {
        // Merely reading a larger board would hold up the quick answers for the others.
        const MOST_HOLES_FOR_QUICK: usize = 100_000;
        let is_slow = match query {
            Query::Longer { .. } => return Self::Longest,
            Query::Waste { finish, tablebases, .. } => !tablebases.iter().any(|known| known.has_chains_to(*finish)),
            Query::JumpChains { .. } | Query::Shortest { thorough: false, .. } => true,
            _ => query.holes() > MOST_HOLES_FOR_QUICK,
        };
        if is_slow { Self::after_quick(query) } else { Self::Quick }
    }

    fn after_quick(query: &Query) -> Self {
        let is_about_chains = matches!(query, Query::Shortest { .. } | Query::Waste { .. } | Query::JumpChains { .. });
        if is_about_chains { Self::Long } else { Self::Deep }
    }

    fn budget(self, query: &Query) -> Budget {
        const TIME_PER_HOLE: Duration = Duration::from_micros(5);
        match self {
            Self::Quick => {
                Budget { time: Duration::from_millis(150) + TIME_PER_HOLE * query.holes() as u32, memory: 4 << 20 }
            }
            Self::Deep => {
                // A lesson cannot go on without its answer, so that is worth a longer wait.
                let seconds = if matches!(query, Query::Task { .. }) { 10 } else { 3 };
                Budget { time: Duration::from_secs(seconds), memory: 160 << 20 }
            }
            Self::Long => {
                let is_brief = matches!(query, Query::Shortest { thorough: false, .. });
                Budget { time: Duration::from_secs(if is_brief { 1 } else { 20 }), memory: 220 << 20 }
            }
            Self::Longest => Budget { time: Duration::from_secs(120), memory: MEMORY_LIMIT },
        }
    }
}

/// A question that waits for its turn.
struct Entry {
    asker: Asker,
    depth: SearchDepth,
    query: Query,
    reporter: Reporter<Answer>,
}

#[derive(Clone, Copy, Default)]
struct DepthState {
    has_thread: bool,
    /// Whether the last turn went to what the player is looking at.
    served_focus_last: bool,
}

#[derive(Default)]
struct Queue {
    /// The waiting questions of all depths, the oldest first.
    entries: Vec<Entry>,
    depths: [DepthState; 4],
    focus: Option<GameId>,
}

impl Queue {
    /// Takes the next question of one depth. What the player is looking at goes first, but takes no two turns in a row
    /// while another board waits.
    ///
    /// With no question left, the depth is marked as having no thread. That happens under the same lock as the look at
    /// the queue, so a question that arrives a moment later starts a new thread.
    fn take_next(&mut self, depth: SearchDepth) -> Option<Entry> {
        self.entries.retain(|entry| !entry.reporter.stopped());
        let oldest = |wanted: &dyn Fn(Asker) -> bool| {
            self.entries.iter().position(|entry| entry.depth == depth && wanted(entry.asker))
        };
        let has_focus = |asker| self.focus.map(Asker::Board) == Some(asker);
        let focused = oldest(&|asker| asker == Asker::Foreground).or(oldest(&has_focus));
        let other = oldest(&|asker| asker != Asker::Foreground && !has_focus(asker));
        let state = &mut self.depths[depth as usize];
        let next = if state.served_focus_last { other.or(focused) } else { focused.or(other) };
        *state = DepthState { has_thread: next.is_some(), served_focus_last: next.is_some() && next == focused };
        Some(self.entries.remove(next?))
    }
}

/// Answers the questions for the peg solver on background threads. Clones share one queue.
#[derive(Clone)]
pub struct Scheduler {
    queue: Arc<Mutex<Queue>>,
    workers: Workers,
}

impl Scheduler {
    pub fn new(workers: Workers) -> Self {
        Self { queue: Arc::default(), workers }
    }

    pub fn set_focus(&self, board: GameId) {
        lock(&self.queue).focus = Some(board);
    }

    /// Queues a question. The job ends when the question is settled, or its last search has given up. Dropping the job
    /// withdraws the question.
    pub fn ask(&self, asker: Asker, query: Query) -> Job<Answer> {
        let (job, reporter) = self.workers.channel();
        self.enqueue(Entry { asker, depth: SearchDepth::first_for(&query), query, reporter });
        job
    }

    fn enqueue(&self, entry: Entry) {
        let depth = entry.depth;
        let mut queue = lock(&self.queue);
        // Withdrawn questions must not pile up behind a long search.
        queue.entries.retain(|entry| !entry.reporter.stopped());
        queue.entries.push(entry);
        let state = &mut queue.depths[depth as usize];
        if !state.has_thread {
            let scheduler = self.clone();
            state.has_thread = self.workers.start_thread(THREAD_NAME, move || scheduler.serve(depth));
        }
    }

    /// Answers the questions of one depth until none is left.
    fn serve(&self, depth: SearchDepth) {
        loop {
            let Some(Entry { asker, query, reporter, .. }) = lock(&self.queue).take_next(depth) else { return };
            let budget = depth.budget(&query);
            let on_one_core = SearchDepth::after_quick(&query) == SearchDepth::Long;
            let answer = || query.answer(budget, &reporter);
            let still_open = self
                .workers
                .guard(THREAD_NAME, || if on_one_core { single_threaded(answer) } else { answer() })
                .flatten();
            if let (SearchDepth::Quick, Some(query)) = (depth, still_open) {
                reporter.report(0.0);
                self.enqueue(Entry { asker, depth: SearchDepth::after_quick(&query), query, reporter });
            }
        }
    }
}

/// Runs `work` on one core, which leaves the others to the window and to the verdicts.
fn single_threaded<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::peg::GamePoint;
    use crate::peg::BoardType;

    #[test]
    fn the_focused_board_goes_first_but_cannot_starve_the_others() {
        let [a, b, focused] = [(); 3].map(|()| Asker::Board(GameId::fresh()));
        let Asker::Board(focus) = focused else { unreachable!() };
        let workers = Workers::new(|| {});
        let mut queue = Queue { focus: Some(focus), ..Queue::default() };
        let mut jobs = Vec::new();
        for asker in [a, a, b, focused, focused, focused, focused, Asker::Foreground] {
            let (job, reporter) = workers.channel();
            let query = Query::BestLine { point: GamePoint::at_start(BoardType::English.position().into()), aim: None };
            queue.entries.push(Entry { asker, depth: SearchDepth::Deep, query, reporter });
            jobs.push(job);
        }
        jobs.remove(0);
        assert!(queue.take_next(SearchDepth::Quick).is_none());
        let order: Vec<Asker> =
            std::iter::from_fn(|| queue.take_next(SearchDepth::Deep)).map(|entry| entry.asker).collect();
        assert_eq!(order, [Asker::Foreground, a, focused, b, focused, focused, focused]);
    }
}
