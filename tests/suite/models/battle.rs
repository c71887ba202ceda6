use parlour::Unwatched;
use parlour::battle::advice::balance::{balance, rates_by_borg};
use parlour::battle::advice::review::{Totals, mistakes};
use parlour::battle::*;
use parlour::words::sentences::battle::demo::demonstration;
use proptest::prelude::*;

use crate::common::{allowed_actions, battles, seeded};

const FIRST: BorgId = BorgId::FIRST;

fn with_borg(preset: Preset, borg: usize) -> Encounter {
    Encounter::new(borg, preset.encounter().health(), preset.encounter().hit()).unwrap()
}

#[test]
fn the_script_wins_as_often_as_an_independent_simulation() {
    const BATTLES: u64 = 200_000;
    for (encounter, rate, rounds) in [
        (Preset::Cadet.encounter(), 0.5057, 13.32),
        (Preset::Captain.encounter(), 0.0101, 10.83),
        (Preset::Classic.encounter(), 0.0, 7.12),
        (with_borg(Preset::Classic, 6), 0.7250, 16.46),
    ] {
        let odds = odds(encounter, Policy::Script, 1, BATTLES, &Unwatched);
        let error = f64::sqrt(rate * (1.0 - rate) / BATTLES as f64);
        assert!((odds.win_rate() - rate).abs() <= 4.0 * error, "{encounter}: {}", odds.win_rate());
        assert!((odds.mean_rounds() - rounds).abs() < 0.04, "{encounter}: {}", odds.mean_rounds());
    }
}

#[test]
fn berserk_rounds_to_the_nearest_with_halves_up() {
    let both = |health| (Fighter::berserk_damage(health), Fighter::berserk_loss(health));
    assert_eq!([100, 50, 2, 1].map(both), [(33, 25), (17, 13), (1, 1), (0, 0)]);
}

#[test]
fn the_healer_heals_three_times_and_each_hero_acts_once_a_round() {
    let mut battle = Battle::new(Encounter::new(1, Span::new(900, 900), Span::new(1, 1)).unwrap(), 1);
    for left in [3, 2, 1] {
        battle.play(Action::Heal).unwrap();
        assert_eq!(battle.hero(Class::Healer).points, left);
        assert_eq!(battle.play(Action::Attack(Class::Healer, FIRST)), Err(ActionError::Done(Class::Healer)));
        battle.play(Action::Attack(Class::Magician, FIRST)).unwrap();
        battle.play(Action::Attack(Class::Fighter, FIRST)).unwrap();
    }
    assert_eq!(battle.play(Action::Heal), Err(ActionError::NoPoints(Class::Healer)));
    assert_eq!(battle.state().round(), 4);
}

#[test]
fn names_and_encounters_keep_to_their_limits() {
    let mut battle = Battle::new(Preset::Cadet.encounter(), 1);
    battle.rename(Class::Magician, "  ").unwrap();
    assert_eq!(battle.hero(Class::Magician).to_string(), "anonymous the Magician: 100 health, 4 Mana");
    assert!(battle.rename(Class::Fighter, &"x".repeat(41)).is_err());
    let refusal = |borg, health: &str, hit: &str| {
        Encounter::new(borg, health.parse().unwrap(), hit.parse().unwrap()).unwrap_err().to_string()
    };
    assert!(refusal(101, "1", "1").contains("1 to 100"));
    assert!(refusal(1, "1-10001", "1").contains("10,000"));
    assert!(refusal(1, "5", "0-3").contains("1 to 1,000"));
    assert!(refusal(1, "9-5", "1").contains("backwards"));
}

#[test]
fn the_demonstration_shows_every_special_and_refusal() {
    let text = demonstration().iter().flat_map(|chapter| chapter.lines()).collect::<Vec<_>>().join("\n");
    for shown in [
        "goes Berserk",
        "casts Lightning",
        "heals each",
        "needs 1 Strength",
        "needs 1 Mana",
        "needs 2 Dexterity",
        "is dead",
        "Fighter: 62 health, 1 Strength",
        "hits Volkh the Magician for 7. Volkh the Magician dies.",
        "Magician: dead",
        "heroes win",
    ] {
        assert!(text.contains(shown), "{shown}");
    }
}

