//! A language's plural rules, from CLDR.

use crate::catalogue::COUNTS_TABULATED;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const OTHER: u8 = 5;

/// The category of each count: cardinal, then ordinal.
pub fn categories(tag: &str) -> Result<[Vec<u8>; 2], String> {
    let unknown = || format!("{tag} is not the tag of a language that has plural rules, such as nl or pt-PT");
    let whole: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
    let bare = LanguageIdentifier::from_parts(whole.language, None, None, &[]);
    let table = |kind| {
        let rules = [&whole, &bare].into_iter().find_map(|id| PluralRules::create(id.clone(), kind).ok())?;
        Some((0..COUNTS_TABULATED).map(|count| rules.select(count).map_or(OTHER, place)).collect())
    };
    let cardinal = table(PluralRuleType::CARDINAL).ok_or_else(unknown)?;
    Ok([cardinal, table(PluralRuleType::ORDINAL).unwrap_or_else(|| vec![OTHER; COUNTS_TABULATED as usize])])
}

fn place(category: PluralCategory) -> u8 {
    match category {
        PluralCategory::ZERO => 0,
        PluralCategory::ONE => 1,
        PluralCategory::TWO => 2,
        PluralCategory::FEW => 3,
        PluralCategory::MANY => 4,
        PluralCategory::OTHER => OTHER,
    }
}
