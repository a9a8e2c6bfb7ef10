//! `use` trees in which `::` starts a path and stands next to braces: `::{a, b}` and `{::a, b}`.

use crate::edits::Edits;
use crate::tokens::{is_punct, is_word, separator_at, words};
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};

/// The name that `name_roots` gives to what a leading `::` stands for.
pub const ROOT: &str = "__all_crates";

/// True if a tree starts at `at`, and starts with `::`.
fn starts_at_root(tokens: &[TokenTree], at: usize) -> bool {
    let previous = tokens.get(at.wrapping_sub(1));
    separator_at(tokens, at) && (at == 0 || is_punct(previous, ',') || is_word(previous, "use"))
}

fn braces(token: Option<&TokenTree>) -> Option<&Group> {
    match token {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => Some(group),
        _ => None,
    }
}

/// Turns `::{a, b}` into `{::a, ::b}` if it names a crate that moves, so that each path has a
/// start of its own to rewrite.
pub fn spread_roots(stream: TokenStream, moves: &impl Fn(&str) -> bool, edits: &mut Edits) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            spread_roots(group.stream(), moves, edits);
        }
        let list = braces(tokens.get(at + 2)).filter(|_| starts_at_root(&tokens, at));
        if let Some(list) = list.filter(|list| words(&list.to_string()).any(moves)) {
            let start = token.span().byte_range().start;
            edits.replace(start..start + "::".len(), "");
            root_each_tree(list, edits);
        }
    }
}

fn root_each_tree(list: &Group, edits: &mut Edits) {
    let tokens: Vec<TokenTree> = list.stream().into_iter().collect();
    let trees = tokens.split(|token| is_punct(Some(token), ','));
    for first in trees.filter_map(<[TokenTree]>::first) {
        match braces(Some(first)) {
            Some(inner) => root_each_tree(inner, edits),
            None => edits.insert(first.span().byte_range().start, "::"),
        }
    }
}

/// Turns `use {::a}` into `use {ROOT::a}`, since syn does not take the first for an import.
pub fn name_roots(stream: TokenStream, in_list: bool) -> TokenStream {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut named: Vec<TokenTree> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if in_list && starts_at_root(&tokens, at) {
            named.push(Ident::new(ROOT, token.span()).into());
        }
        named.push(match token {
            TokenTree::Group(group) => {
                let is_list = in_list || is_word(tokens.get(at.wrapping_sub(1)), "use");
                let mut copy = Group::new(group.delimiter(), name_roots(group.stream(), is_list));
                copy.set_span(group.span());
                copy.into()
            }
            other => other.clone(),
        });
    }
    TokenStream::from_iter(named)
}
