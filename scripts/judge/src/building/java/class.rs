//! The classes that javac has written, and which of them `java` can start.

use anyhow::{Context, Result};
use noak::reader::{self, cpool};
use noak::AccessFlags as Flags;
use std::path::Path;
use std::{fs, iter};
use walkdir::WalkDir;

/// A class file's version is so much above that of its Java.
const VERSION_OFFSET: u16 = 44;
/// From this Java on, `main` may lack `public`, `static` and its arguments.
const JAVA_WITH_SHORT_MAIN: u16 = 25;
const MAIN: &str = "main([Ljava/lang/String;)V";
const MAIN_WITHOUT_ARGUMENTS: &str = "main()V";
const CONSTRUCTOR: &str = "<init>()V";

/// The forms of `main`, the preferred one first.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Main {
    /// `public static void main(String[] args)`
    Full,
    Short,
}

pub struct Class {
    /// With its package, as `java` takes it: `boj.Outer$Inner`.
    pub full_name: String,
    /// That of the JDK that built it.
    pub java_version: u16,
    /// Its own or an inherited one. Without one, `java` cannot start it.
    pub main: Option<Main>,
}

impl Class {
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let mut files = Vec::new();
        for file in WalkDir::new(folder) {
            let path = file?.into_path();
            if path.extension() == Some("class".as_ref()) {
                files.push(ClassFile::read(&fs::read(path)?).context("cannot read a class file")?);
            }
        }
        Ok(Vec::from_iter(files.iter().map(|file| Self {
            full_name: file.name.replace('/', "."),
            java_version: file.java_version,
            main: file.main(&files),
        })))
    }

    pub fn package(&self) -> Option<&str> {
        Some(self.full_name.rsplit_once('.')?.0)
    }

    /// A nested one's is `Outer$Inner`.
    pub fn name(&self) -> &str {
        self.full_name.rsplit('.').next().unwrap_or_default()
    }

    pub fn is_nested(&self) -> bool {
        self.name().contains('$')
    }
}

struct ClassFile {
    name: String,
    parent: Option<String>,
    java_version: u16,
    is_abstract: bool,
    /// Those that are not private, each as its name followed by its types.
    methods: Vec<(String, Flags)>,
}

impl ClassFile {
    fn read(bytes: &[u8]) -> Result<Self> {
        let class = reader::Class::new(bytes)?;
        let pool = class.pool();
        let name_of = |index| {
            pool.retrieve::<cpool::Class<'_>>(index)
                .map(|it| it.name.display().to_string())
        };
        let mut methods = Vec::new();
        for method in class.methods() {
            let method = method?;
            let name = pool.retrieve(method.name())?.display();
            let types = pool.retrieve(method.descriptor())?.display();
            methods.push((format!("{name}{types}"), method.access_flags()));
        }
        methods.retain(|(_, flags)| !flags.contains(Flags::PRIVATE));
        Ok(Self {
            name: name_of(class.this_class())?,
            parent: class.super_class().map(name_of).transpose()?,
            java_version: class.version().major - VERSION_OFFSET,
            is_abstract: class.access_flags().contains(Flags::ABSTRACT),
            methods,
        })
    }

    fn main(&self, all: &[Self]) -> Option<Main> {
        let lineage = iter::successors(Some(self), |child| {
            all.iter()
                .find(|other| child.parent.as_ref() == Some(&other.name))
        });
        let can_be_made = !self.is_abstract && self.methods.iter().any(|it| it.0 == CONSTRUCTOR);
        let form = |(method, flags): &(String, Flags)| match method.as_str() {
            MAIN if flags.contains(Flags::PUBLIC | Flags::STATIC) => Some(Main::Full),
            MAIN | MAIN_WITHOUT_ARGUMENTS if self.java_version >= JAVA_WITH_SHORT_MAIN => {
                (can_be_made || flags.contains(Flags::STATIC)).then_some(Main::Short)
            }
            _ => None,
        };
        lineage
            .flat_map(|class| &class.methods)
            .filter_map(form)
            .min()
    }
}
