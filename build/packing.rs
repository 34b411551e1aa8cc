//! Decides which of the splitter's modules to merge.
//!
//! The splitter makes a module for every set of parts that share some code: hundreds, most of them tiny.
//! Merging two saves a file for each part that needs both, and sends each part that needs one some code in vain.

/// A file costs about as much as this many bytes of code: a request, a header, and compression that starts afresh.
const FILE_COST: i64 = 2500;

#[derive(Debug, PartialEq)]
pub struct Pack {
    pub modules: Vec<String>,
    pub bytes: i64,
    /// A bit for each part that needs it.
    pub parts: u128,
}

impl Pack {
    fn saving(&self, other: &Self) -> i64 {
        let count = |parts: u128| i64::from(parts.count_ones());
        let in_vain = self.bytes * count(other.parts & !self.parts) + other.bytes * count(self.parts & !other.parts);
        FILE_COST * count(self.parts & other.parts) - in_vain
    }
}

/// Merges the pair that saves most, for as long as any saves something.
pub fn merged(mut packs: Vec<Pack>) -> Vec<Pack> {
    loop {
        let pairs = (0..packs.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let best = pairs.map(|(earlier, later)| (packs[earlier].saving(&packs[later]), earlier, later)).max();
        let Some((1.., earlier, later)) = best else { return packs };
        let Pack { modules, bytes, parts } = packs.remove(later);
        packs[earlier].modules.extend(modules);
        packs[earlier].bytes += bytes;
        packs[earlier].parts |= parts;
    }
}
