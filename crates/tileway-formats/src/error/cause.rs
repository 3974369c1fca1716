//! What is wrong with a part of a file, before that part is named.

use std::fmt::{self, Display};

use super::Fault;

/// In words. A boxed error would bring the `Debug` of every type that it may hold into a game.
pub(crate) struct Cause(String);

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<String> for Cause {
    fn from(words: String) -> Self {
        Self(words)
    }
}

impl From<&str> for Cause {
    fn from(words: &str) -> Self {
        Self(words.into())
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self(fault.to_string())
    }
}

impl From<tileway::Error> for Cause {
    fn from(error: tileway::Error) -> Self {
        Self(error.to_string())
    }
}
