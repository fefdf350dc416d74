//! Keys by their place on the keyboard, and what is printed on them.
