//! Splits the joined text into the pieces that can be kept or cut.

use crate::edits::{past_line_end, range_of};
use crate::imports::{imports, Path};
use crate::mentions::{impl_headers, Mentions, Namespace};
use crate::parse::parse;
use crate::tokens::words;
use anyhow::Result;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::HashMap;
use std::ops::Range;
use syn::visit::Visit;
use syn::{ImplItem, Item, TraitItem};

/// A piece's place in the index. The root module is 0.
pub type Id = usize;

#[derive(Clone)]
pub enum Kind {
    Module,
    Import(Path),
    Glob(Path),
    Type,
    Alias,
    Value,
    Macro,
    /// With the names of its members.
    Trait(Vec<String>),
    /// A provided method of a trait, or a member of an inherent `impl`.
    Member,
    /// An inherent `impl` that is kept only for the sake of its members.
    ImplOfMembers,
    /// An `impl` that is kept with its type: a trait's, or one with a macro among its members.
    ImplOfType,
    MacroCall,
}

pub struct Piece {
    pub kind: Kind,
    pub name: String,
    /// With the comments and blank lines before it.
    pub range: Range<usize>,
    pub parent: Id,
    pub module: Id,
    pub mentions: Mentions,
    /// The trait and type of an `impl`, or of each one that a macro call makes.
    pub headers: Vec<Mentions>,
    /// The scopes, mostly modules, that an import may take its names from.
    pub sources: Vec<Id>,
}

pub struct Index<'a> {
    text: &'a str,
    pub pieces: Vec<Piece>,
    names: HashMap<(Id, String), Vec<Id>>,
    macro_bodies: HashMap<String, TokenStream>,
}

