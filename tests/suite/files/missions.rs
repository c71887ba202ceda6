use jiff::civil::date;
use parlour::battle::advice::exact::solve;
use parlour::battle::missions::Help;
use parlour::battle::missions::score::Score;
use parlour::battle::{Action, Battle, BorgId, Class, DailyBattle, Design, Mission, Party, Policy, Preset, Setup};
use parlour::save::format;
use parlour::session::{BattleAction, Document, Records, Session, SessionAction, Timeliness, WayIn};
use parlour::{Unwatched, save};

fn act(session: &mut Session, action: BattleAction) {
    session.apply(SessionAction::Battle(action)).unwrap();
}

fn written(battle: Battle) -> String {
    let mut text = Vec::new();
    format::write(&mut text, &Document::Battle(battle.into())).unwrap();
    String::from_utf8(text).unwrap()
}

fn read(text: &str) -> Battle {
    let Document::Battle(battle) = save::parse(text.as_bytes(), None).unwrap() else { panic!("{text}") };
    Battle::clone(&battle)
}

#[test]
fn only_missions_and_smaller_parties_need_version_2() {
    let cadet = Preset::Cadet.encounter();
    let setups = [cadet.into(), Setup::Rolled(cadet, Party::of(&[Class::Magician]).unwrap())];
    for setup in setups.into_iter().chain(Mission::all().iter().map(Setup::Mission)) {
        let mut battle = Battle::new(setup, 3);
        battle.step(Policy::Script);
        let text = written(battle.clone());
        assert!(text.contains(if setup == cadet.into() { "\"version\": 1" } else { "\"version\": 2" }), "{text}");
        assert_eq!(read(&text), battle);
    }
}

#[test]
fn an_edited_mission_opens_as_an_ordinary_battle() {
    let text = written(Battle::new(Setup::Mission(Mission::by_name("Lightning").unwrap()), 3));
    let battle = read(&text.replace("\"health\": 60", "\"health\": 99"));
    assert_eq!((battle.setup().mission(), battle.hero(Class::Magician).health), (None, 99));
    let fault = save::parse(text.replace("\"health\": 60", "\"health\": 0").as_bytes(), None).unwrap_err();
    assert!(fault.to_string().contains("the Magician starts with 1 to 100 health"), "{fault}");
}

#[test]
fn a_daily_battle_and_a_design_need_version_3_and_an_edited_day_is_no_day() {
    let daily = DailyBattle::of(date(2027, 3, 1));
    for setup in
        [Setup::Daily(daily), Setup::Designed(Design::new(daily.lineup, daily.seed)), Setup::Listed(daily.lineup)]
    {
        let mut battle = Battle::new(setup, daily.seed);
        battle.step(Policy::Script);
        let text = written(battle.clone());
        assert!(text.contains("\"version\": 3"), "{text}");
        assert_eq!(read(&text), battle);
    }
    let text = written(Battle::new(Setup::Daily(daily), daily.seed));
    assert_eq!(read(&text.replace("2027-03-01", "2027-03-02")).setup().date(), None);
}

/// Plays the solver's line as the player's own.
fn win(session: &mut Session) {
    for action in solve(session.battle().state(), session.battle().seed(), &Unwatched).line.actions {
        act(session, BattleAction::Play(action));
    }
}

#[test]
fn other_dice_earn_no_day_and_no_mark() {
    let daily = DailyBattle::of(date(2027, 3, 1));
    let mission = &Mission::all()[0];
    let mut session = Session::default();
    for setup in [Setup::Daily(daily), Setup::Mission(mission)] {
        let wins_in_time = |&seed: &u64| {
            let best = solve(Battle::new(setup, seed).state(), seed, &Unwatched).line.score();
            best == setup.fewest_rounds().map(|rounds| Score { deaths: 0, rounds })
        };
        act(&mut session, BattleAction::start_with(setup, (2..).find(wins_in_time).unwrap()));
        win(&mut session);
        assert!(!session.records().battles.get(setup).perfect);
    }
    assert!(session.records().progress.days().is_empty());
    assert!(session.records().battles.get(Setup::Mission(mission)).own.is_some());
}

#[test]
fn a_daily_battle_is_on_time_only_if_it_is_begun_on_its_day_and_won_by_the_next() {
    use Timeliness::{Late, OnTime};
    let day = |number| date(2027, 3, number);
    for (begun, won, timeliness) in [(1, 1, OnTime), (1, 2, OnTime), (1, 3, Late), (2, 2, Late)] {
        let mut session = Session::default();
        session.apply(SessionAction::NoteDate(day(begun))).unwrap();
        session.apply(SessionAction::GoTo(WayIn::DailyBattle(day(1)))).unwrap();
        let first = solve(session.battle().state(), session.battle().seed(), &Unwatched).line.actions[0];
        act(&mut session, BattleAction::Play(first));
        session = crate::sessions::restarted(&session);
        session.apply(SessionAction::NoteDate(day(won))).unwrap();
        win(&mut session);
        let mut imported = Records::default();
        imported.merge(session.records());
        assert_eq!(imported.progress.day_solved(day(1)), Some(timeliness), "begun on {begun}, won on {won}");
        assert!(imported.battles.on(day(1)).perfect);
    }
}

#[test]
fn bests_keep_help_apart_and_survive_the_autosave() {
    let (mut session, setup) = (Session::default(), Setup::Mission(&Mission::all()[0]));
    for helps in [true, false] {
        act(&mut session, BattleAction::start_with(setup, 1));
        if helps {
            act(&mut session, BattleAction::AskAdvice);
            assert_eq!(read(&written(Battle::clone(session.battle()))).help(), Help::Advice);
        }
        while session.battle().state().winner().is_none() {
            act(&mut session, BattleAction::Play(Action::Attack(Class::Fighter, BorgId::FIRST)));
        }
        let (record, score) = (session.records().battles.get(setup), Score::of(session.battle().state()));
        assert_eq!((record.own, record.helped), (score.filter(|_| !helps), score));
    }
    assert_eq!(session.records().battles.next_mission(), Mission::all().get(1));
    let resumed = crate::sessions::restarted(&session);
    assert_eq!(**resumed.records(), **session.records());
}

#[test]
fn another_action_after_undo_keeps_the_old_line() {
    let mut session = Session::default();
    for _ in 0..4 {
        act(&mut session, BattleAction::Step(Policy::Script));
    }
    let old = Battle::clone(session.battle());
    assert_eq!(old.help(), Help::Script);
    act(&mut session, BattleAction::GoTo(0));
    act(&mut session, BattleAction::Play(old.turns()[0].action));
    assert_eq!((session.closed().entries().len(), session.battle().help()), (0, Help::Mixed));
    act(&mut session, BattleAction::Play(Action::Heal));
    session.apply(SessionAction::TakeBack(session.closed().entries()[0].id)).unwrap();
    let actions = |battle: &Battle| battle.all_turns().iter().map(|turn| turn.action).collect::<Vec<_>>();
    assert_eq!((actions(session.battle()), session.battle().state()), (actions(&old), old.state()));
}
