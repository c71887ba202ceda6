//! A battle as it is played: its start, its turns, and undo and redo.

use super::expedition::{Expedition, ExpeditionError, ExpeditionScore};
use super::missions::Help;
use super::missions::score::Score;
use super::rules::dice::{Dice, Loaded, Recording, Rolls, Seeded};
use super::{
    Action, ActionError, BorgId, Class, Design, Encounter, Event, Hero, Mission, Party, Policy, Setup, State, Winner,
};
use crate::credit::{Author, Credit, is_mostly_computers};
use crate::history::History;
use crate::text::NameTooLong;
use crate::{Unwatched, text};

/// One hero's action, and the Borg's hits if it ended the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The action that the hero took.
    pub action: Action,
    /// Who chose the action.
    pub author: Author,
    /// The rolls that the turn used.
    pub rolls: Rolls,
    /// The hero's blow or Heal, and then any hits of the Borg.
    pub events: Vec<Event>,
    /// The state after the turn.
    pub after: State,
}

/// Why a recorded battle cannot have happened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The starting health does not fit the encounter.
    Health(Encounter),
    /// The action was not allowed.
    Action(#[from] ActionError),
    /// The hero's roll is missing, surplus or out of range.
    Roll(Action),
    /// The Borg's hits are too few, too many, out of range or on the dead.
    Hits(super::Span),
    /// The rolls are not those of the fight's open dice.
    OtherDice,
}

/// A battle with its heroes' names, its seeded dice, and undo and redo. Prints as its log.
#[derive(Clone, Debug, Eq)]
pub struct Battle {
    setup: Setup,
    seed: u64,
    names: [String; 3],
    start: State,
    history: History<Turn>,
    help: Help,
    begun_late: bool,
    /// The expedition whose present fight this is.
    expedition: Option<Expedition>,
    /// Whether the battle was already over when it was opened from a file, so that it earns nothing.
    pub was_opened_over: bool,
}

/// A battle equals the save that is made of it, so whether it was over when it was opened is not compared.
impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        let Self { setup, seed, names, start, history, help, begun_late, expedition, was_opened_over: _ } = self;
        (setup, seed, names, start, history) == (&other.setup, &other.seed, &other.names, &other.start, &other.history)
            && (*help, *begun_late, expedition) == (other.help, other.begun_late, &other.expedition)
    }
}

impl Battle {
    /// A battle before its first action. The seed fixes every roll.
    pub fn new(setup: impl Into<Setup>, seed: u64) -> Self {
        let setup: Setup = setup.into();
        let names = Class::ALL.map(|hero| hero.default_name().to_owned());
        Self {
            setup,
            seed,
            names,
            start: setup.start(Seeded(seed)),
            history: History::default(),
            help: Help::None,
            begun_late: false,
            expedition: None,
            was_opened_over: false,
        }
    }

    /// The present fight of an expedition, before its first action.
    pub fn of_expedition(expedition: Expedition) -> Self {
        let fight = expedition.fight();
        Self { expedition: Some(expedition), ..Self::new(Setup::Fight(fight), fight.seed) }
    }

    /// The same battle or expedition before its first action, with the same names.
    pub fn restarted(&self) -> Self {
        let fresh = match &self.expedition {
            Some(expedition) => Self::of_expedition(Expedition::new(expedition.route().clone())),
            None => Self::new(self.setup, self.seed),
        };
        Self { names: self.names.clone(), ..fresh }
    }

    /// A battle whose Borg's health was rolled before.
    pub fn recorded(encounter: Encounter, party: Party, seed: u64, borg_health: &[u32]) -> Result<Self, ReplayError> {
        let possible = borg_health.iter().all(|health| encounter.health().values().contains(health));
        if !possible || borg_health.len() != encounter.borg() {
            return Err(ReplayError::Health(encounter));
        }
        Ok(Self {
            start: State::new(encounter, |borg: BorgId| borg_health[borg.index()]).with_party(party),
            ..Self::new(Setup::Rolled(encounter, party), seed)
        })
    }

    /// Counts the battle as `setup`, if it starts just as that does.
    pub fn claim(&mut self, setup: Setup) {
        if setup.start(Seeded(self.seed)) == self.start {
            self.setup = setup;
        }
    }

    /// Whether the player sees the coming rolls. A mission that is played with another seed than its own hides them.
    pub fn has_open_dice(&self) -> bool {
        self.setup.own_seed() == Some(self.seed)
    }

    /// The rounds of a perfect win, if the dice are open and those rounds are known.
    pub fn fewest_rounds(&self) -> Option<u32> {
        if self.has_open_dice() { self.setup.fewest_rounds() } else { None }
    }

    /// Whether `end` is a win with no death in the fewest rounds that the dice allow.
    pub fn is_perfect(&self, end: &State) -> bool {
        self.fewest_rounds().is_some_and(|rounds| Score::of(end) == Some(Score { deaths: 0, rounds }))
    }

