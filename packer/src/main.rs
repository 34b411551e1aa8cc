//! Run by `build/site.sh` in the splitter's output folder. Merges its modules into packs and bundles, and writes their loader.
//! Given the names of modules, it compacts them instead.

mod compacting;
mod links;
mod names;
mod packing;
mod pages;
mod wasm;

use fixedbitset::FixedBitSet;
use packing::Pack;
use std::error::Error;
use std::fmt::Write;
use std::fs;

type Fallible<T> = Result<T, Box<dyn Error>>;

const MAIN_MODULE: &str = "main_bg.wasm";
const BINDINGS: &str = "main.js";
const SPLITTERS_LOADER: &str = "__wasm_split.js";
/// Jekyll, which GitHub Pages runs on a branch, drops files whose names start with an underscore.
const LOADER: &str = "parts.js";
const EXPORT: &str = "export const __wasm_split_load_";

/// The parts' names, and a pack for each module that the splitter's own loader would fetch for them.
fn read_parts(loader: &str) -> Fallible<(Vec<&str>, Vec<Pack>)> {
    let exports: Vec<&str> = loader.split(EXPORT).skip(1).collect();
    let mut names = Vec::new();
    let mut packs: Vec<Pack> = Vec::new();
    for (part, export) in exports.iter().enumerate() {
        let mut words = export.split(|symbol: char| !names::is_identifier_symbol(symbol));
        names.extend(words.next());
        for word in words.filter(|word| word.starts_with("__chunk_") || word.starts_with("split_")) {
            let module = format!("{}.wasm", word.trim_start_matches('_'));
            if let Some(pack) = packs.iter_mut().find(|pack| pack.modules[0] == module) {
                pack.parts.insert(part);
                continue;
            }
            let stripped = wasm::without_custom_sections(&fs::read(&module)?)?;
            fs::write(&module, &stripped)?;
            let parts = FixedBitSet::with_capacity(exports.len());
            let mut pack = Pack { modules: vec![module], bytes: wasm::content_size(&stripped)?, parts };
            pack.parts.insert(part);
            packs.push(pack);
        }
    }
    Ok((names, packs))
}

/// The numbers of the packs that any of these parts needs.
fn packs_of(parts: &[usize], packs: &[Pack]) -> Vec<usize> {
    (0..packs.len()).filter(|number| parts.iter().any(|part| packs[*number].parts.contains(*part))).collect()
}

fn write_bundle(name: &str, numbers: &[usize], packs: &[Pack], hub: &wasm::Hub) -> Fallible<()> {
    let modules: Vec<String> = numbers.iter().flat_map(|number| packs[*number].modules.clone()).collect();
    hub.merge(&modules, &format!("bundle-{name}.wasm"))
}

/// Writes the links' bundles, and gives the table of links for `web/parts.js`.
fn write_bundles(names: &[&str], packs: &[Pack], hub: &wasm::Hub) -> Fallible<String> {
    let mut bundles: Vec<Vec<usize>> = Vec::new();
    let mut table = String::new();
    for link in links::links(names) {
        let parts = pages::numbers(&link.parts, names)?;
        let needed = packs_of(&parts, packs);
        if link.is_bundled && !bundles.contains(&needed) {
            write_bundle(&bundles.len().to_string(), &needed, packs, hub)?;
            bundles.push(needed.clone());
        }
        let bundle = bundles.iter().position(|bundle| *bundle == needed).map(|place| format!(",{place}"));
        let solver = if link.leads_to_solver() { ",true" } else { "" };
        write!(table, "{:?}:[{parts:?},{:?}{}{solver}],", link.path, link.books, bundle.unwrap_or_default())?;
    }
    Ok(table)
}

/// Writes a bundle for each of the solver's parts, and gives its packs. A pack must be started only once, so these
/// leave out any that a form or the editor may have already.
fn write_solver_bundles(names: &[&str], packs: &[Pack], hub: &wasm::Hub) -> Fallible<Vec<Vec<usize>>> {
    let ways_in = links::links(names).into_iter().filter(links::Link::leads_to_solver);
    let mut earlier: Vec<String> = ways_in.flat_map(|link| link.parts).collect();
    let mut bundles = Vec::new();
    for (place, part) in links::SOLVER_PARTS.into_iter().enumerate() {
        let taken = packs_of(&pages::numbers(&earlier, names)?, packs);
        let mut needed = packs_of(&pages::numbers(&[part.into()], names)?, packs);
        needed.retain(|number| !taken.contains(number));
        write_bundle(&format!("solver-{place}"), &needed, packs, hub)?;
        bundles.push(needed);
        earlier.push(part.into());
    }
    Ok(bundles)
}

fn write_loader(names: &[&str], packs: &[Pack], links: &str, solver_bundles: &[Vec<usize>]) -> Fallible<String> {
    let packs_of_parts: Vec<Vec<usize>> = (0..names.len()).map(|part| packs_of(&[part], packs)).collect();
    let mut loader = include_str!("../../web/parts.js")
        .replace("const PACKS = [];", &format!("const PACKS = {packs_of_parts:?};"))
        .replace("const SOLVER_BUNDLES = [];", &format!("const SOLVER_BUNDLES = {solver_bundles:?};"))
        .replace("const PAGES = {};", &format!("const PAGES = {{{links}}};"));
    for (part, name) in names.iter().enumerate() {
        writeln!(loader, "{EXPORT}{name} = loader({part});")?;
    }
    Ok(loader)
}

fn pack() -> Fallible<()> {
    let splitters_loader = fs::read_to_string(SPLITTERS_LOADER)?;
    fs::remove_file(SPLITTERS_LOADER)?;
    let (names, modules) = read_parts(&splitters_loader)?;
    let largest = modules.iter().max_by_key(|pack| pack.bytes).ok_or("nothing was split")?;
    let hub = wasm::Hub::create(&largest.modules[0])?;
    // This is only for measuring what packing gains; see docs/performance.md.
    let is_skipped = std::env::var_os("KAKURITSU_NO_PACKING").is_some();
    let packs = if is_skipped { modules } else { packing::merged(modules, &pages::pages(&names)?) };
    for (number, pack) in packs.iter().enumerate() {
        hub.merge(&pack.modules, &format!("{number}.wasm"))?;
    }
    let links = write_bundles(&names, &packs, &hub)?;
    let loader = write_loader(&names, &packs, &links, &write_solver_bundles(&names, &packs, &hub)?)?;
    hub.remove()?;
    packs.iter().flat_map(|pack| &pack.modules).try_for_each(fs::remove_file)?;

    let bindings = fs::read_to_string(BINDINGS)?;
    let import = format!("from \"./{SPLITTERS_LOADER}\"");
    if !bindings.contains(&import) {
        return Err(format!("{BINDINGS} has no `{import}`").into());
    }
    let bindings = bindings.replace(&import, &format!("from \"./{LOADER}\""));

    let main = wasm::without_stream_exports(&fs::read(MAIN_MODULE)?)?;
    let short_names = names::short_names(&wasm::import_names(&main)?);
    let [bindings, loader] = names::rename_in_scripts([bindings, loader], &short_names)?;
    fs::write(MAIN_MODULE, wasm::with_imports_renamed(&main, &short_names)?)?;
    fs::write(BINDINGS, bindings)?;
    Ok(fs::write(LOADER, loader)?)
}

fn main() -> Fallible<()> {
    let modules: Vec<String> = std::env::args().skip(1).collect();
    if modules.is_empty() {
        return pack();
    }
    for module in modules {
        fs::write(&module, compacting::compacted(&fs::read(&module)?)?)?;
    }
    Ok(())
}
