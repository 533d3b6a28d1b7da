//! Arrays in C, C++, Java or C#, whose declarations give their sizes: `int goal[3][3] = ...`.

use crate::formats::scanner::{Format, Given, Reading};

pub(super) static FORMAT: Format = Format {
    names: &["c", "java"],
    title: "arrays in C or Java",
    holds_tiles: true,
    reading: Reading::Respelled { recognise, respell: |lines, _| lines.respell(respelled) },
};

/// The longest text between the brackets of a size.
const LONGEST_SIZE: usize = 12;

fn recognise(given: Given) -> bool {
    given
        .head
        .iter()
        .any(|line| line.text.contains('=') && respelled(&line.text) != line.text.replace("[]", "  "))
}

/// Blanks out each size in the declaration and after `new`, which would pass for tiles or for part of the label.
fn respelled(line: &str) -> String {
    let declared = line.split_once('=').filter(|(name, _)| {
        name.trim_start().starts_with(char::is_alphabetic)
            && !name.replace("::", "").contains([':', '{', '"'])
    });
    let Some((name, value)) = declared else { return line.replace("[]", "  ") };
    let is_made = value.trim_start().starts_with("new ");
    let made = if is_made { value.find('{').unwrap_or(value.len()) } else { 0 };
    format!("{}={}{}", without_sizes(name), " ".repeat(made), value[made..].replace("[]", "  "))
}

fn without_sizes(name: &str) -> String {
    let mut name = name.replace("::", "  ");
    for (open, close) in [('[', ']'), ('<', '>')] {
        while let Some(from) = name.rfind(open)
            && let Some(length) =
                name[from..].find(close).filter(|&length| length <= LONGEST_SIZE || open == '<')
            && name.len() < 200
        {
            name.replace_range(from..=from + length, &" ".repeat(length + 1));
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn sizes_are_no_tiles() {
        for text in [
            "int initial[N][N] = {\n{4, 1, 3},\n{7, 0, 5},\n{8, 2, 6}\n};\nint final[N][N] =\n{{1,2,3},{8,0,4},{7,6,5}};",
            "int goal[9] = {1,2,3,8,0,4,7,6,5};\nint start[3][3] = {{4,1,3},{7,0,5},{8,2,6}};",
            "final int[][] board = new int[][] {{4,1,3},{7,0,5},{8,2,6}};\nstd::array<int, 9> end = {1,2,3,8,0,4,7,6,5};",
        ] {
            check(text, "c", &[PAIR]);
        }
    }
}
