//! Adds the compiled words to a built site: a file for each book and language, and its page at each address.

use crate::addresses::{addresses, sitemap};
use crate::book::Book;
use crate::html::render_book;
use crate::sources::{Sources, Translations, read_file};
use serde_json::{Map, Value};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

pub const LIST_OPENING: &str = "<script id=\"languages\"";
/// The id of each lesson's first step.
const FIRST_STEP: &str = "predict";

/// `public_address` is where the site will be, if that is known.
pub fn add_to_site(sources: &Sources, site: &Path, public_address: Option<&str>) -> Result<(), String> {
    let files = compile(sources)?;
    // Part of every file's name, so that a cached file never meets a newer app.
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let edition = format!("{:016x}", hasher.finish());

    let write = |path: &str, text: &str| fs::write(site.join(path), text).map_err(|error| format!("{path}: {error}"));
    fs::create_dir_all(site.join("prose")).map_err(|error| error.to_string())?;
    for (name, text) in files {
        let url = format!("prose/{name}-{edition}.txt");
        // By its last line the app knows the file from whatever else a network may answer with.
        write(&url, &format!("{text}\nkakuritsu {url}"))?;
    }

    let page = read_file(&site.join("index.html"))?;
    let root = public_address.map(|address| format!("{}/", address.trim_end_matches('/')));
    let all = addresses(sources);
    let (list_attributes, opening_words) = language_list(sources, &edition)?;
    for address in &all {
        let list = format!("{LIST_OPENING} {list_attributes}{}>{opening_words}</script>", address.attributes());
        let head = list + &address.head(&all, root.as_deref());
        fs::create_dir_all(site.join(address.folder())).map_err(|error| error.to_string())?;
        write(&format!("{}index.html", address.folder()), &address.page(&page, &head, &all)?)?;
    }
    root.map_or(Ok(()), |root| write("sitemap.txt", &sitemap(&all, &root)))
}

/// Each file's name and text.
pub fn compile(sources: &Sources) -> Result<Vec<(String, String)>, String> {
    let mut files = Vec::new();
    for (index, language) in sources.languages.iter().enumerate() {
        let render = |folder: &Translations| {
            render_book(&folder.books[index], &language.code)
                .map_err(|error| format!("{} in {}: {error}", folder.name, language.name))
        };
        for folder in &sources.prose {
            files.push((format!("{}-{}", folder.name, language.code), render(folder)?));
        }
        let labels: Vec<String> = sources.labels.iter().map(render).collect::<Result<_, _>>()?;
        files.push((format!("labels-{}", language.code), labels.join("\n")));
    }
    Ok(files)
}

fn is_lesson(folder: &Translations) -> bool {
    folder.books[0].0.iter().any(|passage| passage.step == FIRST_STEP)
}

/// The heading and the prose of a lesson's first step, as `monty-title` and `monty-body`.
/// `web/boot.js` shows them before the app runs.
pub fn first_words(lesson: &str, book: &Book, language: &str) -> Result<Vec<(String, Value)>, String> {
    let rendered = render_book(book, language)?;
    let first_step = book.0.iter().zip(rendered.lines()).filter(|(passage, _)| passage.step == FIRST_STEP);
    let mut words = Vec::new();
    for (passage, html) in first_step.take(2) {
        if !passage.slots().is_empty() {
            return Err(format!("{lesson}: {} shows before the app runs, so it can have no slots", passage.path()));
        }
        words.push((format!("{lesson}-{}", passage.name), html.into()));
    }
    Ok(words)
}

/// The attributes and the text of the element that `web/boot.js` and `src/language/languages.rs` read. The text is the
/// opening screen's words, by language and then by name.
fn language_list(sources: &Sources, edition: &str) -> Result<(String, String), String> {
    let mut lines = Vec::new();
    let mut opening = Map::new();
    for (index, (language, book)) in sources.languages.iter().zip(&sources.opening.books).enumerate() {
        lines.push(format!("{} {}", language.code, language.name));
        let rendered = render_book(book, &language.code)?;
        let mut words: Map<String, Value> =
            book.0.iter().zip(rendered.lines()).map(|(passage, html)| (passage.name.clone(), html.into())).collect();
        for lesson in sources.prose.iter().filter(|folder| is_lesson(folder)) {
            words.extend(first_words(&lesson.name, &lesson.books[index], &language.code)?);
        }
        opening.insert(language.code.clone(), Value::Object(words));
    }
    let list = lines.join("\n").replace('&', "&amp;").replace('"', "&quot;");
    let json = Value::Object(opening).to_string().replace("</", "<\\/");
    Ok((format!("type=\"application/json\" data-list=\"{list}\" data-edition=\"{edition}\""), json))
}
