//! Makes the route of a seed and a rank.
//!
//! The computer walks the route as it is made. At each stage it is offered random fights until one passes three tests.
//! It can win the fight in a few rounds with no death. Every simple player, who heeds no kind of Borg, needs a round
//! more or loses a hero. And against drones of the same health, one of those players would have done as well as can be,
//! so that it is the kinds which ask for thought. The computer then takes the better of the stage's fights, and carries
//! its wounds on. If they are so deep that no fight passes, the route is begun again.
//!
//! So the computer finishes every route. All of this is part of what a seed gives, and a test pins it.

use super::players::{best_offer, play_well};
use super::route::offers_at;
use super::{Company, FIGHTS, Offer, Rank, Reward, Route};
use crate::battle::advice::exact::{Limit, Reach, reach};
use crate::battle::advice::greedy::Greedy;
use crate::battle::missions::score::Score;
use crate::battle::{BorgKind, Class, Lineup, ListedBorg, Span};
use crate::random::keyed;
use crate::{Random, Unwatched, Watch};

/// The most rounds that the best line of a fight takes.
const MOST_ROUNDS: u32 = 4;
/// The most fights that are drawn for one place on the route.
const MOST_DRAWS: usize = 400;

/// The size of one fight.
#[derive(Clone, Copy)]
struct Size {
    borg: usize,
    /// The number of different kinds among them, but for drones.
    kinds: usize,
    /// The health of all the Borg together.
    health: u32,
    mean_hit: u32,
}

impl Size {
    fn of(rank: Rank, number: usize) -> Self {
        const BORG: [usize; FIGHTS] = [4, 4, 4, 4, 4, 4, 5];
        const KINDS: [usize; FIGHTS] = [1, 1, 1, 2, 2, 2, 3];
        const HEALTH: [u32; FIGHTS] = [76, 60, 62, 62, 64, 66, 74];
        const HITS: [[u32; FIGHTS]; Rank::ALL.len()] =
            [[5, 5, 6, 7, 7, 8, 9], [7, 7, 8, 9, 9, 10, 11], [8, 9, 10, 10, 11, 12, 13]];
        let stage = number - 1;
        Self { borg: BORG[stage], kinds: KINDS[stage], health: HEALTH[stage], mean_hit: HITS[rank as usize][stage] }
    }
}

/// The route of a seed and a rank. There is none if `watch` stops the work.
pub fn scout(rank: Rank, seed: u64, watch: &dyn Watch) -> Option<Route> {
    let mut random = Random::new(keyed(seed, rank.number() as u64));
    while !watch.stopped() {
        if let Some(stages) = draw_stages(rank, &mut random) {
            return Route::new(rank, seed, stages).ok();
        }
    }
    None
}

fn draw_stages(rank: Rank, random: &mut Random) -> Option<Vec<Vec<Offer>>> {
    let mut company = Company::START;
    let mut kinds = [BorgKind::Adapter, BorgKind::Shield, BorgKind::Bomb];
    random.shuffle(&mut kinds);
    let mut stages = Vec::new();
    for (rewards, number) in draw_rewards(random).into_iter().zip(1..) {
        let size = Size::of(rank, number);
        let mut offers = Vec::new();
        for reward in rewards.into_iter().take(offers_at(number)) {
            // The kinds take turns, so that the two fights of a stage differ, and all are met early.
            kinds.rotate_left(1);
            let mut drawn = (0..MOST_DRAWS).filter_map(|_| draw_offer(size, &kinds[..size.kinds], reward, random));
            offers.push(drawn.find(|offer| asks_for_thought(offer.against(company), offer.seed))?);
        }
        let best = offers[best_offer(&offers, company, &Unwatched)?.choice];
        company = company.after(&play_well(&best.against(company).start(), best.seed).end).rewarded(best.reward);
        stages.push(offers);
    }
    Some(stages)
}

/// The rewards of each stage. Four stages set health against strength, and each hero's edge is offered once.
fn draw_rewards(random: &mut Random) -> [[Option<Reward>; 2]; FIGHTS] {
    use Reward::{Edge, Focus, Rest, Revive};
    let mut heroes = Class::ALL;
    random.shuffle(&mut heroes);
    let mut early = [[Focus, Edge(heroes[0])], [Rest, Edge(heroes[1])], [Rest, Focus]];
    let mut late = [[Revive, Focus], [Rest, Edge(heroes[2])], [Rest, Revive]];
    random.shuffle(&mut early[..2]);
    random.shuffle(&mut late);
    let mut stages = [[None; 2]; FIGHTS];
    for (stage, mut pair) in stages.iter_mut().zip(early.into_iter().chain(late)) {
        random.shuffle(&mut pair);
        *stage = pair.map(Some);
    }
    stages
}

/// Draws a fight that has each of `kinds`, and perhaps one of them twice.
fn draw_offer(size: Size, kinds: &[BorgKind], reward: Option<Reward>, random: &mut Random) -> Option<Offer> {
    const SEEDS: usize = 1_000_000_000;
    let mut all = kinds.to_vec();
    if random.below(3) > 0 {
        all.push(kinds[random.below(kinds.len())]);
    }
    all.resize(size.borg, BorgKind::Drone);
    random.shuffle(&mut all);
    // Blasts do part of the heroes' work, and shields undo some.
    let adjustment = |kind: &BorgKind| match kind {
        BorgKind::Bomb => 6,
        BorgKind::Shield => -3,
        BorgKind::Drone | BorgKind::Adapter => 0,
    };
    let usual = size.health.saturating_add_signed(all.iter().map(adjustment).sum());
    let health = usual * (85 + random.below(26) as u32) / 100;
    let shares: Vec<u32> = all.iter().map(|_| 4 + random.below(9) as u32).collect();
    let whole: u32 = shares.iter().sum();
    let borg: Vec<ListedBorg> =
        all.iter().zip(shares).map(|(&kind, share)| ListedBorg { kind, health: health * share / whole }).collect();
    let hit = Span::new(size.mean_hit - size.mean_hit / 2, size.mean_hit + size.mean_hit / 2);
    Offer::new(&borg, hit, random.below(SEEDS) as u64, reward).ok()
}

/// Whether a fight passes the three tests. The cheapest come first.
fn asks_for_thought(lineup: Lineup, seed: u64) -> bool {
    let can_win = |lineup: Lineup, rounds| {
        reach(&lineup.start(), seed, Limit { deaths: 0, rounds: Some(rounds) }, &Unwatched) != Reach::No
    };
    let simple_rounds = |lineup: Lineup| {
        let scores = Greedy::all().filter_map(|player| Score::of(&player.play(&lineup.start(), seed).1));
        scores.filter(|score| score.deaths == 0).map(|score| score.rounds).min()
    };
    let most_rounds = simple_rounds(lineup).map_or(MOST_ROUNDS, |rounds| MOST_ROUNDS.min(rounds - 1));
    let drones = lineup.as_drones();
    simple_rounds(drones).is_some_and(|rounds| !can_win(drones, rounds - 1)) && can_win(lineup, most_rounds)
}
