//! Rewrites a crate's paths for its place as a module. It works on tokens, so it reaches into
//! macros and leaves strings and comments alone.

use super::cfg;
use super::edits::Edits;
use super::mentions::{follows_separator, is_punct, is_word, separator_at, starts_path};
use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashMap;

pub struct Reroot<'a> {
    /// The crate's own module. The solution has none: it stays at the root.
    pub module: Option<&'a str>,
    pub features: &'a [String],
    /// The new path of each crate that the code names.
    pub crates: HashMap<String, String>,
    /// The new path of the crate of each macro that came by `#[macro_use]`.
    pub macros: HashMap<String, String>,
    /// Names that mean the right thing at the root as they are.
    pub at_root: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    at_root: bool,
    in_use: bool,
    in_cfg: bool,
    /// Inside the braces of `a::{..}`, where no path starts.
    continues_path: bool,
}

impl Reroot<'_> {
    pub fn apply(&self, text: &str) -> Result<String> {
        let mut edits = Edits::default();
        let place = Place {
            at_root: self.module.is_none(),
            ..Place::default()
        };
        self.walk(
            text.parse().map_err(|error| anyhow!("{error}"))?,
            place,
            &mut edits,
        );
        Ok(edits.apply(text))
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
                    let is_cfg = |token| is_word(token, "cfg") || is_word(token, "cfg_attr");
                    // A macro may be expanded in any module.
                    let leaves_root = is_word(back(2), "mod") || is_word(back(3), "macro_rules");
                    let inner = Place {
                        at_root: place.at_root && !leaves_root,
                        in_use: place.in_use && !is_punct(back(1), '#'),
                        in_cfg: place.in_cfg
                            || is_cfg(back(1))
                            || (is_punct(back(1), '!') && is_cfg(back(2))),
                        continues_path: group.delimiter() == Delimiter::Brace
                            && (after_separator || place.continues_path),
                    };
                    self.walk(group.stream(), inner, edits);
                }
                TokenTree::Ident(word) if word == "use" => place.in_use = true,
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
        if !starts_path(tokens, at) {
            return;
        }
        let is_global = follows_separator(tokens, at);
        if is_punct(tokens.get(at + 1), '!')
            && matches!(tokens.get(at + 2), Some(TokenTree::Group(_)))
        {
            if let Some(path) = self.macros.get(&word) {
                edits.insert(range.start, format!("{path}::"));
            }
        } else if separator_at(tokens, at + 1) || (place.in_use && !is_word(previous, "as")) {
            let stays = place.at_root && !is_global && self.at_root.contains(&word);
            if let Some(path) = self.crates.get(&word).filter(|_| !stays) {
                let start = if is_global {
                    tokens[at - 2].span().byte_range().start
                } else {
                    range.start
                };
                edits.replace(start..range.end, path);
            }
        }
    }
}
