//! Decides which of the splitter's modules to merge.
//!
//! The splitter makes a module for every set of parts that share some code: hundreds, most of them tiny.
//! A page fetches every pack that holds a module it needs. So sharing a pack saves a file for each page that needs both
//! modules, and sends each page that needs one some code in vain. A page counts for more the nearer it is to its budget.
//! Simulated annealing moves the modules from pack to pack, with a fixed seed so that builds can be repeated.

use crate::pages::Page;
use fixedbitset::FixedBitSet;
use std::collections::BTreeMap;

/// A file costs about as much as this many bytes of code: a request, a header, and compression that starts afresh.
const FILE_COST: f64 = 2200.0;
/// A page with a bundle still fetches packs when it is reached from another page.
const FILE_COST_IF_BUNDLED: f64 = 300.0;
/// Roughly the bytes of code and data that fit an ordinary page's budget.
const ORDINARY_BUDGET: f64 = 660_000.0;
/// The strain on a page is the share of its budget that it uses, to this power. So a page far below its
/// budget gives way to one that is near it.
const STEEPNESS: i32 = 48;
/// What a byte adds on any page, so that one with room to spare is still not sent code for nothing.
const LEAST_STRAIN: f64 = 0.002;
const MOVES_PER_MODULE: usize = 24_000;
/// At first a move is often taken even if it adds this many bytes to a page that is at its budget. This falls to 0.
const FIRST_TEMPERATURE: f64 = 1000.0;

#[derive(Default)]
pub struct Pack {
    pub modules: Vec<String>,
    /// Of code and data.
    pub bytes: usize,
    /// The parts that need it, by their numbers.
    pub parts: FixedBitSet,
}

struct Module {
    bytes: f64,
    /// For each page, 1 if it needs this module and otherwise 0.
    needed_by: Vec<u32>,
    place: usize,
}

/// Room for a pack, which may be empty.
#[derive(Clone)]
struct Place {
    bytes: f64,
    /// For each page, how many of the modules here it needs.
    needs: Vec<u32>,
}

struct Packing {
    modules: Vec<Module>,
    places: Vec<Place>,
    /// For each page, what it fetches and what it may, in bytes.
    loads: Vec<f64>,
    budgets: Vec<f64>,
    file_costs: Vec<f64>,
}

/// What a page fetches of a pack, if it needs so many of its modules.
fn fetched(bytes: f64, needs: u32, file_cost: f64) -> f64 {
    if needs > 0 { bytes + file_cost } else { 0.0 }
}

impl Packing {
    /// With each module in a place of its own.
    fn new(packs: &[Pack], pages: &[Page]) -> Self {
        let module = |(place, pack): (usize, &Pack)| {
            let needs_it = |page: &Page| page.parts.iter().any(|part| pack.parts.contains(*part)).into();
            Module { bytes: pack.bytes as f64, needed_by: pages.iter().map(needs_it).collect(), place }
        };
        let modules: Vec<Module> = packs.iter().enumerate().map(module).collect();
        let places = modules.iter().map(|it| Place { bytes: it.bytes, needs: it.needed_by.clone() }).collect();
        let file_costs: Vec<f64> =
            pages.iter().map(|page| if page.is_bundled { FILE_COST_IF_BUNDLED } else { FILE_COST }).collect();
        let load = |page: usize| modules.iter().map(|it| fetched(it.bytes, it.needed_by[page], file_costs[page])).sum();
        let loads = (0..pages.len()).map(load).collect();
        let budgets = pages.iter().map(|page| page.budget * ORDINARY_BUDGET).collect();
        Self { modules, places, loads, budgets, file_costs }
    }

    /// Scaled so that, at the page's budget, a byte adds 1.
    fn strain(&self, page: usize, load: f64) -> f64 {
        (load / self.budgets[page]).powi(STEEPNESS) * self.budgets[page] / f64::from(STEEPNESS) + LEAST_STRAIN * load
    }

