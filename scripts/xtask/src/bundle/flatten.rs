//! Turns a crate's files into one text, without what a release build leaves out.
//!
//! The solution keeps all else as written. A library also loses its docs, and gets one import to
//! a line, so that each can be cut on its own.

use super::cfg;
use super::crates::Crate;
use super::edits::{range_of, with_its_lines, Edits};
use super::mentions::imports;
use anyhow::{Context, Result};
use itertools::Itertools;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute};

/// The module that takes a library's `#[macro_export]` macros. It is one of their own, because
/// `use name;` would also import a module or a function of that name.
const MACRO_MODULE: &str = "exported_macros";

#[derive(Default)]
pub struct Flat {
    pub text: String,
    pub exported_macros: Vec<String>,
    /// The crates named by `#[macro_use] extern crate`.
    pub macro_uses: Vec<String>,
    pub uses_alloc: bool,
    macro_definitions: String,
    macro_imports: String,
}

/// `inlined` has the names of the dependencies that become modules.
pub fn flatten(this: &Crate, inlined: &[&str]) -> Result<Flat> {
    let root = this.artifact.target.src_path.as_std_path();
    let mut flat = Flat::default();
    flat.text = flatten_file(this, inlined, &mut flat, root, true)?;
    if !flat.exported_macros.is_empty() {
        let (definitions, imports) = (&flat.macro_definitions, &flat.macro_imports);
        let first_item = syn::parse_str::<syn::File>(&flat.text)?
            .attrs
            .last()
            .map(range_of);
        let module = format!(
            "#[macro_use]\nmod {MACRO_MODULE} {{\n{definitions}}} // mod {MACRO_MODULE}\n{imports}"
        );
        flat.text
            .insert_str(first_item.map_or(0, |range| range.end), &module);
    }
    Ok(flat)
}

fn flatten_file(
    this: &Crate,
    inlined: &[&str],
    flat: &mut Flat,
    path: &Path,
    owns_folder: bool,
) -> Result<String> {
    let place = || format!("cannot read {}", path.display());
    let text = std::fs::read_to_string(path).with_context(place)?;
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let syntax: syn::File = syn::parse_str(&text).with_context(place)?;
    let beside = path.parent().unwrap_or(path).to_owned();
    let mut file = File {
        this,
        inlined,
        flat,
        text: &text,
        is_library: !this.artifact.target.is_bin(),
        is_root: path == this.artifact.target.src_path,
        children: if owns_folder {
            beside.clone()
        } else {
            path.with_extension("")
        },
        beside,
        edits: Edits::default(),
        error: None,
    };
    if file.is_disabled(&syntax.attrs) {
        return Ok(String::new());
    }
    if !this.is_local() {
        // The licence header of each file; the crate's notice has it once.
        file.edits.replace(0..range_of(&syntax).start, "");
    }
    file.visit_file(&syntax);
    file.error.map_or(Ok(file.edits.apply(&text)), Err)
}

struct File<'a> {
    this: &'a Crate,
    inlined: &'a [&'a str],
    flat: &'a mut Flat,
    text: &'a str,
    is_library: bool,
    is_root: bool,
    /// Where `mod name;` looks, and where `#[path]` does.
    children: PathBuf,
    beside: PathBuf,
    edits: Edits,
    error: Option<anyhow::Error>,
}

fn named<'a>(attributes: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attributes
        .iter()
        .filter(move |attribute| attribute.path().is_ident(name))
}

impl File<'_> {
    fn decide(&self, attribute: &Attribute) -> Option<bool> {
        cfg::decide(attribute, &self.this.artifact.features)
    }

    fn is_disabled(&self, attributes: &[Attribute]) -> bool {
        named(attributes, "cfg").any(|condition| self.decide(condition) == Some(false))
    }

    /// The conditions that are left to the judge, to put before an item that is written anew.
    fn open_conditions(&self, attributes: &[Attribute]) -> String {
        let open = named(attributes, "cfg").filter(|condition| self.decide(condition).is_none());
        open.map(|condition| format!("{}\n", &self.text[range_of(condition)]))
            .collect()
    }

    fn remove(&mut self, node: &impl ToTokens) {
        let mut range = range_of(node);
        range.end += usize::from(self.text[range.end..].starts_with(','));
        range = with_its_lines(self.text, range);
        let is_between_blanks =
            self.text[..range.start].ends_with("\n\n") && self.text[range.end..].starts_with('\n');
        range.end += usize::from(is_between_blanks);
        self.edits.replace(range, "");
    }

    /// False if the node is not compiled. A library loses such a node.
    fn keeps(&mut self, node: &impl ToTokens) -> bool {
        let leading = |input: ParseStream<'_>| {
            let attributes = input.call(Attribute::parse_outer)?;
            input
                .parse::<proc_macro2::TokenStream>()
                .map(|_| attributes)
        };
        let disabled =
            self.is_disabled(&leading.parse2(node.to_token_stream()).unwrap_or_default());
        if disabled && self.is_library {
            self.remove(node);
        }
        !disabled
    }

    fn inline(&mut self, module: &syn::ItemMod, name: &str) -> Result<String> {
        let given = named(&module.attrs, "path").next();
        let path = match given {
            Some(attribute) => {
                let literal = attribute.meta.require_name_value()?.value.to_token_stream();
                self.remove(attribute);
                self.beside
                    .join(syn::parse2::<syn::LitStr>(literal)?.value())
            }
            None => Some(self.children.join(format!("{name}.rs")))
                .filter(|path| path.exists())
                .unwrap_or(self.children.join(name).join("mod.rs")),
        };
        let owns_folder = given.is_some() || path.ends_with("mod.rs");
        let body = flatten_file(self.this, self.inlined, self.flat, &path, owns_folder)?;
        // Not indented, which would change string literals that span lines.
        Ok(format!(
            " {{\n{}\n}} // mod {name}\n",
            body.trim_matches('\n')
        ))
    }
}

