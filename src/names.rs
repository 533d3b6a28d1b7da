//! Gives a choice its names on the command line and in JSON.

use crate::error::{Error, Result};

/// The choice that `text` names, among `(choice, name, aliases)`. It ignores case, and takes `_` or a space for `-`.
pub(crate) fn choose<T>(
    text: &str,
    what: &str,
    choices: impl IntoIterator<Item = (T, &'static str, &'static [&'static str])>,
) -> Result<T> {
    let typed = text.trim().to_lowercase().replace(['_', ' '], "-");
    let mut names = Vec::new();
    for (choice, name, aliases) in choices {
        if name == typed || aliases.contains(&typed.as_str()) {
            return Ok(choice);
        }
        names.push(name);
    }
    Err(Error::usage(format!("{text:?} is not {what}: choose from {}", names.join(", "))))
}

/// A list such as "a, b or c".
pub(crate) fn in_words(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Implements `Display` and `Serialize` for a type that has a `name` method.
macro_rules! written_by_name {
    ($type:ident) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.name())
            }
        }
    };
}

/// Implements `name`, `ALL`, `Display`, `FromStr` and `Serialize` for an enum of plain variants.
/// Aliases follow `|`.
macro_rules! named {
    ($type:ident, $what:literal, { $($variant:ident => $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        impl $type {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name on the command line and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let choices = Self::ALL.iter().zip([$(&[$($alias),*] as &[&str]),+]);
                $crate::names::choose(text, $what, choices.map(|(&it, aliases)| (it, it.name(), aliases)))
            }
        }

        $crate::names::written_by_name!($type);
    };
}

pub(crate) use {named, written_by_name};
