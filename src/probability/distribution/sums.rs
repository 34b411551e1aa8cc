//! Sums of independent values. Read as a polynomial Σ weight·xᵛᵃˡᵘᵉ, a sum is a product.

use super::{Distribution, common_divisor};
use crate::probability::binomial::choose;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// A result with more evenly spaced places than this is mostly gaps, and is built pair by pair.
const MOST_PLACES: i64 = 20_000;
/// With a factor this short, multiplying pair by pair is quickest.
const FEW: usize = 6;

impl Distribution {
    fn place(&self, value: i64, stride: i64) -> usize {
        ((value - self.lowest()) / stride) as usize
    }

    fn spaced(lowest: i64, stride: i64, weights: Vec<UBig>) -> Self {
        Self::in_order((0..).map(|place| lowest + place * stride).zip(weights).collect())
    }

    pub fn plus(&self, other: &Self) -> Self {
        let stride = common_divisor(self.stride(), other.stride()).max(1);
        let places = (self.highest() - self.lowest() + other.highest() - other.lowest()) / stride + 1;
        if places > MOST_PLACES || self.outcomes.len().min(other.outcomes.len()) <= FEW {
            let pairs = |(value, weight): &(i64, UBig)| {
                other
                    .outcomes
                    .iter()
                    .map(|(theirs, their_weight)| (value + theirs, weight * their_weight))
                    .collect::<Vec<_>>()
            };
            return Self::weighted(&mut self.outcomes.iter().flat_map(pairs));
        }
        // Kronecker substitution: with x a large power of 256, one multiplication of integers does it all.
        let width = (&self.total * &other.total).bit_len().div_ceil(8);
        let pack = |side: &Self| {
            let mut bytes = vec![0; (side.place(side.highest(), stride) + 1) * width];
            for (value, weight) in &side.outcomes {
                let digits = weight.to_le_bytes();
                bytes[side.place(*value, stride) * width..][..digits.len()].copy_from_slice(&digits);
            }
            UBig::from_le_bytes(&bytes)
        };
        let product = (pack(self) * pack(other)).to_le_bytes();
        Self::spaced(self.lowest() + other.lowest(), stride, product.chunks(width).map(UBig::from_le_bytes).collect())
    }

    /// The sum of `count` independent copies.
    pub fn repeated(&self, count: u32) -> Self {
        let (stride, n) = (self.stride().max(1), i64::from(count));
        let degree = (self.highest() - self.lowest()) / stride;
        if n * degree >= MOST_PLACES {
            return (0..count).fold(Self::even(&[0]), |sum, _| sum.plus(self));
        }
        if self.total == UBig::from(degree as u64 + 1) && self.outcomes.len() as i64 == degree + 1 {
            return Self::plain_dice(&[(count, degree as u32 + 1)], n * self.lowest(), stride);
        }
        // Q = Pⁿ gives P·Q′ = n·P′·Q. Comparing coefficients gives each of Q's from those before it.
        let mut q = vec![self.outcomes[0].1.pow(count as usize)];
        for k in 1..=n * degree {
            let places = self.outcomes[1..].iter().map(|(value, weight)| (self.place(*value, stride) as i64, weight));
            let terms = places
                .take_while(|(j, _)| *j <= k)
                .map(|(j, weight)| IBig::from((n + 1) * j - k) * weight * &q[(k - j) as usize]);
            q.push(terms.sum::<IBig>().unsigned_abs() / (&self.outcomes[0].1 * k as u32));
        }
        Self::spaced(n * self.lowest(), stride, q)
    }

    /// The sum of dice whose faces are `stride` apart. Each group is a number of dice n, and of faces f.
    ///
    /// Q = Π ((1 − xᶠ)/(1 − x))ⁿ gives Q′ = Σ n·(Q/(1 − x) − f·xᶠ⁻¹·Q/(1 − xᶠ)). Those quotients are
    /// running sums of Q's coefficients, so each total costs one step a group, however many faces there are.
    pub fn plain_dice(groups: &[(u32, u32)], lowest: i64, stride: i64) -> Self {
        let dice: u32 = groups.iter().map(|(count, _)| count).sum();
        let degree: u32 = groups.iter().map(|(count, faces)| count * (faces - 1)).sum();
        let (mut q, mut all) = (vec![UBig::ONE], UBig::ZERO);
        let mut by_remainder: Vec<Vec<UBig>> =
            groups.iter().map(|(_, faces)| vec![UBig::ZERO; *faces as usize]).collect();
        for k in 1..=degree {
            let last = &q[k as usize - 1];
            all += last;
            let mut next = &all * dice;
            for ((count, faces), sums) in groups.iter().zip(&mut by_remainder) {
                sums[((k - 1) % faces) as usize] += last;
                next -= &sums[(k % faces) as usize] * (count * faces);
            }
            q.push(next / k);
        }
        Self::spaced(lowest, stride, q)
    }

    /// The sum of the `kept` highest of `count` independent copies, for 1 ≤ `kept` ≤ `count` ≤ 60.
    ///
    /// Splits by the lowest kept value and by how many copies lie above it. Those copies are a plain
    /// sum over the higher values; of the others, enough must equal it and the rest lie below.
    pub fn highest_of(&self, count: u32, kept: u32) -> Self {
        let case = |(index, above): (usize, u32)| {
            let ((value, weight), higher) = (&self.outcomes[index], &self.outcomes[index + 1..]);
            let sums = match above {
                0 => Self::even(&[0]),
                _ if higher.is_empty() => return Vec::new(),
                _ => Self::in_order(higher.to_vec()).repeated(above),
            };
            let (below, rest): (UBig, u32) =
                (self.outcomes[..index].iter().map(|(_, weight)| weight).sum(), count - above);
            let with_equal =
                |equal: u32| weight.pow(equal as usize) * below.pow((rest - equal) as usize) * choose(rest, equal);
            let ways = (kept - above..=rest).map(with_equal).sum::<UBig>() * choose(count, above);
            sums.outcomes
                .into_iter()
                .map(|(sum, weight)| (sum + value * i64::from(kept - above), weight * &ways))
                .collect()
        };
        let cases = (0..self.outcomes.len()).flat_map(|index| (0..kept).map(move |above| (index, above)));
        Self::weighted(&mut cases.flat_map(case))
    }
}
