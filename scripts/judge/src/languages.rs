//! The languages whose files `--cmd` takes, with Baekjoon's flags and limits.

/// No shell reads its lines: `compiler` splits them, and fills in each word in braces.
pub struct Language {
    pub endings: &'static [&'static str],
    pub build: &'static str,
    /// What `--checked` adds to the build. Java and Python always check their indices.
    pub checks: &'static [&'static str],
    pub run: &'static str,
    pub allowance: Allowance,
}

/// A factor and then an addition: for a problem's seconds, and for its megabytes.
pub type Allowance = [(u32, u32); 2];
/// The address checks hold freed memory back, and pad each allocation.
pub const FOR_CHECKS: Allowance = [(15, 0), (2, 1024)];
pub const CARGO_CHECKS: &[&str] = &[
    "--config=profile.release.overflow-checks=true",
    "--config=profile.release.debug-assertions=true",
];
/// MinGW links no sanitizer's runtime. `-O1` would drop some bad accesses unchecked.
const SANITIZERS: &str = match cfg!(windows) {
    true => "-Og -Wformat -Wreturn-type -fsanitize=undefined -fsanitize-undefined-trap-on-error",
    false => "-Og -Wformat -Wreturn-type -g -fsanitize=address,undefined -fno-sanitize-recover=all",
};
/// Leaks do not count, and every stop lists the lines that led to it.
pub const SANITIZER_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:print_stacktrace=1:print_legend=0:stack_trace_format='  at %L'";

const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx"],
    // Without `-std`, older Apple compilers take C++98.
    build: "g++ -std=gnu++17 -O2 -DONLINE_JUDGE -DBOJ -x c++ {source} -o {binary}",
    // For macOS: its library is libc++, and its clang loses the line of a check that it inlines.
    checks: &[
        SANITIZERS,
        "-D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG -fno-inline",
    ],
    run: "{binary}",
    allowance: [(1, 0), (1, 0)],
};

pub const LANGUAGES: [Language; 5] = [
    CPP,
    Language {
        endings: &["c"],
        // Newer compilers refuse what older ones only warn of. `-lm` must follow the source.
        build: "gcc -std=gnu99 -O2 -DONLINE_JUDGE -DBOJ -x c {source} -lm -o {binary} -fpermissive \
            -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=return-type \
            -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
        // C99's bare `inline` links only where every call is inlined, which `-Og` does not do.
        checks: &[SANITIZERS, "-fgnu89-inline"],
        ..CPP
    },
    Language {
        endings: &["rs"],
        // Not every file's name is a crate's.
        build: "rustc --edition 2021 -O --crate-name main {source} -o {binary}",
        checks: &["-C overflow-checks=on -C debug-assertions=on"],
        ..CPP
    },
    Language {
        endings: &["java"],
        build: "javac -encoding UTF-8 -cp {folder} -d {folder} {source}",
        checks: &[],
        run: "java -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
            -DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} {class}",
        allowance: [(2, 1), (2, 16)],
    },
    Language {
        endings: &["py"],
        build: "python3 -I -c 'import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:]))' {source} {binary}",
        checks: &[],
        // `-I` keeps the file's folder out of the imports, as on a judge: it may hold a `queue.py`.
        run: "python3 -I -X utf8 {source}",
        allowance: [(3, 2), (2, 32)],
    },
];
