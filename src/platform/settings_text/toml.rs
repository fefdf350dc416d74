use super::{Entry, Fault};
use serde_json::Value;
use std::ops::Range;
use toml_edit::{Document, Item, TableLike};

/// A fault, after the name of the text and its line.
pub fn located(Fault { line, cause: fault }: &Fault) -> String {
    match line {
        Some(line) => say!(settings_fault_in_file_at_line, line = line.to_string(), fault),
        None => say!(settings_fault_in_file, fault),
    }
}

/// Every value in `text`, in order, under its plain name.
pub fn parse(text: &str) -> Result<Vec<Entry>, Fault> {
    let document = document(text)?;
    let mut entries = Vec::new();
    collect(document.as_table(), "", text, &mut entries);
    Ok(entries)
}

/// `text` with `changes` made. Its comments, spellings, line ends and other values stay as they were.
pub fn update(text: &str, changes: &[Entry]) -> Result<String, Fault> {
    let mut document = document(text)?.into_mut();
    for change in changes {
        let holder = match change.section.as_str() {
            "" => document.as_item_mut(),
            section => find_or_add(document.as_table_mut(), section, toml_edit::table()),
        };
        let takes_comments = holder.is_table() && !change.comment.is_empty();
        let not_a_section =
            || Fault { line: None, cause: say!(settings_fault_section, setting = change.section) };
        let item =
            find_or_add(holder.as_table_like_mut().ok_or_else(not_a_section)?, &change.name, Item::None);
        let mut value = to_toml(&change.value);
        match item.as_value() {
            Some(old) => *value.decor_mut() = old.decor().clone(),
            None if takes_comments => value.decor_mut().set_suffix(format!("  # {}", change.comment)),
            None => {}
        }
        *item = Item::Value(value);
    }
    let updated = document.to_string();
    Ok(if text.contains("\r\n") {
        updated.lines().flat_map(|line| [line, "\r\n"]).collect()
    } else {
        updated
    })
}

/// Parses `text`, taking `True` and `FALSE`, which TOML refuses, for what they plainly mean.
fn document(text: &str) -> Result<Document<String>, Fault> {
    let mut text = text.to_owned();
    loop {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let span = error.span();
        match span.clone().and_then(|span| text.get_mut(span)) {
            Some(word) if is_capitalised_flag(word) => word.make_ascii_lowercase(),
            _ => {
                let cause = span.clone().and_then(|span| impostor(&text, span));
                let line = span.map(|span| line_at(&text, span.start));
                let cause = cause.unwrap_or_else(|| say!(settings_fault_not_toml, detail = error.message()));
                return Err(Fault { line, cause });
            }
        }
    }
}

/// Editors and web pages slip in curly quotes and no-break spaces, which look right and so need naming.
fn impostor(text: &str, span: Range<usize>) -> Option<String> {
    let mut suspects = text.get(span.start..)?.char_indices().take_while(|&(offset, _)| offset <= span.len());
    let (_, letter) = suspects.find(|(_, letter)| !letter.is_ascii() && !letter.is_alphabetic())?;
    Some(say!(
        settings_fault_impostor,
        code = format!("{:04X}", u32::from(letter)),
        letter = letter.to_string()
    ))
}

fn is_capitalised_flag(word: &str) -> bool {
    ["true", "false"].iter().any(|flag| word != *flag && word.eq_ignore_ascii_case(flag))
}

/// A name in the spelling it is compared in: `Soft Drop` and `soft-drop` are `soft_drop`.
fn plain_name(name: &str) -> String {
    name.trim()
        .to_ascii_lowercase()
        .chars()
        .map(|letter| if "- ".contains(letter) { '_' } else { letter })
        .collect()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn collect(table: &dyn TableLike, section: &str, text: &str, entries: &mut Vec<Entry>) {
    for (name, item) in table.iter() {
        match item.as_table_like() {
            Some(inner) if section.is_empty() => collect(inner, &plain_name(name), text, entries),
            _ => entries.push(Entry {
                section: section.to_owned(),
                name: plain_name(name),
                value: item.as_value().map_or(Value::Null, from_toml),
                line: table.key(name).and_then(|key| key.span()).map(|span| line_at(text, span.start)),
                comment: "",
            }),
        }
    }
}

fn find_or_add<'a>(table: &'a mut dyn TableLike, name: &str, new: Item) -> &'a mut Item {
    let spelling =
        table.iter().map(|(key, _)| key).find(|key| plain_name(key) == name).unwrap_or(name).to_owned();
    table.entry(&spelling).or_insert(new)
}

fn from_toml(value: &toml_edit::Value) -> Value {
    use toml_edit::Value as Toml;
    match value {
        Toml::String(text) => text.value().as_str().into(),
        Toml::Integer(number) => (*number.value()).into(),
        // JSON has no number for `inf`, which is a fair way to ask for infinite soft drop.
        Toml::Float(number) if !number.value().is_finite() => number.value().to_string().into(),
        Toml::Float(number) => (*number.value()).into(),
        Toml::Boolean(flag) => (*flag.value()).into(),
        Toml::Array(items) => items.iter().map(from_toml).collect(),
        Toml::Datetime(_) | Toml::InlineTable(_) => Value::Null,
    }
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        Value::Array(items) => items.iter().map(to_toml).collect(),
        text => text.as_str().unwrap_or_default().into(),
    }
}
