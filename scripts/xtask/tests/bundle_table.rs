//! Solutions that people may write next all bundle, and print what their workspace build prints.

use std::fs::File;
use std::process::Command;
use testkit::{old_rustc, root, Scratch, Seen, Tool};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

const INPUT: &str = "4\n3 1 3 2\n18 -5\nab cd\n1 2 3 4\n2 7 8\n";

/// Each is printed with `{:?}`, where `v` holds the numbers of the second input line.
const ITERTOOLS: [(&str, &str); 22] = [
    ("by_macro", "{ macro_rules! call { ($a:expr, $m:ident) => { $a.iter().$m() } } call!(v, position_max) }"),
    ("join", r#"v.iter().join(" ")"#),
    ("format", r#"format!("{:02} {}", v.iter().format(","), v.iter().format_with(";", |x, f| f(x)))"#),
    ("sorted", "(v.iter().sorted(), v.iter().sorted_unstable(), v.iter().sorted_by_key(|x| -**x), v.iter().sorted_by(|a, b| b.cmp(a)), v.iter().sorted_by_cached_key(|x| **x))"),
    ("dedup", "(v.iter().dedup().collect_vec(), v.iter().dedup_with_count().collect_vec(), v.iter().dedup_by(|a, b| a > b).count(), v.iter().dedup_by_with_count(|a, b| a < b).count())"),
    ("unique", "v.iter().unique().collect_vec()"),
    ("counts", "v.iter().counts()[&3]"),
    ("tuples", "v.iter().tuples::<(_, _)>().collect_vec()"),
    ("tuple_windows", "v.iter().tuple_windows::<(_, _, _)>().collect_vec()"),
    ("tuple_combinations", "v.iter().tuple_combinations::<(_, _, _)>().collect_vec()"),
    ("permutations", "v.iter().permutations(3).collect_vec()"),
    ("combinations", "v.iter().combinations(2).collect_vec()"),
    ("powerset", "v.iter().powerset().collect_vec()"),
    ("cartesian_product", "v.iter().cartesian_product(0..2).collect_vec()"),
    ("multi_cartesian_product", "v.iter().map(|&x| 0..x).multi_cartesian_product().collect_vec()"),
    ("chunk_by", "v.iter().chunk_by(|x| **x % 2).into_iter().map(|(k, g)| (k, g.count())).collect_vec()"),
    ("minmax", "v.iter().minmax().into_option()"),
    ("position_max", "v.iter().position_max()"),
    ("kmerge", "v.iter().map(|&x| 0..x).kmerge().collect_vec()"),
    ("iproduct", "itertools::iproduct!(&v, 0..2, 0..2).collect_vec()"),
    ("izip", "itertools::izip!(&v, 0.., itertools::chain!(&v, &v)).collect_vec()"),
    ("either", "v.iter().partition_map::<Vec<i64>, Vec<i64>, _, _, _>(|&x| if x > 2 { itertools::Either::Left(x) } else { itertools::Either::Right(x) })"),
];

const TOGETHER: [&[&str]; 3] = [
    &[
        "join",
        "sorted",
        "dedup",
        "unique",
        "counts",
        "tuple_windows",
        "minmax",
        "position_max",
    ],
    &[
        "join",
        "permutations",
        "combinations",
        "powerset",
        "iproduct",
        "izip",
    ],
    &["format", "chunk_by", "kmerge", "tuple_combinations"],
];

const DECLARATION: &str = "n: usize, mut v: [Usize1; n], pair: (u8, Isize1), chars: Chars, \
                           bytes: Bytes, grid: [[i32; 2]; 2],";
const SHOW: &str = r#"v.reverse(); println!("{:?}", (v, pair, chars, bytes, grid, rest));"#;

fn using(names: &[&str]) -> String {
    let chosen = ITERTOOLS.iter().filter(|(name, _)| names.contains(name));
    let lines: Vec<_> = chosen
        .map(|(_, code)| format!("println!(\"{{:?}}\", {code});"))
        .collect();
    assert_eq!(lines.len(), names.len());
    let read = "proconio::input! { n: usize, v: [i64; n] }";
    format!(
        "use itertools::Itertools;\nfn main() {{\n{read}\n{}\n}}\n",
        lines.join("\n")
    )
}

/// Bundles each problem, which judges it against the output of its workspace build.
fn bundles(scratch: &Scratch, names: &[&str]) -> Vec<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--target-dir", "built"])
        .current_dir(scratch.path(""));
    Seen::of(&mut cargo).expect(0, &[]);
    scratch.write("input", INPUT);
    let bundle = |name: &&str| {
        let mut built = Command::new(scratch.path(format!("built/release/{name}")));
        let printed = Seen::of(built.stdin(File::open(scratch.path("input")).unwrap()));
        assert!(!printed.out.is_empty(), "{name}: {}", printed.err);
        scratch.sample(name, INPUT, &printed.out);
        let seen = scratch
            .run(XTASK, &["bundle", name, "--stdout"])
            .expect(0, &[]);
        assert_eq!(seen.err, "", "{name}");
        assert!(
            seen.out.len() < 64_000,
            "{name} has {} bytes",
            seen.out.len()
        );
        println!("{name}: {} bytes", seen.out.len());
        old_rustc::assert_compiles(&seen.out);
        seen.out
    };
    names.iter().map(bundle).collect()
}

fn check_table(table: impl IntoIterator<Item = (String, String)>) {
    let (scratch, table) = (Scratch::workspace(), Vec::from_iter(table));
    table
        .iter()
        .for_each(|(name, main)| scratch.problem(name, main));
    bundles(
        &scratch,
        &table
            .iter()
            .map(|(name, _)| name.as_str())
            .collect::<Vec<_>>(),
    );
}

#[test]
#[ignore = "slow, and needs Rust 1.73"]
fn each_itertools_method_alone() {
    check_table(ITERTOOLS.map(|(name, _)| (name.to_owned(), using(&[name]))));
}

#[test]
#[ignore = "slow, and needs Rust 1.73"]
fn several_itertools_methods_together() {
    check_table(
        (1..)
            .zip(TOGETHER)
            .map(|(number, names)| (format!("mix{number}"), using(names))),
    );
}

#[test]
#[ignore = "slow, and needs Rust 1.73"]
fn proconio_with_and_without_common() {
    let markers = "use proconio::marker::{Bytes, Chars, Isize1, Usize1};";
    let plain = format!("input! {{ {DECLARATION} }} let rest = read_value!([u8]);");
    let console = format!(
        "let mut console = common::Console::open(); input! {{ from &mut console, {DECLARATION} }}
         let rest = read_value!(from &mut console, [u8]);"
    );
    let macros = "use proconio::{input, read_value};";
    let old_style = "#[macro_use]\nextern crate proconio;";
    let table = [
        ("plain", macros, &plain),
        ("console", macros, &console),
        ("old", old_style, &plain),
    ];
    check_table(table.map(|(name, imports, read)| {
        (
            name.to_owned(),
            format!("{imports}\n{markers}\nfn main() {{\n{read}\n{SHOW}\n}}\n"),
        )
    }));
}

#[test]
#[ignore = "slow, and needs Rust 1.73"]
fn modules_macros_and_imports() {
    let scratch = Scratch::workspace();
    scratch.problem("split", "// common, itertools and proconio");
    let fixture = root().join("scripts/xtask/tests/fixtures/modules");
    scratch.copy(&fixture.join("solution"), "crates/split/src".as_ref());
    scratch.copy(&fixture.join("common"), "crates/common/src/extra".as_ref());
    scratch.append(
        "crates/common/src/lib.rs",
        "#[allow(missing_docs)]\npub mod extra;\n",
    );
    let bundle = bundles(&scratch, &["split"]).remove(0);
    let (_compile_command, solution) = bundle.split_once('\n').unwrap();
    assert!(solution.starts_with("//! 여러 파일로 나뉜 풀이. `crate::` 와 `common::` 은 그대로"));
    for unreached in [
        "never_called",
        "never_bundled",
        "struct Bfs",
        "IteratorIndex",
        "IntoChunks",
    ] {
        assert!(!bundle.contains(unreached), "{unreached}");
    }
}

#[test]
#[ignore = "slow: it fetches and builds published crates"]
fn other_published_crates_are_inlined_or_refused_in_a_few_lines() {
    let scratch = Scratch::workspace();
    for (name, dependency, one, refusal) in [
        (
            "lazy",
            "lazy_static = \"=1.5.0\"",
            "{ lazy_static::lazy_static! { static ref A: u8 = 1; } *A }",
            None,
        ),
        (
            "small",
            "smallvec = \"=1.15.1\"",
            "{ let v: smallvec::SmallVec<[u8; 2]> = smallvec::smallvec![1]; v[0] }",
            None,
        ),
        ("dice", "fastrand = \"=2.3.0\"", "fastrand::u8(1..2)", None),
        (
            "gcd",
            "num-integer = \"=0.1.46\"",
            "num_integer::gcd(3, 4)",
            Some("num-integer needs it"),
        ),
        (
            "fast",
            "proconio = { workspace = true, features = [\"derive\"] }",
            "{ #[proconio::fastout] fn f() {} f(); 1 }",
            Some("writeln!(console, ..)"),
        ),
    ] {
        scratch.problem(name, "");
        scratch.append(&format!("crates/{name}/Cargo.toml"), dependency);
        scratch.write(
            format!("crates/{name}/src/main.rs"),
            format!("fn main() {{ println!(\"{{}}\", {one}); }}"),
        );
        scratch.sample(name, "1", "1");
        let seen = scratch.run(XTASK, &["bundle", name]);
        if let Some(refusal) = refusal {
            assert!(
                seen.expect(1, &[refusal, "--keep-crates"])
                    .err
                    .lines()
                    .count()
                    <= 6
            );
            scratch
                .run(XTASK, &["bundle", name, "--keep-crates"])
                .expect(0, &[]);
        } else {
            seen.expect(0, &["1/1 cases pass"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn older_libraries_serve_a_solution_of_edition_2024() {
    let scratch = Scratch::workspace();
    let main = r#"use itertools::Itertools;
        fn main() {
            let mut console = common::Console::open();
            proconio::input! { from &mut console, n: usize }
            if let Some(all) = (0..n).permutations(n).try_len().ok() && all > 0 {
                writeln!(console, "{all} {}", [[1], [2]].iter().kmerge().dedup().tuple_combinations::<(_, _)>().count());
            }
        }"#;
    scratch.problem("chain", main);
    scratch.write(
        "crates/chain/Cargo.toml",
        scratch
            .read("crates/chain/Cargo.toml")
            .replace("2021", "2024"),
    );
    scratch.sample("chain", "3", "6 1");
    let seen = scratch
        .run(XTASK, &["bundle"])
        .expect(0, &["pass as edition 2024)"]);
    assert!(!seen.err.contains("too many"), "{}", seen.err);

    // A fault in the solution is not blamed on them.
    scratch.append(
        "crates/chain/src/main.rs",
        "const _: &str = env!(\"CARGO_PKG_NAME\");",
    );
    let seen = scratch
        .run(XTASK, &["bundle"])
        .expect(1, &["does not compile as edition 2024"]);
    assert_eq!(seen.err.matches("\nerror").count(), 2, "{}", seen.err);
}
