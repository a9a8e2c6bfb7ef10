//! The shared input rules, and those of this format.

const SOLUTION: testkit::Solution = testkit::solution!();

testkit::test_input_rules!();

#[test]
fn nodes_are_checked_in_edges_and_in_the_query() {
    SOLUTION.assert_refused(
        "1\n6 1\n1 7\n1 2\n",
        "line 3: expected a node from 1 to 6, found \"7\"",
    );
    SOLUTION.assert_refused(
        "1\n6 1\n1 2\n1 7\n",
        "line 4: expected a node from 1 to 6, found \"7\"",
    );
}

#[test]
fn sizes_add_up_over_cases_and_earlier_answers_stay() {
    SOLUTION.assert_answers("2\n19999999 0\n1 2\n1 0\n1 1\n", "#1 0\n#2 0\n");
    for (header, what) in [("19999999 0", "nodes"), ("2 20000000", "edges")] {
        let output = SOLUTION.run(format!("2\n2 1\n1 2\n1 2\n{header}\n"));
        let error = testkit::text(&output.stderr);
        let cause = format!("line 5: expected a number of {what} that keeps all cases within");
        assert!(error.contains(&cause), "{error}");
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(1), &b"#1 1\n"[..])
        );
    }
}

#[test]
fn lines_are_counted_across_many_reads() {
    let input = format!("1\r\n9 30001\r\n{}1 x\r\n", "1\u{3000}2\r\n".repeat(30000));
    SOLUTION.assert_refused(
        input,
        "line 30003: expected a node from 1 to 9, found \"x\"",
    );
}

#[test]
fn a_bad_token_amid_many_edges_is_found_on_its_line() {
    let edges = "1 2\n".repeat(9000);
    for bad in ["0", "10", "1x", "1:", "/", "-1", "1é", "4294967297"] {
        let error = format!("line 9003: expected a node from 1 to 9, found {bad:?}");
        SOLUTION.assert_refused(format!("1\n9 18001\n{edges}{bad} 1\n{edges}1 2\n"), &error);
    }
}

#[test]
fn an_answer_leaves_before_the_wait_for_the_next_case() {
    let mut child = SOLUTION.start();
    for (typed, answer) in [("2\n2 1\n1 2\n1 2\n", "#1 1\n"), ("2 0\n1 2\n", "#2 0\n")] {
        testkit::input_rules::assert_replies(&mut child, typed, answer);
    }
    assert!(child.wait().unwrap().success());
}
