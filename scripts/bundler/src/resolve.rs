//! Follows a path through the modules and imports of the joined text.
//!
//! Glob imports lead in circles, so this is a graph search that asks each question once.

use crate::index::{Id, Index, Kind};
use crate::mentions::Namespace;
use itertools::Itertools;
use std::collections::HashSet;

/// What does `name` mean in `scope`? `rest` is how many names of the path come after it.
#[derive(Clone, Copy, PartialEq)]
struct Question<'a> {
    scope: Id,
    name: &'a str,
    rest: usize,
}

/// One question leads to another, through an import or else into a module.
struct Lead {
    from: usize,
    to: usize,
    import: Option<Id>,
}

impl Index<'_> {
    /// Notes the scopes that each import takes its names from. One import may need another.
    pub(crate) fn link_imports(&mut self) {
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for id in 0..self.pieces.len() {
                let piece = &self.pieces[id];
                let source = match &piece.kind {
                    Kind::Glob(path) => &path[..],
                    Kind::Import(path) => &path[..path.len() - 1],
                    _ => continue,
                };
                let found = self.resolve(piece.module, source, Namespace::Any, &HashSet::new());
                let scopes = found.into_iter().filter(|&id| self.is_scope(id));
                let scopes = scopes.collect_vec();
                has_grown |= scopes.len() > piece.sources.len();
                self.pieces[id].sources = scopes;
            }
        }
    }

    /// True if a path may go on from the piece.
    fn is_scope(&self, id: Id) -> bool {
        match &self.pieces[id].kind {
            Kind::Import(path) => is_from_std(path),
            Kind::Glob(_) | Kind::Macro | Kind::Value => false,
            _ => true,
        }
    }

    /// What `path` may mean in `module`, with the imports that bring its names there. It ignores
    /// privacy and shadowing, so it may find too much, and it finds nothing outside the bundle.
    pub fn resolve(
        &self,
        module: Id,
        path: &[String],
        namespace: Namespace,
        cut: &HashSet<Id>,
    ) -> Vec<Id> {
        let Some(first) = path.first() else {
            return Vec::from_iter((namespace == Namespace::Any).then_some(module));
        };
        let mut search = Search {
            index: self,
            path,
            namespace,
            cut,
            questions: vec![Question {
                scope: module,
                name: first,
                rest: path.len() - 1,
            }],
            leads: Vec::new(),
            answers: Vec::new(),
        };
        let mut asked = 0;
        while asked < search.questions.len() {
            search.ask(asked);
            asked += 1;
        }
        search.found()
    }
}

/// Such an import leads out of the bundle, so it stands for what it imports.
fn is_from_std(path: &[String]) -> bool {
    path[0] == "std" || path[0] == "core"
}

struct Search<'a> {
    index: &'a Index<'a>,
    path: &'a [String],
    namespace: Namespace,
    cut: &'a HashSet<Id>,
    /// The queue, of which nothing is removed: a question's place in it is its number.
    questions: Vec<Question<'a>>,
    leads: Vec<Lead>,
    /// A question's number, and a piece that answers it.
    answers: Vec<(usize, Id)>,
}

impl<'a> Search<'a> {
    fn ask(&mut self, number: usize) {
        let (index, Question { scope, name, .. }) = (self.index, self.questions[number]);
        // What a type or a part of `std` holds is not listed, so it may hold any name.
        if !matches!(index.pieces[scope].kind, Kind::Module) {
            return self.arrive(number, scope);
        }
        match name {
            "crate" => return self.arrive(number, 0),
            "self" => return self.arrive(number, scope),
            "super" => return self.arrive(number, index.pieces[scope].parent),
            "std" | "core" => return,
            _ => {}
        }
        let candidates = index
            .named(scope, name)
            .iter()
            .chain(index.named(scope, "*"));
        for &id in candidates.filter(|id| !self.cut.contains(id)) {
            match &index.pieces[id].kind {
                Kind::Glob(_) => self.follow(number, id, name),
                Kind::Import(path) if !is_from_std(path) => {
                    self.follow(number, id, &path[path.len() - 1])
                }
                _ => self.arrive(number, id),
            }
        }
    }

    fn follow(&mut self, from: usize, import: Id, name: &'a str) {
        let rest = self.questions[from].rest;
        for &scope in &self.index.pieces[import].sources {
            self.lead(from, Some(import), Question { scope, name, rest });
        }
    }

    /// The name in the question is that of the piece `id`.
    fn arrive(&mut self, number: usize, id: Id) {
        let (rest, namespace) = (self.questions[number].rest, self.namespace);
        let fits = match self.index.pieces[id].kind {
            Kind::Module if rest > 0 => {
                let (name, rest) = (&self.path[self.path.len() - rest], rest - 1);
                return self.lead(
                    number,
                    None,
                    Question {
                        scope: id,
                        name,
                        rest,
                    },
                );
            }
            Kind::Module => namespace == Namespace::Any,
            Kind::Import(_) => true,
            Kind::Macro => rest == 0 && namespace != Namespace::TypeOrValue,
            Kind::Value => rest == 0 && namespace != Namespace::Macro,
            _ => namespace != Namespace::Macro,
        };
        self.answers.extend(fits.then_some((number, id)));
    }

    fn lead(&mut self, from: usize, import: Option<Id>, question: Question<'a>) {
        let known = self.questions.iter().position(|known| *known == question);
        let to = known.unwrap_or(self.questions.len());
        self.questions.extend(known.is_none().then_some(question));
        self.leads.push(Lead { from, to, import });
    }

    /// The answers, and the imports from which one can be reached.
    fn found(mut self) -> Vec<Id> {
        let (mut answered, mut found): (Vec<usize>, Vec<Id>) = self.answers.into_iter().unzip();
        while let Some(number) = answered.pop() {
            for lead in self.leads.extract_if(.., |lead| lead.to == number) {
                found.extend(lead.import);
                answered.push(lead.from);
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
