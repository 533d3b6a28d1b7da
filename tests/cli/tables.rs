use std::fs;

use crate::support::Sandbox;

#[test]
fn tables_are_built_listed_checked_and_cleared() {
    let sandbox = Sandbox::new();
    sandbox.run(&["tables", "list"]).exits(0).prints("0 tables");
    let built = sandbox.run(&["tables", "build", "--size", "3x4", "--json"]).exits(0).objects();
    assert_eq!(sandbox.run(&["tables", "list", "--json"]).exits(0).objects().len(), built.len());
    sandbox.run(&["tables", "verify"]).exits(0).prints("none is bad");

    let path = built[0]["path"].as_str().unwrap();
    let mut bytes = fs::read(path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, bytes).unwrap();
    sandbox.run(&["tables", "verify"]).exits(1).prints("1 bad");

    sandbox.write("cache/notes.txt", "not a table");
    sandbox.run(&["tables", "clear"]).exits(0).prints("Deleted");
    assert_eq!(sandbox.run(&["tables", "list", "--json"]).exits(0).out, "");
    assert!(sandbox.cache().join("notes.txt").exists());
}

#[test]
fn building_fails_where_nothing_can_be_stored() {
    let sandbox = Sandbox::new();
    sandbox.write("cache", "a file in the folder's place");
    sandbox.run(&["tables", "build", "--size", "3x4"]).exits(2).complains("cache");
}
