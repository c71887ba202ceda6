//! The kinds of Borg, and the routes of expeditions.

use parlour::Unwatched;
use parlour::battle::advice::exact::solve;
use parlour::battle::expedition::players::{best_offer, play_greedily, play_well};
use parlour::battle::expedition::{Company, FIGHTS, Offer, Rank, Reward, Route, scout};
use parlour::battle::{Action, Battle, BorgId, Class, Deed, Design, Lineup, ListedBorg, Member, Party, Setup, Span};
use rayon::prelude::*;

use crate::common::fixture;

fn fight(party: Party, borg: &str, seed: u64) -> Battle {
    let lineup = Lineup::of(party, &ListedBorg::parse_list(borg).unwrap(), Span::new(3, 10)).unwrap();
    Battle::new(Setup::Designed(Design::new(lineup, seed)), seed)
}

fn borg(number: usize) -> BorgId {
    BorgId::from_number(number).unwrap()
}

fn health(battle: &Battle) -> Vec<u32> {
    battle.state().borg().map(|borg| borg.health).collect()
}

/// Plays a hero's attack, and returns what was rolled and what the Borg lost.
fn attack(battle: &mut Battle, hero: Class, number: usize) -> (u32, u32) {
    battle.play(Action::Attack(hero, borg(number))).unwrap();
    let turn = battle.turns().last().unwrap();
    (turn.rolls.hero.unwrap(), turn.events[0].effect)
}

#[test]
fn an_adapter_ignores_the_hero_who_last_wounded_it_even_in_a_later_round() {
    let mut battle = fight(Party::FULL, "adapter:90, 90", 1);
    let (roll, lost) = attack(&mut battle, Class::Fighter, 1);
    assert_eq!(lost, roll);
    attack(&mut battle, Class::Magician, 2);
    attack(&mut battle, Class::Healer, 2);
    battle.play(Action::Berserk(borg(1))).unwrap();
    assert_eq!((health(&battle)[0], battle.state().points(Class::Fighter)), (90 - roll, 2));
    attack(&mut battle, Class::Magician, 1);
    assert_eq!(battle.state().adapted_to(borg(1)), Some(Class::Magician));
}

#[test]
fn shields_take_three_off_once_and_a_blocked_blow_teaches_nothing() {
    let rolls_three = |seed: &u64| fight(Party::FULL, "9", *seed).open_dice().unwrap().attack(Class::Healer, 1) == 3;
    let mut battle = fight(Party::FULL, "shield:50, shield:50, adapter:50", (0..).find(rolls_three).unwrap());
    let (roll, lost) = attack(&mut battle, Class::Fighter, 3);
    assert_eq!(lost, roll - 3);
    assert_eq!(attack(&mut battle, Class::Healer, 3), (3, 0));
    assert_eq!(battle.state().adapted_to(borg(3)), Some(Class::Fighter));
    let (roll, lost) = attack(&mut battle, Class::Magician, 1);
    assert_eq!(lost, roll);
}

#[test]
fn a_blast_sets_off_the_next_bomb_ignores_shields_and_is_previewed() {
    let mut battle = fight(Party::FULL, "adapter:30, bomb:2, bomb:10, 12, shield:40", 1);
    let action = Action::Attack(Class::Fighter, borg(2));
    let preview = battle.open_dice().unwrap().preview(Some(action));
    battle.play(action).unwrap();
    assert_eq!(health(&battle), [20, 0, 0, 2, 40]);
    assert_eq!((&preview.struck, battle.state().adapted_to(borg(1))), (battle.state(), None));
    assert_eq!(battle.events().filter(|event| event.deed == Deed::Blast).count(), 3);
    assert!(battle.to_string().contains("Borg 2 blows up, and Borg 3 takes 10. Borg 3 dies."), "{battle}");
}

#[test]
fn a_list_of_borg_reads_as_people_type_it_or_says_why_not() {
    let read = |text| {
        ListedBorg::parse_list(text).map(|borg| ListedBorg::write_list(&borg)).map_err(|error| error.to_string())
    };
    assert_eq!(read(" Bomb : 26;drone:11\t7,").unwrap(), "bomb:26, 11, 7");
    assert!(read("mine:5").unwrap_err().starts_with("\"mine\" is not a kind of Borg"));
    assert!(read("bomb").unwrap_err().starts_with("\"bomb\" is not a Borg"));
    let seven = ListedBorg::parse_list("bomb:1 2 3 4 5 6 7").unwrap();
    assert!(
        Lineup::of(Party::FULL, &seven, Span::new(1, 2)).unwrap_err().to_string().ends_with("at most 6 Borg, not 7")
    );
}

