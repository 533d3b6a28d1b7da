//! Gives a choice its names on the command line and in JSON.

/// Implements `name`, `ALL`, `Display`, `FromStr` and `Serialize` for an enum of plain variants.
/// Reading ignores case, takes `_` or a space for `-`, and accepts the aliases after `|`.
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

        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => {
                        let names: Vec<_> = Self::ALL.iter().map(|choice| choice.name()).collect();
                        let cause = format!("{text:?} is not {}: choose from {}", $what, names.join(", "));
                        Err($crate::error::Error::usage(cause))
                    }
                }
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.name())
            }
        }
    };
}

pub(crate) use named;
