//! No file may panic the importer, and whatever it keeps must survive an export.

#![no_main]

use ghostword::internals::{
    Alphabet, Kind, Locale, OptionStyle, WordList, export, import, import_failure, import_report,
    solver,
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last byte picks the options, so that real files serve as seeds.
    let Some((&choice, file)) = data.split_last() else { return };
    let choice = usize::from(choice);
    let options = import::ImportOptions {
        kind: Some([Kind::Words, Kind::Phrases][choice % 2]),
        alphabet: Alphabet::all().nth(choice / 2 % 8),
        column: (choice >= 192).then(|| ["2", "word"][choice / 32 % 2].to_owned()),
        ..Default::default()
    };
    let import = match import::read(file, ["a.txt", "a.csv", "a.dic"][choice / 16 % 3], &options) {
        Ok(import) => import,
        Err(error) => return drop(import_failure(Locale::En, &error, OptionStyle::Flag)),
    };
    import_report(Locale::En, &import, OptionStyle::Flag);

    let label =
        export::ExportLabel { kind: import.kind, alphabet: import.alphabet, name: "list".into() };
    let exported = export::to_csv(&label, &import.entries).expect("an export");
    let again =
        import::read(&exported, "list.csv", &Default::default()).expect("an export to import");
    assert_eq!(again.entries, import.entries);
    solver::ranking(&WordList::new(import.alphabet, import.kind, import.entries));
});
