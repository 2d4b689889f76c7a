//! Reads every file in `tests/corpus`, whose README describes the form of the expected results.

use std::{collections::BTreeSet, fs, path::Path};

use super::*;

#[test]
fn every_file_of_the_corpus_gives_its_right_result() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let folders = fs::read_dir(corpus).unwrap().map(|folder| folder.unwrap().path());
    let mut failures = Vec::new();
    for folder in folders.filter(|path| path.is_dir()) {
        let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
        let mut unread: BTreeSet<String> = files.map(|name| name.into_string().unwrap()).collect();
        unread.remove("expected.txt");
        for case in fs::read_to_string(folder.join("expected.txt")).unwrap().split("\n\n") {
            let (runs, entries): (Vec<&str>, Vec<&str>) =
                case.lines().partition(|line| line.starts_with("> "));
            for run in runs {
                let (command, outcome) = run["> ".len()..].split_once(": ").unwrap();
                let name = command.split(' ').next().unwrap();
                unread.remove(name);
                let expected = [&[outcome], &entries[..]].concat().join("\n");
                let file = fs::read(folder.join(name)).unwrap();
                let options = parse_options(command);
                let mut results = results(&file, name, &options);
                if let Some((variant, found)) = results.find(|(_, found)| *found != expected) {
                    let path = folder.join(command);
                    failures.push(format!("{} (variant {variant}) gave:\n{found}", path.display()));
                }
            }
        }
        assert!(unread.is_empty(), "{unread:?} have no expected result");
    }
    assert!(failures.is_empty(), "{} failed:\n\n{}", failures.len(), failures.join("\n\n"));
}

/// Describes the result of the file, and of each other way to save it, with that variant's number.
fn results(
    file: &[u8],
    name: &str,
    options: &ImportOptions,
) -> impl Iterator<Item = (usize, String)> {
    let variants = match str::from_utf8(file) {
        Ok(text) if read(file, name, options).is_ok() => saved_variants(name, text),
        _ => vec![file.to_vec()],
    };
    variants.into_iter().map(move |bytes| describe(read(&bytes, name, options))).enumerate()
}

fn parse_options(command: &str) -> ImportOptions {
    let mut options = ImportOptions::default();
    for flag in command.split(" --").skip(1) {
        match flag.split_once(' ').unwrap_or((flag, "")) {
            ("kind", kind) => options.kind = Some(kind.parse().unwrap()),
            ("language", code) => options.alphabet = Some(code.parse().unwrap()),
            ("column", column) => options.column = Some(column.to_owned()),
            ("reading", number) => options.reading = Some(number.parse().unwrap()),
            ("keep-skipped", _) => options.keeps_skipped = true,
            ("server", code) => options.default_rules.alphabet = code.parse().unwrap(),
            ("replaces", code) => {
                options.default_rules.alphabet = code.parse().unwrap();
                options.default_source = DefaultSource::ReplacedList;
            }
            _ => panic!("{flag} is no option"),
        }
    }
    options
}

fn describe(result: Result<Import, ImportError>) -> String {
    let import = match result {
        Ok(import) => import,
        Err(error) => return format!("refused, {error:?}"),
    };
    let Import { rules, entries, report, .. } = &import;
    let skipped: usize = report.skipped.values().map(|tally| tally.count).sum();
    let mut outcome = vec![format!("{} {}", rules.kind, rules.alphabet.code)];
    outcome.extend((!report.rivals.is_empty()).then(|| "asks".to_owned()));
    outcome.extend((skipped > 0).then(|| format!("skips {skipped}")));
    let script =
        report.unplayable_clue_script.or(report.unplayable_script.filter(|_| entries.count() == 0));
    outcome.extend(script.map(|script| script.full_name().to_owned()));
    format!("{}\n{}", outcome.join(", "), editing::to_form(entries).unwrap()).trim_end().to_owned()
}
