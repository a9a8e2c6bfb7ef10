//! Reads which names a piece of code mentions. It works on tokens, so it sees into macros.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::fmt;
use syn::UseTree;

pub type Path = Vec<String>;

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

/// One leaf of a `use` tree.
pub struct Import {
    pub path: Path,
    /// The name that it binds, or `*`.
    pub name: String,
}

impl fmt::Display for Import {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.join("::");
        match self.name.as_str() {
            "*" => write!(formatter, "{path}::*"),
            _ if self.path.last() == Some(&self.name) => write!(formatter, "{path}"),
            alias => write!(formatter, "{path} as {alias}"),
        }
    }
}

pub fn imports(tree: &UseTree) -> Vec<Import> {
    let leaf = |path: Path, name: String| vec![Import { path, name }];
    match tree {
        UseTree::Name(leaf_name) => leaf(
            vec![leaf_name.ident.to_string()],
            leaf_name.ident.to_string(),
        ),
        UseTree::Rename(rename) => leaf(vec![rename.ident.to_string()], rename.rename.to_string()),
        UseTree::Glob(_) => leaf(Vec::new(), "*".to_owned()),
        UseTree::Group(group) => group.items.iter().flat_map(imports).collect(),
        UseTree::Path(parent) => {
            let mut leaves = imports(&parent.tree);
            for import in &mut leaves {
                import.path.retain(|name| name != "self");
                import.path.insert(0, parent.ident.to_string());
                if import.name == "self" {
                    import.name = parent.ident.to_string();
                }
            }
            leaves
        }
    }
}
