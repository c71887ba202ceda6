//! Measures the figures of `docs/performance.md`: `cargo bench --bench figures [-- SECTION...]`.

mod baseline;
mod battle;
mod chains;
mod checker;
#[path = "../common/mod.rs"]
mod common;
mod coop;
mod frames;
mod pegs;
mod process;
mod storage;
mod variants;

const SECTIONS: [(&str, fn()); 18] = [
    ("solve", pegs::solve),
    ("chains", chains::fewest),
    ("variants", variants::run),
    ("settle", chains::settle),
    ("count", pegs::count),
    ("generate", pegs::generate),
    ("train", pegs::train),
    ("scale", pegs::scale),
    ("check", checker::run),
    ("odds", battle::speed),
    ("advisor", battle::advisor),
    ("missions", battle::missions),
    ("expedition", battle::expedition),
    ("daily-battle", battle::daily),
    ("review", battle::review),
    ("duel", coop::duel),
    ("storage", storage::run),
    ("frames", frames::run),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in
        SECTIONS.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        if wanted.len() == 1 {
            println!("\n{name}");
            section();
        } else {
            // A child's peak memory starts from its parent's, so each section gets a fresh process.
            assert!(std::process::Command::new(std::env::current_exe().unwrap()).arg(name).status().unwrap().success());
        }
    }
}

/// The result of `work`, and the milliseconds of CPU that this process spent on it.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = cpu_time::ProcessTime::now();
    let result = work();
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

/// The value below which this share of `samples` lies.
fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// The median and the worst of some times, in words.
fn spread(milliseconds: &[f64]) -> String {
    format!("median {:.2} ms, worst {:.1} ms", quantile(milliseconds, 0.5), quantile(milliseconds, 1.0))
}
