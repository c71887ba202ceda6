use std::time::Instant;

use parlour::Unwatched;
use parlour::battle::{Battle, Encounter, Policy, Preset, advise, odds};

use crate::{quantile, spread, timed};

/// The advisor was tuned on seed 1 alone.
const UNTUNED_SEED: u64 = 20_261_225;

fn classic(borg: usize) -> Encounter {
    Encounter::new(borg, Preset::Classic.encounter().health(), Preset::Classic.encounter().hit()).unwrap()
}

pub fn speed() {
    const BATTLES: u64 = 2_000_000;
    for encounter in Preset::ALL.iter().map(|preset| preset.encounter()).chain([classic(6)]) {
        let found = odds(encounter, Policy::Script, UNTUNED_SEED, BATTLES, &Unwatched);
        println!("  script on {encounter}: {:.2}%, {:.2} rounds", 100.0 * found.win_rate(), found.mean_rounds());
    }
    let on = |threads| {
        let (pool, start) = (rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(), Instant::now());
        let found = pool.install(|| odds(Preset::Cadet.encounter(), Policy::Script, UNTUNED_SEED, BATTLES, &Unwatched));
        (found, BATTLES as f64 / start.elapsed().as_secs_f64() / 1e6)
    };
    let pair = |_| {
        let (one, two) = (on(1), on(2));
        assert_eq!(one.0, two.0);
        (one.1, two.1)
    };
    let (one, two): (Vec<f64>, Vec<f64>) = (0..5).map(pair).unzip();
    println!(
        "  million cadet battles a second: {:.2} on one thread, {:.2} on two",
        quantile(&one, 0.5),
        quantile(&two, 0.5)
    );
}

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
        let [found, quick] = [(Policy::Advisor, battles), (Policy::Quick, 100_000)]
            .map(|(policy, battles)| odds(encounter, policy, UNTUNED_SEED, battles, &Unwatched));
        let [rate, low, high, quick] =
            [found.win_rate(), found.interval()[0], found.interval()[1], quick.win_rate()].map(|share| 100.0 * share);
        println!(
            "  {encounter}: the advisor wins {rate:.1}% of {battles} ({low:.1} to {high:.1}); its quick play alone {quick:.1}%"
        );
    }
}