#[test]
fn the_solver_gives_the_known_answers_with_kinds() {
    let table = std::fs::read_to_string(fixture("borg-kinds.tsv")).unwrap();
    assert_eq!(table.lines().count(), 101);
    for line in table.lines().skip(1) {
        let [seed, party, borg, fewest] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let member = |(entry, hero): (&str, Class)| {
            let (health, points) = entry.split_once('/').unwrap();
            Member::new(hero, health.parse().unwrap(), points.parse().unwrap())
        };
        let members: Vec<Member> = party.split(' ').zip(Class::ALL).map(member).collect();
        let battle = fight(members.try_into().unwrap(), borg, seed.parse().unwrap());
        let solution = solve(battle.state(), battle.seed(), &Unwatched);
        let score = solution.line.score().filter(|score| score.deaths == 0 && score.rounds <= 4);
        assert_eq!((score.map(|score| score.rounds), solution.is_proven), (fewest.parse().ok(), true), "{line}");
    }
}

#[test]
fn each_reward_gives_what_it_says() {
    let mut battle = fight(Company::START.party().unwrap(), "500, 500, 500, 500, 500, 500", 1);
    while battle.state().deaths() == 0 {
        battle.play(Action::Attack(battle.state().next_hero().unwrap(), borg(1))).unwrap();
    }
    let company = Company::START.after(battle.state());
    let gains = |reward| {
        let pairs = company.members().into_iter().zip(company.rewarded(Some(reward)).members());
        pairs.map(|(old, new)| (old.health, new.health - old.health, new.points - old.points)).collect::<Vec<_>>()
    };
    assert!(
        gains(Reward::Rest).iter().all(|&(old, health, points)| (health, points) == (if old > 0 { 15 } else { 0 }, 0))
    );
    assert!(gains(Reward::Focus).iter().all(|&(old, health, points)| (health, points) == (0, u32::from(old > 0))));
    assert!(gains(Reward::Revive).iter().all(|&(old, health, _)| old + health == old.max(40)));
    let figures = |company: Company| {
        let battle = fight(company.party().unwrap(), "9", 1);
        let dice = battle.open_dice().unwrap();
        (dice.attack(Class::Magician, 1), dice.special(Class::Magician, 1).unwrap())
    };
    let (attack, lightning) = figures(Company::START);
    assert_eq!(figures(Company::START.rewarded(Some(Reward::Edge(Class::Magician)))), (attack + 1, lightning + 4));
}

/// The fights that the computer wins on a route when it plays well, and when it plays greedily.
fn fights_won(route: &Route) -> [usize; 2] {
    [true, false].map(|is_advised| {
        let mut company = Company::START;
        let wins = |offers: &&Vec<Offer>| {
            let offer = offers[if is_advised { best_offer(offers, company, &Unwatched).unwrap().choice } else { 0 }];
            let play = if is_advised { play_well } else { play_greedily };
            let line = play(&offer.against(company).start(), offer.seed);
            company = company.after(&line.end).rewarded(offer.reward);
            line.score().is_some()
        };
        route.stages().iter().take_while(wins).count()
    })
}

#[test]
fn a_seed_gives_the_same_route_in_every_release_and_the_computer_finishes_it() {
    let routes = Rank::ALL.map(|rank| scout(rank, 1, &Unwatched).unwrap());
    let last_fights = routes.each_ref().map(|route| {
        let last = route.stages()[FIGHTS - 1][0];
        format!("{}; {}; {}", ListedBorg::write_list(&last.borg()), last.hit(), last.seed)
    });
    assert_eq!(
        last_fights,
        [
            "18, adapter:20, shield:9, bomb:9, 25; 5-13; 645994758",
            "adapter:17, shield:8, bomb:12, 9, shield:19; 6-16; 121928725",
            "bomb:16, 16, 8, shield:7, adapter:16; 7-19; 267494307",
        ]
    );
    assert_eq!(routes.each_ref().map(|route| fights_won(route)[0]), [FIGHTS; 3]);
}

#[test]
#[ignore = "takes minutes"]
fn over_200_seeds_of_each_rank_the_computer_finishes_all_and_greed_few() {
    for (rank, most) in Rank::ALL.into_iter().zip([100, 20, 20]) {
        let won: Vec<_> =
            (0..200).into_par_iter().map(|seed| fights_won(&scout(rank, seed, &Unwatched).unwrap())).collect();
        let [advised, greedy] = [0, 1].map(|player| won.iter().filter(|won| won[player] == FIGHTS).count());
        println!("{rank}: the computer finishes {advised} of 200, and the greedy player {greedy}");
        assert!(advised == 200 && greedy <= most);
    }
}
