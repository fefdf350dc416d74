//! The seeded generator that every Cairnfall game draws from.
