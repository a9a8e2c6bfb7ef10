//! Turns a crate's files into one text, without what a release build leaves out.
//!
//! The solution keeps all else as written. A library also loses its docs, and gets one import to
//! a line, so that each can be cut on its own.

use crate::cfg;
use crate::crates::Crate;
use crate::edits::{range_of, with_its_lines, Edits};
use crate::imports::{imports, Import};
use crate::macros::{bare_macro_calls, declared_modules};
use crate::parse::parse;
use anyhow::{Context, Result};
use itertools::Itertools;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute};

/// The module that takes a library's `#[macro_export]` macros. It is one of their own, because
/// `use name;` would also import a module or a function of that name.
pub const MACRO_MODULE: &str = "exported_macros";

/// A library's `pub(crate)`, in the form that `reroot` narrows to its module. Left as it is, a
/// private method would be seen by the solution, and win over a trait's method of that name.
const OWN_CRATE: &str = "pub(in crate)";

#[derive(Default)]
pub struct Flat {
    pub text: String,
    pub exported_macros: Vec<String>,
    /// The crates named by `#[macro_use] extern crate`.
    pub macro_uses: Vec<String>,
    pub uses_alloc: bool,
    /// Each `extern crate name as alias;` at the root, which names a crate for all modules.
    pub crate_aliases: Vec<(String, String)>,
    macro_definitions: String,
    macro_imports: String,
}

/// The dependencies that become modules, and the modules that stand beside this crate's root items.
#[derive(Clone, Copy)]
struct Neighbours<'a> {
    inlined: &'a [&'a str],
    at_root: &'a [String],
}

