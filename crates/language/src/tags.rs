//! Choosing a language by its tag.

/// The first of `wanted` that one of `offered` answers to, by the lookup of RFC 4647: a tag loses its last part
/// until it matches. Each offer comes with its tags, separated by spaces. `pt_BR.UTF-8` is read as `pt-BR`.
pub fn best_match<'a, T: Copy>(
    wanted: impl IntoIterator<Item = &'a str>,
    offered: &[(T, &str)],
) -> Option<T> {
    wanted.into_iter().find_map(|tag| {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0)).find_map(|tag| {
            let answers = |tags: &str| tags.split(' ').any(|own| own.eq_ignore_ascii_case(tag));
            offered.iter().find(|(_, tags)| answers(tags)).map(|&(offer, _)| offer)
        })
    })
}
