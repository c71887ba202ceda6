//! The exact solver for open dice, and the missions and daily battles that rest on it.

use std::collections::{HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use parlour::analysis::battle::Findings;
use parlour::battle::advice::exact::{Limit, Reach, reach, solve};
use parlour::battle::advice::greedy::Greedy;
use parlour::battle::advice::lost_stars::{LostPrize, Prize};
use parlour::battle::advice::settled::is_settled;
use parlour::battle::missions::score::Score;
use parlour::battle::{
    Action, Battle, BorgId, BorgKind, Class, DailyBattle, Deed, Design, Lineup, ListedBorg, Member, Mission, Setup,
    Span, State,
};
use parlour::{Random, Unwatched};

use crate::common::fixture;

fn mission(name: &str) -> Battle {
    let mission = Mission::by_name(name).unwrap();
    Battle::new(Setup::Mission(mission), mission.seed)
}

fn borg(number: usize) -> BorgId {
    BorgId::from_number(number).unwrap()
}

fn after(battle: &Battle, action: Action) -> Battle {
    let mut after = battle.clone();
    after.play(action).unwrap();
    after
}

fn can_win(battle: &Battle, rounds: u32) -> bool {
    match reach(battle.state(), battle.seed(), Limit { deaths: 0, rounds: Some(rounds) }, &Unwatched) {
        Reach::Yes(_) => true,
        Reach::No => false,
        Reach::Unknown => panic!("{battle}"),
    }
}

/// Solves the battle, checks that the answer is proven and that its line can be played, and returns its score.
#[track_caller]
fn proven_score(battle: &Battle) -> Option<Score> {
    let solution = solve(battle.state(), battle.seed(), &Unwatched);
    assert!(solution.is_proven, "{battle}");
    let end = solution.line.actions.iter().fold(battle.clone(), |battle, &action| after(&battle, action));
    assert!(end.state().winner().is_some());
    assert_eq!(Score::of(end.state()), solution.line.score());
    solution.line.score()
}

/// The best score by trying every action.
fn best_of_all(battle: &mut Battle, known: &mut HashMap<State, Option<Score>>) -> Option<Score> {
    let state = battle.state().clone();
    if let Some(&best) = known.get(&state) {
        return best;
    }
    let mut best = Score::of(&state);
    for action in state.actions() {
        battle.play(action).unwrap();
        best = best.into_iter().chain(best_of_all(battle, known)).min();
        battle.undo();
    }
    known.insert(state, best);
    best
}

/// A small battle, perhaps a few actions in, which is as likely to be lost as won.
fn small_battle(kinds: &[BorgKind], random: &mut Random) -> Battle {
    let mut classes = Class::ALL;
    random.shuffle(&mut classes);
    let heroes = 1 + random.below(3);
    let mut up_to = |most: u32| random.below(most as usize + 1) as u32;
    let member = |&hero: &Class| Member::new(hero, 1 + up_to(35), up_to(hero.max_points().min(2)));
    let members: Vec<Member> = classes[..heroes].iter().map(member).collect();
    let health: Vec<u32> = (0..2 + up_to(1)).map(|_| 2 + up_to(7 * heroes as u32 + 4)).collect();
    let borg: Vec<ListedBorg> =
        health.into_iter().map(|health| ListedBorg { kind: kinds[random.below(kinds.len())], health }).collect();
    let lineup = Lineup::of(members.try_into().unwrap(), &borg, Span::new(3, 16)).unwrap();
    let seed = random.bits();
    let mut battle = Battle::new(Setup::Designed(Design::new(lineup, seed)), seed);
    for _ in 0..random.below(3) {
        let actions: Vec<Action> = battle.state().actions().collect();
        if let Some(&action) = actions.get(random.below(actions.len())) {
            battle.play(action).unwrap();
        }
    }
    battle
}

#[test]
fn the_solver_agrees_with_trying_every_action() {
    let mut random = Random::new(28);
    let mut by_deaths = HashMap::new();
    for kinds in [&[BorgKind::Drone], &BorgKind::ALL[..]].into_iter().cycle().take(800) {
        let mut battle = small_battle(kinds, &mut random);
        let best = best_of_all(&mut battle, &mut HashMap::new());
        assert_eq!(proven_score(&battle), best, "{battle}");
        for rounds in 1..=4 {
            assert_eq!(
                can_win(&battle, rounds),
                best.is_some_and(|best| best <= Score { deaths: 0, rounds }),
                "{battle}"
            );
        }
        *by_deaths.entry(best.map(|best| best.deaths)).or_insert(0) += 1;
    }
    assert!([None, Some(0), Some(1), Some(2)].iter().all(|deaths| by_deaths.contains_key(deaths)), "{by_deaths:?}");
}

#[test]
fn the_solver_gives_the_known_answers() {
    let table = std::fs::read_to_string(fixture("open-dice.tsv")).unwrap();
    assert_eq!(table.lines().count(), 69);
    for line in table.lines().skip(1) {
        let [name, seed, fewest] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let battle = Battle::new(mission(name).setup(), seed.parse().unwrap());
        let score = proven_score(&battle).filter(|score| score.deaths == 0);
        assert_eq!(score.map(|score| score.rounds), fewest.parse().ok(), "{line}");
    }
}

#[test]
fn a_battle_that_is_too_large_gets_a_line_and_no_proof() {
    let encounter = parlour::battle::Encounter::new(100, Span::new(1, 1), Span::new(1, 1)).unwrap();
    let solution = solve(Battle::new(encounter, 1).state(), 1, &Unwatched);
    assert!(!solution.is_proven && solution.line.end.winner().is_some());
}

#[test]
fn every_mission_is_proven_to_take_its_fewest_rounds() {
    for entry in Mission::all() {
        let rounds = entry.fewest_rounds;
        assert_eq!(proven_score(&mission(&entry.name)), Some(Score { deaths: 0, rounds }), "{}", entry.name);
        assert!(rounds <= entry.par_rounds);
    }
    assert_eq!(Mission::chapters().map(<[Mission]>::len).collect::<Vec<_>>(), [6; 5]);
}

/// Says whether an action is allowed in a battle.
type Habit = fn(&Battle, Action) -> bool;

/// Whether a player who keeps to `habit` can win three stars.
fn makes_par(battle: &Battle, habit: Habit, seen: &mut HashSet<(State, Option<Action>)>) -> bool {
    let last = battle.turns().last().map(|turn| turn.action);
    if !seen.insert((battle.state().clone(), last)) || !can_win(battle, battle.setup().par_rounds().unwrap()) {
        return false;
    }
    let mut allowed = battle.state().actions().filter(|&action| habit(battle, action));
    battle.state().winner().is_some() || allowed.any(|action| makes_par(&after(battle, action), habit, seen))
}

fn round(battle: &Battle) -> u32 {
    battle.state().round()
}

/// Whether no two heroes strike the same Borg in a row within a round, while there is another to strike.
fn spreads_the_blows(battle: &Battle, action: Action) -> bool {
    let last = battle.turns().last().filter(|turn| turn.events.len() == 1);
    battle.state().borg_left() == 1 || last.is_none_or(|turn| turn.action.target() != action.target())
}

fn heals_last(battle: &Battle, action: Action) -> bool {
    action != Action::Heal || battle.state().next_hero() == Some(Class::Healer)
}

#[test]
fn no_mission_gives_three_stars_to_a_player_who_ignores_its_idea() {
    let ways_to_ignore: [(&str, Habit); 23] = [
        ("The weakest first", |battle, action| battle.played() > 0 || action.target() == Some(borg(1))),
        ("Lightning", |_, action| action != Action::Attack(Class::Magician, borg(1))),
        ("Berserk", |battle, action| round(battle) > 1 || action.deed() == Deed::Attack),
        ("The price of fury", |battle, action| {
            !battle.state().can_afford(Class::Fighter) || action.deed() == Deed::Berserk
        }),
        ("One great blow", |battle, action| round(battle) > 1 || action != Action::Berserk(borg(2))),
        ("The right tool", |battle, action| {
            let is_small = action.target().is_some_and(|target| battle.state().one_borg(target).health <= 3);
            round(battle) > 1 || action.hero() != Class::Fighter || is_small
        }),
        ("In any order", spreads_the_blows),
        ("All on one", spreads_the_blows),
        ("Heal", |_, action| action != Action::Heal),
        ("Borrowed lightning", heals_last),
        ("Second wind", |_, action| action != Action::Heal),
        ("Use it or lose it", |battle, action| round(battle) > 1 || action.deed() == Deed::Attack),
        ("A fair bet", |battle, action| round(battle) > 1 || action.deed() == Deed::Attack),
        ("The giant", |battle, action| {
            let is_on_a_guard =
                action.deed() != Deed::Attack && action.target().is_some_and(|target| target != borg(1));
            !is_on_a_guard || battle.state().one_borg(borg(1)).health == 0
        }),
        ("Bodyguard", |battle, action| round(battle) > 1 || action.target() != Some(borg(1))),
        ("The hardest hit", |battle, action| round(battle) > 1 || action.target() != Some(borg(1))),
        ("Let it live", |battle, action| {
            round(battle) > 1 || action.hero() != Class::Fighter || battle.forecast(action).unwrap().kill_chance == 1.0
        }),
        ("A round ahead", |battle, action| round(battle) > 1 || action.target() != Some(borg(3))),
        ("Just in time", |battle, action| action != Action::Heal || round(battle) != 2),
        ("Fury held back", |battle, action| action.deed() != Deed::Berserk || round(battle) <= 2),
        ("One bolt", |battle, action| action.deed() != Deed::Lightning || round(battle) != 3),
        ("Call to arms", heals_last),
        ("Fed fury", heals_last),
    ];
    for (name, habit) in ways_to_ignore {
        assert!(!makes_par(&mission(name), habit, &mut HashSet::new()), "{name}");
    }
}

/// The mission with no points for the heroes that are `spent`.
fn without_points(entry: &Mission, spent: &[Class]) -> Battle {
    let drained =
        |member: Member| Member { points: if spent.contains(&member.hero) { 0 } else { member.points }, ..member };
    let members: Vec<Member> = entry.lineup.party().members().map(drained).collect();
    let lineup = Lineup::new(members.try_into().unwrap(), &entry.lineup.borg_health(), entry.lineup.encounter().hit());
    Battle::new(Setup::Designed(Design::new(lineup.unwrap(), entry.seed)), entry.seed)
}

#[test]
fn plain_attacks_make_par_in_no_mission_but_the_first() {
    for entry in &Mission::all()[1..] {
        if entry.lineup.party().members().any(|member| member.points > 0) {
            assert!(!can_win(&without_points(entry, &Class::ALL), entry.par_rounds), "{}", entry.name);
        }
        let on_the_first: Habit = |battle, action| {
            let first = battle.state().living_borg().next().unwrap().id;
            action == Action::Attack(battle.state().next_hero().unwrap(), first)
        };
        assert!(!makes_par(&mission(&entry.name), on_the_first, &mut HashSet::new()), "{}", entry.name);
    }
    let wounded = Mission::by_name("Walking wounded").unwrap();
    assert!(!can_win(&without_points(wounded, &[Class::Healer]), wounded.par_rounds));
    let collective = Mission::by_name("The collective").unwrap();
    assert!(Class::ALL.iter().all(|&hero| !can_win(&without_points(collective, &[hero]), collective.par_rounds)));
}

/// The number of ways to make par, where two are the same if each of their rounds ends alike.
fn ways_to_par(battle: &Battle) -> usize {
    let par = battle.setup().par_rounds().unwrap();
    if round(battle) == par {
        return 1;
    }
    let mut ends = HashMap::new();
    let mut open = vec![battle.clone()];
    while let Some(at) = open.pop() {
        for next in at.state().actions().map(|action| after(&at, action)).filter(|next| can_win(next, par)) {
            if round(&next) == round(battle) { open.push(next) } else { _ = ends.insert(next.state().clone(), next) }
        }
    }
    ends.values().map(ways_to_par).sum()
}

fn greed_makes_par(battle: &Battle) -> bool {
    let par = Score { deaths: 0, rounds: battle.setup().par_rounds().unwrap() };
    Greedy::all()
        .any(|player| Score::of(&player.play(battle.state(), battle.seed()).1).is_some_and(|score| score <= par))
}

#[test]
fn in_the_missions_made_for_open_dice_par_is_perfect_and_few_lines_reach_it() {
    for entry in &Mission::all()[18..] {
        let battle = mission(&entry.name);
        assert_eq!(entry.par_rounds, entry.fewest_rounds);
        assert!((1..=2).contains(&ways_to_par(&battle)), "{}", entry.name);
        assert!(!greed_makes_par(&battle), "{}", entry.name);
    }
}

#[test]
fn a_preview_is_what_the_round_then_brings() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let battle = small_battle(&[BorgKind::Drone], &mut random);
        let Some(dice) = battle.open_dice() else { continue };
        for action in battle.state().actions() {
            let played = after(&battle, action);
            let turn = played.turns().last().unwrap();
            assert_eq!(
                battle.forecast(action).unwrap().amount,
                Span::new(turn.events[0].amount, turn.events[0].amount)
            );
            if turn.events.len() > 1 {
                let preview = dice.preview(Some(action));
                let hits: Vec<_> = preview
                    .intents
                    .iter()
                    .map(|intent| (intent.turned_to.unwrap_or(intent.victim), intent.damage))
                    .collect();
                assert_eq!((&preview.after, &hits[..turn.rolls.hits.len()]), (played.state(), &turn.rolls.hits[..]));
                assert_eq!(hits.len(), played.state().borg_left());
            }
        }
    }
}

