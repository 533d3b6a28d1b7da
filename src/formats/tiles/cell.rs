//! What one cell says.

/// What lies between a cell and the one before it, from the weakest mark to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Space,
    Tab,
    Comma,
    Semicolon,
    Bar,
    /// A list in brackets goes on in the next line.
    Wrap,
    Slash,
    /// This many brackets or quotes close.
    Brackets(u8),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<'a> {
    /// Empty where two separators have nothing between them.
    pub text: &'a str,
    pub line: usize,
    /// Where it starts on the screen.
    pub column: usize,
    pub gap: Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Blank,
    Number(usize),
    Other,
}

const BLANK_WORDS: [&str; 11] = ["b", "x", "xx", "none", "null", "nil", "nan", "na", "blank", "empty", "-1"];

impl<'a> Cell<'a> {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn value(&self) -> Value {
        let text = self.text;
        let number = match text.bytes().all(|byte| byte.is_ascii_digit()) {
            true if text.is_empty() => Some(0),
            true => Some(text.parse().unwrap_or(usize::MAX)),
            // NumPy and spreadsheets print whole numbers as `4.`, `4.0` or `4.0e+00`.
            false
                if text.starts_with(|letter: char| letter.is_ascii_digit()) && text.contains(['.', '+']) =>
            {
                text.parse::<f64>().ok().filter(|real| real.fract() == 0.0).map(|real| real as usize)
            }
            false => None,
        };
        let is_mark = || text.bytes().all(|byte| matches!(byte, b'_' | b'-' | b'.'));
        match number {
            Some(0) => Value::Blank,
            Some(number) => Value::Number(number),
            None if is_mark() || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) => {
                Value::Blank
            }
            None => Value::Other,
        }
    }

    pub fn number(&self) -> Option<usize> {
        if let Value::Number(number) = self.value() { Some(number) } else { None }
    }

    /// Whether it is a packed board that was taken for a number, and saved as `4.13706E+08`.
    pub fn is_rounded(&self) -> bool {
        self.text.contains('+') && self.text.parse::<f64>().is_ok_and(|number| number > 1e7)
    }

    /// The value of a lone letter from `a` to `f`.
    pub fn hex_letter(&self) -> Option<usize> {
        let &[letter] = self.text.as_bytes() else { return None };
        char::from(letter).to_digit(16).filter(|&digit| digit > 9).map(|digit| digit as usize)
    }

    /// Whether it was meant as a cell, or as several packed together, even if mistyped.
    pub fn is_cell_like(&self) -> bool {
        let text = self.without_hex_prefix();
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        let in_alphabet = |byte: u8| byte.is_ascii_hexdigit() || b"xX_.-".contains(&byte);
        let others = text.bytes().filter(|&byte| !in_alphabet(byte)).count();
        let is_date = text.matches(['-', '.']).count() > 1;
        self.value() != Value::Other
            || text == "*"
            || !is_date
                && match others {
                    0 => text.len() >= 3 && digits > 0 || text.len() == 4,
                    _ => {
                        text.is_ascii()
                            && digits >= 2 * others
                            && (digits > 2 || text.as_bytes()[0].is_ascii_digit())
                    }
                }
    }

    /// One cell for each character, if it is short enough to be a packed row or board.
    pub fn unpacked(&self) -> Option<impl ExactSizeIterator<Item = Cell<'a>> + use<'a>> {
        let (whole, text) = (*self, self.without_hex_prefix());
        // A column of packed boards becomes one of floats as soon as it has a gap.
        let text = text.strip_suffix(".0").filter(|digits| digits.len() == 9).unwrap_or(text);
        let packed = text.is_ascii() && (2..=17).contains(&text.len()) && self.is_cell_like();
        packed.then(|| {
            (0..text.len()).map(move |at| Cell {
                text: &text[at..=at],
                column: whole.column + at,
                gap: if at == 0 { whole.gap } else { Gap::Space },
                ..whole
            })
        })
    }

    fn without_hex_prefix(&self) -> &'a str {
        let digits = self.text.strip_prefix("0x").or_else(|| self.text.strip_prefix("0X"));
        digits.filter(|digits| digits.len() > 9).unwrap_or(self.text)
    }
}

/// The cells that hold something. Each keeps the strongest gap since the one before.
pub(crate) fn filled<'a>(cells: &[Cell<'a>]) -> Vec<Cell<'a>> {
    let mut gap = Gap::Space;
    let keep = |cell: &Cell<'a>| {
        gap = gap.max(cell.gap);
        (!cell.is_empty()).then(|| Cell { gap: std::mem::replace(&mut gap, Gap::Space), ..*cell })
    };
    cells.iter().filter_map(keep).collect()
}

/// The runs of cells between the gaps that `splits` picks.
pub(super) fn runs<'c, 'a>(cells: &'c [Cell<'a>], splits: impl Fn(Gap) -> bool) -> Vec<&'c [Cell<'a>]> {
    cells.chunk_by(|_, next| !splits(next.gap)).collect()
}
