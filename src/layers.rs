//! Holds the code to what docs/architecture.md says of its imports.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;
use syn::{ItemMod, ItemUse, UseTree, visit::Visit};

use crate::{games::GameKind, testing::sources};

/// From the crate's root, such as `["games", "wheel", "Wheel"]`.
type ItemPath = Vec<String>;

/// What one file names.
#[derive(Default)]
struct File {
    module: ItemPath,
    /// What its `use` lines bring in, by name.
    imports: BTreeMap<String, ItemPath>,
    /// Every path in it, its tests aside.
    paths: Vec<ItemPath>,
}

impl File {
    fn read(path: &Path, source: &str) -> Self {
        let parts = path.with_extension("");
        let parts = parts.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
        let module = parts.filter(|part| part != "mod" && part != "lib").collect();
        let mut file = Self { module, ..Self::default() };
        file.visit_file(&syn::parse_file(source).unwrap());
        file
    }

    /// Another crate's path comes out as one of ours that names no module.
    fn absolute(&self, written: &[String]) -> ItemPath {
        let mut path = self.module.clone();
        for part in written {
            match part.as_str() {
                "crate" => path.clear(),
                "super" => path.truncate(path.len() - 1),
                "self" => {}
                _ => path.push(part.clone()),
            }
        }
        path
    }

    fn note_use(&mut self, mut written: ItemPath, tree: &UseTree) {
        let name = match tree {
            UseTree::Path(step) => {
                written.push(step.ident.to_string());
                return self.note_use(written, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_use(written.clone(), tree);
                }
                return;
            }
            UseTree::Name(name) => name.ident.to_string(),
            UseTree::Rename(rename) => rename.ident.to_string(),
            UseTree::Glob(_) => "self".to_owned(),
        };
        written.push(name);
        let path = self.absolute(&written);
        if let Some(name) = path.last() {
            self.imports.insert(name.clone(), path.clone());
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, _inline_tests: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let written: ItemPath = path.segments.iter().map(|part| part.ident.to_string()).collect();
        if written.len() > 1 {
            self.paths.push(self.absolute(&written));
        }
        syn::visit::visit_path(self, path);
    }
}

fn is_test(path: &Path) -> bool {
    let names = ["tests", "snapshots", "tests.rs", "testing.rs", "layers.rs"];
    path.iter().any(|part| names.iter().any(|name| part == *name))
}

/// Each module of the program, with every module that defines something it names.
fn dependencies() -> BTreeSet<(ItemPath, ItemPath)> {
    let mut files = BTreeMap::new();
    for (path, source) in sources().iter().filter(|(path, _)| !is_test(path)) {
        let file = File::read(path, source);
        files.insert(file.module.clone(), file);
    }
    let mut dependencies = BTreeSet::new();
    for file in files.values() {
        for path in &file.paths {
            dependencies.insert((file.module.clone(), defining_module(&files, path)));
        }
    }
    dependencies
}

/// Follows re-exports.
fn defining_module(files: &BTreeMap<ItemPath, File>, path: &[String]) -> ItemPath {
    let depth = (0..=path.len()).rfind(|&depth| files.contains_key(&path[..depth])).unwrap();
    let (module, rest) = path.split_at(depth);
    match rest.first().and_then(|name| files[module].imports.get(name)) {
        Some(imported) if imported != path => defining_module(files, imported),
        _ => module.to_vec(),
    }
}

/// The first column of the table in the docs, from the bottom layer up.
fn documented_order() -> Vec<String> {
    let rows = include_str!("../docs/architecture.md").split("\n## ").next().unwrap().lines();
    let names = rows.filter_map(|row| row.strip_prefix("| `")?.split_once('`'));
    names.map(|(name, _)| name.trim_end_matches('/').trim_end_matches(".rs").to_owned()).collect()
}

#[test]
fn the_docs_list_every_top_level_module() {
    let name = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()
    };
    let modules: BTreeSet<String> = std::fs::read_dir("src").unwrap().map(name).collect();
    assert_eq!(documented_order().into_iter().collect::<BTreeSet<_>>(), modules);
}

#[test]
fn a_module_imports_only_those_above_it_in_the_docs() {
    let order = documented_order();
    let rank = |module: &String| order.iter().position(|name| name == module);
    let mut crossings = 0;
    for (user, used) in dependencies() {
        if let (Some(from), Some(to)) = (user.first(), used.first())
            && from != to
        {
            assert!(rank(to) < rank(from), "{} imports {}", user.join("::"), used.join("::"));
            crossings += 1;
        }
    }
    assert!(crossings > 100, "only {crossings} imports were found");
}

/// A module and its own parts may name each other, but no siblings may.
#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut links = BTreeSet::new();
    for (user, used) in dependencies() {
        if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
            links.insert((user[..=fork].join("::"), used[..=fork].join("::")));
        }
    }
    // A link into a dead end, or out of a module that nothing imports, is on no circle.
    loop {
        let before = links.clone();
        links.retain(|(from, to)| {
            before.iter().any(|link| link.0 == *to) && before.iter().any(|link| link.1 == *from)
        });
        if links.len() == before.len() {
            break;
        }
    }
    assert!(links.is_empty(), "{links:?}");
}

/// The tokens of some code, without its comments and strings.
fn bare_tokens(tokens: TokenStream) -> Vec<TokenTree> {
    let flatten = |token| match token {
        TokenTree::Group(group) => bare_tokens(group.stream()),
        TokenTree::Literal(_) => Vec::new(),
        other => vec![other],
    };
    tokens.into_iter().flat_map(flatten).collect()
}

#[test]
fn outside_the_games_only_its_own_prompt_names_a_game() {
    for kind in GameKind::VARIANTS {
        let module = kind.to_string();
        let type_name = format!("{kind:?}");
        // The last two only hand the command line's flags on to that prompt.
        let allowed = [
            "src/games",
            &format!("src/terminal/{module}.rs"),
            "src/terminal/mod.rs",
            "src/cli.rs",
        ];
        for (path, source) in sources() {
            if allowed.iter().any(|allowed| path.starts_with(allowed)) {
                continue;
            }
            let tokens: Vec<String> =
                bare_tokens(source.parse().unwrap()).iter().map(ToString::to_string).collect();
            for three in tokens.windows(3) {
                let names_module = three == [&module, ":", ":"] || three == [":", ":", &module];
                assert!(!names_module && !three[0].contains(&type_name), "{three:?} in {path:?}");
            }
        }
    }
}
