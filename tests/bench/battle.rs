//! Measures the battle: the odds, the advisor, the solver, the daily battle and the review.

use std::time::{Duration, Instant};

use parlour::Unwatched;
use parlour::battle::advice::exact::solve;
use parlour::battle::advice::outlook::Chances;
use parlour::battle::advice::review::mistakes;
use parlour::battle::expedition::{Expedition, Rank, scout};
use parlour::battle::{Battle, DailyBattle, Encounter, Mission, Policy, Preset, Setup, Span, advise, odds};
use parlour::platform::clock::Deadline;
use rand::prelude::*;

use crate::{quantile, spread, timed};

/// A seed that the advisor was not tuned on. It was tuned on seed 1 alone.
const UNTUNED_SEED: u64 = 20_261_225;

/// The classic encounter with another number of Borg.
fn classic(borg: usize) -> Encounter {
    Encounter::new(borg, Preset::Classic.encounter().health(), Preset::Classic.encounter().hit()).unwrap()
}

/// Prints the script's odds in each preset, and how many battles are simulated in a second.
pub fn speed() {
    const BATTLES: u64 = 2_000_000;
    for encounter in Preset::ALL.iter().map(|preset| preset.encounter()).chain([classic(6)]) {
        let found = odds(encounter, Policy::Script, UNTUNED_SEED, BATTLES, &Unwatched);
        println!("  script on {encounter}: {:.2}%, {:.2} rounds", 100.0 * found.win_rate(), found.mean_rounds());
    }
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let start = Instant::now();
        let found = pool.install(|| odds(Preset::Cadet.encounter(), Policy::Script, UNTUNED_SEED, BATTLES, &Unwatched));
        (found, BATTLES as f64 / start.elapsed().as_secs_f64() / 1e6)
    };
    let pair = |_| {
        let (odds_on_one, rate_on_one) = on_threads(1);
        let (odds_on_two, rate_on_two) = on_threads(2);
        assert_eq!(odds_on_one, odds_on_two);
        (rate_on_one, rate_on_two)
    };
    let (one, two): (Vec<f64>, Vec<f64>) = (0..5).map(pair).unzip();
    println!(
        "  million cadet battles a second: {:.2} on one thread, {:.2} on two",
        quantile(&one, 0.5),
        quantile(&two, 0.5)
    );
}

/// Times one piece of advice, and measures how often the advisor wins hard encounters.
pub fn advisor() {
    for &preset in Preset::ALL {
        let mut times = Vec::new();
        for seed in 0..10 {
            let mut battle = Battle::new(preset.encounter(), UNTUNED_SEED + seed);
            while let (Some(advice), ms) = timed(|| advise(battle.state(), &Unwatched)) {
                times.push(ms);
                battle.play(advice.action).unwrap();
            }
        }
        println!("  one piece of advice on {preset}: {}", spread(&times));
    }
    for (encounter, battles) in [(Preset::Captain.encounter(), 1000), (classic(7), 400), (classic(8), 400)] {
        let found = odds(encounter, Policy::Advisor, UNTUNED_SEED, battles, &Unwatched);
        let rate = 100.0 * found.win_rate();
        let [low, high] = found.interval().map(|share| 100.0 * share);
        let quick = 100.0 * odds(encounter, Policy::Quick, UNTUNED_SEED, 100_000, &Unwatched).win_rate();
        println!(
            "  {encounter}: the advisor wins {rate:.1}% of {battles} ({low:.1} to {high:.1}); its rules of thumb alone {quick:.1}%"
        );
    }
}

/// Times the solver on each mission: from its start, and after each action of twenty games with a few random ones.
pub fn missions() {
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(UNTUNED_SEED);
    for mission in Mission::all() {
        let mut times = Vec::new();
        let mut unproven = 0;
        for game in 0..20 {
            let mut battle = Battle::new(Setup::Mission(mission), mission.seed);
            while battle.state().winner().is_none() {
                let watch = Deadline::after(Duration::from_secs(3));
                let (solution, ms) = timed(|| solve(battle.state(), mission.seed, &watch));
                times.push(ms);
                unproven += usize::from(!solution.is_proven);
                let mut action = solution.line.actions[0];
                if game > 0 && random.random_ratio(1, 3) {
                    action = battle.state().actions().choose(&mut random).unwrap();
                }
                battle.play(action).unwrap();
            }
        }
        println!(
            "  {}: {:.1} ms at the start; {}; {unproven} of {} not proven",
            mission.name,
            times[0],
            spread(&times),
            times.len()
        );
    }
}

/// Times the making of expeditions, and the solver at each action of a player who blunders at one action in three.
pub fn expedition() {
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(UNTUNED_SEED);
    for rank in Rank::ALL {
        let (mut making, mut hints) = (Vec::new(), Vec::new());
        for seed in 0..100 {
            let (route, ms) = timed(|| scout(rank, UNTUNED_SEED + seed, &Unwatched).unwrap());
            making.push(ms);
            let mut next = Ok(Battle::of_expedition(Expedition::new(route.into())));
            while let Ok(waiting) = next {
                let offers = waiting.expedition().unwrap().offers().len();
                let mut battle = waiting.chosen(random.random_range(0..offers)).unwrap();
                while battle.state().winner().is_none() {
                    let (solution, ms) = timed(|| solve(battle.state(), battle.seed(), &Unwatched));
                    hints.push(ms);
                    let blunder = battle.state().actions().choose(&mut random).filter(|_| random.random_ratio(1, 3));
                    battle.play(blunder.unwrap_or(solution.line.actions[0])).unwrap();
                }
                next = battle.gone_on();
            }
        }
        let slow = hints.iter().filter(|&&ms| ms > 100.0).count();
        println!(
            "  {rank}: a route {}; a hint {}, and {slow} of {} over 100 ms",
            spread(&making),
            spread(&hints),
            hints.len()
        );
    }
}

/// Times the making of ten years of daily battles.
pub fn daily() {
    let days = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(3660);
    println!("  the daily battle: {}", spread(&days.map(|day| timed(|| DailyBattle::of(day)).1).collect::<Vec<_>>()));
}

/// Times the graph and the review of a usual battle, and of a very long one.
pub fn review() {
    let long = Encounter::new(1, Span::new(10_000, 10_000), Span::new(1, 1)).unwrap();
    for encounter in [Preset::Captain.encounter(), long] {
        let mut battle = Battle::new(encounter, UNTUNED_SEED);
        while battle.step(Policy::Script).is_some() {}
        let (points, graph) =
            timed(|| (0..=battle.played()).map(|turn| Chances::of(battle.state_after(turn))).collect::<Vec<_>>());
        let (_, review) = timed(|| mistakes(&battle, &Unwatched));
        println!(
            "  {} rounds: {graph:.0} ms for the graph, from at least {} battles a point; {review:.0} ms for the review",
            battle.state().round(),
            points.iter().map(|point| point.battles).min().unwrap()
        );
    }
}
