//! Medians, and the lines of the report.

/// Each figure is the median of this many measurements, taken in turns with its baselines.
pub const ROUNDS: usize = 5;

pub fn quantile(values: impl IntoIterator<Item = f64>, quantile: f64) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * quantile).round() as usize]
}

/// The median of each of the figures that a round gives.
pub async fn medians<const N: usize>(mut round: impl AsyncFnMut() -> [f64; N]) -> [f64; N] {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(round().await);
    }
    std::array::from_fn(|figure| quantile(rounds.iter().map(|round| round[figure]), 0.5))
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn line(what: &str, measured: &str, figure: f64, unit: &str, target: Target) {
    let (bound, met) = match target {
        Target::AtLeast(bound) => (format!("≥ {bound}{unit}"), figure >= bound),
        Target::AtMost(bound) => (format!("≤ {bound}{unit}"), figure <= bound),
    };
    println!("{what:<38}{measured:<58}{figure:>7.2}{unit:<4}{bound:<10}{}", if met { "met" } else { "MISSED" });
}
