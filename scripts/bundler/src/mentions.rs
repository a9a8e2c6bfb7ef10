//! Reads which names a piece of code mentions. It works on tokens, so it sees into macros.

use crate::imports::Path;
use crate::tokens::{
    calls_macro, follows_separator, is_punct, is_word, separator_at, starts_path, words,
};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What the last name of a path may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Namespace {
    Macro,
    TypeOrValue,
    Any,
}

#[derive(Clone, Default)]
pub struct Mentions {
    pub paths: Vec<(Path, Namespace)>,
    /// Names that may belong to a type or a trait: `.name()`, `Type::name`, `fn name`.
    pub members: Vec<String>,
}

impl Mentions {
    pub fn of(code: &impl quote::ToTokens) -> Self {
        let mut mentions = Self::default();
        mentions.read(code.to_token_stream(), &[], false);
        mentions
    }

    /// `prefix` is the path before the braces of `a::{..}`.
    fn read(&mut self, stream: TokenStream, prefix: &[String], outer_use: bool) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let (mut path, mut in_use) = (prefix.to_vec(), outer_use);
        for (at, token) in tokens.iter().enumerate() {
            let (previous, next) = (tokens.get(at.wrapping_sub(1)), tokens.get(at + 1));
            let after_separator = follows_separator(&tokens, at);
            match token {
                TokenTree::Group(group) => {
                    // A macro may put any word of its arguments after a dot.
                    if at >= 2 && calls_macro(&tokens, at - 2) {
                        self.members
                            .extend(words(&group.to_string()).map(str::to_owned));
                    }
                    self.read(
                        group.stream(),
                        if after_separator { &path } else { &[] },
                        in_use,
                    );
                }
                TokenTree::Literal(literal) => {
                    // A format string can name a constant: "{LIMIT}", "{:WIDTH$}".
                    let text = literal.to_string();
                    let fields = text
                        .split('{')
                        .skip(1)
                        .filter_map(|rest| rest.split('}').next());
                    let words = fields.flat_map(words).map(|word| vec![word.to_owned()]);
                    self.paths
                        .extend(words.map(|path| (path, Namespace::TypeOrValue)));
                }
                TokenTree::Punct(punct) => in_use &= punct.as_char() != ';',
                TokenTree::Ident(word) => {
                    let word = word.to_string();
                    in_use |= word == "use";
                    let is_called = is_punct(previous, '.')
                        && (matches!(next, Some(TokenTree::Group(_)))
                            || separator_at(&tokens, at + 1));
                    if is_called || after_separator || is_word(previous, "fn") {
                        self.members.push(word.clone());
                    }
                    if starts_path(&tokens, at) {
                        path = prefix.to_vec();
                    } else if !after_separator {
                        path.clear();
                        continue;
                    }
                    path.push(word);
                    let is_declared = ["fn", "struct", "enum", "type", "trait"]
                        .iter()
                        .any(|keyword| is_word(previous, keyword));
                    let continues = separator_at(&tokens, at + 1)
                        && matches!(tokens.get(at + 3), Some(TokenTree::Ident(_)));
                    let is_macro = is_punct(next, '!') && !is_punct(tokens.get(at + 2), '=');
                    let namespace = match (in_use, is_macro) {
                        (true, _) => Namespace::Any,
                        (_, true) => Namespace::Macro,
                        _ => Namespace::TypeOrValue,
                    };
                    if !is_declared && !continues {
                        self.paths.push((path.clone(), namespace));
                    }
                }
            }
        }
    }
}

/// The trait and the type of each `impl` in the code, without its generics and bounds.
pub fn impl_headers(stream: TokenStream) -> Vec<Mentions> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut headers = Vec::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        at += 1;
        if let TokenTree::Group(group) = token {
            headers.extend(impl_headers(group.stream()));
        } else if is_word(Some(token), "impl") {
            let mut depth = 0;
            while at < tokens.len() && (depth > 0 || is_punct(tokens.get(at), '<')) {
                depth += i32::from(is_punct(tokens.get(at), '<'));
                depth -=
                    i32::from(is_punct(tokens.get(at), '>') && !is_punct(tokens.get(at - 1), '-'));
                at += 1;
            }
            let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
            let rest = tokens[at..].iter().take_while(|token| !is_body(token));
            let header = rest
                .clone()
                .take_while(|token| !is_word(Some(token), "where"));
            headers.push(Mentions::of(&header.cloned().collect::<TokenStream>()));
            at += rest.count() + 1;
        }
    }
    headers
}