pub fn flatten(this: &Crate, inlined: &[&str], at_root: &[String]) -> Result<Flat> {
    let neighbours = Neighbours { inlined, at_root };
    let root = this.artifact.target.src_path.as_std_path();
    let mut flat = Flat::default();
    flat.text = flatten_file(this, neighbours, &mut flat, root, true)?;
    if !flat.exported_macros.is_empty() {
        let (definitions, imports) = (&flat.macro_definitions, &flat.macro_imports);
        let first_item = parse(&flat.text)?.attrs.last().map(range_of);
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
    neighbours: Neighbours<'_>,
    flat: &mut Flat,
    path: &Path,
    owns_folder: bool,
) -> Result<String> {
    let place = || format!("cannot read {}", path.display());
    let text = std::fs::read_to_string(path).with_context(place)?;
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let syntax = parse(&text).with_context(place)?;
    let beside = path.parent().unwrap_or(path).to_owned();
    let mut file = File {
        this,
        neighbours,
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
    neighbours: Neighbours<'a>,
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

    fn in_effect(&self, attributes: &[Attribute], name: &str) -> Option<syn::Meta> {
        cfg::in_effect(attributes, name, &self.this.artifact.features)
            .into_iter()
            .next()
    }

    /// True if an import of this name would clash with a library's module, which does its job.
    fn clashes(&self, name: &str) -> bool {
        self.is_root && self.neighbours.at_root.iter().any(|module| module == name)
    }

    /// For an import that is written anew.
    fn visibility(&self, visibility: &syn::Visibility) -> String {
        match visibility {
            syn::Visibility::Inherited => String::new(),
            // A macro that is no longer exported cannot be re-exported with plain `pub`.
            syn::Visibility::Public(_) => "pub(crate) ".to_owned(),
            syn::Visibility::Restricted(to) if self.is_library && to.path.is_ident("crate") => {
                format!("{OWN_CRATE} ")
            }
            restricted => format!("{} ", &self.text[range_of(restricted)]),
        }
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
        named(&module.attrs, "path").for_each(|attribute| self.remove(attribute));
        let given = self.in_effect(&module.attrs, "path");
        let path = match &given {
            Some(attribute) => {
                let literal = attribute.require_name_value()?.value.to_token_stream();
                self.beside
                    .join(syn::parse2::<syn::LitStr>(literal)?.value())
            }
            None => Some(self.children.join(format!("{name}.rs")))
                .filter(|path| path.exists())
                .unwrap_or(self.children.join(name).join("mod.rs")),
        };
        let owns_folder = given.is_some() || path.ends_with("mod.rs");
        let body = flatten_file(self.this, self.neighbours, self.flat, &path, owns_folder)?;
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
        visit_variant: Variant, visit_arm: Arm, visit_generic_param: GenericParam,
        visit_fn_arg: FnArg);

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

    fn visit_vis_restricted(&mut self, visibility: &syn::VisRestricted) {
        if self.is_library && visibility.path.is_ident("crate") {
            self.edits.replace(range_of(visibility), OWN_CRATE);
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

    /// A macro such as `cfg_if!` may hold `mod name;` among its tokens.
    fn visit_macro(&mut self, call: &syn::Macro) {
        if !call.path.is_ident("macro_rules") {
            for module in declared_modules(call.tokens.clone()) {
                let name = module.ident.to_string();
                if let (Some(semicolon), Ok(body)) = (module.semi, self.inline(&module, &name)) {
                    self.edits.replace(range_of(&semicolon), body);
                }
            }
        }
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let name = item.ident.to_string();
        let is_std = self.is_library && ["alloc", "core", "std"].contains(&name.as_str());
        if !is_std && !self.neighbours.inlined.contains(&name.as_str()) {
            return;
        }
        self.flat.uses_alloc |= name == "alloc";
        let macro_use = self.in_effect(&item.attrs, "macro_use");
        self.flat.macro_uses.extend(macro_use.map(|_| name.clone()));
        let alias = item
            .rename
            .as_ref()
            .map_or(name.clone(), |(_, alias)| alias.to_string());
        if self.clashes(&alias) {
            return self.remove(item);
        }
        let (conditions, visibility) = (
            self.open_conditions(&item.attrs),
            self.visibility(&item.vis),
        );
        let import =
            format!("{conditions}#[allow(unused_imports)] {visibility}use ::{name} as {alias};");
        self.edits.replace(range_of(item), import);
        if self.is_root && alias != name && !["_", "std", "core"].contains(&alias.as_str()) {
            self.flat.crate_aliases.push((alias, name));
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let export = self.in_effect(&item.attrs, "macro_export");
        let (Some(name), Some(export), true) = (&item.ident, export, self.is_library) else {
            return visit::visit_item_macro(self, item);
        };
        let conditions = self.open_conditions(&item.attrs);
        let (start, mut edits) = (range_of(&item.mac.path).start, Edits::default());
        // `#[macro_export(local_inner_macros)]` implies `$crate::` before each call.
        if export.require_list().is_ok() {
            for at in bare_macro_calls(item.mac.tokens.clone()) {
                edits.insert(at - start, "$crate::");
            }
        }
        let definition = edits.apply(&self.text[start..range_of(item).end]);
        self.flat.macro_definitions +=
            &format!("{conditions}{definition}\n{conditions}pub(crate) use {name};\n");
        self.flat.macro_imports += &format!("{conditions}pub(crate) use {MACRO_MODULE}::{name};\n");
        self.flat.exported_macros.push(name.to_string());
        self.remove(item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let clashes =
            |import: &Import| import.path == [import.name.as_str()] && self.clashes(&import.name);
        let (clashing, wanted): (Vec<_>, Vec<_>) = imports(item).into_iter().partition(clashes);
        if clashing.is_empty() && !self.is_library {
            return;
        }
        let visibility = self.visibility(&item.vis);
        let (range, conditions) = (range_of(item), self.open_conditions(&item.attrs));
        let before = &self.text[..range.start];
        let indent = &before[before.trim_end_matches(' ').len()..];
        let mut lines = wanted
            .iter()
            .map(|import| format!("{conditions}{visibility}use {import};"));
        self.edits
            .replace(range, lines.join(&format!("\n{indent}")));
    }
}
