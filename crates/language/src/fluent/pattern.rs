//! One Fluent message to the parts of a catalogue.

use super::plurals::CATEGORIES;
use crate::catalogue::{Key, Part};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::collections::{BTreeMap, BTreeSet};

/// Deeper than this, messages that name each other are going round in a circle.
const DEEPEST: usize = 16;

/// A file's messages by id, and its terms by `-id`.
pub type Patterns<'a> = BTreeMap<String, Pattern<&'a str>>;

pub struct Compiler<'a> {
    pub patterns: &'a Patterns<'a>,
    pub categories: &'a [Vec<u8>; 2],
    /// Those that the game passes, and then any others that were met.
    pub arguments: Vec<String>,
    /// The arguments that are written out, not only chosen by.
    pub shown: BTreeSet<String>,
    /// The words that variants are chosen by, apart from defaults.
    pub words: BTreeSet<String>,
}

impl Compiler<'_> {
    pub fn message(&mut self, id: &str, depth: usize) -> Result<Vec<Part>, String> {
        let pattern = self.patterns.get(id).ok_or_else(|| format!("names {id}, which is not in the file"))?;
        if depth > DEEPEST {
            return Err("names itself".into());
        }
        self.pattern(pattern, depth + 1)
    }

    fn pattern(&mut self, pattern: &Pattern<&str>, depth: usize) -> Result<Vec<Part>, String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            let more = match element {
                PatternElement::TextElement { value } => vec![Part::Text((*value).into())],
                PatternElement::Placeable { expression } => self.expression(expression, depth)?,
            };
            for part in more {
                match (parts.last_mut(), part) {
                    (Some(Part::Text(text)), Part::Text(more)) => text.push_str(&more),
                    (_, part) => parts.push(part),
                }
            }
        }
        Ok(parts)
    }

    fn expression(&mut self, expression: &Expression<&str>, depth: usize) -> Result<Vec<Part>, String> {
        use InlineExpression::*;
        match expression {
            Expression::Select { selector, variants } => Ok(vec![self.select(selector, variants, depth)?]),
            Expression::Inline(StringLiteral { value }) => {
                Ok(vec![Part::Text(unescape_unicode_to_string(value).into())])
            }
            Expression::Inline(VariableReference { id }) => {
                self.shown.insert(id.name.into());
                Ok(vec![Part::Argument(self.argument(id.name))])
            }
            Expression::Inline(MessageReference { id, attribute: None }) => self.message(id.name, depth),
            Expression::Inline(TermReference { id, attribute: None, arguments: None }) => {
                self.message(&format!("-{}", id.name), depth)
            }
            Expression::Inline(_) => {
                Err("may hold only text, arguments, choices, and other messages or terms by name".into())
            }
        }
    }

    fn select(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
        depth: usize,
    ) -> Result<Part, String> {
        let (name, is_ordinal) =
            chosen_by(selector).ok_or("must choose by $argument or NUMBER($argument, type: \"ordinal\")")?;
        let argument = self.argument(name);
        let mut compiled = Vec::new();
        for variant in variants {
            compiled.push((variant.default, self.key(variant)?, self.pattern(&variant.value, depth)?));
        }
        // An exact number comes before the category that it is in.
        compiled.sort_by_key(|(is_default, key, _)| (*is_default, !matches!(key, Key::Number(_))));
        let variants: Vec<_> = compiled.into_iter().map(|(_, key, parts)| (key, parts)).collect();
        if !is_ordinal && self.shown.contains(name) {
            self.check_forms(&variants)?;
        }
        Ok(Part::Select { argument, is_ordinal, variants })
    }

    fn key(&mut self, variant: &Variant<&str>) -> Result<Key, String> {
        Ok(match variant.key {
            VariantKey::NumberLiteral { value } => {
                Key::Number(value.parse().map_err(|_| format!("chooses by {value}, which is not a count"))?)
            }
            VariantKey::Identifier { name } => match CATEGORIES.iter().position(|&known| known == name) {
                Some(category) => Key::Category(category as u8),
                None => {
                    self.words.extend((!variant.default).then(|| name.to_owned()));
                    Key::Word(name.into())
                }
            },
        })
    }

    /// Catches English's two forms copied into a language with more: the default may stand for only one.
    fn check_forms(&self, variants: &[(Key, Vec<Part>)]) -> Result<(), String> {
        let keys: Vec<&Key> = variants.iter().rev().skip(1).map(|(key, _)| key).collect();
        let forms: BTreeSet<u8> = self.categories[0].iter().copied().collect();
        let left = forms.into_iter().filter(|&form| !keys.contains(&&Key::Category(form)));
        let left: Vec<&str> = left.map(|form| CATEGORIES[usize::from(form)]).collect();
        if left.len() > 1 && keys.iter().any(|key| matches!(key, Key::Category(_))) {
            return Err(format!("needs a form each for {}", left.join(" and ")));
        }
        Ok(())
    }

    fn argument(&mut self, name: &str) -> u8 {
        let place = self.arguments.iter().position(|known| known == name).unwrap_or_else(|| {
            self.arguments.push(name.into());
            self.arguments.len() - 1
        });
        place as u8
    }
}

/// The argument, and whether it is taken as an ordinal.
fn chosen_by<'a>(selector: &InlineExpression<&'a str>) -> Option<(&'a str, bool)> {
    use InlineExpression::{FunctionReference, StringLiteral, VariableReference};
    match selector {
        VariableReference { id } => Some((id.name, false)),
        FunctionReference { id, arguments } if id.name == "NUMBER" => {
            let ([VariableReference { id }], [option]) = (&arguments.positional[..], &arguments.named[..])
            else {
                return None;
            };
            (option.name.name == "type" && option.value == StringLiteral { value: "ordinal" })
                .then_some((id.name, true))
        }
        _ => None,
    }
}