#[test]
fn the_review_names_the_action_that_lost_each_prize() {
    // The Magician's first roll is wasted on the small Borg, and then one Lightning falls short.
    let mut battle = after(&mission("A fair bet"), Action::Attack(Class::Magician, borg(1)));
    for action in solve(battle.state(), battle.seed(), &Unwatched).line.actions {
        battle.play(action).unwrap();
    }
    let lost = lost_prizes_of(&battle);
    assert_eq!(
        lost.iter().map(|lost| (lost.prize, lost.turn, lost.is_proven)).collect::<Vec<_>>(),
        [(Prize::ThreeStars, 0, true)]
    );

    let mut battle = mission("Bodyguard");
    for action in solve(battle.state(), battle.seed(), &Unwatched).line.actions {
        battle.play(action).unwrap();
    }
    assert_eq!(lost_prizes_of(&battle), []);
}

#[test]
fn a_battle_is_settled_only_if_no_choice_can_change_its_stars() {
    assert!(is_settled(&mission("First contact")));
    assert!(!is_settled(&mission("The weakest first")));
}

fn days(first: Date, count: usize) -> impl Iterator<Item = DailyBattle> {
    first.series(1.day()).take(count).map(DailyBattle::of)
}

fn fingerprint(battles: &[DailyBattle]) -> u32 {
    let words = |daily: &DailyBattle| {
        let DailyBattle { lineup, seed, par_rounds, .. } = daily;
        format!("{} {:?} {} {seed} {par_rounds}\n", lineup.party(), lineup.borg_health(), lineup.encounter().hit())
    };
    crc32fast::hash(battles.iter().map(words).collect::<String>().as_bytes())
}

