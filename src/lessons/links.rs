//! Links from the page on show to others.

use crate::context::navigation;
use crate::link::{Place, Query, Route};

/// Keys that every link within the app keeps.
pub const KEPT_EVERYWHERE: [&str; 3] = ["lang", "present", "hide"];

/// With the settings that carry over to that page.
pub fn link_to(lesson: &str, step: &str) -> String {
    let route = navigation::route();
    let same_lesson = super::find(lesson).filter(|_| route.place.lesson == lesson);
    let kept = |key: &str| {
        KEPT_EVERYWHERE.contains(&key)
            || same_lesson
                .is_some_and(|lesson| ["seed", "speed"].contains(&key) || lesson.outline.settings.contains(&key))
    };
    Route::new(Place::new(lesson, step), route.query.only(kept)).to_string()
}

/// With these settings in place of the lesson's.
pub fn link_with(lesson: &str, step: &str, mut settings: Query) -> String {
    let now = navigation::route().query;
    for (key, value) in KEPT_EVERYWHERE.into_iter().filter_map(|key| Some((key, now.get(key)?))) {
        settings.set(key, value);
    }
    Route::new(Place::new(lesson, step), settings).to_string()
}
