//! Bytes in the fragment of a link, which a browser never sends to a server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// Programs that find links in text leave out a final `-` or `_`, so a link ends in this letter.
const ENDING: char = 'z';

/// One kind of link, `SITE#field=…z`, by its field in lower case.
#[derive(Clone, Copy, Debug)]
pub struct Fragment(pub &'static str);

/// A link's base 64, and perhaps words after it. Its bytes must state their own length.
#[derive(Debug)]
pub struct Digits(Vec<u8>);

impl Fragment {
    pub fn write(self, site: &str, bytes: &[u8]) -> String {
        format!("{site}#{}={}{ENDING}", self.0, URL_SAFE_NO_PAD.encode(bytes))
    }

    pub fn is_in(self, text: &str) -> bool {
        self.after(text).is_some()
    }

    /// The link may have words around it, be wrapped over lines, and be quoted as in mail.
    pub fn digits(self, text: &str) -> Option<Digits> {
        let is_gap = |letter: char| {
            letter.is_whitespace() || matches!(letter, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}')
        };
        let is_digit = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
        let letters = self.after(text)?.chars().filter(|&letter| !is_gap(letter));
        Some(Digits(letters.take_while(is_digit).map(|digit| digit as u8).collect()))
    }

    /// Some programs escape the `#` or the `=` of a link that they pass on.
    fn after(self, text: &str) -> Option<&str> {
        let lower = text.to_ascii_lowercase();
        [("#", "="), ("#", "%3d"), ("%23", "%3d"), ("%23", "=")].into_iter().find_map(|(before, behind)| {
            let mark = [before, self.0, behind].concat();
            Some(&text[lower.find(&mark)? + mark.len()..])
        })
    }
}

impl Digits {
    /// The first `count` bytes, or the error for a link that is `cut` short or `altered`.
    pub fn bytes<E>(&self, count: usize, cut: E, altered: E) -> Result<Vec<u8>, E> {
        let digits = base64::encoded_len(count, false).and_then(|length| self.0.get(..length));
        URL_SAFE_NO_PAD.decode(digits.ok_or(cut)?).map_err(|_| altered)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_the_same_however_it_was_passed_on() {
        let (kind, bytes) = (Fragment("rules"), [251, 255, 0, 7, 9]);
        assert_eq!(kind.write("https://example.org/", &bytes), "https://example.org/#rules=-_8ABwkz");
        for text in
            ["Try <#rules=-_8ABwkz> tonight", "%23RULES%3D-_8ABwkz", "> #rules=-_8\r\n> AB\u{200b}wkz"]
        {
            assert_eq!(kind.digits(text).unwrap().bytes(5, "cut", "altered"), Ok(bytes.to_vec()), "{text}");
        }
        assert_eq!(kind.digits("#rules=-_8AB…").unwrap().bytes(5, "cut", "altered"), Err("cut"));
        assert!(!kind.is_in("#replay=-_8ABwkz"));
    }
}
