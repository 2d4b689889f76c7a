//! Tests that Excel and OpenDocument workbooks import correctly and with the same results.

use super::*;

/// A sheet's name, and its rows with commas between the cells. A sheet whose name is in brackets is
/// hidden.
type Sheet<'a> = (&'a str, &'a str);

fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.set_hidden(name.starts_with('('));
        for (row, line) in (0..).zip(rows.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn ods_of(tables: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><style:style style:name="hidden">
        <style:table-properties table:display="false"/></style:style>
        <office:spreadsheet>{tables}</office:spreadsheet></office:document-content>"#
    );
    let media_type = b"application/vnd.oasis.opendocument.spreadsheet";
    archive(&[("mimetype", media_type), ("content.xml", content.as_bytes())])
}

fn ods(sheets: &[Sheet]) -> Vec<u8> {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |line: &str| {
        let cells: String = line.split(',').map(cell).collect();
        let rest = r#"<table:table-cell table:number-columns-repeated="16000"/>"#;
        format!("<table:table-row>{cells}{rest}</table:table-row>")
    };
    let table = |(name, rows): &Sheet| {
        let style = if name.starts_with('(') { "hidden" } else { "" };
        let rows: String = rows.lines().map(row).collect();
        let rest = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>"#;
        format!(
            r#"<table:table table:name="{name}" table:style-name="{style}">{rows}{rest}</table:table>"#
        )
    };
    ods_of(&sheets.iter().map(table).collect::<String>())
}

#[test]
fn sheets_that_are_alike_are_categories_and_the_others_are_named() {
    let cases: [(&[Sheet], &str, &[&str]); 6] = [
        (&[("Birds", "owl\nwren"), ("Fish", "Word\ncod")], "owl/Birds; wren/Birds; cod/Fish", &[]),
        (
            &[("Birds", "Word,Clue\nowl,it hoots"), ("Fish", "Clue,Word\nit swims,cod")],
            "owl/Birds/it hoots; cod/Fish/it swims",
            &[],
        ),
        (&[("Sheet1", "owl"), ("Sheet2", ""), ("Sheet3", "cod")], "owl; cod", &[]),
        (
            &[
                ("Read me", "Hello\nEnjoy\nBye"),
                ("Birds", ",Our list\n\n,No.,Word\n,1,owl\n,2,wren"),
                ("(old)", "dodo"),
            ],
            "owl; wren",
            &["Read me", "(old)"],
        ),
        (
            &[("Birds", "owl\nwren"), ("Scores", "Ana,12\nBen,7\nTeam total,19")],
            "owl; wren",
            &["Scores"],
        ),
        (
            &[("Mine", "Birds\nowl - it hoots\n\nFish\ncod - it swims")],
            "owl/Birds/it hoots; cod/Fish/it swims",
            &[],
        ),
    ];
    for (sheets, expected, unused) in cases {
        for file in [xlsx(sheets), ods(sheets)] {
            let import = import_words("a", file);
            assert_eq!(summary(&import), expected, "{sheets:?}");
            assert_eq!(import.report.unused_parts, unused, "{sheets:?}");
        }
    }
}

#[test]
fn one_sheet_alone_is_one_press_away() {
    let file = xlsx(&[("Birds", "owl\nwren"), ("Fish", "cod")]);
    let offers = import_words("a.xlsx", &file).report.alternatives;
    let fish =
        offers.iter().find(|offer| offer.label == ReadingLabel::Named("Fish".into())).unwrap();
    let options = ImportOptions { reading: Some(fish.number), ..ImportOptions::default() };
    let import = read(&file, "a.xlsx", &options).unwrap();
    assert_eq!(
        (summary(&import), import.report.unused_parts),
        ("cod".into(), vec!["Birds".into()])
    );
}

#[test]
fn a_far_off_cell_costs_nothing_and_is_reported() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, [1, 2, 3, 4]).unwrap().write_column(0, 1, FRUIT).unwrap();
    sheet.write(1_048_575, 16_383, "far away").unwrap();
    let import = import_words("a.xlsx", workbook.save_to_buffer().unwrap());
    assert_eq!(
        (texts(&import), skipped(&import)),
        (FRUIT.map(String::from).to_vec(), vec![(SkipReason::Blank, 1)])
    );
    let unused: Vec<usize> = import.report.unused_columns.iter().map(|it| it.number).collect();
    assert_eq!(unused, [1, 65]);
}

#[test]
fn opendocuments_spaces_comments_and_repeats_are_read_within_the_limits() {
    let table = |repeats: usize, cell: &str| {
        ods_of(&format!(
            r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{repeats}">
            <table:table-cell table:number-columns-repeated="{repeats}">{cell}</table:table-cell>
            </table:table-row></table:table>"#
        ))
    };
    let cell = "<office:annotation><text:p>Note</text:p></office:annotation>
        <text:p>Salt<text:s/>&amp; <text:span>caf&#233;</text:span></text:p><text:p>too</text:p>";
    let import = read(&table(1, cell), "a.ods", &options(ListKind::Phrases, "en")).unwrap();
    assert_eq!(summary(&import), "Salt & café too");
    let bomb = table(usize::MAX, &format!("<text:p>{}</text:p>", "a".repeat(1000)));
    assert!(matches!(import_error(bomb), ImportError::TooLargeUnpacked { .. }));
    let cut_short = archive(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", b"<office:spreadsheet>"),
    ]);
    assert_eq!(import_error(cut_short), ImportError::BrokenWorkbook);
}

/// Builds an XLSX workbook whose sheets all refer to the same XML file, which holds the word "cat"
/// and then `rows`. Its one shared string has 1,000 letters.
fn workbook_with_shared_sheet_file(sheets: usize, rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="r" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets: String = (0..sheets).map(|n| format!(r#"<sheet name="{n}" r:id="r"/>"#)).collect();
    let cat = r#"<row><c t="inlineStr"><is><t>cat</t></is></c></row>"#;
    archive(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml").as_bytes()),
        ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>").as_bytes()),
        (
            "xl/worksheets/1.xml",
            format!("<worksheet><sheetData>{cat}{rows}</sheetData></worksheet>").as_bytes(),
        ),
        (
            "xl/sharedStrings.xml",
            format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1000)).as_bytes(),
        ),
    ])
}

#[test]
fn a_workbooks_sheets_share_one_budget_of_text_and_of_unpacking() {
    let long_rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(9000);
    assert_eq!(
        texts(&import_words("a.xlsx", workbook_with_shared_sheet_file(1, &long_rows))),
        ["CAT"]
    );
    assert!(matches!(
        import_error(workbook_with_shared_sheet_file(2, &long_rows)),
        ImportError::TooLargeUnpacked { .. }
    ));

    let empty_rows = "<row/>".repeat(9000);
    assert_eq!(
        texts(&import_words("a.xlsx", workbook_with_shared_sheet_file(2, &empty_rows))),
        ["CAT"]
    );
    assert!(matches!(
        import_error(workbook_with_shared_sheet_file(50, &empty_rows)),
        ImportError::BrokenWorkbook
    ));
}
