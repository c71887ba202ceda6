//! The battle of the day, which is the same for everyone.
//!
//! The date gives a stream of candidates, and the first that passes four tests is the day's battle. It can be won with
//! no death in the weekday's number of rounds, it cannot in fewer, and no greedy player does it. Early in the week it
//! could still be done if each Borg had a point more, and late in the week it could not. Each test is a fact about the
//! rules, so a better solver gives the same battles. Nothing is stored or fetched, and tests pin ten years.

use jiff::civil::Date;

use super::score::Score;
use crate::battle::advice::exact::{Limit, Reach, reach};
use crate::battle::advice::greedy::Greedy;
use crate::battle::{Class, Lineup, Member, Span};
use crate::random::keyed;
use crate::{Random, Unwatched};

/// One date's battle. It is played with open dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyBattle {
    /// The day whose battle this is.
    pub date: Date,
    /// The heroes and the Borg.
    pub lineup: Lineup,
    /// The seed of the battle's dice.
    pub seed: u64,
    /// The fewest rounds in which the battle can be won with no death.
    pub par_rounds: u32,
}

/// The size of one weekday's battles.
#[derive(Clone, Copy)]
struct Level {
    rounds: u32,
    heroes: usize,
    borg: usize,
    /// Whether one more point of health for each Borg would put par out of reach.
    is_tight: bool,
}

/// The levels from Monday to Sunday.
const WEEK: [Level; 7] = [
    Level { rounds: 3, heroes: 2, borg: 3, is_tight: false },
    Level { rounds: 3, heroes: 3, borg: 4, is_tight: false },
    Level { rounds: 4, heroes: 3, borg: 4, is_tight: false },
    Level { rounds: 4, heroes: 3, borg: 5, is_tight: true },
    Level { rounds: 5, heroes: 3, borg: 5, is_tight: true },
    Level { rounds: 5, heroes: 3, borg: 6, is_tight: true },
    Level { rounds: 6, heroes: 3, borg: 6, is_tight: true },
];

impl DailyBattle {
    /// The par of a date's battle, which is known without making the battle.
    pub fn par_rounds_on(date: Date) -> u32 {
        Level::on(date).rounds
    }

    /// Makes the battle of a date, which takes some milliseconds.
    pub fn of(date: Date) -> Self {
        const SEEDS: usize = 1_000_000_000;
        let level = Level::on(date);
        let mut random = Random::new(keyed(date.day_of_year() as u64, date.year() as u64));
        loop {
            let seed = random.below(SEEDS) as u64;
            if let Some(lineup) = level.draw(&mut random)
                && level.accepts(lineup, seed)
            {
                return Self { date, lineup, seed, par_rounds: level.rounds };
            }
        }
    }
}

impl Level {
    fn on(date: Date) -> Self {
        WEEK[date.weekday().to_monday_zero_offset() as usize]
    }

    /// Whether a candidate passes the four tests. The cheapest come first.
    fn accepts(self, lineup: Lineup, seed: u64) -> bool {
        let within = |rounds| Limit { deaths: 0, rounds: Some(rounds) };
        let can_win = |lineup: Lineup, rounds| reach(&lineup.start(), seed, within(rounds), &Unwatched) != Reach::No;
        let makes_par = |player: Greedy| {
            Score::of(&player.play(&lineup.start(), seed).1).is_some_and(|score| within(self.rounds).is_met_by(score))
        };
        let sturdier: Vec<u32> = lineup.borg_health().iter().map(|health| health + 1).collect();
        let Ok(sturdier) = Lineup::new(lineup.party(), &sturdier, lineup.encounter().hit()) else { return false };
        !Greedy::all().any(makes_par)
            && can_win(sturdier, self.rounds) != self.is_tight
            && matches!(reach(&lineup.start(), seed, within(self.rounds), &Unwatched), Reach::Yes(_))
            && !can_win(lineup, self.rounds - 1)
    }

    /// Draws figures for which the battle is likely to be close.
    fn draw(self, random: &mut Random) -> Option<Lineup> {
        let mut classes = Class::ALL;
        random.shuffle(&mut classes);
        let members: Vec<Member> = classes[..self.heroes].iter().map(|&hero| draw_member(hero, random)).collect();

        // The Borg have about as much health as the heroes can deal.
        let damage: u32 = members.iter().map(|member| usual_damage(member, self.rounds)).sum();
        let health = damage * between(90, 115, random) / 100;
        let shares: Vec<u32> = (0..self.borg).map(|_| between(3, 12, random)).collect();
        let borg_health: Vec<u32> = shares.iter().map(|share| health * share / shares.iter().sum::<u32>()).collect();

        // About half of the Borg are alive in an average round, and their hits take most of the heroes' health.
        let hits = self.borg as u32 * (self.rounds - 1) / 2;
        let endurance: u32 = members.iter().map(|member| member.health).sum();
        let hit = (endurance * between(45, 70, random) / 100 / hits).max(3);
        let hit = Span::new(hit - hit / 2, hit + hit / 2);
        Lineup::new(members.try_into().ok()?, &borg_health, hit).ok()
    }
}

fn draw_member(hero: Class, random: &mut Random) -> Member {
    let most_health = if hero == Class::Fighter { 90 } else { 50 };
    let health = 5 * between(3, most_health / 5, random);
    let specials = between(0, 2, random);
    Member::new(hero, health, specials * hero.special_cost())
}

/// Roughly what a hero deals in so many rounds.
fn usual_damage(member: &Member, rounds: u32) -> u32 {
    let attack = member.hero.attack();
    let bonus_per_point = match member.hero {
        Class::Fighter => member.health / 10,
        Class::Magician => 15,
        Class::Healer => 4,
    };
    rounds * (attack.low + attack.high) / 2 + member.points * bonus_per_point
}

/// A number from `low` to `high`, both included.
fn between(low: u32, high: u32, random: &mut Random) -> u32 {
    low + random.below((high - low + 1) as usize) as u32
}
