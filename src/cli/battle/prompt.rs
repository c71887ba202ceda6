//! `battle command`, in which the player gives the heroes their orders at a prompt.

use crate::analysis::battle::best_advice;
use crate::battle::advice::exact::solve;
use crate::battle::expedition::{Expedition, ExpeditionError};
use crate::battle::{Action, ActionError, Battle, BorgId, Class, ListedBorg, Policy, State};
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::cli::prompt::PromptGame;
use crate::cli::typed;
use crate::platform::clock::Deadline;
use crate::session::{BattleAction, Document, Session, SessionAction};
use crate::text::quoted;
use crate::words::sentences::battle::log::lines;
use crate::{Unwatched, Watch};

const HELP: &str = "  fighter attack 2    a hero (fighter, magician or healer) attacks the Borg of that number
  fighter special 2   the Fighter's Berserk on that Borg
  magician special 2  the Magician's Lightning on that Borg
  healer special      the Healer's Heal
  f a 2               any such order by its initials
  hint                ask for the best order
  undo                take back the last order
  auto                let the computer play the rest";

/// A battle that is played at a prompt.
pub struct CommandedBattle {
    pub session: Session,
    /// Who plays the heroes when the player types `auto`.
    pub policy: Policy,
}

/// Prints the heroes and the living Borg, unless the battle is over.
pub fn show_sides(battle: &Battle, out: &mut Output) -> CommandResult {
    if let Some(expedition) = battle.expedition().filter(|_| battle.awaits_choice()) {
        return show_offers(expedition, out);
    }
    let state = battle.state();
    if state.winner().is_some() {
        return Ok(());
    }
    out.say(format_args!("\nRound {}, as it stands:", state.round()))?;
    let dice = battle.open_dice();
    for hero in state.party() {
        let turn = match dice {
            Some(dice) if state.is_ready(hero) => format!(". {}", dice.figures(hero, state.round())),
            _ if state.health(hero) > 0 && !state.is_ready(hero) => ", has acted".to_owned(),
            _ => String::new(),
        };
        out.say(format_args!("  {}{turn}", battle.hero(hero)))?;
    }
    let preview = dice.map(|dice| dice.preview(None));
    for borg in state.living_borg() {
        let intent = preview.as_ref().and_then(|preview| preview.intent_of(borg.id));
        let adapted = state.adapted_to(borg.id).map_or(String::new(), |hero| format!(", ignores the {hero}"));
        out.say(format_args!("  {borg}{adapted}{}", intent.map_or(String::new(), |intent| format!(", {intent}"))))?;
    }
    Ok(())
}

/// Lets `policy` play the session's battle to its end.
pub fn play_out(session: &mut Session, policy: Policy) -> CommandResult {
    let progress = ProgressWatch::new("Fighting");
    // The advisor's rules of thumb know only drones, so the solver plays against the other kinds.
    if policy == Policy::Advisor && session.battle().state().has_kinds() {
        let watch = Deadline::within(&progress, typed::seconds(typed::USUAL_SECONDS)?);
        for action in solve(session.battle().state(), session.battle().seed(), &watch).line.actions {
            session.apply(SessionAction::Battle(BattleAction::PlayAdvised(action)))?;
        }
    }
    while session.battle().state().winner().is_none() {
        session.apply(SessionAction::Battle(BattleAction::Step(policy)))?;
        progress.report(1.0 - session.battle().state().borg_left() as f32 / session.battle().encounter().borg() as f32);
    }
    Ok(())
}

/// Prints the fights that an expedition offers next.
fn show_offers(expedition: &Expedition, out: &mut Output) -> CommandResult {
    out.say(format_args!("\nOn offer for fight {}:", expedition.number()))?;
    for (offer, number) in expedition.offers().iter().zip(1..) {
        let reward = offer.reward.map_or(String::new(), |reward| format!(" {reward}: {}", reward.description()));
        let borg = ListedBorg::write_list(&offer.borg());
        out.say(format_args!("  {number}. {}: {borg}, hitting for {}.{reward}", offer.name(), offer.hit()))?;
    }
    Ok(())
}

impl CommandedBattle {
    fn act(&mut self, action: BattleAction) -> CommandResult {
        self.session.apply(SessionAction::Battle(action))?;
        Ok(())
    }
}