#[test]
fn a_seed_gives_the_same_odds_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| odds(Preset::Cadet.encounter(), Policy::Script, 9, 12_345, &Unwatched))
    };
    assert_eq!(on(1), on(3));
    assert_eq!(on(2).battles, 12_345);
}

#[test]
fn the_same_position_gets_the_same_advice_whatever_the_seed() {
    let encounter = Encounter::new(10, Span::new(35, 35), Span::new(1, 8)).unwrap();
    let advice = |seed| {
        let mut battle = Battle::new(encounter, seed);
        let first = advise(battle.state(), &Unwatched).unwrap();
        battle.play(Action::Berserk(FIRST)).unwrap();
        let second = battle.step(Policy::Advisor).unwrap();
        (first, second)
    };
    assert!((2..8).all(|seed| advice(seed) == advice(1)));
}

#[test]
fn the_advisor_wins_where_the_script_does_not() {
    assert!(odds(Preset::Captain.encounter(), Policy::Advisor, 77, 12, &Unwatched).wins >= 9);
}

#[test]
fn balance_finds_the_wanted_win_rate() {
    let fair = balance(Preset::Classic.encounter(), Party::FULL, Policy::Script, 0.3, &Unwatched).unwrap().encounter;
    assert!((odds(fair, Policy::Script, 5, 20_000, &Unwatched).win_rate() - 0.3).abs() < 0.05);
    let rates = rates_by_borg(Preset::Classic.encounter(), Party::FULL, Policy::Script, &Unwatched);
    assert_eq!(rates[0], 1.0);
    assert!((rates[5] - 0.725).abs() < 0.03);
    assert_eq!(rates[9], 0.0);
}

#[test]
fn the_review_adds_up_and_finds_better_choices() {
    let mut battle = Battle::new(Preset::Captain.encounter(), 3);
    while battle.step(Policy::Script).is_some() {}
    let totals = Totals::of(&battle);
    let health = |state: &State| state.borg().map(|borg| borg.health).sum::<u32>();
    assert_eq!(
        totals.deeds.iter().map(|deeds| deeds.damage).sum::<u32>(),
        health(battle.start()) - health(battle.state())
    );
    assert_eq!(totals.deeds.iter().map(|deeds| deeds.kills as usize).sum::<usize>(), 10 - battle.state().borg_left());
    let found = mistakes(&battle, &Unwatched).unwrap();
    assert!(!found.is_empty());
    assert!(found.is_sorted_by(|a, b| a.cost >= b.cost));
    assert!(
        found.iter().all(|mistake| mistake.better != mistake.played
            && battle.state_after(mistake.turn).check(mistake.better).is_ok())
    );
}

