use super::{Entry, Fault};
use serde_json::{Map, Value};

#[cfg(target_arch = "wasm32")]
pub fn located(Fault { line, cause: fault }: &Fault) -> String {
    match line {
        Some(line) => say!(settings_fault_in_browser_at_line, line = line.to_string(), fault),
        None => say!(settings_fault_in_browser, fault),
    }
}

/// Every value in `text`.
pub fn parse(text: &str) -> Result<Vec<Entry>, Fault> {
    let entry =
        |section: &str, name, value| Entry { section: section.into(), name, value, line: None, comment: "" };
    let mut entries = Vec::new();
    for (name, value) in object(text)? {
        match value {
            Value::Object(section) => {
                entries.extend(section.into_iter().map(|(inner, value)| entry(&name, inner, value)));
            }
            value => entries.push(entry("", name, value)),
        }
    }
    Ok(entries)
}

/// `text` with `changes` made, and every other value as it was.
pub fn update(text: &str, changes: &[Entry]) -> Result<String, Fault> {
    let mut root = object(text)?;
    for Entry { section, name, value, .. } in changes {
        let holder = match section.as_str() {
            "" => Some(&mut root),
            _ => root.entry(section).or_insert(Value::Object(Map::new())).as_object_mut(),
        };
        let holder = holder
            .ok_or_else(|| Fault { line: None, cause: say!(settings_fault_section, setting = section) })?;
        holder.insert(name.clone(), value.clone());
    }
    Ok(Value::Object(root).to_string())
}

fn object(text: &str) -> Result<Map<String, Value>, Fault> {
    if text.is_empty() {
        return Ok(Map::new());
    }
    match serde_json::from_str(text) {
        Ok(Value::Object(root)) => Ok(root),
        Ok(_) => Err(Fault { line: None, cause: say!(settings_fault_not_json_object).into() }),
        Err(error) => Err(Fault { line: Some(error.line()), cause: say!(settings_fault_not_json).into() }),
    }
}