    fn added_load(&self, page: usize, module: &Module, to: usize) -> f64 {
        let old = &self.places[module.place];
        let new = &self.places[to];
        let need = module.needed_by[page];
        let fetched = |bytes: f64, needs: u32| fetched(bytes, needs, self.file_costs[page]);
        let before = fetched(old.bytes, old.needs[page]) + fetched(new.bytes, new.needs[page]);
        let after = fetched(old.bytes - module.bytes, old.needs[page] - need)
            + fetched(new.bytes + module.bytes, new.needs[page] + need);
        after - before
    }

    fn added_strain(&self, module: usize, to: usize) -> f64 {
        let mut added = 0.0;
        for (page, load) in self.loads.iter().enumerate() {
            let more = self.added_load(page, &self.modules[module], to);
            if more != 0.0 {
                added += self.strain(page, load + more) - self.strain(page, *load);
            }
        }
        added
    }

    fn move_module(&mut self, module: usize, to: usize) {
        for page in 0..self.loads.len() {
            self.loads[page] += self.added_load(page, &self.modules[module], to);
        }
        let module = &mut self.modules[module];
        for (page, need) in module.needed_by.iter().enumerate() {
            self.places[module.place].needs[page] -= need;
            self.places[to].needs[page] += need;
        }
        self.places[module.place].bytes -= module.bytes;
        self.places[to].bytes += module.bytes;
        module.place = to;
    }

    fn anneal(&mut self) {
        let mut random = fastrand::Rng::with_seed(1);
        let count = self.modules.len();
        for round in 0..MOVES_PER_MODULE {
            let temperature = FIRST_TEMPERATURE.powf(1.0 - round as f64 / MOVES_PER_MODULE as f64) - 1.0;
            for module in 0..count {
                // Mostly to join another module. Any place at all is likely to be empty, and so starts a new pack.
                let other = random.usize(..count);
                let to = if random.u8(..10) > 0 { self.modules[other].place } else { other };
                let allowed = -temperature * random.f64().ln();
                if to != self.modules[module].place && self.added_strain(module, to) < allowed {
                    self.move_module(module, to);
                }
            }
        }
    }
}

pub fn merged(packs: Vec<Pack>, pages: &[Page]) -> Vec<Pack> {
    let mut packing = Packing::new(&packs, pages);
    packing.anneal();
    let mut by_place: BTreeMap<usize, Pack> = BTreeMap::new();
    for (pack, module) in packs.into_iter().zip(&packing.modules) {
        let merged = by_place.entry(module.place).or_default();
        merged.modules.extend(pack.modules);
        merged.bytes += pack.bytes;
        merged.parts.union_with(&pack.parts);
    }
    by_place.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each part is a page of its own.
    fn count_packs(budgets: &[f64], modules: &[(usize, &[usize])]) -> usize {
        let page = |(part, &budget): (usize, &f64)| Page { parts: vec![part], budget, is_bundled: false };
        let pack = |&(bytes, parts): &(usize, &[usize])| Pack {
            modules: Vec::new(),
            bytes,
            parts: parts.iter().copied().collect(),
        };
        merged(modules.iter().map(pack).collect(), &budgets.iter().enumerate().map(page).collect::<Vec<_>>()).len()
    }

    #[test]
    fn small_modules_join_and_large_ones_stay_apart() {
        for (bytes, packs) in [(100, 1), (50_000, 3)] {
            let modules: [(usize, &[usize]); 3] = [(400_000, &[0, 1, 299]), (bytes, &[0, 299]), (bytes, &[1, 299])];
            assert_eq!(count_packs(&[1.0; 300], &modules), packs);
        }
    }

    #[test]
    fn modules_join_only_if_some_page_needs_both() {
        assert_eq!(count_packs(&[1.0; 2], &[(1, &[0]), (1, &[1]), (100_000, &[0])]), 2);
    }

    #[test]
    fn the_page_that_is_nearer_its_budget_has_its_way() {
        let most_of_a_tenth = (0.09 * ORDINARY_BUDGET) as usize;
        let modules: [(usize, &[usize]); 2] = [(most_of_a_tenth, &[0, 1]), (3000, &[1])];
        assert_eq!(count_packs(&[1.0, 0.1], &modules), 1);
        assert_eq!(count_packs(&[0.1, 1.0], &modules), 2);
    }
}
