//! Quotes the arguments of a suggested command, so that it can be pasted into a shell without the
//! shell interpreting any of the user's text.

use super::display::printable;

/// A group of shells that can share one way of quoting arguments.
#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    /// Quoting that works in `sh`, zsh and fish alike.
    Posix,
    /// Quoting that works in both `cmd` and PowerShell.
    Windows,
}

/// The shell quoting rules for the operating system that the program runs on.
pub const SHELL: Shell = if cfg!(windows) {
    Shell::Windows
} else {
    Shell::Posix
};

impl Shell {
    /// Quotes `word` so that the shell parses it as one unchanged argument. The result contains no
    /// control characters. Returns `None` for a word that cannot be quoted safely on Windows.
    pub fn quote(self, word: &[u8]) -> Option<String> {
        match self {
            Self::Posix => Some(posix_word(word)),
            Self::Windows => windows_word(word),
        }
    }

    /// Formats an option for pasting into a shell, such as `--sheet 'Week 1'`. A value that cannot
    /// be quoted is replaced by the placeholder `VALUE`.
    pub fn flag(self, name: &str, value: &str) -> String {
        // As a separate argument, a value that starts with a dash would be parsed as an option.
        let flag = if value.starts_with('-') {
            self.quote(format!("--{name}={value}").as_bytes())
        } else {
            self.quote(value.as_bytes())
                .map(|value| format!("--{name} {value}"))
        };
        flag.unwrap_or_else(|| format!("--{name} VALUE"))
    }

    /// Quotes each of `words` with [`Shell::quote`] and joins them with spaces. Returns `None` if
    /// any word cannot be quoted.
    pub fn quote_all<'a>(self, words: impl IntoIterator<Item = &'a [u8]>) -> Option<String> {
        let words: Option<Vec<_>> = words.into_iter().map(|word| self.quote(word)).collect();
        Some(words?.join(" "))
    }
}

/// Returns whether `word` is non-empty and has only ASCII letters, digits and bytes from `signs`.
fn consists_of(word: &[u8], signs: &[u8]) -> bool {
    !word.is_empty()
        && word
            .iter()
            .all(|byte| byte.is_ascii_alphanumeric() || signs.contains(byte))
}

fn posix_word(word: &[u8]) -> String {
    let text = printable(word);
    // zsh expands `=a` to the path of a command, and fish expands `%self` to its process ID.
    if consists_of(word, b"_-+=/.,:@%") && !text.starts_with(['=', '%']) {
        return text;
    }
    if text.as_bytes() == word {
        // fish treats a backslash as an escape even inside single quotes.
        let escape = |c| match c {
            '\'' | '\\' => format!("'\\{c}'"),
            _ => c.to_string(),
        };
        return format!("'{}'", text.chars().map(escape).collect::<String>());
    }
    // Unprintable bytes are written as octal escapes, which `printf` turns back into bytes.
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
    /// Characters that stay special inside double quotes on Windows. `cmd` expands `%` and `!`.
    /// PowerShell expands `$` and the backtick, and treats typographic quotes as plain ones. No
    /// escape works in both shells.
    ///
    /// As an exception, an argument may contain one `!=`, which `--where` needs. That is usually
    /// safe, because `cmd` expands `!` only if delayed expansion is turned on.
    const SPECIAL_IN_QUOTES: [char; 8] = ['%', '!', '$', '`', '"', '“', '”', '„'];

    let text = printable(word);
    // PowerShell splits an unquoted word such as `-a.b` in two.
    let is_short_option = text.starts_with('-') && !text.starts_with("--");
    let signs: &[u8] = if is_short_option { b"_-" } else { br"_-+=/.:\" };
    if consists_of(word, signs) {
        return Some(text);
    }
    // PowerShell drops an empty word, and a trailing backslash would escape the closing quote.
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
