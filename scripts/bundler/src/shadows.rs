//! Finds the names that a crate's code binds, and that may therefore hide another crate or a macro.
//!
//! It errs towards finding too much. Which binding wins where is never decided here: a name that
//! may be hidden is left as written, and the compiler decides (see `assemble`).

use crate::imports::imports;
use crate::parse::parse;
use crate::tokens::{follows_separator, is_punct, is_word, separator_at};
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};

#[derive(Default)]
pub struct Bindings {
    /// Names that a path may start with.
    starts: HashSet<String>,
    /// `use std::*;` binds names that are not in the text.
    imports_all_of_std: bool,
    imported: HashSet<String>,
    pub defined_macros: HashSet<String>,
}

impl Bindings {
    pub fn of(text: &str) -> Result<Self> {
        let mut bindings = Self::default();
        bindings.visit_file(&parse(text)?);
        Ok(bindings)
    }

    pub fn may_hide_crate(&self, name: &str) -> bool {
        self.imports_all_of_std || self.binds(name)
    }

    pub fn binds(&self, name: &str) -> bool {
        self.starts.contains(name) || self.imported.contains(name)
    }

    pub fn may_hide_macro(&self, name: &str) -> bool {
        self.defined_macros.contains(name) || self.imported.contains(name)
    }

    /// A macro may make an item of any word that it is given or holds.
    fn read_macro(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let back = |steps: usize| tokens.get(at.wrapping_sub(steps));
            match token {
                TokenTree::Group(group) => self.read_macro(group.stream()),
                TokenTree::Ident(word) if is_word(back(2), "macro_rules") => {
                    self.defined_macros.insert(word.unraw().to_string());
                }
                TokenTree::Ident(word) => {
                    // `a::name::{self}` binds the name, and `name::b` does not.
                    let opens_list = follows_separator(&tokens, at)
                        && matches!(tokens.get(at + 3), Some(TokenTree::Group(_)));
                    let is_used = (separator_at(&tokens, at + 1) && !opens_list)
                        || is_punct(back(1), '.')
                        || is_punct(back(1), '$');
                    self.starts
                        .extend((!is_used).then(|| word.unraw().to_string()));
                }
                _ => {}
            }
        }
    }
}

macro_rules! bind_its_name {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            self.starts.insert(node.ident.unraw().to_string());
            visit::$method(self, node);
        }
    )*};
}

impl Visit<'_> for Bindings {
    bind_its_name!(visit_item_mod: ItemMod, visit_item_struct: ItemStruct,
        visit_item_enum: ItemEnum, visit_item_union: ItemUnion, visit_item_trait: ItemTrait,
        visit_item_type: ItemType, visit_type_param: TypeParam, visit_variant: Variant);

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for import in imports(item) {
            if import.name == "*" {
                self.imports_all_of_std |= import.path == ["std"] || import.path == ["core"];
            } else if import.path != [import.name.as_str()] {
                self.imported
                    .insert(import.name.trim_start_matches("r#").to_owned());
            }
        }
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.starts
            .extend(item.rename.iter().map(|(_, alias)| alias.to_string()));
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.defined_macros
            .extend(item.ident.iter().map(|name| name.unraw().to_string()));
        visit::visit_item_macro(self, item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.read_macro(call.tokens.clone());
    }
}
