//! Text in, syntax tree out.

use crate::global::name_roots;
use anyhow::{anyhow, Result};

/// An error quotes its line, since the text is in no file.
pub fn parse(text: &str) -> Result<syn::File> {
    let tokens = text.parse().map_err(syn::Error::from);
    let file = tokens.and_then(|tokens| syn::parse2(name_roots(tokens, false)));
    file.map_err(|error| {
        let line = text
            .lines()
            .nth(error.span().start().line.saturating_sub(1));
        anyhow!("{error}, in `{:.80}`", line.unwrap_or_default().trim())
    })
}
