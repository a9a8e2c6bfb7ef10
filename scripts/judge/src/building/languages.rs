//! The languages whose files `--cmd` takes, with Baekjoon's flags and limits.

use super::advice::{self, Advice};
use super::tool::Tool;
use crate::run::Limits;
use std::time::Duration;

/// No shell reads its arguments: `source_file` splits them, and fills in each word in braces.
pub struct Language {
    pub endings: &'static [&'static str],
    /// A `#!` line in such a file only names its own language, so it is never run as a command.
    pub is_always_source: bool,
    pub source: Source,
    pub compiler: Tool,
    pub build_arguments: &'static str,
    /// It links with 256 MB of stack. Elsewhere the stack is set for each run.
    pub stack_on_windows: Option<&'static str>,
    pub messages: Messages,
    pub advice: Option<Advice>,
    /// What `--checked` adds to the build. Java and Python always check their indices.
    pub checks: Option<Checks>,
    /// The tool that runs the result, with its arguments. Without one, the binary runs by itself.
    pub runner: Option<(Tool, &'static str)>,
    /// No judge sets these, so neither the build nor the run gets them.
    pub hidden_variables: &'static [&'static str],
    /// Both get these.
    pub variables: &'static [(&'static str, &'static str)],
    pub allowance: Allowance,
}

/// What `{source}` is.
pub enum Source {
    /// The user's file, so that a compiler finds the files beside it.
    Original,
    /// A copy of this name, since each run reads it anew while an editor may save the user's.
    Copy(&'static str),
    /// A copy with its public class's name. The class to run follows the runner's arguments.
    JavaCopy,
}

/// How the compiler's messages reach the user.
pub enum Messages {
    /// rustc writes them itself, for the sake of its colours.
    Rustc,
    /// We pass them on as plain text, except for the lines that have all of these parts.
    Relayed { noise: &'static [&'static str] },
}

pub struct Checks {
    pub arguments: &'static [&'static str],
    /// Then a report names the faulty line among many others, for `run::faulty_line` to find.
    pub has_sanitizers: bool,
}

/// How far a problem's limits rise: first by a factor, and then by an addition.
#[derive(Clone, Copy)]
pub struct Allowance {
    time_factor: u32,
    extra_seconds: u64,
    memory_factor: u64,
    extra_megabytes: u64,
}

impl Allowance {
    pub fn widen(self, limits: Limits) -> Limits {
        let time = limits.time.saturating_mul(self.time_factor);
        Limits {
            time: time.saturating_add(Duration::from_secs(self.extra_seconds)),
            memory_bytes: limits.memory_bytes * self.memory_factor + (self.extra_megabytes << 20),
        }
    }
}

/// The address checks hold freed memory back, and pad each allocation.
pub const FOR_CHECKS: Allowance = Allowance {
    time_factor: 15,
    extra_seconds: 0,
    memory_factor: 2,
    extra_megabytes: 1024,
};
pub const CARGO_CHECKS: &[&str] = &[
    "--config=profile.release.overflow-checks=true",
    "--config=profile.release.debug-assertions=true",
];
/// MinGW links no sanitizer's runtime. `-O1` would drop some bad accesses unchecked.
const SANITIZERS: &str = match cfg!(windows) {
    true => "-Og -Wformat -Wreturn-type -fsanitize=undefined -fsanitize-undefined-trap-on-error",
    false => "-Og -Wformat -Wreturn-type -g -fsanitize=address,undefined -fno-sanitize-recover=all",
};

pub static LANGUAGES: [Language; 5] = [CPP, C, RUST, JAVA, PYTHON];

const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx"],
    is_always_source: false,
    source: Source::Original,
    compiler: Tool {
        names: &["g++"],
        variable: Some("CXX"),
        comes_with: None,
    },
    // Without `-std`, older Apple compilers take C++98.
    build_arguments: "-std=gnu++17 -O2 -DONLINE_JUDGE -DBOJ -x c++ {source} -o {binary}",
    stack_on_windows: Some("-Wl,--stack=268435456"),
    messages: Messages::Relayed { noise: &[] },
    advice: None,
    checks: Some(Checks {
        // For macOS: its library is libc++, and its clang loses the line of a check that it inlines.
        arguments: &[
            SANITIZERS,
            "-D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG -fno-inline",
        ],
        has_sanitizers: true,
    }),
    runner: None,
    hidden_variables: &[],
    variables: &[],
    allowance: Allowance {
        time_factor: 1,
        extra_seconds: 0,
        memory_factor: 1,
        extra_megabytes: 0,
    },
};

