//! A whole link: a place and its settings.

use super::query::{Query, decode};
use super::reader::Warning;
use crate::input::InputError;

const MAX_LINK_CHARS: usize = 8000;
/// The page for a problem of one's own. Its link holds a whole model, at up to 12 characters for each of the model's.
pub const SOLVE: &str = "solve";
/// The pages for a set of problems, whose links can hold several models.
pub const ASSIGN: &str = "assign";
const MAX_MODEL_LINK_CHARS: usize = 60_000;
/// The step of that page where a model is typed. A link that has a model leaves it out.
pub const EDITOR: &str = "text";
/// The key of the model's text.
pub const MODEL: &str = "model";
/// The key that names one of that page's examples.
pub const EXAMPLE: &str = "example";

/// Both parts are empty on the home page. An empty step is a lesson's first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub lesson: String,
    pub step: String,
}

impl Place {
    pub fn new(lesson: &str, step: &str) -> Self {
        Self { lesson: lesson.to_owned(), step: step.to_owned() }
    }

    fn longest_link(&self) -> usize {
        if self.lesson == SOLVE || self.lesson == ASSIGN { MAX_MODEL_LINK_CHARS } else { MAX_LINK_CHARS }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub place: Place,
    pub query: Query,
    /// The link was over the limit, so its settings were not read.
    pub too_long: bool,
}

impl Route {
    pub fn new(place: Place, query: Query) -> Self {
        let has_model = place == Place::new(SOLVE, "") && query.get(MODEL).is_some();
        Self { place: if has_model { Place::new(SOLVE, EDITOR) } else { place }, query, too_long: false }
    }

    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = decode(path.trim_start_matches('#')).trim().to_ascii_lowercase();
        let path = path.trim_matches('/');
        let (lesson, step) = path.split_once('/').unwrap_or((path, ""));
        let place = Place::new(lesson, step);
        let too_long = fragment.chars().nth(place.longest_link()).is_some();
        if too_long {
            // Only a model makes so long a link.
            let place = if place == Place::new(SOLVE, "") { Place::new(SOLVE, EDITOR) } else { place };
            return Self { place, query: Query::default(), too_long };
        }
        Self::new(place, Query::parse(query))
    }

    pub fn warning(&self) -> Option<Warning> {
        self.too_long.then_some(Warning::Link(InputError::TooLong { limit: self.place.longest_link() }))
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Place { lesson, step } = &self.place;
        let step = if lesson == SOLVE && step == EDITOR && self.query.get(MODEL).is_some() { "" } else { step };
        write!(formatter, "#/{lesson}{}{step}{}", if step.is_empty() { "" } else { "/" }, self.query)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_values_and_keeps_plus_signs() {
        let route = Route::parse("#/Dice/lab/?a=2d6+3&p=49%25&r=49%&b=%EF%BC%92&x");
        assert_eq!(route.place, Place::new("dice", "lab"));
        let values = ["a", "p", "r", "b", "x", "y"].map(|key| route.query.get(key));
        assert_eq!(values, [Some("2d6+3"), Some("49%"), Some("49%"), Some("２"), Some(""), None]);
    }

    #[test]
    fn writes_links_as_people_type_them() {
        for link in ["#/", "#/monty", "#/monty/lab?host=biased&r=1/4", "#/solve", "#/solve/text", "#/solve?model=x"] {
            assert_eq!(Route::parse(link).to_string(), link);
        }
    }

    #[test]
    fn a_link_past_the_limit_keeps_its_place_only() {
        let link = |length: usize| Route::parse(&format!("{:x<length$}", "#/monty/lab?doors=5&pad="));
        assert_eq!((link(8000).query.get("doors"), link(8000).warning()), (Some("5"), None));
        assert_eq!((link(8001).query.get("doors"), link(8001).place), (None, Place::new("monty", "lab")));
        assert!(link(8001).warning().is_some());
    }
}
