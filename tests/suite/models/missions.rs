use parlour::Unwatched;
use parlour::battle::advice::outlook::Chances;
use parlour::battle::advice::review::Luck;
use parlour::battle::advice::risk::death_chances;
use parlour::battle::missions::score::Score;
use parlour::battle::{
    Action, ActionError, Battle, BorgId, Class, Encounter, Forecast, Member, Mission, Party, Policy, Preset, Setup,
    Span, Winner, advise, best_choices, odds,
};
use parlour::words::sentences::battle::demo::demonstration;
use parlour::words::sentences::battle::log;
use proptest::prelude::*;

fn battle(party: &[(Class, u32, u32)], borg: &[u32], hit: Span) -> Battle {
    let members: Vec<Member> = party.iter().map(|&(hero, health, points)| Member::new(hero, health, points)).collect();
    let encounter = Encounter::new(borg.len(), Span::new(1, 1000), hit).unwrap();
    Battle::recorded(encounter, members.try_into().unwrap(), 0, borg).unwrap()
}

#[test]
fn every_mission_is_found_by_its_name_and_its_number() {
    assert_eq!(Mission::all().len(), 30);
    for (mission, number) in Mission::all().iter().zip(1..) {
        assert_eq!(Mission::find(&mission.name.to_uppercase().replace(' ', "-")), Some(mission));
        assert_eq!(Mission::find(&format!("{number}")), Some(mission));
        assert!(Preset::ALL.iter().all(|preset| preset.to_string() != mission.name));
    }
    assert_eq!([Mission::find("0"), Mission::find("31")], [None, None]);
}

#[test]
fn a_hero_who_is_not_in_the_party_neither_acts_nor_counts_as_dead() {
    let setup = Setup::Rolled(
        Encounter::new(1, Span::new(20, 20), Span::new(1, 1)).unwrap(),
        Party::of(&[Class::Healer]).unwrap(),
    );
    let mut battle = Battle::new(setup, 1);
    assert_eq!(battle.play(Action::Berserk(BorgId::FIRST)), Err(ActionError::Absent(Class::Fighter)));
    while battle.step(Policy::Script).is_some() {}
    assert_eq!(Score::of(battle.state()).unwrap().deaths, 0);
    assert!(!battle.to_string().contains("Fighter"));
    assert_eq!(odds(setup, Policy::Script, 0, 100, &Unwatched).wins, 100);
    assert!(Party::of(&[]).is_err());
    assert!(Party::of(&[Class::Healer, Class::Healer]).is_err());
}

#[test]
fn the_advisor_ends_a_battle_that_one_blow_ends() {
    let mut battle = battle(&[(Class::Fighter, 40, 0), (Class::Healer, 40, 4)], &[3], Span::new(1, 8));
    let choices = best_choices(battle.state(), &Unwatched).unwrap();
    assert_eq!((choices.len(), choices[0].chance), (3, 1.0));
    assert_eq!(Some(&choices[0].advice), advise(battle.state(), &Unwatched).as_ref());
    battle.step(Policy::Advisor);
    assert_eq!(battle.state().winner(), Some(Winner::Heroes));
}

/// Whether the least damage of each hero can be shared out so that every Borg dies.
fn covers(blows: &[u32], borg: &[u32]) -> bool {
    let Some((blow, others)) = blows.split_first() else { return borg.iter().all(|&health| health == 0) };
    (0..borg.len()).any(|target| {
        let mut after = borg.to_vec();
        after[target] = after[target].saturating_sub(*blow);
        covers(others, &after)
    })
}

