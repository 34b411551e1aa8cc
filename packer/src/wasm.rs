//! Reading, rewriting and merging modules.

use crate::Fallible;
use crate::names::Renaming;
use std::fs;
use std::process::{Command, Output};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Import, Parser, Payload};

const FEATURES: [&str; 3] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types"];
/// The name under which the splitter's modules import the main module's memory, table and stack pointer.
const SHARED: &str = "__wasm_split";

fn copy_section(payload: &Payload, from: &[u8], to: &mut Module) {
    if let Some((id, range)) = payload.as_section() {
        to.section(&RawSection { id, data: &from[range.start as usize..range.end as usize] });
    }
}

/// Custom sections hold names, on which wasm-merge can trip.
pub fn without_custom_sections(bytes: &[u8]) -> Fallible<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::CustomSection(_) => {}
            other => copy_section(&other, bytes, &mut module),
        }
    }
    Ok(module.finish())
}

/// The bytes of code and data. The rest is mostly headings, which merged modules share.
pub fn content_size(bytes: &[u8]) -> Fallible<usize> {
    let mut size = 0;
    for payload in Parser::new(0).parse_all(bytes) {
        size += match payload? {
            Payload::CodeSectionEntry(body) => body.as_bytes().len(),
            Payload::DataSection(section) => section.into_iter().flatten().map(|segment| segment.data.len()).sum(),
            _ => 0,
        };
    }
    Ok(size)
}

fn imports(bytes: &[u8]) -> Fallible<Vec<Import<'_>>> {
    for payload in Parser::new(0).parse_all(bytes) {
        if let Payload::ImportSection(section) = payload? {
            return Ok(section.into_imports().collect::<Result<_, _>>()?);
        }
    }
    Ok(Vec::new())
}

pub fn import_names(bytes: &[u8]) -> Fallible<Vec<String>> {
    Ok(imports(bytes)?.iter().map(|import| import.name.to_owned()).collect())
}

pub fn with_imports_renamed(bytes: &[u8], renaming: &Renaming) -> Fallible<Vec<u8>> {
    let mut renamed = ImportSection::new();
    for Import { module, name, ty } in imports(bytes)? {
        renamed.import(module, renaming.get(name).map_or(name, String::as_str), RoundtripReencoder.entity_type(ty)?);
    }
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(_) => {
                module.section(&renamed);
            }
            other => copy_section(&other, bytes, &mut module),
        }
    }
    Ok(module.finish())
}

/// Leptos links in `wasm-streams`, whose classes are exported and so survive though nothing uses them.
pub fn without_stream_exports(bytes: &[u8]) -> Fallible<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        let payload = payload?;
        let Payload::ExportSection(exports) = payload else {
            copy_section(&payload, bytes, &mut module);
            continue;
        };
        let mut kept = wasm_encoder::ExportSection::new();
        for export in exports {
            let export = export?;
            if !export.name.contains("intounderlying") {
                RoundtripReencoder.parse_export(&mut kept, export)?;
            }
        }
        module.section(&kept);
    }
    Ok(module.finish())
}

/// A module that passes on what the split modules import. Merged with it, they share one import of each thing.
pub struct Hub {
    path: &'static str,
}

impl Hub {
    /// `example` is a split module that imports all that any of them does.
    pub fn create(example: &str) -> Fallible<Self> {
        let bytes = fs::read(example)?;
        let mut imported = ImportSection::new();
        let mut exported = wasm_encoder::ExportSection::new();
        for Import { name, ty, .. } in imports(&bytes)? {
            // Every pack repeats these names, so they are short. `web/parts.js` supplies them.
            let (kind, short_name) = match ty {
                wasmparser::TypeRef::Memory(_) => (wasm_encoder::ExportKind::Memory, "m"),
                wasmparser::TypeRef::Table(_) => (wasm_encoder::ExportKind::Table, "t"),
                wasmparser::TypeRef::Global(_) => (wasm_encoder::ExportKind::Global, "s"),
                _ => return Err(format!("{example} imports `{name}`, which the hub cannot pass on").into()),
            };
            imported.import("m", short_name, RoundtripReencoder.entity_type(ty)?);
            // There is one of each kind.
            exported.export(name, kind, 0);
        }
        if imported.len() != 3 {
            return Err(format!("{example} does not import just a memory, a table and a global").into());
        }
        let mut module = Module::new();
        module.section(&imported).section(&exported);
        let hub = Self { path: "hub.wasm" };
        fs::write(hub.path, module.finish())?;
        Ok(hub)
    }

    /// Writes the files `modules` as the one file `output`.
    pub fn merge(&self, modules: &[String], output: &str) -> Fallible<()> {
        let mut command = Command::new("wasm-merge");
        // Until the last is in, the module has too many memories to be valid.
        command.args(FEATURES).args(["--no-validation", "--output", output, self.path, SHARED]);
        // Each file is followed by the name under which others could import it.
        command.args(modules.iter().flat_map(|module| [module, module]));
        let Output { status, stderr, .. } = command.output()?;
        if status.success() { Ok(()) } else { Err(String::from_utf8(stderr)?.into()) }
    }

    pub fn remove(self) -> Fallible<()> {
        Ok(fs::remove_file(self.path)?)
    }
}