macro_rules! visit_if_kept {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            if self.keeps(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl Visit<'_> for File<'_> {
    visit_if_kept!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_stmt: Stmt, visit_field: Field, visit_field_value: FieldValue,
        visit_variant: Variant, visit_arm: Arm);

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let name = attribute
            .path()
            .get_ident()
            .map(ToString::to_string)
            .unwrap_or_default();
        let is_inner = matches!(attribute.style, AttrStyle::Inner(_));
        let is_spare = match name.as_str() {
            "cfg" => self.decide(attribute) == Some(true),
            "allow" => !self.this.is_local(),
            _ if is_inner && self.is_root => true,
            "cfg_attr" => self.decide(attribute) == Some(false),
            "doc" | "warn" | "deny" | "forbid" | "must_use" => true,
            _ => false,
        };
        if is_spare && self.is_library {
            self.remove(attribute);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        if let Some(semicolon) = module.semi {
            let mut range = range_of(&semicolon);
            range.end += usize::from(self.text[range.end..].starts_with('\n'));
            match self.inline(module, &name) {
                Ok(body) => self.edits.replace(range, body),
                Err(error) => self.error = Some(error),
            }
        }
        let outer = (self.children.clone(), self.beside.clone(), self.is_root);
        self.children.push(name);
        (self.beside, self.is_root) = (self.children.clone(), false);
        visit::visit_item_mod(self, module);
        (self.children, self.beside, self.is_root) = outer;
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let name = item.ident.to_string();
        let is_std = self.is_library && ["alloc", "core", "std"].contains(&name.as_str());
        if !is_std && !self.inlined.contains(&name.as_str()) {
            return;
        }
        self.flat.uses_alloc |= name == "alloc";
        self.flat
            .macro_uses
            .extend(named(&item.attrs, "macro_use").map(|_| name.clone()));
        match &item.rename {
            Some((_, alias)) => self
                .edits
                .replace(range_of(item), format!("use {name} as {alias};")),
            None => self.remove(item),
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let is_exported = self.is_library && named(&item.attrs, "macro_export").next().is_some();
        let Some(name) = item.ident.as_ref().filter(|_| is_exported) else {
            return visit::visit_item_macro(self, item);
        };
        let conditions = self.open_conditions(&item.attrs);
        let definition = &self.text[range_of(&item.mac.path).start..range_of(item).end];
        self.flat.macro_definitions +=
            &format!("{conditions}{definition}\n{conditions}pub(crate) use {name};\n");
        self.flat.macro_imports += &format!("{conditions}pub(crate) use {MACRO_MODULE}::{name};\n");
        self.flat.exported_macros.push(name.to_string());
        self.remove(item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        // At the bundle's root, `use proconio;` would clash with the module of that name.
        let at_top = self.is_root && !self.is_library;
        let (clashing, wanted): (Vec<_>, Vec<_>) =
            imports(&item.tree).into_iter().partition(|import| {
                at_top
                    && import.path == [import.name.as_str()]
                    && self.inlined.contains(&import.name.as_str())
            });
        if clashing.is_empty() && !self.is_library {
            return;
        }
        let visibility = match &item.vis {
            syn::Visibility::Inherited => String::new(),
            // A macro that is no longer exported cannot be re-exported with plain `pub`.
            syn::Visibility::Public(_) => "pub(crate) ".to_owned(),
            restricted => format!("{} ", &self.text[range_of(restricted)]),
        };
        let (range, conditions) = (range_of(item), self.open_conditions(&item.attrs));
        let before = &self.text[..range.start];
        let indent = &before[before.trim_end_matches(' ').len()..];
        let root = if item.leading_colon.is_some() {
            "::"
        } else {
            ""
        };
        let mut lines = wanted
            .iter()
            .map(|import| format!("{conditions}{visibility}use {root}{import};"));
        self.edits
            .replace(range, lines.join(&format!("\n{indent}")));
    }
}
