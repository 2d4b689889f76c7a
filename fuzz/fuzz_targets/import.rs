//! No file may panic the importer in any reading, and whatever it keeps must survive an export and
//! a form.

#![no_main]

use ghostword::internals::{
    Alphabet, EntryRules, ListKind, Locale, OptionStyle, WordList, editing, export, import,
    import_failure, import_report, solver,
};

const FILE_NAMES: [&str; 6] = ["a.txt", "a.csv", "a.dic", "a.yml", "a.py", "a.json"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last two bytes pick the options, so that real files serve as seeds.
    let Some((file, &[rules, reading])) = data.split_last_chunk() else { return };
    let (rules, reading) = (usize::from(rules), usize::from(reading));
    let options = import::ImportOptions {
        kind: [None, Some(ListKind::Words), Some(ListKind::Phrases)][rules % 3],
        alphabet: Alphabet::all().nth(rules / 3 % 32),
        keeps_skipped: reading % 16 >= 12,
        column: (rules >= 192).then(|| ["2", "word"][rules / 32 % 2].to_owned()),
        reading: (reading >= 128).then_some(reading / 8 % 8),
        ..Default::default()
    };
    let import = match import::read(file, FILE_NAMES[reading % 8 % FILE_NAMES.len()], &options) {
        Ok(import) => import,
        Err(error) => return drop(import_failure(Locale::En, &error)),
    };
    import_report(Locale::En, &import, OptionStyle::Flag);

    let EntryRules { kind, alphabet } = import.rules;
    let label = export::ExportLabel { kind, alphabet, name: "list".into() };
    let exported = export::to_csv(&label, import.entries.iter()).expect("an export");
    let again =
        import::read(&exported, "list.csv", &Default::default()).expect("an export to import");
    assert_eq!(again.entries, import.entries);
    let workbook = export::to_workbook(&label, import.entries.iter()).expect("a workbook");
    let again = import::read(&workbook.expect("room"), "list.xlsx", &Default::default());
    assert_eq!(again.expect("a workbook to import").entries, import.entries);
    if let Some(form) = editing::to_form(&import.entries) {
        assert_eq!(editing::from_form(&form, import.rules, true).entries, import.entries);
    }
    solver::ranking(&WordList::new(alphabet, kind, import.entries));
});