    /// Whether this is a daily battle whose first action came after its day.
    pub fn was_begun_late(&self) -> bool {
        self.begun_late
    }

    pub fn set_begun_late(&mut self, begun_late: bool) {
        self.begun_late = begun_late;
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Gives a design the par that the solver has proven.
    pub fn set_par(&mut self, rounds: u32) {
        if let Setup::Designed(Design { par_rounds, .. }) = &mut self.setup {
            *par_rounds = Some(rounds);
        }
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn set_help(&mut self, help: Help) {
        self.help = help;
    }

    /// Whether a win of this battle would be the player's own.
    pub fn credit(&self) -> Credit {
        Credit::of(self.earlier_authors().chain(self.authors()), !self.help.is_none())
    }

    /// Whether the computer made most of the turns in effect.
    pub fn is_mostly_computers(&self) -> bool {
        is_mostly_computers(self.earlier_authors().chain(self.authors().take(self.played())))
    }

    /// Whether `other` is the same battle, and has all of this one's turns.
    pub fn is_within(&self, other: &Self) -> bool {
        (self.setup, self.seed, &self.names, &self.start) == (other.setup, other.seed, &other.names, &other.start)
            && self.expedition == other.expedition
            && self.all_turns().len() <= other.all_turns().len()
            && self
                .all_turns()
                .iter()
                .zip(other.all_turns())
                .all(|(ours, theirs)| (ours.action, &ours.rolls) == (theirs.action, &theirs.rolls))
    }

    /// This battle's mission, once the heroes have won it.
    pub fn won_mission(&self) -> Option<&'static Mission> {
        if self.state().winner() == Some(Winner::Heroes) { self.setup.mission() } else { None }
    }

    /// Whether the battle has begun and is not over, and only plain attacks are left for the advisor to finish it with.
    /// In an expedition every point of health counts, so its fights are never as good as over.
    pub fn is_down_to_attacks(&self) -> bool {
        let is_under_way = self.played() > 0 && self.state().winner().is_none();
        is_under_way && self.state().has_only_attacks() && self.expedition.is_none()
    }

    /// Who made each turn, undone ones included.
    pub fn authors(&self) -> impl Iterator<Item = Author> + '_ {
        self.all_turns().iter().map(|turn| turn.author)
    }

    /// The Borg that the battle was set up with.
    pub fn encounter(&self) -> Encounter {
        self.setup.encounter()
    }

    /// The seed of the battle's dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The state before the first action.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// The state after the actions in effect.
    pub fn state(&self) -> &State {
        self.state_after(self.played())
    }

    /// The state after this many turns, undone ones included.
    pub fn state_after(&self, turns: usize) -> &State {
        let turns = &self.all_turns()[..turns.min(self.all_turns().len())];
        turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// A hero's name, health and points in the present state.
    pub fn hero(&self, class: Class) -> Hero {
        self.hero_in(self.state(), class)
    }

    pub(crate) fn hero_in(&self, state: &State, class: Class) -> Hero {
        Hero { name: self.name(class).to_owned(), class, health: state.health(class), points: state.points(class) }
    }

    /// A hero's name, as it is stored.
    pub fn name(&self, class: Class) -> &str {
        &self.names[class as usize]
    }

    /// Renames a hero. A blank name becomes "anonymous", and a control character becomes `?`.
    pub fn rename(&mut self, class: Class, name: &str) -> Result<(), NameTooLong> {
        let name = text::name(name)?;
        self.names[class as usize] = if name.is_empty() { Hero::ANONYMOUS.to_owned() } else { name };
        Ok(())
    }

    /// The number of actions in effect.
    pub fn played(&self) -> usize {
        self.history.played().len()
    }

    /// The turns in effect.
    pub fn turns(&self) -> &[Turn] {
        self.history.played()
    }

    /// The turns in effect, then the undone ones.
    pub fn all_turns(&self) -> &[Turn] {
        self.history.all()
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.turns().iter().flat_map(|turn| &turn.events)
    }

    /// Plays the player's action. After the round's last, the Borg strike.
    pub fn play(&mut self, action: Action) -> Result<(), ActionError> {
        self.play_by(action, Author::Player)
    }

    /// Plays an action that `author` has chosen.
    pub fn play_by(&mut self, action: Action, author: Author) -> Result<(), ActionError> {
        // Repeating an undone turn keeps its rolls, even those of a save from other dice.
        if self.all_turns().get(self.played()).is_some_and(|turn| turn.action == action) {
            self.history.redo().into_iter().for_each(|turn| turn.author = turn.author.repeated_by(author));
        } else {
            self.history.push(self.turn(action, author, Seeded(self.seed))?);
        }
        Ok(())
    }

    /// Plays an action with rolls that were made before.
    pub fn replay(&mut self, action: Action, author: Author, rolls: &Rolls) -> Result<(), ReplayError> {
        let turn = self.turn(action, author, Loaded { hero: rolls.hero, hits: &rolls.hits })?;
        if turn.rolls.hero != rolls.hero {
            return Err(ReplayError::Roll(action));
        }
        if turn.rolls.hits != rolls.hits {
            return Err(ReplayError::Hits(self.encounter().hit()));
        }
        if self.expedition.is_some() && turn != self.turn(action, author, Seeded(self.seed))? {
            return Err(ReplayError::OtherDice);
        }
        self.history.push(turn);
        Ok(())
    }

    /// Works out the turn that `action` makes with `dice`, without playing it.
    fn turn(&self, action: Action, author: Author, dice: impl Dice) -> Result<Turn, ActionError> {
        self.state().check(action)?;
        let mut after = self.state().clone();
        let mut events = Vec::new();
        let mut dice = Recording { dice, rolls: Rolls::default() };
        after.act(action, &mut dice, &mut |event| events.push(event));
        Ok(Turn { action, author, rolls: dice.rolls, events, after })
    }

    /// Lets `policy` play one action, unless the battle is over.
    pub fn step(&mut self, policy: Policy) -> Option<Action> {
        let action = policy.choose(self.state(), Seeded(self.seed), &Unwatched)?;
        self.play_by(action, Author::Computer).ok().map(|()| action)
    }

    /// The fewest actions that Undo may leave in effect. In an expedition it reaches only to the start of the round, and
    /// not at all once the fight is over.
    pub fn earliest_turn(&self) -> usize {
        match (&self.expedition, self.state().winner()) {
            (None, _) => 0,
            (Some(_), Some(_)) => self.played(),
            (Some(_), None) => {
                (0..self.played()).take_while(|&turn| self.state_after(turn).round() < self.state().round()).count()
            }
        }
    }

    /// Takes back the last action, and says whether there was one to take back.
    pub fn undo(&mut self) -> bool {
        self.played() > self.earliest_turn() && self.history.undo().is_some()
    }

    /// Plays the last undone action again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.history.redo().is_some()
    }

