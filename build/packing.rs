//! Decides which of the splitter's modules to merge.
//!
//! The splitter makes a module for every set of parts that share some code: hundreds, most of them tiny.
//! Merging two saves a file for each part that needs both, and sends each part that needs one some code in vain.

/// A file costs about as much as this many bytes of code: a request, a header, and compression that starts afresh.
const FILE_COST: i64 = 14_000;
/// The download budget binds only the largest parts, so what they fetch in vain counts this many times over.
const LARGE_WEIGHT: u32 = 8;

#[derive(Debug, PartialEq)]
pub struct Pack {
    pub modules: Vec<String>,
    pub bytes: i64,
    /// A bit for each part that needs it.
    pub parts: u128,
}

impl Pack {
    fn saving(&self, other: &Self, large: u128) -> i64 {
        let count =
            |parts: u128| i64::from((parts & !large).count_ones() + LARGE_WEIGHT * (parts & large).count_ones());
        let in_vain = self.bytes * count(other.parts & !self.parts) + other.bytes * count(self.parts & !other.parts);
        FILE_COST * i64::from((self.parts & other.parts).count_ones()) - in_vain
    }
}

/// The parts within a tenth of the largest.
fn large_parts(packs: &[Pack]) -> u128 {
    let bytes = |part: u32| packs.iter().filter(|pack| pack.parts >> part & 1 == 1).map(|pack| pack.bytes).sum::<i64>();
    let most = (0..u128::BITS).map(bytes).max().unwrap_or(0);
    (0..u128::BITS).filter(|part| 10 * bytes(*part) >= 9 * most).map(|part| 1 << part).sum()
}

/// Merges the pair that saves most, for as long as any saves something.
pub fn merged(mut packs: Vec<Pack>) -> Vec<Pack> {
    let large = large_parts(&packs);
    loop {
        let pairs = (0..packs.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let best = pairs.map(|(earlier, later)| (packs[earlier].saving(&packs[later], large), earlier, later)).max();
        let Some((1.., earlier, later)) = best else { return packs };
        let Pack { modules, bytes, parts } = packs.remove(later);
        packs[earlier].modules.extend(modules);
        packs[earlier].bytes += bytes;
        packs[earlier].parts |= parts;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_after_merging(modules: &[(&str, i64, u128)]) -> Vec<String> {
        let packs = modules.iter().map(|&(name, bytes, parts)| Pack { modules: vec![name.into()], bytes, parts });
        merged(packs.collect()).iter().map(|pack| pack.modules.concat()).collect()
    }

    #[test]
    fn small_modules_join_and_large_ones_stay_apart() {
        assert_eq!(names_after_merging(&[("a", 100, 0b011), ("b", 100, 0b110)]), ["ab"]);
        assert_eq!(names_after_merging(&[("a", FILE_COST, 0b011), ("b", FILE_COST, 0b110)]), ["a", "b"]);
    }

    #[test]
    fn modules_join_only_if_some_part_needs_both() {
        assert_eq!(names_after_merging(&[("a", 1, 0b01), ("b", 1, 0b10), ("c", 9 * FILE_COST, 0b01)]), ["ac", "b"]);
    }
}
