//! An expedition in the session and in files, and a design that is passed on as a mission.

use parlour::battle::advice::exact::solve;
use parlour::battle::expedition::players::{best_offer, play_well};
use parlour::battle::expedition::{FIGHTS, Rank};
use parlour::battle::{Action, Battle, BorgId, Class, Design, Lineup, ListedBorg, Party, Policy, Setup, Span};
use parlour::save::queue::Export;
use parlour::session::{BattleAction, Document, Records, Refusal, Session, SessionAction, Until, WayIn};
use parlour::{Unwatched, save};
use serde_json::{Value, json};

use super::{refusal, text_of};
use crate::common::route;

fn try_to(session: &mut Session, action: BattleAction) -> Result<(), Refusal> {
    session.apply(SessionAction::Battle(action)).map(|_| ())
}

#[track_caller]
fn act(session: &mut Session, action: BattleAction) {
    try_to(session, action).unwrap();
}

fn set_out() -> Session {
    let mut session = Session::default();
    act(&mut session, BattleAction::SetOut(route()));
    session
}

/// Chooses and wins the next fight as the computer would, with each action made by `play`.
fn win_fight(session: &mut Session, play: fn(Action) -> BattleAction) {
    let expedition = session.battle().expedition().unwrap();
    let choice = best_offer(expedition.offers(), expedition.company(), &Unwatched).unwrap().choice;
    act(session, BattleAction::Choose(choice));
    for action in play_well(session.battle().state(), session.battle().seed()).actions {
        act(session, play(action));
    }
}

fn saved(session: &Session) -> String {
    text_of(&Document::Battle(session.battle().share()))
}

fn reopened(text: &str) -> Battle {
    let Document::Battle(battle) = save::parse(text.as_bytes(), None).unwrap() else { panic!("{text}") };
    Battle::clone(&battle)
}

#[test]
fn a_whole_expedition_is_saved_at_every_stage_and_opens_the_next_rank() {
    let mut session = set_out();
    for number in 1..=FIGHTS {
        assert_eq!(reopened(&saved(&session)), **session.battle());
        win_fight(&mut session, BattleAction::Play);
        assert_eq!(reopened(&saved(&session)), **session.battle());
        assert_eq!(session.records().expeditions.is_empty(), number < FIGHTS);
        assert_eq!(try_to(&mut session, BattleAction::GoOn).is_ok(), number < FIGHTS);
    }
    assert!(saved(&session).contains("\"version\": 4"));
    let records = session.records();
    assert_eq!(records.expeditions.get(Rank::First).own, session.battle().expedition_score());
    assert_eq!((records.expeditions.highest_open(), records.battles.is_empty()), (Rank::Second, true));
    let mut merged = Records::default();
    merged.merge(&serde_json::from_value(json!(records.changes_since(&merged))).unwrap());
    assert_eq!(merged, **records);
}

#[test]
fn help_in_one_fight_counts_to_the_end_and_the_computers_run_is_nobodys_best() {
    let play_all = |first: fn(Action) -> BattleAction, others| {
        let mut session = set_out();
        win_fight(&mut session, first);
        while try_to(&mut session, BattleAction::GoOn).is_ok() {
            win_fight(&mut session, others);
        }
        let record = session.records().expeditions.get(Rank::First);
        (record.own.is_some(), record.helped.is_some())
    };
    assert_eq!(play_all(BattleAction::PlayAdvised, BattleAction::Play), (false, true));
    assert_eq!(play_all(BattleAction::Play, BattleAction::PlayAdvised), (false, false));
}

