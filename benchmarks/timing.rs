//! How every benchmark of the workspace is timed.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::time::Duration;

/// About two seconds for a row. A pass must take well under 100 ms, or criterion asks for more time.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500))
        .sample_size(15)
        .nresamples(10_000)
        .configure_from_args()
}

/// Rows that do the same work: `count` of these `things` in a pass. They are criterion's "elem".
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

/// Times `write`, which must give the `wanted` output.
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
