//! Writes a struct for each passage, with a field for each slot. A wrong or missing name then does
//! not compile, and a passage that nothing uses is reported as dead code.

use crate::book::{Book, Passage};

pub fn generate(book: &Book, urls: &[String]) -> String {
    let numbered: Vec<(usize, &Passage)> = book.0.iter().enumerate().collect();
    let heading = |(line, title): &(usize, &Passage)| {
        format!("crate::context::Heading {{ id: {:?}, line: {line} }},", title.step)
    };
    let headings: String = numbered.iter().filter(|(_, passage)| passage.name == "title").map(heading).collect();
    let mut code = format!(
        "pub static BOOK: Book = Book {{ english: {:?}, japanese: {:?}, headings: &[{headings}] }};\n",
        urls[0], urls[1]
    );
    for passages in numbered.chunk_by(|(_, one), (_, next)| one.step == next.step) {
        let step = &passages[0].1.step;
        let items: String = passages.iter().map(|(line, passage)| passage_type(*line, passage)).collect();
        code += &if step.is_empty() {
            items
        } else {
            let module = step.replace('-', "_");
            format!("pub mod {module} {{\nuse super::{{BOOK, Text}};\npub const ID: &str = {step:?};\n{items}}}\n")
        };
    }
    code
}

fn passage_type(line: usize, passage: &Passage) -> String {
    let name = &passage.name;
    let fields: String = passage.slots().iter().map(|slot| format!("pub {slot}: Text, ")).collect();
    let values: String = passage.slots().iter().map(|slot| format!("self.{slot}, ")).collect();
    // The stepper finds a title by its line.
    let optional = if name == "title" { "#[allow(dead_code)]\n" } else { "" };
    format!(
        "{optional}#[allow(non_camel_case_types)]\npub struct {name} {{ {fields} }}\n\
         {optional}impl {name} {{ pub fn text(self) -> Text {{ Text::passage(&BOOK, {line}, [{values}]) }} }}\n"
    )
}
