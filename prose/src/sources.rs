//! Finds the project's Markdown, and checks that every language has the same passages.

use crate::book::Book;
use std::fs;
use std::path::{Path, PathBuf};

/// A line for each language: its code, a space, and its own name for itself.
const LANGUAGE_LIST: &str = "src/language/languages.txt";
const OPENING_SCREEN: &str = "web/opening";
const ADDRESSES: &str = "web/addresses";

pub struct Language {
    pub code: String,
    pub name: String,
}

/// One folder's passages.
pub struct Translations {
    /// `src/lessons/monty/exercises` is named `monty-exercises`.
    pub name: String,
    /// In the order of the languages.
    pub books: Vec<Book>,
}

pub struct Sources {
    /// The first is the one that the others must match.
    pub languages: Vec<Language>,
    /// From files such as `en.md`. Each is fetched by the pages that need it.
    pub prose: Vec<Translations>,
    /// From files such as `labels.en.md`. They are fetched together, in this order, by every page.
    pub labels: Vec<Translations>,
    /// What the page says when the app is not running.
    pub opening: Translations,
    /// A title and a description for each page that has an address of its own.
    pub addresses: Translations,
}

impl Sources {
    pub fn read(project: &Path) -> Result<Self, String> {
        let languages = parse_languages(&read_file(&project.join(LANGUAGE_LIST))?)?;
        let source_folder = project.join("src");
        let read_all = |prefix: &str| -> Result<Vec<Translations>, String> {
            let mut all = Vec::new();
            for folder in folders_within(&source_folder) {
                if languages.iter().any(|language| file_in(&folder, prefix, language).exists()) {
                    let inside = folder.strip_prefix(&source_folder).unwrap_or(&folder).iter();
                    let parts: Vec<_> =
                        inside.map(|part| part.to_string_lossy()).filter(|it| it != "lessons").collect();
                    all.push(Translations { name: parts.join("-"), books: read_books(&folder, prefix, &languages)? });
                }
            }
            Ok(all)
        };
        let prose = read_all("")?;
        let labels = read_all("labels.")?;
        let read_folder = |path: &str| -> Result<Translations, String> {
            Ok(Translations { name: path.into(), books: read_books(&project.join(path), "", &languages)? })
        };
        let opening = read_folder(OPENING_SCREEN)?;
        let addresses = read_folder(ADDRESSES)?;
        Ok(Self { languages, prose, labels, opening, addresses })
    }
}

pub fn read_file(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

pub fn parse_languages(list: &str) -> Result<Vec<Language>, String> {
    let mut languages: Vec<Language> = Vec::new();
    for line in list.lines().filter(|line| !line.trim().is_empty()) {
        let (code, name) = line.trim().split_once(' ').unwrap_or_default();
        let is_code = (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_lowercase());
        if !is_code || languages.iter().any(|known| known.code == code) {
            return Err(format!("{LANGUAGE_LIST}: `{line}` is not a new code and a name, as in `en English`"));
        }
        languages.push(Language { code: code.into(), name: name.into() });
    }
    if languages.is_empty() { Err(format!("{LANGUAGE_LIST} names no language")) } else { Ok(languages) }
}

/// The folder and all those inside it, in the same order on every machine.
fn folders_within(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut folders: Vec<PathBuf> =
        entries.filter(|path| path.is_dir()).flat_map(|path| folders_within(&path)).collect();
    folders.push(folder.to_owned());
    folders.sort();
    folders
}

fn file_in(folder: &Path, prefix: &str, language: &Language) -> PathBuf {
    folder.join(format!("{prefix}{}.md", language.code))
}

fn read_books(folder: &Path, prefix: &str, languages: &[Language]) -> Result<Vec<Book>, String> {
    let mut books: Vec<Book> = Vec::new();
    for language in languages {
        let path = file_in(folder, prefix, language);
        let in_file = |error: String| format!("{}: {error}", path.display());
        let book = Book::parse(&read_file(&path)?).map_err(in_file)?;
        if let Some(first) = books.first() {
            first.check_matches(&book).map_err(in_file)?;
        }
        books.push(book);
    }
    Ok(books)
}
