//! Tests that modules import each other only in the order that docs/architecture.md gives.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;
use syn::{ItemMod, ItemUse, UseTree, visit::Visit};

use crate::{games::GameKind, testing::sources};

/// The path of an item from the crate's root, such as `["games", "wheel", "Wheel"]`.
type ItemPath = Vec<String>;

/// The paths that one source file refers to.
#[derive(Default)]
struct File {
    module: ItemPath,
    /// The items that its `use` lines import, by their names.
    imports: BTreeMap<String, ItemPath>,
    /// Every path in the file, except in its tests.
    paths: Vec<ItemPath>,
}

impl File {
    /// Parses a source file and collects its paths. `path` begins with `src`.
    fn read(path: &Path, source: &str) -> Self {
        let parts = path.with_extension("");
        let parts = parts.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
        let module = parts.filter(|part| part != "mod" && part != "lib").collect();
        let mut file = Self { module, ..Self::default() };
        file.visit_file(&syn::parse_file(source).unwrap());
        file
    }

    /// Resolves `crate`, `super` and `self` in a path. A path into another crate comes out as one
    /// under this file's own module, where it matches nothing.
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

    fn record_use(&mut self, mut written: ItemPath, tree: &UseTree) {
        let name = match tree {
            UseTree::Path(step) => {
                written.push(step.ident.to_string());
                return self.record_use(written, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.record_use(written.clone(), tree);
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
        self.record_use(Vec::new(), &item.tree);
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

/// Returns each pair of modules of which the first uses an item that the second defines.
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

/// Returns each pair of modules in one folder of which the first, or a part of it, imports the
/// second.
fn links_between_siblings() -> BTreeSet<(ItemPath, ItemPath)> {
    let mut links = BTreeSet::new();
    for (user, used) in dependencies() {
        if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
            links.insert((user[..=fork].to_vec(), used[..=fork].to_vec()));
        }
    }
    links
}

/// Returns the module that defines the item at `path`, following re-exports.
fn defining_module(files: &BTreeMap<ItemPath, File>, path: &[String]) -> ItemPath {
    let depth = (0..=path.len()).rfind(|&depth| files.contains_key(&path[..depth])).unwrap();
    let (module, rest) = path.split_at(depth);
    match rest.first().and_then(|name| files[module].imports.get(name)) {
        Some(imported) if imported != path => defining_module(files, imported),
        _ => module.to_vec(),
    }
}

/// Returns the modules that the first column of the docs' tables names, from the bottom layer up.
fn documented_order() -> Vec<ItemPath> {
    let page = include_str!("../docs/architecture.md");
    let section = page.split("\n## ").find(|section| section.starts_with("The map")).unwrap();
    let names = section.lines().filter_map(|row| row.strip_prefix("| `")?.split_once('`'));
    let parts = |name: &str| name.split('/').map(str::to_owned).collect();
    names.map(|(name, _)| parts(name.trim_end_matches('/').trim_end_matches(".rs"))).collect()
}

#[test]
fn the_docs_list_every_part_of_the_folders_that_they_divide() {
    let documented: BTreeSet<ItemPath> = documented_order().into_iter().collect();
    let mut parts = BTreeSet::new();
    for folder in [&[][..], &["store"], &["host"], &["discord"]] {
        for entry in Path::new("src").join(folder.join("/")).read_dir().unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            if name != "mod" && name != "tests" {
                parts.insert(folder.iter().chain([&name]).map(|&part| part.to_owned()).collect());
            }
        }
    }
    assert_eq!(documented, parts);
}

#[test]
fn a_module_imports_only_those_above_it_in_the_docs() {
    let order = documented_order();
    let rank = |module: &ItemPath| order.iter().position(|listed| listed == module);
    let mut checked_by_depth = [0, 0];
    for (user, used) in links_between_siblings() {
        if let (Some(from), Some(to)) = (rank(&user), rank(&used)) {
            assert!(to < from, "{} imports {}", user.join("::"), used.join("::"));
            checked_by_depth[user.len() - 1] += 1;
        }
    }
    assert!(checked_by_depth.iter().all(|&count| count > 50), "only {checked_by_depth:?} found");
}

/// A module and its own parts may name each other, but no siblings may.
#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut links = links_between_siblings();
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

/// Returns the tokens of some code, without its comments and strings.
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
