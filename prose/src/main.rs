//! `prose PROJECT SITE` compiles the project's words, in every language, into a built site.
//! `KAKURITSU_SITE` may give the address that the site will have.

use prose::Sources;
use std::path::PathBuf;
use std::process::ExitCode;

fn run() -> Result<(), String> {
    let folders: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [project, site] = &folders[..] else { return Err("usage: prose PROJECT SITE".into()) };
    let address = std::env::var("KAKURITSU_SITE").ok().filter(|address| !address.is_empty());
    prose::add_to_site(&Sources::read(project)?, site, address.as_deref())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("prose: {error}");
            ExitCode::FAILURE
        }
    }
}