/// Tries every victim and every roll.
fn deaths_by_listing(health: [u32; 3], hits: usize, hit: Span) -> [f64; 3] {
    let living: Vec<usize> = (0..3).filter(|&hero| health[hero] > 0).collect();
    if hits == 0 || living.is_empty() {
        return health.map(|health| f64::from(health == 0));
    }
    let mut deaths = [0.0; 3];
    for (&victim, roll) in living.iter().flat_map(|victim| hit.values().map(move |roll| (victim, roll))) {
        let mut after = health;
        after[victim] = after[victim].saturating_sub(roll);
        for (sum, part) in deaths.iter_mut().zip(deaths_by_listing(after, hits - 1, hit)) {
            *sum += part / (living.len() * hit.values().count()) as f64;
        }
    }
    deaths
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn the_advisor_never_passes_up_a_sure_win(borg in prop::collection::vec(1..12_u32, 1..4), health in 10..60_u32, mana in 0..2_u32) {
        let party = [(Class::Fighter, health, 0), (Class::Magician, health, mana), (Class::Healer, health, 4)];
        let is_sure = covers(&[7, 4 + 12 * mana, 3], &borg) || covers(&[7, 16], &borg);
        prop_assume!(is_sure);
        let mut battle = battle(&party, &borg, Span::new(1, 8));
        while battle.step(Policy::Advisor).is_some() {}
        prop_assert_eq!((battle.state().winner(), battle.state().round()), (Some(Winner::Heroes), 1));
    }

    #[test]
    fn the_chance_to_die_is_exact(health in prop::array::uniform3(1..12_u32), borg in 1..5_usize, low in 1..4_u32) {
        let hit = Span::new(low, low + 3);
        let party: Vec<_> = Class::ALL.into_iter().zip(health).map(|(hero, health)| (hero, health, 0)).collect();
        // The Fighter kills the first Borg on two of his four rolls.
        let battle = battle(&party, &vec![9; borg], hit);
        let found = death_chances(battle.state(), Action::Attack(Class::Fighter, BorgId::FIRST));
        let [killed, missed] = [borg - 1, borg].map(|hits| deaths_by_listing(health, hits, hit));
        for hero in 0..3 {
            prop_assert!((found[hero] - (killed[hero] + missed[hero]) / 2.0).abs() < 1e-12);
        }
    }
}

#[test]
fn the_scripts_line_moves_with_the_players_choice_on_cadet() {
    let after = |action| {
        let mut battle = Battle::new(Preset::Cadet.encounter(), 5);
        battle.play(action).unwrap();
        Chances::of(battle.state())
    };
    let (wasted, sound) = (after(Action::Heal), after(Action::Lightning(BorgId::FIRST)));
    assert!(wasted.script + 0.05 < sound.script, "{wasted:?} {sound:?}");
    assert!(sound.good_play > 0.98);
}

#[test]
fn heal_promises_only_what_it_gives() {
    let effect = |health| {
        let battle = battle(&[(Class::Healer, health, 4)], &[9], Span::new(1, 1));
        Forecast::of(battle.state(), Action::Heal).unwrap().effect
    };
    assert_eq!([100, 93, 50].map(effect), [Span::new(0, 0), Span::new(5, 7), Span::new(5, 10)]);
}

#[test]
fn the_figures_of_luck_add_up() {
    assert_eq!(Luck { rolled: 290, expected: 288.5 }.to_string(), "290, against an average of 289 (+1)");
}

#[test]
fn a_name_cannot_break_out_of_the_forums_fence() {
    let mut battle = Battle::new(Setup::Mission(&Mission::all()[0]), 1);
    battle.rename(Class::Fighter, "````\n# Hi").unwrap();
    while battle.step(Policy::Script).is_some() {}
    let text = log::for_forum(&battle);
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("The heroes win in round"), "{text}");
    assert_eq!(lines[1..4], ["Borg health at the start: 24.", "", "`````"]);
    assert_eq!(lines.last(), Some(&"`````"));
    assert_eq!(text.matches("`````").count(), 2);
}

#[test]
fn each_step_of_the_tour_follows_the_one_before() {
    for chapter in demonstration() {
        for pair in chapter.scenes.windows(2) {
            assert_eq!(pair[1].first_turn, pair[0].battle.played());
            assert!(!pair[1].lines.is_empty());
        }
    }
}
