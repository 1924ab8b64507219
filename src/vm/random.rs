//! Random numbers. A seed must give the same run on every platform and in every release, so the
//! generator is a portable one, and the way its output is mapped to a range is written here.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Random {
    generator: Pcg64,
    /// How many numbers a script has asked for.
    pub(crate) draws: u64,
}

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self { generator: Pcg64::new(seed.into(), 0), draws: 0 }
    }

    /// The numbers of one round of a case: one stream for the exercise, another for the solution.
    pub(crate) fn for_round(seed: u64, case: &str, round: u64) -> [Self; 2] {
        // FNV-1a, since the standard library's hash may change between releases.
        let name = case.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let mut root = Pcg64::new(u128::from(round) << 64 | u128::from(seed), name.into());
        [(); 2].map(|()| Self::new(root.next_u64()))
    }

    /// A number from `low` to `high`, each as likely as the others.
    pub(crate) fn between(&mut self, low: i64, high: i64) -> i64 {
        // With only one choice nothing is drawn, so a loop on it is still seen to be endless.
        if low == high {
            return low;
        }
        self.draws += 1;
        let choices = u128::from(high.abs_diff(low)) + 1;
        let fair = (1 << 64) / choices * choices;
        loop {
            let drawn = u128::from(self.generator.next_u64());
            if drawn < fair {
                return low.wrapping_add((drawn % choices) as i64);
            }
        }
    }
}