#[test]
fn undo_stops_at_the_start_of_the_round_and_a_lost_fight_ends_the_expedition() {
    let mut session = set_out();
    let attack = |session: &Session| {
        let state = session.battle().state();
        let strongest = state.living_borg().max_by_key(|borg| borg.health).unwrap();
        BattleAction::Play(Action::Attack(state.next_hero().unwrap(), strongest.id))
    };
    let first = attack(&session);
    assert_eq!(try_to(&mut session, first).unwrap_err().to_string(), "the next fight has yet to be chosen");
    act(&mut session, BattleAction::Choose(0));
    assert!(try_to(&mut session, BattleAction::Choose(1)).is_err());
    for _ in 0..4 {
        let action = attack(&session);
        act(&mut session, action);
    }
    assert_eq!(try_to(&mut session, BattleAction::GoTo(2)), Err(Refusal::PastUndoing));
    act(&mut session, BattleAction::GoTo(3));
    let closed = session.closed().entries().len();
    act(&mut session, BattleAction::Play(Action::Heal));
    assert_eq!(session.closed().entries().len(), closed);
    loop {
        act(&mut session, BattleAction::PlayUntil(Policy::Script, Until::End));
        if try_to(&mut session, BattleAction::GoOn).is_err() {
            break;
        }
        act(&mut session, BattleAction::Choose(0));
    }
    let battle = session.battle().share();
    assert!(!battle.expedition_score().unwrap().is_finished() && session.expedition_under_way().is_none());
    assert_eq!(try_to(&mut session, BattleAction::GoTo(battle.played() - 1)), Err(Refusal::PastUndoing));
}

#[test]
fn an_expedition_waits_while_another_battle_is_played() {
    let mut session = set_out();
    win_fight(&mut session, BattleAction::Play);
    let left = session.battle().share();
    session.apply(SessionAction::GoTo(WayIn::Missions)).unwrap();
    assert_eq!(session.expedition_under_way(), left.expedition());
    session.apply(SessionAction::GoTo(WayIn::Expedition)).unwrap();
    assert_eq!(session.battle().share(), left);
}

#[test]
fn an_expedition_that_cannot_have_happened_is_refused_with_its_cause() {
    let mut session = set_out();
    win_fight(&mut session, BattleAction::Play);
    act(&mut session, BattleAction::GoOn);
    act(&mut session, BattleAction::Choose(0));
    act(&mut session, BattleAction::Play(Action::Attack(Class::Fighter, BorgId::FIRST)));
    let file: Value = serde_json::from_str(&saved(&session)).unwrap();
    let other_roll = if file["turns"][0]["roll"] == 7 { 8 } else { 7 };
    let faults = [
        ("/expedition/rank", json!(4), "rank is 1, 2 or 3, not 4"),
        ("/expedition/stages/3", json!([]), "six stages of two fights"),
        ("/expedition/stages/0/0/borg/0", json!("mine:5"), "is not a kind of Borg"),
        ("/expedition/won/0/turns", json!([]), "fight 1: the fight has not been won"),
        ("/expedition/won/0/choice", json!(2), "no such fight is on offer"),
        ("/expedition/choice", json!(1), "not the fight that its expedition has come to"),
        ("/turns/0/roll", json!(other_roll), "the fight's dice give another"),
    ];
    for (place, value, cause) in faults {
        let mut file = file.clone();
        *file.pointer_mut(place).unwrap() = value;
        let refusal = refusal(file.to_string());
        assert!(refusal.contains(cause), "{place}: {refusal}");
    }
}

#[test]
fn a_design_is_passed_on_with_its_name_and_par_and_without_its_moves() {
    let borg = ListedBorg::parse_list("bomb:8, 15, shield:6").unwrap();
    let lineup = Lineup::of(Party::FULL, &borg, Span::new(3, 10)).unwrap();
    let mut session = Session::default();
    act(&mut session, BattleAction::start(Setup::Designed(Design::new(lineup, 5).named("First contact").unwrap())));
    act(&mut session, BattleAction::NotePar(1));
    for action in solve(session.battle().state(), 5, &Unwatched).line.actions {
        act(&mut session, BattleAction::Play(action));
    }
    assert!(session.records().is_empty(), "a design must not take the record of the mission of its name");
    let mission = reopened(&Export::of_mission(session.battle()).unwrap().text);
    assert_eq!((mission.setup(), mission.all_turns().len()), (session.battle().setup(), 0));
    assert_eq!((mission.setup().name().unwrap(), mission.setup().par_rounds()), ("First contact".into(), Some(1)));
    assert_eq!(reopened(&saved(&session)), **session.battle());
}
