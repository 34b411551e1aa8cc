//! The last pass over an optimised module. It changes nothing that runs, and makes the file compress better.

use crate::Fallible;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, ElementSection, ExportSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, Element, ElementItems, ElementKind, Export, FunctionSectionReader, Operator, Parser, Payload,
    TypeRef,
};

type Outcome<T> = Result<T, Error<Infallible>>;

struct Compactor {
    /// A pack is reached only through the table, so nothing uses what it exports.
    is_pack: bool,
    /// Imported functions have the first indices, and keep them.
    imported: u32,
    /// The module's own functions by their old places, in the new order.
    order: Vec<usize>,
    /// The new place of each.
    places: Vec<u32>,
}

/// Functions of nearly one size are often copies of one generic, and gzip sees only what is near.
fn ordered(module: &[u8]) -> Fallible<Compactor> {
    let mut imported = 0;
    let mut is_pack = false;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    match import?.ty {
                        TypeRef::Func(_) => imported += 1,
                        TypeRef::Memory(_) => is_pack = true,
                        _ => {}
                    }
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|old| (bodies[*old].len(), bodies[*old]));
    let mut places = vec![0; order.len()];
    for (place, old) in order.iter().enumerate() {
        places[*old] = place as u32;
    }
    Ok(Compactor { is_pack, imported, order, places })
}

/// The splitter fills the table's slots for the parts with nulls, which they hold anyway.
fn writes_only_nulls(element: &Element) -> bool {
    let (ElementKind::Active { .. }, ElementItems::Expressions(_, items)) = (&element.kind, &element.items) else {
        return false;
    };
    let mut items = items.clone().into_iter();
    items.all(|item| item.is_ok_and(|item| matches!(item.get_operators_reader().read(), Ok(Operator::RefNull { .. }))))
}

impl Reencode for Compactor {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Outcome<u32> {
        Ok(old.checked_sub(self.imported).map_or(old, |own| self.imported + self.places[own as usize]))
    }

    fn element_index(&mut self, _: u32) -> Outcome<u32> {
        unimplemented!("dropping segments renumbers the rest, and Rust's code never names one")
    }

    fn parse_function_section(&mut self, to: &mut FunctionSection, from: FunctionSectionReader) -> Outcome<()> {
        let types: Vec<u32> = from.into_iter().collect::<Result<_, _>>()?;
        for old in &self.order {
            to.function(types[*old]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, to: &mut CodeSection, from: CodeSectionReader) -> Outcome<()> {
        let bodies: Vec<_> = from.into_iter().collect::<Result<_, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(to, bodies[old].clone())?;
        }
        Ok(())
    }

    fn parse_export(&mut self, to: &mut ExportSection, export: Export) -> Outcome<()> {
        if self.is_pack { Ok(()) } else { utils::parse_export(self, to, export) }
    }

    fn parse_element(&mut self, to: &mut ElementSection, element: Element) -> Outcome<()> {
        if writes_only_nulls(&element) { Ok(()) } else { utils::parse_element(self, to, element) }
    }
}

pub fn compacted(module: &[u8]) -> Fallible<Vec<u8>> {
    let mut compact = Module::new();
    ordered(module)?.parse_core_module(&mut compact, Parser::new(0), module)?;
    Ok(compact.finish())
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_encoder::{ConstExpr, Elements, Function, HeapType, RefType, TypeSection};

    /// A long function that calls a short one, at these places, with the long one in the table.
    fn module(long: u32, short: u32, has_nulls: bool) -> Vec<u8> {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        let mut functions = FunctionSection::new();
        let mut code = CodeSection::new();
        for place in 0..2 {
            let mut body = Function::new([]);
            if place == long {
                body.instructions().call(short);
            }
            body.instructions().end();
            functions.function(0);
            code.function(&body);
        }
        let mut elements = ElementSection::new();
        elements.active(None, &ConstExpr::i32_const(1), Elements::Functions([long][..].into()));
        if has_nulls {
            let nulls = [ConstExpr::ref_null(HeapType::FUNC)];
            elements.active(None, &ConstExpr::i32_const(2), Elements::Expressions(RefType::FUNCREF, nulls[..].into()));
        }
        let mut module = Module::new();
        module.section(&types).section(&functions).section(&elements).section(&code);
        module.finish()
    }

    #[test]
    fn calls_and_the_table_follow_their_functions_and_nulls_go() {
        assert_eq!(compacted(&module(0, 1, true)).unwrap(), module(1, 0, false));
    }
}
