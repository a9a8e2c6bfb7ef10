//! Splits a `use` tree into single imports.

use crate::global::ROOT;
use std::fmt;
use syn::UseTree;

pub type Path = Vec<String>;

/// One leaf of a `use` tree.
pub struct Import {
    pub path: Path,
    /// The name that it binds, or `*`.
    pub name: String,
    /// It has a `::` of its own before its path, as in `use {::a, b}`.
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

pub fn imports(tree: &UseTree) -> Vec<Import> {
    let leaf = |path: Path, name: String| {
        vec![Import {
            path,
            name,
            is_global: false,
        }]
    };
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
                if parent.ident == ROOT {
                    import.is_global = true;
                    continue;
                }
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
