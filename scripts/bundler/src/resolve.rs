//! Follows a path through the modules and imports of the joined text.

use crate::index::{Id, Index, Kind};
use crate::mentions::Namespace;
use std::collections::HashSet;

impl Index<'_> {
    /// What `path` may mean in `module`, with the imports on the way there. It ignores privacy
    /// and shadowing, so it may find too much, and it finds nothing outside the bundle.
    pub fn resolve(
        &self,
        module: Id,
        path: &[String],
        namespace: Namespace,
        cut: &HashSet<Id>,
    ) -> Vec<Id> {
        self.follow(module, path, namespace, cut, &mut Vec::new())
    }

    fn follow(
        &self,
        module: Id,
        path: &[String],
        namespace: Namespace,
        cut: &HashSet<Id>,
        trail: &mut Vec<Id>,
    ) -> Vec<Id> {
        let Some((name, rest)) = path.split_first() else {
            return Vec::from_iter((namespace == Namespace::Any).then_some(module));
        };
        match name.as_str() {
            "crate" => return self.follow(0, rest, namespace, cut, trail),
            "self" => return self.follow(module, rest, namespace, cut, trail),
            "super" => return self.follow(self.pieces[module].parent, rest, namespace, cut, trail),
            "std" | "core" => return Vec::new(),
            _ => {}
        }
        let mut found = Vec::new();
        for &id in self
            .named(module, name)
            .iter()
            .chain(self.named(module, "*"))
        {
            if cut.contains(&id) || trail.contains(&id) {
                continue;
            }
            let (target, rest) = match &self.pieces[id].kind {
                Kind::Import(target) => (target, rest),
                Kind::Glob(target) => (target, path),
                Kind::Module => {
                    found.extend(self.follow(id, rest, namespace, cut, trail));
                    continue;
                }
                kind => {
                    let fits = match kind {
                        Kind::Macro => rest.is_empty() && namespace != Namespace::TypeOrValue,
                        Kind::Value => rest.is_empty() && namespace != Namespace::Macro,
                        _ => namespace != Namespace::Macro,
                    };
                    found.extend(fits.then_some(id));
                    continue;
                }
            };
            trail.push(id);
            let beyond = self.follow(module, &[target, rest].concat(), namespace, cut, trail);
            trail.pop();
            // An import from outside the bundle leads nowhere, yet it is what the name means.
            let is_outside = matches!(self.pieces[id].kind, Kind::Import(_))
                && ["std", "core"].contains(&target[0].as_str());
            found.extend((is_outside || !beyond.is_empty()).then_some(id));
            found.extend(beyond);
        }
        found
    }
}