impl PromptGame for CommandedBattle {
    fn question(&self) -> String {
        let battle = self.session.battle();
        if battle.awaits_choice() {
            "The number of the next fight, help or quit".to_owned()
        } else if battle.state().winner().is_some() && !battle.is_over() {
            "The fight is won. Next, help or quit".to_owned()
        } else if battle.is_over() {
            "The battle is over. Undo, help or quit".to_owned()
        } else {
            "Such as \"fighter attack 2\" or \"healer special\"; hint, undo, auto, help or quit".to_owned()
        }
    }

    fn help(&self) -> String {
        HELP.to_owned()
    }

    fn answer(&mut self, line: &str, out: &mut Output) -> CommandResult {
        let before = self.session.battle().played();
        let state = self.session.battle().state().clone();
        match line.to_lowercase().as_str() {
            choice if self.session.battle().awaits_choice() => {
                let index = choice.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                self.act(BattleAction::Choose(index.ok_or(ExpeditionError::NotOnOffer)?))?;
            }
            "next" if self.session.battle().expedition().is_some() => self.act(BattleAction::GoOn)?,
            "undo" => {
                let last = self.session.battle().turns().last().map(|turn| turn.action);
                let last = last.ok_or_else(|| Failure::Input("there is nothing to undo".to_owned()))?;
                self.act(BattleAction::GoTo(before - 1))?;
                out.say(format_args!("Undone. {last}"))?;
            }
            _ if state.winner().is_some() => return Err(ActionError::Over.into()),
            "hint" => {
                self.act(BattleAction::AskAdvice)?;
                return best_advice(self.session.battle(), &Unwatched)
                    .map_or(Ok(()), |advice| out.say(format_args!("Hint. {}. {}", advice.action, advice.reason)));
            }
            "auto" => play_out(&mut self.session, self.policy)?,
            order => self.act(BattleAction::Play(read_order(order, &state)?))?,
        }
        // The log is made from the whole battle, which is wasted work where it is not printed.
        if out.json {
            return Ok(());
        }
        let battle = self.session.battle();
        for line in lines(battle).iter().filter(|line| (before + 1..=battle.played()).contains(&line.turns)) {
            out.say(&line.text)?;
        }
        show_sides(battle, out)
    }

    fn document(&self) -> Document {
        Document::Battle(self.session.battle().share())
    }
}

/// Reads an order such as `fighter attack 2` from a line in lower case. The start of a word will do, and the last Borg
/// needs no number.
fn read_order(line: &str, state: &State) -> Result<Action, Failure> {
    let refuse = |reason: String| Err(Failure::Input(reason));
    let (letters, number) = line.split_at(line.find(|c: char| c.is_ascii_digit() || c == '-').unwrap_or(line.len()));
    let words: Vec<&str> =
        letters.split([' ', '\t', ',', ':']).filter(|word| !["", "on", "borg"].contains(word)).collect();
    let is_start_of = |word: &str, name: &dyn ToString| name.to_string().to_lowercase().starts_with(word);
    let (hero, deed) = match words[..] {
        [hero, deed] => (hero, deed),
        [initials] if initials.len() == 2 && initials.is_ascii() => initials.split_at(1),
        _ => {
            return refuse(format!(
                "{} is not an order: name a hero, attack or special, and a Borg's number",
                quoted(line)
            ));
        }
    };
    let Some(hero) = Class::ALL.into_iter().find(|class| is_start_of(hero, class)) else {
        return refuse(format!("{} is not a hero: choose fighter, magician or healer", quoted(hero)));
    };
    state.check_hero(hero)?;
    let is_special = is_start_of(deed, &"special") || is_start_of(deed, &hero.special());
    if !is_special && !is_start_of(deed, &"attack") {
        return refuse(format!(
            "the {hero} can attack or use the special, {}, and not {}",
            hero.special(),
            quoted(deed)
        ));
    }
    let action = |target| if is_special { Action::special(hero, target) } else { Action::Attack(hero, target) };
    let first = state.living_borg().next().map_or(BorgId::FIRST, |borg| borg.id);
    state.check(action(first))?;
    match number.parse().ok().and_then(BorgId::from_number) {
        Some(target) => Ok(action(target)),
        None if !number.is_empty() => refuse(format!("{} is not the number of a Borg", quoted(number))),
        None if state.borg_left() == 1 || action(first).target().is_none() => Ok(action(first)),
        None => refuse(format!("say which Borg, such as {}", first.number())),
    }
}
