//! Small questions about a token and its neighbours.

use proc_macro2::{Spacing, TokenTree};

pub fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

pub fn is_word(token: Option<&TokenTree>, wanted: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(word)) if word == wanted)
}

/// True if `::` starts at `at`.
pub fn separator_at(tokens: &[TokenTree], at: usize) -> bool {
    let is_joint = matches!(tokens.get(at), Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Joint);
    is_joint && is_punct(tokens.get(at), ':') && is_punct(tokens.get(at + 1), ':')
}

/// True if `::` ends just before `at`.
pub fn follows_separator(tokens: &[TokenTree], at: usize) -> bool {
    at >= 2 && separator_at(tokens, at - 2)
}

/// False for a field, a method, a lifetime, a macro's variable and the later names of a path.
pub fn starts_path(tokens: &[TokenTree], at: usize) -> bool {
    let back = |steps: usize| tokens.get(at.wrapping_sub(steps));
    if follows_separator(tokens, at) {
        // `a::name` continues a path, but `use ::name` starts one.
        let keywords = [
            "use", "as", "for", "impl", "in", "mut", "dyn", "return", "match", "if", "with",
        ];
        let is_keyword = keywords.iter().any(|keyword| is_word(back(3), keyword));
        return is_keyword || !matches!(back(3), Some(TokenTree::Ident(_)));
    }
    let is_member = is_punct(back(1), '.') && !is_punct(back(2), '.');
    let is_variable = is_punct(back(1), '$') && !is_word(back(0), "crate");
    !is_member && !is_variable && !is_punct(back(1), '\'')
}

/// True for the name in `name!(..)`, and false for the keyword in `if !(..)`.
pub fn calls_macro(tokens: &[TokenTree], at: usize) -> bool {
    is_punct(tokens.get(at + 1), '!')
        && matches!(tokens.get(at + 2), Some(TokenTree::Group(_)))
        && syn::parse2::<syn::Ident>(tokens[at].clone().into()).is_ok()
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|character: char| !character.is_alphanumeric() && character != '_');
    parts.filter(|word| !word.is_empty())
}
