//! The mistakes that a lesson's problems recognise, as a teacher is told of them.

use crate::language::Text;

/// Hand-in codes hold a mistake by its place in its lesson's list, so a new one goes at the end.
pub struct Mistake {
    /// What a student who makes it is told. Its slots may be left empty.
    pub response: fn() -> Text,
    pub name: fn() -> Text,
    /// The id of the step that treats it.
    pub step: &'static str,
}

impl Mistake {
    /// The place in `list` of the mistake that earns this response.
    pub fn place(list: &[Self], response: &Text) -> Option<usize> {
        list.iter().position(|mistake| (mistake.response)().passage_line() == response.passage_line())
    }
}

/// A list of mistakes. Each has the passages `text::NAME` and `text::mistakes::NAME`, and is followed by its step.
macro_rules! mistakes {
    ($($name:ident $(($slot:ident))?: $step:literal),* $(,)?) => {
        &[$($crate::exercises::Mistake {
            response: || $crate::language::say!(text::$name $(, $slot = $crate::language::Text::NONE)?),
            name: || $crate::language::say!(text::mistakes::$name),
            step: $step,
        }),*]
    };
}
pub(crate) use mistakes;