#[test]
fn forecasts_hold_against_the_engine() {
    const BATTLES: u64 = 4000;
    for (health, action) in [
        (9, Action::Attack(Class::Fighter, FIRST)),
        (20, Action::Lightning(FIRST)),
        (33, Action::Berserk(FIRST)),
        (50, Action::Heal),
    ] {
        let encounter = Encounter::new(4, Span::new(health, health), Span::new(1, 8)).unwrap();
        let forecast = Forecast::of(Battle::new(encounter, 0).state(), action).unwrap();
        let (mut amounts, mut kills, mut suffered) = (Vec::new(), 0, 0);
        for seed in 0..BATTLES {
            let mut battle = Battle::new(encounter, seed);
            battle.play(action).unwrap();
            let event = *battle.events().next().unwrap();
            assert_eq!(event.loss, forecast.loss);
            amounts.push(event.amount);
            kills += u32::from(event.fatal);
            // The others strike different Borg, so none falls but by the action itself.
            for (hero, borg) in Class::ALL.into_iter().filter(|&hero| hero != action.hero()).zip(2..) {
                battle.play(Action::Attack(hero, BorgId::from_number(borg).unwrap())).unwrap();
            }
            suffered += battle
                .events()
                .filter(|event| matches!(event.actor, Actor::Borg(_)))
                .map(|event| event.amount)
                .sum::<u32>();
        }
        assert_eq!(Span::new(*amounts.iter().min().unwrap(), *amounts.iter().max().unwrap()), forecast.amount);
        assert!((f64::from(kills) / BATTLES as f64 - forecast.kill_chance).abs() < 0.03, "{action}");
        assert!((f64::from(suffered) / BATTLES as f64 - forecast.borg_damage).abs() < 0.4, "{action}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_dead_never_act_and_are_never_hit_or_healed(battle in battles()) {
        let mut dead = Vec::new();
        for turn in battle.all_turns() {
            for event in &turn.events {
                prop_assert!(!dead.contains(&event.actor));
prop_assert!(event.target.is_none_or(|target| !dead.contains(&target)));
                dead.extend(event.target.filter(|_| event.fatal));
            }
            for hero in Class::ALL {
                prop_assert_eq!(turn.after.health(hero) == 0, dead.contains(&Actor::Hero(hero)));
                prop_assert!(turn.after.health(hero) <= 100);
prop_assert!(turn.after.points(hero) <= hero.max_points());
            }
        }
    }

    #[test]
    fn undo_reverses_and_never_rolls_again(mut battle in battles()) {
        let (before, actions) = (battle.state().clone(), allowed_actions(battle.state()));
        if let (Some(&first), Some(&other)) = (actions.first(), actions.last()) {
            let mut after = |action| {
                battle.play(action).unwrap();
                let after = battle.state().clone();
                assert!(battle.undo());
assert_eq!(*battle.state(), before);
                after
            };
            let once = after(first);
            after(other);
            prop_assert_eq!(after(first), once);
        }
    }

    #[test]
    fn quick_play_finishes_any_battle_by_the_rules(mut battle in battles()) {
        while battle.step(Policy::Quick).is_some() {}
        prop_assert!(battle.state().winner().is_some());
    }
}

/// Reads the demonstration as a student would, knowing only the rules and the lines so far.
#[test]
fn every_figure_of_the_demonstration_follows_from_the_lines_above_it() {
    let numbers =
        |text: &str| -> Vec<u32> { text.split([' ', '.', ',']).filter_map(|word| word.parse().ok()).collect() };
    let most_points = |who: &str| if who.ends_with("Fighter") { 3 } else { 4 };
    let mut checked = 0;
    for chapter in demonstration() {
        let (title, lines) = (&chapter.title, chapter.lines());
        // Each fighter's health and skill points.
        let mut known = std::collections::BTreeMap::<String, [u32; 2]>::new();
        for line in lines.iter().filter(|line| !line.contains("is refused") && !line.starts_with("The ")) {
            if let Some((who, state)) = line.split_once(": ") {
                let shown = numbers(state);
                let figures = [0, 1].map(|index| shown.get(index).copied().unwrap_or(0));
                checked += usize::from(known.contains_key(who));
                assert_eq!(
                    known.entry(who.to_owned()).or_insert(figures)[..shown.len().max(1)],
                    figures[..shown.len().max(1)],
                    "{title}: {line}"
                );
            } else if let Some((healer, rest)) = line.split_once(" heals each living hero by ") {
                known.get_mut(healer).unwrap()[1] -= 2;
                for (who, [health, points]) in known.iter_mut().filter(|(who, now)| who.contains(" the ") && now[0] > 0)
                {
                    (*health, *points) = ((*health + numbers(rest)[0]).min(100), (*points + 1).min(most_points(who)));
                }
            } else {
                let verbs = [" hits ", " goes Berserk on ", " casts Lightning on "];
                let verb = verbs.into_iter().find(|verb| line.contains(verb)).unwrap();
                let (actor, rest) = line.split_once(verb).unwrap();
                let (target, amounts) = rest.split_once(" for ").unwrap();
                let amounts = numbers(amounts);
                let [health, points] = known.get_mut(actor).unwrap();
                *points -= u32::from(verb != " hits ");
                if verb.contains("Berserk") {
                    assert_eq!(amounts[..2], [(*health + 1) / 3, (*health + 2) / 4], "{line}");
                    *health -= amounts[1];
                }
                let health = &mut known.get_mut(target).unwrap()[0];
                *health = health.saturating_sub(amounts[0]);
                assert_eq!(*health == 0, line.ends_with("dies."), "{title}: {line}");
            }
        }
    }
    assert!(checked > 40, "{checked}");
}
