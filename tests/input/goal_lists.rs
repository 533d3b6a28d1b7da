//! An array of goals in JSON.

use crate::{A, read};

fn with_goal(goal: &str) -> String {
    read(&format!(r#"{{"tiles":"413705826","goal":{goal}}}"#)).concat()
}

#[test]
fn any_two_spellings_of_a_goal_make_a_list() {
    let spellings = [
        r#""012345678""#,
        "123456708",
        r#""1 2 3 4 5 6 0 7 8""#,
        r#""1 2 3/4 0 5/6 7 8""#,
        "[1,0,2,3,4,5,6,7,8]",
        "[[1,2,0],[3,4,5],[6,7,8]]",
        "[[1,2,3],[null,4,5],[6,7,8]]",
        r#"["123","450","678"]"#,
        r#""123******""#,
        r#"["***","456","***"]"#,
        r#"[[1,"*","*"],[4,"*","*"],[7,"*","*"]]"#,
        r#""spiral""#,
        r#""sum(row 1) = 11""#,
    ];
    let alone = |goal: &str| with_goal(goal).strip_prefix(&format!("{A} > ")).expect(goal).to_owned();
    for one in spellings {
        for other in spellings.into_iter().filter(|&other| other != one) {
            let expected = format!("{A} > {} or {}", alone(one), alone(other));
            assert_eq!(with_goal(&format!("[{one},{other}]")), expected, "{one} and {other}");
        }
    }
}

#[test]
fn the_puzzles_of_a_list_share_a_list_of_goals() {
    let read = read(r#"{"goal":["1230","0123"],"puzzles":["1203",{"tiles":"1032"}]}"#);
    assert_eq!(read, ["1 2/0 3 > 1 2/3 0 or 0 1/2 3", "1 0/3 2 > 1 2/3 0 or 0 1/2 3"]);
}

#[test]
fn a_fault_is_told_of_the_goal_that_has_it() {
    for goal in ["[[1,2,3],[4,5,5],[7,8,0]]", r#"["123455780","012345678"]"#, r#"["012345678","123455780"]"#]
    {
        assert_eq!(
            with_goal(goal).split(';').next(),
            with_goal(r#""123455780""#).split(';').next(),
            "{goal}"
        );
    }
}