impl<'a> Index<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut index = Self {
            text,
            pieces: Vec::new(),
            names: HashMap::new(),
            macro_bodies: HashMap::new(),
        };
        index.add(Kind::Module, "", 0, 0..0, Mentions::default());
        index.add_items(&parse(text)?.items, 0, 0);
        index.link_imports();
        Ok(index)
    }

    fn add(
        &mut self,
        kind: Kind,
        name: impl ToString,
        parent: Id,
        range: Range<usize>,
        mentions: Mentions,
    ) -> Id {
        let (id, name) = (self.pieces.len(), name.to_string());
        let module = match kind {
            Kind::Member => self.pieces[parent].module,
            _ => parent,
        };
        self.names
            .entry((parent, name.clone()))
            .or_default()
            .push(id);
        self.pieces.push(Piece {
            kind,
            name,
            range,
            parent,
            module,
            mentions,
            headers: Vec::new(),
            sources: Vec::new(),
        });
        id
    }

    /// The range of the next node of a list, which starts where the last one ended.
    fn take(&self, cursor: &mut usize, node: &impl ToTokens) -> Range<usize> {
        let range = past_line_end(self.text, *cursor)..past_line_end(self.text, range_of(node).end);
        *cursor = range_of(node).end;
        range
    }

    fn add_items(&mut self, items: &[Item], module: Id, mut cursor: usize) {
        for item in items {
            let range = self.take(&mut cursor, item);
            // The solution's tests stay in the file, but are never compiled.
            if !self.text[range_of(item)].starts_with("#[cfg(test)]") {
                self.add_item(item, module, range);
            }
        }
    }

    fn add_item(&mut self, item: &Item, module: Id, range: Range<usize>) {
        let (kind, name) = match item {
            Item::Mod(inner) => {
                let id = self.add(
                    Kind::Module,
                    &inner.ident,
                    module,
                    range,
                    Mentions::default(),
                );
                if let Some((brace, items)) = &inner.content {
                    let start = body_start(brace, &inner.attrs);
                    self.add_items(items, id, start);
                }
                return;
            }
            Item::Use(import) => return self.add_imports(import, module, range),
            Item::Trait(definition) => return self.add_trait(definition, module, range),
            Item::Impl(block) if block.trait_.is_none() => {
                return self.add_inherent(block, module, range)
            }
            Item::Impl(_) => (Kind::ImplOfType, None),
            Item::Macro(call) if call.ident.is_none() => (Kind::MacroCall, None),
            Item::Macro(definition) => (Kind::Macro, definition.ident.as_ref()),
            Item::Struct(inner) => (Kind::Type, Some(&inner.ident)),
            Item::Enum(inner) => (Kind::Type, Some(&inner.ident)),
            Item::Union(inner) => (Kind::Type, Some(&inner.ident)),
            Item::Type(inner) => (Kind::Alias, Some(&inner.ident)),
            Item::Fn(inner) => (Kind::Value, Some(&inner.sig.ident)),
            Item::Const(inner) => (Kind::Value, Some(&inner.ident)),
            Item::Static(inner) => (Kind::Value, Some(&inner.ident)),
            // Such as an `extern` block: like a macro call, it may define any name in it.
            _ => (Kind::MacroCall, None),
        };
        let name = name.map(ToString::to_string).unwrap_or_default();
        let id = self.add(kind.clone(), &name, module, range, Mentions::of(item));
        match (kind, item) {
            (Kind::Macro, _) => drop(self.macro_bodies.insert(name, item.to_token_stream())),
            (Kind::ImplOfType, _) => self.pieces[id].headers = impl_headers(item.to_token_stream()),
            (Kind::MacroCall, _) => {
                let written = item.to_token_stream().to_string();
                let body = words(&written).find_map(|word| self.macro_bodies.get(word));
                self.pieces[id].headers = body.cloned().map(impl_headers).unwrap_or_default();
                // Single letters are variables; any other argument may be a name that it defines.
                for word in words(&written).skip(1).filter(|word| word.len() > 1) {
                    self.names
                        .entry((module, word.to_owned()))
                        .or_default()
                        .push(id);
                }
            }
            _ => {}
        }
        InnerImports(self, module).visit_item(item);
    }

    fn add_imports(&mut self, item: &syn::ItemUse, module: Id, range: Range<usize>) {
        for import in imports(item) {
            let mut mentions = Mentions::default();
            mentions.paths.extend(
                item.attrs
                    .iter()
                    .flat_map(|attribute| Mentions::of(attribute).paths),
            );
            mentions.paths.push((import.path.clone(), Namespace::Any));
            let original = import
                .path
                .last()
                .cloned()
                .filter(|last| *last != import.name && import.name != "*");
            let kind = if import.name == "*" {
                Kind::Glob(import.path)
            } else {
                Kind::Import(import.path)
            };
            let id = self.add(kind, &import.name, module, range.clone(), mentions);
            // A trait is in scope under any name, so it must be found under its own.
            if let Some(original) = original {
                self.names.entry((module, original)).or_default().push(id);
            }
        }
    }

    fn add_trait(&mut self, definition: &syn::ItemTrait, module: Id, range: Range<usize>) {
        let provided = |member: &TraitItem| match member {
            TraitItem::Fn(method) if method.default.is_some() => Some(method.sig.ident.clone()),
            _ => None,
        };
        let names = definition.items.iter().filter_map(|member| match member {
            TraitItem::Fn(method) => Some(method.sig.ident.to_string()),
            TraitItem::Const(constant) => Some(constant.ident.to_string()),
            _ => None,
        });
        let mut required = definition.clone();
        required.items.retain(|member| provided(member).is_none());
        let id = self.add(
            Kind::Trait(names.collect()),
            &definition.ident,
            module,
            range,
            Mentions::of(&required),
        );
        let mut cursor = body_start(&definition.brace_token, &definition.attrs);
        for member in &definition.items {
            let range = self.take(&mut cursor, member);
            if let Some(name) = provided(member) {
                self.add(Kind::Member, name, id, range, Mentions::of(member));
            }
        }
    }

    fn add_inherent(&mut self, block: &syn::ItemImpl, module: Id, range: Range<usize>) {
        let name_of = |member: &ImplItem| match member {
            ImplItem::Fn(method) => Some(method.sig.ident.clone()),
            ImplItem::Const(constant) => Some(constant.ident.clone()),
            _ => None,
        };
        let mut frame = block.clone();
        frame.items.retain(|member| name_of(member).is_none());
        // A macro among the members may define any method, so the block then goes with its type.
        let kind = if frame.items.is_empty() {
            Kind::ImplOfMembers
        } else {
            Kind::ImplOfType
        };
        let id = self.add(kind, "", module, range, Mentions::of(&frame));
        self.pieces[id].headers = impl_headers(frame.to_token_stream());
        let mut cursor = body_start(&block.brace_token, &block.attrs);
        for member in &block.items {
            let range = self.take(&mut cursor, member);
            if let Some(name) = name_of(member) {
                self.add(Kind::Member, name, id, range, Mentions::of(member));
            }
        }
        InnerImports(self, module).visit_item_impl(block);
    }

    pub fn named(&self, module: Id, name: &str) -> &[Id] {
        self.names
            .get(&(module, name.to_owned()))
            .map_or(&[], Vec::as_slice)
    }
}

/// Where the list inside braces starts: after any `#![..]`.
fn body_start(brace: &syn::token::Brace, attributes: &[syn::Attribute]) -> usize {
    let ends = attributes.iter().map(|attribute| range_of(attribute).end);
    ends.fold(brace.span.open().byte_range().end, usize::max)
}

/// Adds the imports inside a function to its module, as pieces with no text of their own.
struct InnerImports<'a, 'b>(&'a mut Index<'b>, Id);

impl Visit<'_> for InnerImports<'_, '_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let at = range_of(item).start;
        self.0.add_imports(item, self.1, at..at);
    }
}
