//! The timing settings and the helpers that all benchmarks share.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::time::Duration;

/// Returns criterion's settings, which spend about two seconds on each benchmark. One iteration
/// must take well under 100 ms, or criterion warns that it needs more time.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500))
        .sample_size(15)
        .nresamples(10_000)
        .configure_from_args()
}

/// Creates a group of benchmarks that do the same work. One iteration processes `count` items, and
/// `things` names them, such as "games". Criterion's throughput calls these items "elem".
pub fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    count: usize,
    things: &str,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(format!("{name}, {count} {things}"));
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(count as u64));
    group
}

/// Adds a benchmark called `name` to `group`. It times `write`, and asserts that the bytes written
/// equal `wanted`.
pub fn row(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    wanted: &[u8],
    mut write: impl FnMut(&mut Vec<u8>),
) {
    let mut output = Vec::new();
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            output.clear();
            write(&mut output);
        });
        assert!(output == wanted, "{name} gives another output");
    });
}
