//! A bundle means what its source means, whatever the names in it.

use testkit::{Scratch, Tool};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// A small crate of the user's, named `aid`. Whatever hides a part of it gives 2 instead of 1.
const AID: &str = r#"
pub const N: u8 = 1;
pub struct Thing;
impl Thing { pub(crate) fn size(&self) -> u8 { N } }
pub fn size() -> u8 { Thing.size() }
pub fn shout() -> String { format!("{N}") }
#[macro_export] macro_rules! one { () => { 1 } }
"#;

/// Each program must print `expected` from the workspace, and then from its bundle.
fn assert_prints(expected: &str, main: &str) {
    let scratch = Scratch::workspace();
    scratch.write(
        "crates/aid/Cargo.toml",
        "[package]\nname = \"aid\"\nedition = \"2021\"",
    );
    scratch.write("crates/aid/src/lib.rs", AID);
    scratch.problem("mine", main);
    scratch.append("crates/mine/Cargo.toml", "aid = { path = \"../aid\" }");
    scratch.write("crates/mine/src/inside.rs", "pub const N: u8 = 2;");
    scratch.sample("mine", "1", expected);
    scratch.run(XTASK, &["test"]).expect(0, &["1 passed"]);
    let seen = scratch
        .run(XTASK, &["bundle"])
        .expect(0, &["2021 and 2024"]);
    assert_eq!(seen.err, "");
}

