//! Splits a `use` tree into single imports.

use crate::global::ROOT;
use std::fmt;
use syn::{ItemUse, UseTree};

pub type Path = Vec<String>;

/// One leaf of a `use` tree.
pub struct Import {
    pub path: Path,
    /// The name that it binds, or `*`.
    pub name: String,
    /// Its path starts with `::`.
    is_global: bool,
}

impl fmt::Display for Import {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let root = if self.is_global { "::" } else { "" };
        let path = format!("{root}{}", self.path.join("::"));
        match self.name.as_str() {
            "*" => write!(formatter, "{path}::*"),
            _ if self.path.last() == Some(&self.name) => write!(formatter, "{path}"),
            alias => write!(formatter, "{path} as {alias}"),
        }
    }
}

pub fn imports(item: &ItemUse) -> Vec<Import> {
    leaves(&item.tree, item.leading_colon.is_some())
}

fn leaves(tree: &UseTree, is_global: bool) -> Vec<Import> {
    let leaf = |path: Path, name: String| {
        vec![Import {
            path,
            name,
            is_global,
        }]
    };
    match tree {
        UseTree::Name(leaf_name) => leaf(
            vec![leaf_name.ident.to_string()],
            leaf_name.ident.to_string(),
        ),
        UseTree::Rename(rename) => leaf(vec![rename.ident.to_string()], rename.rename.to_string()),
        UseTree::Glob(_) => leaf(Vec::new(), "*".to_owned()),
        UseTree::Group(group) => {
            let trees = group.items.iter();
            trees.flat_map(|tree| leaves(tree, is_global)).collect()
        }
        UseTree::Path(parent) if parent.ident == ROOT => leaves(&parent.tree, true),
        UseTree::Path(parent) => {
            let mut leaves = leaves(&parent.tree, is_global);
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