#[test]
fn a_daily_battle_has_a_proven_par_that_greed_misses() {
    let battles: Vec<DailyBattle> = days(date(2027, 3, 1), 28).collect();
    assert_eq!(battles[..7].iter().map(|daily| daily.par_rounds).collect::<Vec<_>>(), [3, 3, 4, 4, 5, 5, 6]);
    for &daily in &battles {
        let battle = Battle::new(Setup::Daily(daily), daily.seed);
        assert_eq!(proven_score(&battle), Some(Score { deaths: 0, rounds: daily.par_rounds }));
        assert!(!greed_makes_par(&battle));
    }
    assert_eq!(fingerprint(&battles), 1_320_413_540);
}

#[test]
#[ignore = "takes half a minute of CPU"]
fn ten_years_of_daily_battles_stay_as_they_are_and_hold_no_repeat() {
    use rayon::prelude::*;
    let battles: Vec<DailyBattle> =
        (0..10).into_par_iter().flat_map_iter(|years| days(date(2026, 1, 1) + (366 * years).days(), 366)).collect();
    let figures: HashSet<String> = battles.iter().map(|daily| format!("{:?}", daily.lineup)).collect();
    assert_eq!((figures.len(), fingerprint(&battles)), (3660, 3_400_613_600));
}

#[test]
fn the_released_missions_keep_their_pars() {
    let pars: Vec<u32> = Mission::all()[..18].iter().map(|entry| entry.par_rounds).collect();
    assert_eq!(pars, [3, 7, 3, 4, 10, 6, 3, 5, 6, 5, 3, 6, 6, 4, 5, 6, 5, 11]);
}

fn lost_prizes_of(battle: &Battle) -> Vec<LostPrize> {
    match Findings::of(battle, &Unwatched) {
        Some(Findings::LostPrizes(lost)) => lost,
        _ => panic!("the dice are open, and the review is not stopped"),
    }
}

#[test]
fn in_two_to_guard_every_blow_that_would_kill_the_magician_says_so() {
    let battle = mission("Two to guard");
    let preview = battle.open_dice().unwrap().preview(None);
    let on_magician: Vec<_> = preview.intents.iter().filter(|intent| intent.victim == Class::Magician).collect();
    let fatal: Vec<_> = on_magician.iter().filter(|intent| intent.is_fatal).collect();
    assert_eq!(fatal.len(), 2, "{:?}", preview.intents);
    assert_eq!((fatal[0].turned_to, fatal[1].turned_to.is_some()), (None, true));
    let survivable: u32 = on_magician.iter().filter(|intent| !intent.is_fatal).map(|intent| intent.damage).sum();
    assert!(survivable < battle.state().health(Class::Magician));
}