    /// Undoes or redoes until `played` actions are in effect, or as near as the history allows.
    pub fn go_to(&mut self, played: usize) {
        self.history.seek(played.max(self.earliest_turn()));
    }
}

/// The battle as a part of an expedition.
impl Battle {
    pub fn expedition(&self) -> Option<&Expedition> {
        self.expedition.as_ref()
    }

    /// Whether this only holds the place of an expedition's next fight, which has yet to be chosen.
    pub fn awaits_choice(&self) -> bool {
        self.expedition.as_ref().is_some_and(|expedition| expedition.choice().is_none())
    }

    /// The score of the expedition, once it has ended.
    pub fn expedition_score(&self) -> Option<ExpeditionScore> {
        self.expedition.as_ref()?.final_score(self.state())
    }

    /// Whether the battle has ended, and no fight follows it.
    pub fn is_over(&self) -> bool {
        if self.expedition.is_some() { self.expedition_score().is_some() } else { self.state().winner().is_some() }
    }

    /// Whether the battle holds none of the player's work.
    pub fn is_untouched(&self) -> bool {
        let is_named_design = matches!(self.setup, Setup::Designed(design) if design.name().is_some());
        self.has_no_turns() && !is_named_design
    }

    /// Whether a battle or an expedition has been begun, and is not over.
    pub fn is_under_way(&self) -> bool {
        (self.played() > 0 || self.expedition.is_some()) && !self.is_over()
    }

    /// Whether no turn has been played, in an expedition's earlier fights either.
    pub fn has_no_turns(&self) -> bool {
        self.earlier_authors().chain(self.authors()).next().is_none()
    }

    /// The fight that this one of those on offer starts.
    pub fn chosen(&self, choice: usize) -> Result<Self, ExpeditionError> {
        let mut expedition = self.expedition.clone().ok_or(ExpeditionError::NotOnOffer)?;
        expedition.choose(choice)?;
        Ok(self.followed_by(expedition))
    }

    /// The choice that follows this fight, which must be won.
    pub fn gone_on(&self) -> Result<Self, ExpeditionError> {
        let mut expedition = self.expedition.clone().ok_or(ExpeditionError::AtTheEnd)?;
        expedition.go_on(self.turns().iter().map(|turn| (turn.action, turn.author)).collect())?;
        Ok(self.followed_by(expedition))
    }

    fn followed_by(&self, expedition: Expedition) -> Self {
        Self { names: self.names.clone(), help: self.help, ..Self::of_expedition(expedition) }
    }

    /// Who made each turn of the expedition's earlier fights.
    fn earlier_authors(&self) -> impl Iterator<Item = Author> + '_ {
        self.expedition.iter().flat_map(Expedition::won).flat_map(|fight| &fight.actions).map(|&(_, author)| author)
    }
}
