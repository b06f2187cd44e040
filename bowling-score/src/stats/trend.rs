//! Summarizes how a bowler's scores change over time, in bounded memory.

/// The maximum number of groups of consecutive games that a [`Trend`] keeps a sum for.
const MAX_STRETCHES: usize = 64;

/// A fixed-size summary of any number of scores in order. It stores the sums of equally sized
/// groups of consecutive games, and merges neighbouring groups when there are too many.
#[derive(Default)]
pub struct Trend {
    sums: Vec<u64>,
    games: u64,
    /// Scores are summed in groups of `2^power` consecutive games. The last group may have fewer
    /// games.
    power: u32,
}

impl Trend {
    #[inline]
    pub(super) fn add(&mut self, score: u16) {
        if self.games >> self.power == MAX_STRETCHES as u64 {
            self.sums = self.sums.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.power += 1;
        }
        match self.sums.get_mut((self.games >> self.power) as usize) {
            Some(sum) => *sum += u64::from(score),
            None => self.sums.push(score.into()),
        }
        self.games += 1;
    }

    /// Splits the games, in order, into at most `count` parts of about equal length, and returns
    /// the mean score of each part.
    pub fn means(&self, count: usize) -> Vec<f64> {
        let count = count.min(self.sums.len());
        let mean = |part: usize| {
            let [start, end] = [part, part + 1].map(|edge| edge * self.sums.len() / count);
            let games = self.games.min((end as u64) << self.power) - ((start as u64) << self.power);
            self.sums[start..end].iter().sum::<u64>() as f64 / games as f64
        };
        (0..count).map(mean).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_stretches_keep_their_means() {
        let mut trend = Trend::default();
        [100, 200, 300]
            .into_iter()
            .for_each(|score| trend.add(score));
        assert_eq!(trend.means(10), [100.0, 200.0, 300.0]);
        let mut trend = Trend::default();
        (0..1021).for_each(|game| trend.add(if game < 512 { 100 } else { 200 }));
        assert_eq!(
            (trend.means(2), trend.sums.len()),
            (vec![100.0, 200.0], MAX_STRETCHES)
        );
    }
}
