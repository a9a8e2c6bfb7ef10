//! What to add to a build error that comes of judging one file on its own.

pub struct Advice {
    /// They make the compiler print one line for each error, in words that stay the same.
    pub arguments: &'static str,
    pub pieces: &'static [Piece],
}

pub struct Piece {
    /// Whether it can apply to the error in this line.
    pub fits: fn(&str) -> bool,
    /// It follows the file's name.
    pub text: &'static str,
}

pub const FOR_RUST: Advice = Advice {
    arguments: "--error-format=short",
    pieces: &[
        Piece {
            fits: |error| {
                let wordings = [" crate `", " crate or module `", " crate for `"];
                wordings.iter().any(|words| error.contains(words))
            },
            text: "is compiled on std alone. For crates, use `cargo xtask new practice`.",
        },
        Piece {
            fits: |error| error.contains("Rust 2024") || error.contains("edition 2024"),
            text: "is compiled as edition 2021. For edition 2024, see scripts/your-own-program.md.",
        },
    ],
};

pub const FOR_JAVA: Advice = Advice {
    arguments: "-XDrawDiagnostics",
    pieces: &[
        Piece {
            fits: may_miss_a_class,
            text: "is compiled without its project's other files.",
        },
        Piece {
            // That character stands for bytes that are not UTF-8.
            fits: |error| error.contains(r"compiler.err.illegal.char: \ufffd"),
            text: "has Hangul or other letters in another encoding: save it as UTF-8.",
        },
    ],
};

/// As in `compiler.err.cant.resolve.location: kindname.class, Pair, …`.
fn may_miss_a_class(error: &str) -> bool {
    let unknown = error.split_once("compiler.err.cant.resolve");
    match unknown.and_then(|(_, rest)| rest.split_once("kindname.")?.1.split_once(", ")) {
        // javac takes the class in `Util.read()` for a variable.
        Some(("variable", name)) => !name.starts_with(char::is_lowercase),
        Some((kind, _)) => kind == "class",
        None => error.contains("compiler.err.doesnt.exist"),
    }
}