const C: Language = Language {
    endings: &["c"],
    compiler: Tool {
        names: &["gcc"],
        variable: Some("CC"),
        comes_with: None,
    },
    // Newer compilers refuse what older ones only warn of. `-lm` must follow the source.
    build_arguments:
        "-std=gnu99 -O2 -DONLINE_JUDGE -DBOJ -x c {source} -lm -o {binary} -fpermissive \
        -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=return-type \
        -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
    // Before version 14, GCC says on every build that this flag means nothing to C.
    messages: Messages::Relayed {
        noise: &["cc1", "-fpermissive"],
    },
    checks: Some(Checks {
        // C99's bare `inline` links only where every call is inlined, which `-Og` does not do.
        arguments: &[SANITIZERS, "-fgnu89-inline"],
        has_sanitizers: true,
    }),
    ..CPP
};

const RUST: Language = Language {
    endings: &["rs"],
    compiler: Tool {
        names: &["rustc"],
        variable: Some("RUSTC"),
        comes_with: None,
    },
    // Not every file's name is a crate's.
    build_arguments: "--edition 2021 -O --crate-name main {source} -o {binary}",
    stack_on_windows: Some(match cfg!(target_env = "msvc") {
        true => "-Clink-arg=/STACK:268435456",
        false => "-Clink-arg=-Wl,--stack=268435456",
    }),
    messages: Messages::Rustc,
    advice: Some(advice::FOR_RUST),
    checks: Some(Checks {
        arguments: &["-C overflow-checks=on -C debug-assertions=on"],
        has_sanitizers: false,
    }),
    ..CPP
};

const JAVAC: Tool = Tool {
    names: &["javac"],
    variable: None,
    comes_with: None,
};

const JAVA: Language = Language {
    endings: &["java"],
    is_always_source: false,
    source: Source::JavaCopy,
    compiler: JAVAC,
    // Here and in the run, the streams follow `file` up to JDK 17, `sun.stdout` in 18, and then `stdout`.
    build_arguments: "-J-Dfile.encoding=UTF-8 -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
        -J-Dsun.stdout.encoding=UTF-8 -J-Dsun.stderr.encoding=UTF-8 \
        -encoding UTF-8 -cp {folder} -d {folder} {source}",
    stack_on_windows: None,
    messages: Messages::Relayed { noise: &[] },
    advice: Some(advice::FOR_JAVA),
    checks: None,
    runner: Some((
        Tool {
            names: &["java"],
            variable: None,
            // An older one cannot run its classes.
            comes_with: Some(&JAVAC),
        },
        "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
        -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
        -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 \
        -DONLINE_JUDGE=1 -DBOJ=1 -cp {folder}",
    )),
    // A smaller heap or another collector in one of them would clash with Baekjoon's.
    hidden_variables: &[
        "_JAVA_OPTIONS",
        "JAVA_TOOL_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS",
    ],
    // Linux takes the encoding of file names, and so of a class's name, from the locale.
    variables: &[("LC_ALL", "C.UTF-8")],
    allowance: Allowance {
        time_factor: 2,
        extra_seconds: 1,
        memory_factor: 2,
        extra_megabytes: 16,
    },
};

const PYTHON_3: Tool = Tool {
    // On Windows `python3` may only open the Store.
    names: match cfg!(windows) {
        true => &["py", "python"],
        false => &["python3"],
    },
    variable: None,
    comes_with: None,
};

const PYTHON: Language = Language {
    endings: &["py"],
    is_always_source: true,
    source: Source::Copy("Main.py"),
    compiler: PYTHON_3,
    // `-I` keeps the current folder out of the imports: it may hold a `token.py`.
    build_arguments: concat!("-I -X utf8 -c '", include_str!("compile.py"), "' {source}"),
    stack_on_windows: None,
    messages: Messages::Relayed { noise: &[] },
    advice: None,
    checks: None,
    // As on a judge, it gets no `PYTHONPATH`, and its input and output are UTF-8.
    runner: Some((PYTHON_3, "-I -X utf8 {source}")),
    hidden_variables: &[],
    variables: &[],
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_megabytes: 32,
    },
};
