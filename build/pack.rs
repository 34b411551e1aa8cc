//! Run by `site.sh` in the splitter's output folder. Merges its modules into packs, and writes their loader.

mod packing;

use packing::Pack;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::process::{Command, Output};

type Fallible<T> = Result<T, Box<dyn Error>>;

const LOADER: &str = "__wasm_split.js";
const FEATURES: [&str; 3] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types"];
const EXPORT: &str = "export const __wasm_split_load_";

/// Drops a module's custom sections, and returns its new size. They hold names, on which wasm-merge can trip.
fn strip(module: &str) -> Fallible<usize> {
    let bytes = fs::read(module)?;
    let (header, mut sections) = bytes.split_at(8);
    let mut kept = header.to_vec();
    while let [id, rest @ ..] = sections {
        let size = &rest[..=rest.iter().position(|byte| *byte < 0x80).ok_or("a section is cut short")?];
        let length = size.iter().rev().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let section = sections.split_off(..1 + size.len() + length).ok_or("a section is cut short")?;
        kept.extend(if *id == 0 { &[] } else { section });
    }
    fs::write(module, &kept)?;
    Ok(kept.len())
}

/// The parts' names, and a pack for each module that the splitter's own loader would fetch for them.
fn read(loader: &str) -> Fallible<(Vec<&str>, Vec<Pack>)> {
    let (mut names, mut packs) = (Vec::new(), Vec::<Pack>::new());
    for (export, index) in loader.split(EXPORT).skip(1).zip(0..) {
        let part = 1u128.checked_shl(index).ok_or("there are more than 128 parts")?;
        let mut words = export.split(|symbol: char| symbol != '_' && !symbol.is_ascii_alphanumeric());
        names.extend(words.next());
        for word in words.filter(|word| word.starts_with("__chunk_") || word.starts_with("split_")) {
            let module = format!("{}.wasm", word.trim_start_matches('_'));
            match packs.iter_mut().find(|pack| pack.modules[0] == module) {
                Some(pack) => pack.parts |= part,
                None => packs.push(Pack { bytes: strip(&module)? as i64, modules: vec![module], parts: part }),
            }
        }
    }
    Ok((names, packs))
}

fn run(command: &mut Command) -> Fallible<String> {
    let Output { status, stdout, stderr } = command.output()?;
    if status.success() { Ok(String::from_utf8(stdout)?) } else { Err(String::from_utf8(stderr)?.into()) }
}

/// A module that passes on what the others import. Merged with it, they share one import of each thing.
fn hub(example: &str) -> Fallible<String> {
    let text = run(Command::new("wasm-dis").arg(example))?;
    let imports: String = text.lines().filter(|line| line.trim_start().starts_with("(import")).collect();
    let imports = imports.replace("\"__wasm_split\"", "\"main\"");
    let exports = [("memory", "memory"), ("__indirect_function_table", "table"), ("__wasm_split_shared0", "global")];
    Ok(format!("(module {imports} {})", exports.map(|(name, kind)| format!("(export {name:?} ({kind} 0))")).concat()))
}

fn merge(modules: &[String], output: &str) -> Fallible<()> {
    let mut command = Command::new("wasm-merge");
    // Until the last is in, the module has too many memories to be valid.
    command.args(FEATURES).args(["--no-validation", "--output", output, "hub.wat", "__wasm_split"]);
    run(command.args(modules.iter().flat_map(|module| [module, module])))?;
    Ok(modules.iter().try_for_each(fs::remove_file)?)
}

fn main() -> Fallible<()> {
    let theirs = fs::read_to_string(LOADER)?;
    let (names, packs) = read(&theirs)?;
    fs::write("hub.wat", hub(&packs.iter().max_by_key(|pack| pack.bytes).ok_or("nothing was split")?.modules[0])?)?;
    let packs = packing::merged(packs);
    for (number, pack) in packs.iter().enumerate() {
        merge(&pack.modules, &format!("{number}.wasm"))?;
    }
    fs::remove_file("hub.wat")?;

    let mut ours = include_str!("../web/parts.js").to_owned();
    for (index, name) in names.iter().enumerate() {
        let needed: Vec<usize> = (0..packs.len()).filter(|number| packs[*number].parts >> index & 1 == 1).collect();
        writeln!(ours, "{EXPORT}{name} = loader({needed:?});")?;
    }
    Ok(fs::write(LOADER, ours)?)
}
