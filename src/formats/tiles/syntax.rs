//! A line's punctuation: its comments, brackets and borders, and their many spellings in Unicode.

/// The line without its terminal colours, and with plain digits, spaces, brackets and bars.
/// One character replaces one, so columns stay aligned.
pub(crate) fn normalise(line: &str) -> String {
    // An arrow between two boards is neither a blank nor a bracket.
    let line = line.replace("->", "  ").replace("=>", "  ");
    let line = if line.split([' ', ',', ';', '\t']).any(is_dashed_list) { undashed(&line) } else { line };
    if line.is_ascii() && !line.contains('\u{1b}') {
        return line;
    }
    let mut parts = line.split("\u{1b}[");
    let mut text: String = parts.next().unwrap_or_default().chars().map(plain).collect();
    for part in parts {
        match part
            .trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';')
            .strip_prefix('m')
        {
            Some(rest) => text.extend(rest.chars().map(plain)),
            None => text.extend("\u{1b}[".chars().chain(part.chars()).map(plain)),
        }
    }
    text
}

/// As in `4-1-3-7-0-5-8-2-6`. It has more numbers than a date and time.
fn is_dashed_list(word: &str) -> bool {
    let is_tile =
        |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    word.len() >= 17 && word.split('-').all(is_tile) && word.matches('-').count() >= 8
}

fn undashed(line: &str) -> String {
    let undash = |word: &str| match is_dashed_list(word.trim_end_matches([' ', ',', ';', '\t'])) {
        true => word.replace('-', " "),
        false => word.to_owned(),
    };
    line.split_inclusive([' ', ',', ';', '\t']).map(undash).collect()
}

fn plain(letter: char) -> char {
    let shifted = |from: char, to: char| char::from((letter as u32 - from as u32 + to as u32) as u8);
    match letter {
        '\0'..='\x7f' => letter,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '∣' => '|',
        '\u{2500}'..='\u{257f}' | '‐'..='―' | '−' => '-',
        '□' | '■' | '▢' | '◻' | '◼' | '⬜' | '⬛' | '☐' | '█' | '░' | '·' | '•' | '␣' | '∅' => {
            '_'
        }
        '【' | '「' | '『' | '⟨' | '〈' | '《' | '〔' | '⟦' | '⎡' | '⎢' | '⎣' | '⎛' | '⎜' | '⎝' => {
            '['
        }
        '】' | '」' | '』' | '⟩' | '〉' | '》' | '〕' | '⟧' | '⎤' | '⎥' | '⎦' | '⎞' | '⎟' | '⎠' => {
            ']'
        }
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '→' | '⇒' => ' ',
        '×' | '✕' => 'x',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// The line before its `#` or `//` comment, and the comment.
pub(crate) fn split_comment(line: &str) -> (&str, &str) {
    let starts_comment = |&(at, mark): &(usize, &str)| {
        let (before, after) = (line[..at].trim_end(), &line[at + 1..]);
        let digit = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
        match mark {
            // A fixed cell may open a row.
            "#" if before.ends_with('/') && after.starts_with(' ') && digit(after.trim_start()) => false,
            // `Puzzle #2: ...` numbers a board.
            "#" => {
                !(digit(after) && !before.is_empty() && before.chars().all(|c| c.is_alphabetic() || c == ' '))
            }
            _ => after.strip_prefix('/').is_some_and(|rest| before.is_empty() || !digit(rest.trim_start())),
        }
    };
    line.match_indices(['#', '/']).find(starts_comment).map_or((line, ""), |(at, _)| line.split_at(at))
}

pub(super) fn is_opening(letter: char) -> bool {
    matches!(letter, '[' | '(' | '{' | '<')
}

pub(super) fn is_closing(letter: char) -> bool {
    matches!(letter, ']' | ')' | '}' | '>')
}

/// Whether the line only draws: a border, an underline, a code fence, a LaTeX environment.
pub(crate) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let draws = |letter: char| "-=+_*~.:|'`/\\ \t".contains(letter);
    let strokes = line.matches(['-', '=', '+', '_', '*', '~', '|']).count();
    (line.chars().all(draws) && strokes >= 2)
        || line.starts_with("```")
        || ["\\hline", "\\begin", "\\end"]
            .iter()
            .any(|command| line.starts_with(command) && !line.contains('&'))
}
