//! Boards, hands and ranges serialise as their usual notation. `serde_with` would do this too, but its macros would
//! then be built by every program that deals a drill.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, Combo, Range};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}
as_text!(Board, Combo, Range);
