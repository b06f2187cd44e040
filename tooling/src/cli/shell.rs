//! Writes the words of a command so that it can be pasted into a shell, where users' text stays text.

use super::display::printable;

/// The rules for quoting.
#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    /// What `sh`, zsh and fish have in common.
    Posix,
    /// What `cmd` and PowerShell have in common.
    Windows,
}

/// The rules of the system that the program runs on.
pub const SHELL: Shell = if cfg!(windows) {
    Shell::Windows
} else {
    Shell::Posix
};

impl Shell {
    /// `word` as the shell reads it back, with nothing in it that could steer a terminal. On Windows
    /// some words cannot be written so.
    pub fn quote(self, word: &[u8]) -> Option<String> {
        match self {
            Self::Posix => Some(posix_word(word)),
            Self::Windows => windows_word(word),
        }
    }

    /// The option with this `name` and `value`, as it can be pasted. A value that cannot be written is left to the user.
    pub fn flag(self, name: &str, value: &str) -> String {
        // After a blank, a value that starts with a dash would be taken for another option.
        let flag = if value.starts_with('-') {
            self.quote(format!("--{name}={value}").as_bytes())
        } else {
            self.quote(value.as_bytes())
                .map(|value| format!("--{name} {value}"))
        };
        flag.unwrap_or_else(|| format!("--{name} VALUE"))
    }

    /// As [`Shell::quote`], for all `words` on one line.
    pub fn quote_all<'a>(self, words: impl IntoIterator<Item = &'a [u8]>) -> Option<String> {
        let words: Option<Vec<_>> = words.into_iter().map(|word| self.quote(word)).collect();
        Some(words?.join(" "))
    }
}

/// Whether `word` is letters, digits and these `signs`.
fn consists_of(word: &[u8], signs: &[u8]) -> bool {
    !word.is_empty()
        && word
            .iter()
            .all(|byte| byte.is_ascii_alphanumeric() || signs.contains(byte))
}

fn posix_word(word: &[u8]) -> String {
    let text = printable(word);
    // zsh takes `=a` for the path of a command, and fish `%self` for its own number.
    if consists_of(word, b"_-+=/.,:@%") && !text.starts_with(['=', '%']) {
        return text;
    }
    if text.as_bytes() == word {
        // fish minds a backslash inside single quotes too.
        let escape = |c| match c {
            '\'' | '\\' => format!("'\\{c}'"),
            _ => c.to_string(),
        };
        return format!("'{}'", text.chars().map(escape).collect::<String>());
    }
    // `printf` makes the bytes that cannot be shown, from their numbers in octal.
    let escape = |&byte: &u8| {
        if consists_of(&[byte], b" _/.=()") {
            char::from(byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    let escaped: String = word.iter().map(escape).collect();
    format!("\"$(printf '{escaped}')\"")
}

fn windows_word(word: &[u8]) -> Option<String> {
    /// Inside double quotes, `cmd` still expands the first two, and PowerShell the next two. It also
    /// takes typographic quotes for plain ones. No escape works in both. `cmd` minds `!` only if delayed
    /// expansion has been turned on, so the one in a `!=` is let through: there is no other way to write that.
    const SPECIAL_IN_QUOTES: [char; 8] = ['%', '!', '$', '`', '"', '“', '”', '„'];

    let text = printable(word);
    // PowerShell cuts a word such as `-a.b` in two.
    let is_short_option = text.starts_with('-') && !text.starts_with("--");
    let signs: &[u8] = if is_short_option { b"_-" } else { br"_-+=/.:\" };
    if consists_of(word, signs) {
        return Some(text);
    }
    // PowerShell drops an empty word, and a last backslash would escape the closing quote.
    let is_safe = text.as_bytes() == word
        && !text.is_empty()
        && !text.ends_with('\\')
        && !text.replacen("!=", "", 1).contains(SPECIAL_IN_QUOTES);
    is_safe.then(|| format!("\"{text}\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_with_a_dash_is_joined_to_its_flag() {
        assert_eq!(Shell::Posix.flag("sheet", "Week 1"), "--sheet 'Week 1'");
        assert_eq!(Shell::Posix.flag("sheet", "-old"), "--sheet=-old");
    }

    #[test]
    fn each_system_gets_its_own_quotes_or_none() {
        for (word, posix, windows) in [
            ("score=B:D", "score=B:D", Some("score=B:D")),
            (
                "name=Spelare namn",
                "'name=Spelare namn'",
                Some("\"name=Spelare namn\""),
            ),
            (
                "O'Neil & <Co>",
                r"'O'\''Neil & <Co>'",
                Some("\"O'Neil & <Co>\""),
            ),
            ("176,143", "176,143", Some("\"176,143\"")),
            ("-a.b", "-a.b", Some("\"-a.b\"")),
            (
                r"C:\bin\a.exe",
                r"'C:'\\'bin'\\'a.exe'",
                Some(r"C:\bin\a.exe"),
            ),
            (r"a b\", r"'a b'\\''", None),
            ("%PATH%", "'%PATH%'", None),
            ("=ls", "'=ls'", Some("=ls")),
            ("$(date)", "'$(date)'", None),
            ("a`b", "'a`b'", None),
            ("a!=b", "'a!=b'", Some("\"a!=b\"")),
            ("a!b!", "'a!b!'", None),
            ("a\" & b", "'a\" & b'", None),
            ("a” b", "'a” b'", None),
            ("a\x1B", r#""$(printf 'a\033')""#, None),
            ("", "''", None),
        ] {
            assert_eq!(Shell::Posix.quote(word.as_bytes()).as_deref(), Some(posix));
            assert_eq!(Shell::Windows.quote(word.as_bytes()).as_deref(), windows);
        }
    }
}
