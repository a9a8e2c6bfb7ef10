//! Finds calls and modules among a macro's tokens, which no parser looks into.

use crate::tokens::{calls_macro, is_punct, is_word, starts_path};
use proc_macro2::{TokenStream, TokenTree};

/// Where each call of a macro by its bare name starts.
pub fn bare_macro_calls(stream: TokenStream) -> Vec<usize> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let calls = tokens.iter().enumerate().map(|(at, token)| match token {
        TokenTree::Group(group) => bare_macro_calls(group.stream()),
        _ if calls_macro(&tokens, at) && starts_path(&tokens, at) => {
            vec![token.span().byte_range().start]
        }
        _ => Vec::new(),
    });
    calls.flatten().collect()
}

/// Each `mod name;` among the tokens.
pub fn declared_modules(stream: TokenStream) -> Vec<syn::ItemMod> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let modules = tokens.iter().enumerate().map(|(at, token)| match token {
        TokenTree::Group(group) => declared_modules(group.stream()),
        _ if is_word(Some(token), "mod") && is_punct(tokens.get(at + 2), ';') => {
            Vec::from_iter(syn::parse2(tokens[at..at + 3].iter().cloned().collect()))
        }
        _ => Vec::new(),
    });
    modules.flatten().collect()
}
