//! The command, run as a script would run it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use test_support::published;

/// The exit code, the standard output and the standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_n-queens"))
        .args(arguments.split(' '))
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn folder(name: &str, files: &[(&str, &str)]) {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("sub")).unwrap();
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
}

#[test]
fn count_prints_the_published_total_and_nothing_else() {
    for (size, total) in published("solutions", 14) {
        for threads in ["", " --threads 1", " --threads 7"] {
            assert_eq!(
                run(&format!("count {}{threads}", size.get()), ""),
                (0, format!("{total}\n"), String::new())
            );
        }
    }
}

#[test]
fn check_passes_what_solve_prints() {
    for n in [1, 2, 3, 4, 6, 8, 13] {
        let all = run(&format!("solve {n} --all"), "").1;
        for task in if n < 13 { &["one", "all", "count"][..] } else { &["all"] } {
            let (code, result, _) = run(&format!("check --task {task} --n {n} -"), &all);
            assert_eq!(code, 0, "{n}: {result}");
        }
    }
    assert_eq!(
        run("check -", &run("solve 26", "").1).1,
        "-: valid. Your answer is a solution of 26×26.\n"
    );
}

#[test]
fn the_exit_code_is_that_of_the_worst_file() {
    let files = [
        ("right", "[1, 3, 0, 2]"),
        ("wrong", "[0, 1, 2, 3]"),
        ("words", "hello"),
        ("some", "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]"),
    ];
    folder("codes", &files);
    let cases = [
        ("codes/right", 0),
        ("codes", 1),
        ("codes/right codes/some codes/words", 2),
        ("codes/right codes/absent", 2),
        ("codes/sub", 2),
        ("codes/right codes/some", 3),
        ("--task one codes/right codes/some", 0),
        ("--task one --n 4 codes/right codes/some", 1),
        ("--task one --n 4 --queens c4 codes/right", 3),
        ("--task one codes/words", 2),
        ("--n 6 codes/right", 1),
    ];
    for (arguments, code) in cases {
        assert_eq!(run(&format!("check {arguments}"), "").0, code, "{arguments}");
    }
}

#[test]
fn a_task_may_have_its_own_board() {
    let cases = [
        ("--board .w./.../... --count 2", "OK\n121\n000\n000\n", 0),
        ("--board .w./.../... --count 2", "OK\n100\n002\n010\n", 1),
        ("--board .w./.../... --count 2", "FAIL\n", 1),
        ("--board .w./.../... --count 9", "FAIL\n", 0),
        ("--regions AABB/CABB/CCDB/CDDD", "[1, 3, 0, 2]", 0),
        ("--regions AABB/CABB/CCDB/CDDD", "[0, 1, 2, 3]", 1),
        ("--regions AABB/AABB/AABB/AABB", "[1, 3, 0, 2]", 2),
        ("--board ../.. --n 4", "[1, 3, 0, 2]", 2),
    ];
    for (board, output, code) in cases {
        assert_eq!(run(&format!("check --task one {board} -"), output).0, code, "{board} {output}");
    }
}

#[test]
fn a_folder_gives_a_row_for_each_file_in_each_format() {
    folder(
        "class",
        &[("a\x1b[2J.txt", "[1, 3, 0, 2]"), ("sub/b.py", "print(1)"), (".DS_Store", "x")],
    );
    let (_, text, error) = run("check --task one --n 4 class", "");
    assert_eq!(
        text,
        "class/a\u{fffd}[2J.txt: pass. You found a solution of 4×4.\nclass/sub/b.py: review. This is Python source code. Run it, and check what it prints.\n"
    );
    assert!(error.starts_with("class/.DS_Store: left out"));
    assert!(run("check --format csv class", "").1.starts_with(
        "submission,result,automatic,verdict,reason,mistake,note\nclass/a\x1b[2J.txt,valid,"
    ));
    let json: Value =
        serde_json::from_str(&run("check --format json --task all class", "").1).unwrap();
    assert_eq!(
        [&json[0]["result"], &json[0]["verdict"], &json[1]["submission"]],
        ["fail", "valid", "class/sub/b.py"]
    );
}

#[test]
fn a_bad_argument_gets_a_message_and_no_result() {
    let cases = [
        ("count 21", "from 1 to 20"),
        ("count 8 --threads 0", "--threads"),
        ("solve 0", "from 1 to 26"),
        ("check --task most -", "one, all, count"),
        ("check --task all --n 27 -", "up to N = 26"),
        ("check --task one --n 4 --queens h8 -", "off the 4×4 board"),
    ];
    for (arguments, message) in cases {
        let (code, out, error) = run(arguments, "");
        assert!(code == 2 && out.is_empty() && error.contains(message), "{arguments}: {error}");
    }
}

#[test]
fn every_sample_text_gets_the_verdict_that_the_page_gives() {
    let cases: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/verdicts.json")).unwrap();
    let cases = cases.as_array().unwrap();
    let names: Vec<_> = (0..cases.len()).map(|index| format!("{index:04}")).collect();
    let files =
        names.iter().zip(cases).map(|(name, case)| (name.as_str(), case["text"].as_str().unwrap()));
    folder("verdicts", &files.collect::<Vec<_>>());
    let rows: Vec<Value> =
        serde_json::from_str(&run("check --format json verdicts", "").1).unwrap();
    assert_eq!(rows.len(), cases.len());
    for (row, case) in rows.iter().zip(cases) {
        assert_eq!(
            row["verdict"],
            check::judge(case["text"].as_str().unwrap()).verdict().id(),
            "{case}"
        );
    }
}
