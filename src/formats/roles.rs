//! The words that label a start or a goal. Free text, trays of blocks, JSON and tables all ask here.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Unstated,
    Start,
    Goal,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Start,
    Goal,
    /// It means a goal only among fillers: "Final exam" is a title.
    WeakGoal,
    Filler,
    /// Part of a variable's type.
    Type,
    Other,
}

/// English, and then Spanish, Portuguese, French, Italian, German, Dutch and Russian.
fn meaning(word: &str) -> Meaning {
    match word {
        "start" | "starting" | "initial" | "init" | "begin" | "source" | "scrambled" | "from" | "inicial"
        | "inicio" | "início" | "initiale" | "départ" | "iniziale" | "anfang" | "anfangs" | "начальное"
        | "начало" => Meaning::Start,
        "goal" | "target" | "objetivo" | "objectif" | "obiettivo" | "ziel" | "doel" | "цель" | "целевое" => {
            Meaning::Goal
        }
        "final" | "end" | "ending" | "solved" | "desired" | "finish" | "to" | "destination" | "dest"
        | "meta" | "fin" | "fim" | "destino" | "finale" | "but" | "cible" | "ende" | "eind" | "конечное" => {
            Meaning::WeakGoal
        }
        "the" | "is" | "a" | "state" | "board" | "tiles" | "puzzle" | "grid" | "position"
        | "configuration" | "config" | "node" | "matrix" | "layout" | "let" | "const" | "var" | "int"
        | "self" | "list" | "array" | "input" | "estado" | "tablero" | "tabuleiro" | "configuración"
        | "configuração" | "posición" | "nodo" | "matriz" | "état" | "etat" | "stato" | "zustand"
        | "toestand" | "состояние" => Meaning::Filler,
        "char" | "byte" | "integer" | "string" | "unsigned" | "static" | "public" | "private" | "auto"
        | "std" | "vector" | "constexpr" | "val" | "mut" | "arr" | "mat" => Meaning::Type,
        _ => Meaning::Other,
    }
}

/// Chinese, Japanese and Korean, which need no spaces between words.
const UNSPACED: [(&str, &[&str]); 4] = [
    ("start", &["初始", "起始", "开始", "開始", "初期", "初态", "초기", "시작"]),
    ("goal", &["目标", "目標", "ゴール", "목표"]),
    ("final", &["最终", "最終", "终止", "結束", "结束", "终态", "최종"]),
    ("state", &["状态", "狀態", "状態", "布局", "棋盘", "节点", "상태"]),
];

/// The lower-case words of a label, whether it is prose, `snake_case` or `camelCase`.
pub(crate) fn words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in label.chars().take(200) {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        spaced.extend(letter.to_lowercase());
    }
    if !spaced.is_ascii() {
        for (english, others) in UNSPACED {
            others.iter().for_each(|word| spaced = spaced.replace(word, &format!(" {english} ")));
        }
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// What each word means that is no filler. `Zielzustand` and `endstate` are a word and a filler.
fn meanings(words: &[String]) -> Vec<Meaning> {
    let of_compound = |word: &str| {
        let mut parts = (3..word.len()).filter_map(|at| word.split_at_checked(at));
        parts
            .find(|(_, last)| last.len() > 3 && meaning(last) == Meaning::Filler)
            .map_or(Meaning::Other, |(first, _)| meaning(first))
    };
    let each = words.iter().enumerate().map(|(at, word)| match meaning(word) {
        // As in Java's `final int[][] board`.
        _ if word == "final"
            && words.get(at + 1).is_some_and(|next| next == "int" || meaning(next) == Meaning::Type)
            && at + 2 < words.len() =>
        {
            Meaning::Type
        }
        Meaning::Other => of_compound(word),
        known => known,
    });
    each.filter(|meaning| !matches!(meaning, Meaning::Filler | Meaning::Type)).collect()
}

/// Whether the label announces a start or a goal. `has_colon` says that `:` or `=` ties it to a board.
pub(crate) fn role(label: &str, has_colon: bool) -> Role {
    let words = words(label);
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    // In "Solve this to reach the goal:" the board below is the start.
    let is_task = ["solve", "reach", "reaches", "from", "get", "with", "for"].into_iter().any(has);
    match meanings(&words).as_slice() {
        _ if has("tiles") && has("id") => Role::Unstated,
        [Meaning::Start] => Role::Start,
        [Meaning::Goal | Meaning::WeakGoal] => Role::Goal,
        meanings => match (meanings.contains(&Meaning::Start), meanings.contains(&Meaning::Goal) && !is_task)
        {
            (true, false) if has_colon => Role::Start,
            (false, true) if has_colon => Role::Goal,
            _ => Role::Unstated,
        },
    }
}

/// Whether a title names a start and then a goal, and little else.
pub(crate) fn names_pair(title: &str) -> bool {
    matches!(
        meanings(&words(title))[..],
        [Meaning::Start, Meaning::Goal | Meaning::WeakGoal]
            | [Meaning::Start, Meaning::Goal | Meaning::WeakGoal, _]
    )
}

/// Whether the label tells one board from another, as `easy` and `Puzzle 2` do and `Board` does not.
pub(crate) fn is_name(label: &str) -> bool {
    role(label, true) == Role::Unstated
        && (label.contains(char::is_numeric)
            || words(label).iter().any(|word| meaning(word) != Meaning::Filler))
}