#[test]
fn a_nearer_name_hides_a_crate() {
    assert_prints(
        "[2, 1, 2, 2, 2, 2, 2, 2, 2, 1, 1, 2, 1, 2, 1]",
        r#"
macro_rules! n { () => { aid::N } }
mod other { pub mod aid { pub const N: u8 = 2; } }
mod module {
    pub mod aid { pub const N: u8 = 2; }
    pub const NEAR: u8 = aid::N;
    pub const GLOBAL: u8 = ::aid::N;
    pub const BY_MACRO: u8 = n!();
    pub mod inherits { use super::*; pub const N: u8 = aid::N; }
    pub mod child { pub const N: u8 = aid::N; }
}
mod import { use crate::other::aid; pub const N: u8 = aid::N; }
mod alias { use crate::other::aid::{self as aid}; pub const N: u8 = aid::N; }
mod glob { use crate::other::*; pub const N: u8 = aid::N; }
mod made {
    macro_rules! make { ($name:ident) => { mod $name { pub const N: u8 = 2; } } }
    make!(aid);
    pub const N: u8 = aid::N;
}
mod again { use ::aid; pub const N: u8 = aid::N; }
fn main() {
    let block = { use other::aid; aid::N };
    println!("{:?}", [module::NEAR, module::GLOBAL, module::BY_MACRO, module::inherits::N, import::N,
        alias::N, glob::N, made::N, block, module::child::N, n!(), other::aid::N, aid::N,
        { #[allow(non_camel_case_types)] enum aid { N = 2 } aid::N as u8 }, again::N]);
}"#,
    );
}

#[test]
fn a_glob_at_the_root_hides_a_crate() {
    assert_prints(
        "2 1",
        r#"mod other { pub mod aid { pub const N: u8 = 2; } }
           use other::*;
           fn main() { println!("{} {}", aid::N, ::aid::N); }"#,
    );
}

#[test]
fn macros_and_private_methods_stay_in_their_crates() {
    assert_prints(
        "2 1 2 1 2 1",
        r#"#[macro_use] extern crate aid;
           macro_rules! format { () => { 2 } }
           mod own { macro_rules! one { () => { 2 } } pub const N: u8 = one!(); }
           trait Size { fn size(&self) -> u8 { 2 } }
           impl Size for aid::Thing {}
           fn main() {
               println!("{} {} {} {} {} {}", own::N, one!(), format!(), aid::shout(), aid::Thing.size(), aid::size());
           }"#,
    );
}

#[test]
fn a_crate_may_have_another_name_and_a_macro_may_declare_a_module() {
    assert_prints(
        "1 2",
        r#"extern crate aid as help;
           macro_rules! same { ($($item:item)*) => { $($item)* } }
           same! { mod inside; }
           mod deep { pub const N: u8 = help::N; }
           fn main() { println!("{} {}", deep::N, inside::N); }"#,
    );
}

#[test]
fn a_text_that_cannot_be_trimmed_is_bundled_whole() {
    // The trimmer renames `__N` to `zzN` while it asks the compiler, and here that name is taken.
    assert_prints(
        "4",
        r#"#![allow(non_upper_case_globals)]
           const __N: u8 = 1;
           const zzN: u8 = 2;
           fn main() { println!("{}", __N + zzN + aid::N); }"#,
    );
}

#[test]
fn a_turbofish_is_no_path_into_a_crate() {
    assert_prints(
        "3 2 2 1",
        r#"fn aid<T>() -> u8 { 3 }
           mod m {
               fn aid<T>() -> u8 { 2 }
               macro_rules! call { () => { aid::<u8>() } }
               pub fn all() -> String { format!("{} {} {}", aid::<u8>(), call!(), aid::N) }
           }
           fn main() { println!("{} {}", aid::<u8>(), m::all()); }"#,
    );
}

/// Trying these globs in every order would never end.
#[test]
fn a_template_may_have_many_glob_imports() {
    let modules = (1..=20).map(|n| {
        let earlier = if n == 1 {
            "size()".to_owned()
        } else {
            format!("f{}()", n - 1)
        };
        format!(
            "mod m{n} {{ use super::*; pub fn f{n}() -> u8 {{ {earlier} + N }} }} use m{n}::*;\n"
        )
    });
    let main = "use aid::*; fn main() { println!(\"{}\", f20()); }";
    assert_prints("21", &(String::from_iter(modules) + main));
}

#[test]
fn a_template_may_import_all_of_every_crate() {
    assert_prints(
        "0,1 2",
        r#"#![allow(unused_imports)]
           use common::*; use itertools::*; use proconio::{marker::*, *}; use std::*;
           use cmp::Ordering::*;
           fn main() {
               input! { n: Usize1 }
               let (first, _) = Bfs::new(1, n).pop().unwrap();
               println!("{} {}", (first..2).join(","), Greater as u8 + 1);
           }"#,
    );
}

#[test]
fn any_tree_of_an_import_may_start_with_two_colons() {
    assert_prints(
        "[1, 1, 1, 1, 1, 1, 1, 1, 1]",
        r#"use ::{proconio::input};
           use ::{std::convert::identity, {aid::{size, N as A}, {itertools::Itertools}},};
           use {::std::cmp::max, ::{aid::one}, {::proconio::marker::*}};
           use {::aid, ::std::cmp::min};
           use::aid::N as B;
           mod whole { pub(crate) use ::{aid, aid as other}; }
           macro_rules! made { () => {{ use ::{aid::N}; N }} }
           fn main() {
               input! { n: Usize1 }
               let block = { use::{aid::*}; N };
               let all = [n as u8 + 1, identity(A), size(), max(one!(), 0), min(aid::N, 9), B,
                   whole::aid::N * whole::other::N, made!(), block];
               println!("[{}]", all.iter().join(", "));
           }"#,
    );
}

#[test]
fn two_colons_before_braces_pass_a_nearer_name_by() {
    assert_prints(
        "[1, 1, 1, 2, 1]",
        r#"mod near {
               pub mod aid { pub const N: u8 = 2; }
               #[allow(dead_code)]
               pub mod core { pub mod cmp { pub fn min(_: u8, _: u8) -> u8 { 2 } } }
               use ::{aid::N as A, core::cmp::min};
               use {::aid::N as B, aid::N as C};
               pub fn all() -> [u8; 4] { [A, min(1, 1), B, C] }
           }
           use ::{aid};
           fn main() { println!("{:?}", [&near::all()[..], &[aid::N]].concat()); }"#,
    );
}

#[test]
fn a_librarys_imports_may_start_with_two_colons_too() {
    let scratch = Scratch::workspace();
    let library = r#"#[allow(missing_docs, dead_code)]
        pub mod extra {
            mod core {}
            pub use ::{proconio::marker::Usize1, core::cmp::max};
            pub use {::{proconio::read_value}, ::core::cmp::min};
        }"#;
    scratch.append("crates/common/src/lib.rs", library);
    let main = r#"use common::extra::*;
        fn main() { println!("{}", min(max(read_value!(Usize1), 0), 9)); }"#;
    scratch.problem("mine", main);
    scratch.sample("mine", "5", "4");
    let seen = scratch.run(XTASK, &["bundle"]);
    assert_eq!(seen.expect(0, &["2021 and 2024"]).err, "");
}
