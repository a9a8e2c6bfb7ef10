//! Grows the set of live pieces from the solution, by name. It errs towards keeping.

use crate::index::{Id, Index, Kind};
use crate::mentions::{Mentions, Namespace};
use std::collections::HashSet;

/// How much of the text is live before anything names it.
#[derive(Clone, Copy)]
pub struct Roots {
    /// All before this is kept.
    pub solution_end: usize,
    /// A library before this is live as a whole, once any of it is used.
    pub whole_end: usize,
}

/// For each piece, whether it is kept. A piece in `cut` never is.
pub fn live_pieces(roots: Roots, index: &Index<'_>, cut: &HashSet<Id>) -> Vec<bool> {
    let live = vec![false; index.pieces.len()];
    let mut reach = Reach {
        roots,
        index,
        cut,
        live,
        called: HashSet::new(),
    };
    loop {
        let before = reach.live.clone();
        for id in 0..index.pieces.len() {
            if !reach.live[id] && !cut.contains(&id) && reach.is_implied(id) {
                reach.keep(id);
            }
        }
        reach.keep_traits_in_scope();
        if reach.live == before {
            return reach.live;
        }
    }
}

struct Reach<'a> {
    roots: Roots,
    index: &'a Index<'a>,
    cut: &'a HashSet<Id>,
    live: Vec<bool>,
    called: HashSet<&'a String>,
}

impl Reach<'_> {
    /// Keeps a piece, what holds it, and everything that it names.
    fn keep(&mut self, id: Id) {
        if self.cut.contains(&id) || std::mem::replace(&mut self.live[id], true) {
            return;
        }
        let (index, piece) = (self.index, &self.index.pieces[id]);
        self.keep(piece.parent);
        self.called.extend(&piece.mentions.members);
        for (path, namespace) in &piece.mentions.paths {
            let mut found = index.resolve(piece.module, path, *namespace, self.cut);
            // A macro's bare name is scoped by the order of the text, not by modules.
            if let ([name], Namespace::Macro | Namespace::Any) = (&path[..], namespace) {
                let is_it = |&id: &Id| {
                    matches!(index.pieces[id].kind, Kind::Macro) && index.pieces[id].name == *name
                };
                found.extend((0..index.pieces.len()).filter(is_it));
            }
            found.into_iter().for_each(|id| self.keep(id));
        }
    }

    /// True if the piece is needed although nothing names it.
    fn is_implied(&self, id: Id) -> bool {
        let piece = &self.index.pieces[id];
        if piece.range.start < self.roots.solution_end {
            return true;
        }
        // The user's own libraries may be written in any style, so all of one that is used
        // starts out live, and the compiler says what can go.
        let is_own = piece.range.start < self.roots.whole_end && self.live[self.library_of(id)];
        let in_live_module = is_own || self.live[piece.module];
        match &piece.kind {
            Kind::Module | Kind::ImplOfMembers => false,
            Kind::ImplOfType => self.live[self.library_of(id)] && self.applies(id) != Some(false),
            Kind::MacroCall => is_own || self.applies(id).unwrap_or(in_live_module),
            Kind::Member => {
                let owner_is_live = self
                    .applies(piece.parent)
                    .unwrap_or(self.live[piece.parent]);
                owner_is_live && (is_own || self.called.contains(&piece.name))
            }
            Kind::Import(path) | Kind::Glob(path) => {
                let resolve =
                    |cut: &HashSet<Id>| self.index.resolve(piece.module, path, Namespace::Any, cut);
                // From outside the bundle, it may be a trait that is used without being named.
                let is_outside = || resolve(&HashSet::new()).is_empty();
                !piece.range.is_empty()
                    && ((in_live_module && is_outside())
                        || (is_own && !resolve(self.cut).is_empty()))
            }
            _ => is_own,
        }
    }

    fn library_of(&self, id: Id) -> Id {
        match self.index.pieces[id].parent {
            0 => id,
            parent => self.library_of(parent),
        }
    }

    /// Whether one of the piece's `impl`s is for a live trait and a live type.
    /// `None` if they name nothing in the bundle.
    fn applies(&self, id: Id) -> Option<bool> {
        let piece = &self.index.pieces[id];
        piece
            .headers
            .iter()
            .filter_map(|header| self.all_live(piece.module, header))
            .max()
    }

    fn all_live(&self, module: Id, mentions: &Mentions) -> Option<bool> {
        let is_live = |id: Id| {
            let piece = &self.index.pieces[id];
            match piece.kind {
                Kind::Type | Kind::Trait(_) => Some(self.live[id]),
                Kind::Alias => self.all_live(piece.module, &piece.mentions),
                _ => None,
            }
        };
        let meanings = |path| {
            self.index
                .resolve(module, path, Namespace::TypeOrValue, &HashSet::new())
        };
        let paths = mentions.paths.iter();
        paths
            .filter_map(|(path, _)| meanings(path).into_iter().filter_map(is_live).max())
            .min()
    }

    /// A call such as `.join(..)` needs its trait in scope without naming it.
    fn keep_traits_in_scope(&mut self) {
        let pieces = &self.index.pieces;
        for piece in pieces {
            if matches!(&piece.kind, Kind::Trait(members) if members.iter().any(|name| self.called.contains(name)))
            {
                let path = [piece.name.clone()];
                for (module, scope) in pieces.iter().enumerate() {
                    if self.live[module] && matches!(scope.kind, Kind::Module) {
                        let found =
                            self.index
                                .resolve(module, &path, Namespace::TypeOrValue, self.cut);
                        found.into_iter().for_each(|id| self.keep(id));
                    }
                }
            }
        }
    }
}
