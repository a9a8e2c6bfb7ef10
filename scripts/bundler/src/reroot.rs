//! Rewrites a crate's paths for its place as a module. It works on tokens, so it reaches into
//! macros and leaves strings and comments alone.

use crate::cfg;
use crate::edits::Edits;
use crate::flatten::MACRO_MODULE;
use crate::global::spread_roots;
use crate::parse::parse;
use crate::tokens::{calls_macro, follows_separator, is_punct, is_word, separator_at, starts_path};
use anyhow::{anyhow, Result};
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeMap;

pub struct Reroot<'a> {
    /// The crate's own module. The solution has none: it stays at the root.
    pub module: Option<&'a str>,
    pub features: &'a [String],
    /// The new path of each crate that the code names.
    pub crates: BTreeMap<String, String>,
    /// Those of them that a nearer name may hide. Only `::name` is sure to mean the crate.
    pub hidden: Vec<String>,
    /// The imports that bring those into each module.
    pub globs: String,
    /// The new path of the crate of each macro that came by `#[macro_use]`.
    pub macros: BTreeMap<String, String>,
    /// Macros that must be std's own here.
    pub std_macros: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    at_root: bool,
    in_use: bool,
    in_cfg: bool,
    /// Inside a library's exported macros, whose calls mean what they do where they are expanded.
    is_exported: bool,
    /// Inside the braces of `a::{..}`, where no path starts.
    continues_path: bool,
}

impl Reroot<'_> {
    pub fn apply(&self, text: &str) -> Result<String> {
        let lex = |text: &str| {
            text.parse::<TokenStream>()
                .map_err(|error| anyhow!("{error}"))
        };
        let mut edits = Edits::default();
        spread_roots(
            lex(text)?,
            &|name| self.crates.contains_key(name),
            &mut edits,
        );
        let text = &std::mem::take(&mut edits).apply(text);
        let place = Place {
            at_root: self.module.is_none(),
            ..Place::default()
        };
        let stream = lex(text)?;
        self.add_globs(&stream, 0, &mut edits);
        self.walk(stream, place, &mut edits);
        let rewritten = edits.apply(text);
        parse(&rewritten).map(|_| rewritten)
    }

    /// Puts the globs into the module that starts at `start`, after its inner attributes.
    fn add_globs(&self, body: &TokenStream, start: usize, edits: &mut Edits) {
        if !self.globs.is_empty() {
            let threes = body.clone().into_iter().tuples::<(_, _, _)>();
            let attributes = threes.take_while(|(hash, bang, _)| {
                is_punct(Some(hash), '#') && is_punct(Some(bang), '!')
            });
            let at = attributes
                .last()
                .map_or(start, |(.., last)| last.span().byte_range().end);
            edits.insert(at, format!("{}\n", self.globs));
        }
    }

    fn walk(&self, stream: TokenStream, outer: Place, edits: &mut Edits) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut place = outer;
        for (at, token) in tokens.iter().enumerate() {
            let back = |steps: usize| tokens.get(at.wrapping_sub(steps));
            let after_separator = follows_separator(&tokens, at);
            match token {
                TokenTree::Group(group) => {
                    // `pub(crate)` stays as it is.
                    if is_word(back(1), "pub") && group.stream().to_string() == "crate" {
                        continue;
                    }
                    let is_module = is_word(back(2), "mod")
                        || (is_word(back(3), "mod") && is_punct(back(2), '$'));
                    if is_module {
                        self.add_globs(&group.stream(), group.span_open().byte_range().end, edits);
                    }
                    let is_cfg = |token| is_word(token, "cfg") || is_word(token, "cfg_attr");
                    // A macro may be expanded in any module.
                    let leaves_root = is_module || is_word(back(3), "macro_rules");
                    let inner = Place {
                        at_root: place.at_root && !leaves_root,
                        is_exported: place.is_exported
                            || (is_module && is_word(back(1), MACRO_MODULE)),
                        in_use: place.in_use && !is_punct(back(1), '#'),
                        in_cfg: place.in_cfg
                            || is_cfg(back(1))
                            || (is_punct(back(1), '!') && is_cfg(back(2))),
                        continues_path: group.delimiter() == Delimiter::Brace
                            && (after_separator || place.continues_path),
                    };
                    self.walk(group.stream(), inner, edits);
                }
                // `impl Trait + use<T>` imports nothing.
                TokenTree::Ident(word) if word == "use" => {
                    place.in_use = !is_punct(tokens.get(at + 1), '<')
                }
                TokenTree::Ident(_) if !place.continues_path => {
                    self.rewrite(&tokens, at, place, edits)
                }
                _ if is_punct(Some(token), ';') => place.in_use = false,
                _ => {}
            }
        }
    }

    fn rewrite(&self, tokens: &[TokenTree], at: usize, place: Place, edits: &mut Edits) {
        let (word, range) = (tokens[at].to_string(), tokens[at].span().byte_range());
        let previous = tokens.get(at.wrapping_sub(1));
        if let (true, "feature", Some(name)) = (place.in_cfg, word.as_str(), tokens.get(at + 2)) {
            // The empty `all` is true, and the empty `any` is false.
            let value = if cfg::is_enabled(&name.to_string(), self.features) {
                "all()"
            } else {
                "any()"
            };
            return edits.replace(range.start..name.span().byte_range().end, value);
        }
        if let (Some(module), "crate") = (self.module, word.as_str()) {
            if !is_word(previous, "extern") {
                edits.insert(range.end, format!("::{module}"));
            }
            return;
        }
        // In `name::<T>` the name is a function's or a type's: a crate takes no arguments.
        let has_turbofish = separator_at(tokens, at + 1) && is_punct(tokens.get(at + 3), '<');
        if has_turbofish || !starts_path(tokens, at) {
            return;
        }
        let is_global = follows_separator(tokens, at);
        if calls_macro(tokens, at) {
            if let Some(path) = self.macros.get(&word) {
                edits.insert(range.start, format!("{path}::"));
            } else if self.std_macros.contains(&word) && !place.is_exported {
                edits.insert(range.start, "std::");
            }
        } else if separator_at(tokens, at + 1) || (place.in_use && !is_word(previous, "as")) {
            let Some(path) = self.crates.get(&word) else {
                return;
            };
            let is_right_as_it_is = place.at_root && *path == format!("crate::{word}");
            if is_global || !(is_right_as_it_is || self.hidden.contains(&word)) {
                let start = tokens[at - 2 * usize::from(is_global)]
                    .span()
                    .byte_range()
                    .start;
                // `use name;` must go on binding that name.
                let binds = !separator_at(tokens, at + 1) && !is_word(tokens.get(at + 1), "as");
                let alias = if binds {
                    format!(" as {word}")
                } else {
                    String::new()
                };
                // `use::name` needs no space, but `use crate::name` does.
                let touches_a_word = is_global
                    && matches!(tokens.get(at.wrapping_sub(3)),
                    Some(TokenTree::Ident(word)) if word.span().byte_range().end == start);
                let space = if touches_a_word { " " } else { "" };
                edits.replace(start..range.end, format!("{space}{path}{alias}"));
            }
        }
    }
}
