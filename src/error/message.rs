//! Sentences that name options, so that each front end can spell those in its own way.

use std::fmt;

use super::Field;

/// Joins texts, [`Field`]s and other messages: `message![Field::Walk, " is too long"]`.
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::error::Message::default()$(.then($part))+
    };
}

pub(crate) use message;

/// How a front end writes an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `--max-depth` and `-a astar`: on the command line, and in a result from any front end.
    Flags,
    /// `max_depth` and `algorithm="astar"`: in the errors of Rust and Python.
    Parameters,
    /// "the depth limit" and "astar": in the errors of the page, which has fields.
    Labels,
}

/// Text with the options in it kept apart. A user's own words can therefore never pass for an option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    /// With the value that it has, or should be given.
    Option(Field, Option<String>),
}

impl Message {
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The first option that it names.
    pub fn first_field(&self) -> Option<Field> {
        self.0.iter().find_map(|part| if let Part::Option(field, _) = part { Some(*field) } else { None })
    }

    pub fn spelled(&self, spelling: Spelling) -> String {
        let spell = |part: &Part| match (part, spelling) {
            (Part::Text(text), _) => text.clone(),
            (Part::Option(field, None), Spelling::Flags) => field.flag(),
            (Part::Option(field, Some(value)), Spelling::Flags) => format!("{} {value}", field.short_flag()),
            (Part::Option(field, None), Spelling::Parameters) => format!("`{}`", field.name()),
            (Part::Option(field, Some(value)), Spelling::Parameters) => {
                format!("`{}={value:?}`", field.name())
            }
            (Part::Option(field, value), Spelling::Labels) => field.label(value.as_deref()),
        };
        // A reader of the page needs no pointer to a flag, as in "reached the time limit (--time-limit)".
        if let (
            [before @ .., Part::Text(open), Part::Option(field, None), Part::Text(close)],
            Spelling::Labels,
        ) = (&self.0[..], spelling)
            && (open.as_str(), close.as_str()) == (" (", ")")
            && *field != Field::Memory
        {
            return before.iter().map(spell).collect();
        }
        self.0.iter().map(spell).collect()
    }
}

impl Field {
    /// The option with a value, as in `--from rush`.
    pub fn set_to(self, value: impl fmt::Display) -> Message {
        Message(vec![Part::Option(self, Some(value.to_string()))])
    }
}

impl From<Field> for Message {
    fn from(field: Field) -> Self {
        Self(vec![Part::Option(field, None)])
    }
}

impl<T: fmt::Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self(vec![Part::Text(text.to_string())])
    }
}
