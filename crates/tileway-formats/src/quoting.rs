//! Pieces of a file, made safe to show in a message.

/// A parser's message, which may quote any part of the file: short, and with no control characters.
pub(crate) fn printable(message: &str) -> String {
    message.chars().take(300).map(|character| if character.is_control() { ' ' } else { character }).collect()
}

/// A piece of a file as a message quotes it: short, and with no control characters.
pub(crate) fn quote(text: &str) -> String {
    let end = text.char_indices().nth(64).map_or(text.len(), |(end, _)| end);
    // `{:?}` would also escape the vowel signs of scripts such as Thai and Hindi.
    let escaped = text[..end].escape_debug().to_string().replace("\\'", "'");
    format!("\"{escaped}\"{}", if end < text.len() { "…" } else { "" })
}
