//! Tests each way in which people lay out a plain list.

use super::*;

#[test]
fn every_shape_gives_the_same_words_and_skips_nothing() {
    for (name, content) in [
        ("plain.txt", "apple\r\nBanana\r\n\r\n  cherry \rdate"),
        ("invisible.txt", "\u{feff}apple\u{a0}\nba\u{200b}nana\u{2028}cherry\ndate\n\u{1a}"),
        ("commas.txt", "apple, banana,cherry, date"),
        ("quoted.txt", "\"apple\", \"banana\", “cherry”, 'date'"),
        ("semicolons.txt", "apple; banana; cherry; date;"),
        ("spaces.txt", "apple banana  cherry date\n"),
        ("wrapped.txt", "apple, banana, cherry,\ndate\n"),
        ("wrapped-pairs.txt", "apple, banana,\ncherry, date\n"),
        ("wrapped-spaces.txt", "apple banana cherry\ndate\n"),
        ("trailing.txt", "apple,\nbanana,\ncherry,\ndate\n"),
        ("comments.txt", "# fruit, ripe\napple\nbanana\n// more\ncherry\ndate\n"),
        ("numbered.md", "My list\n\n## Week 1\n1. apple\n2) banana\nWeek 2:\n(1) cherry\n2.date\n"),
        ("bullets.md", "- apple\n* banana\n• cherry\n- [ ] date\n"),
        ("counts.txt", "apple 912\nbanana 80\ncherry 3.5\ndate 7\n"),
        ("counts-first.txt", "   912 apple\n    80 banana\n    33 cherry\n     7 date\n"),
        ("counts-header.txt", "word count\napple 912\nbanana 80\ncherry 33\ndate 7\n"),
        ("counts.tsv", "apple\t912\nbanana\t80\ncherry\t33\ndate\t7\n"),
        ("hunspell.dic", "4\napple/MS\nbanana/SM po:noun\ncherry\tpo:noun\ndate\n"),
        ("one.csv", "Word\napple\n\"banana\"\ncherry\ndate\n"),
        ("titled-one.csv", "Our fruit list\n\nWord\napple\nbanana\ncherry\ndate\n"),
        ("header.csv", "Category,Word\nFruit,apple\nFruit,banana\nFruit,cherry\nFruit,date\n"),
        ("no-header.csv", "1,Fruit,apple\n2,Fruit,banana\n3,Fruit,cherry\n4,Fruit,date\n"),
        ("odd-header.csv", "Produce,Stock\napple,3\nbanana,4\ncherry,5\ndate,6\n"),
        ("numbered.csv", "#,Word\n1,apple\n2,banana\n3,cherry\n4,date\n"),
        (
            "excel.csv",
            "sep=;\nOur list;\n;\nword;clue\napple;\"red,\nround\"\nbanana;5\" long\ncherry;\ndate\n",
        ),
        (
            "table.md",
            "Fruit\n\n| No. | Term |\n|---|:-:|\n| 1 | **apple** |\n| 2 | banana |\n| 3 | cherry |\n| 4 | date |\n",
        ),
        ("quizlet.txt", "apple\tred, round\nbanana\tlong\ncherry\ta stone; small\ndate\t\"sweet\n"),
        (
            "quizlet-dash.txt",
            "apple - red and round\nbanana - long\ncherry - has a stone\ndate - from a palm\n",
        ),
        (
            "quizlet-line.txt",
            "apple,red and round;banana,long;cherry,has a stone;date,from a palm;",
        ),
        (
            "anki.txt",
            "#separator:tab\n#html:true\n#guid column:1\nabc\t<b>apple</b>\tred\ndef\tbanana[sound:b.mp3]\tlong\n\
             ghi\tcherry&nbsp;\tsmall\njkl\t<div>date</div>\tsweet\n",
        ),
        ("word-bullets.txt", "FRUIT\n•\tapple\n•\tbanana\nMORE\no\tcherry\no\tdate\n"),
        ("and.txt", "apple, banana, cherry, and date.\n"),
        ("side-by-side.txt", "1. apple\t2. banana    3. cherry\n4. date\n"),
        ("worksheet.txt", "Name: ______  Date: ____\napple\nbanana\ncherry\ndate\n"),
        (
            "properties.md",
            "---\ntags: fruit\nday: 3\n---\napple: red\nbanana: long\ncherry: small\ndate: sweet\n",
        ),
        ("pairs.txt", "apple\nbanana\n\ncherry\ndate\n"),
        (
            "parts.js",
            "const WORDS = ['apple', 'banana', 'cherry', 'date'];\nconst BODY = ['head', 'arm'];",
        ),
        ("late-numbers.txt", "apple\nbanana\n3. cherry\n4. date\n"),
        ("restart.txt", "Apple\nBanana\n1. Cherry\n2. Date\n"),
        ("one-above.txt", "Apple\n2. Banana\n3. Cherry\n4. Date\n"),
        ("dates.txt", "apple 1/2/2026\nbanana 2/2/2026\ncherry 3/2/2026\ndate 4/2/2026\n"),
        ("dates.csv", "apple,1/2/2026\nbanana,2/2/2026\ncherry,3/2/2026\ndate,4/2/2026\n"),
        ("paths.csv", "img/a.png;apple\nimg/b.png;banana\nimg/c.png;cherry\nimg/d.png;date\n"),
        ("flags.txt", "apple/MS\nbanana/SM\ncherry/Z\ndate/12,7\n"),
        ("notes.txt", "apple (n.)\n(ripe) banana\ncherry [noun]\ndate n.\n"),
        ("sounds.txt", "apple /ˈæpl/\n*banana*\n__cherry__\n[date](https://example.org/date)\n"),
        ("loose.json", "// Fruit\n['apple', \"banana\", /* ripe */ 'cherry', 'date',]"),
        ("list.yaml", "---\n# Fruit\n- apple\n- \"banana\"  # ripe\n- 'cherry'\n- date\n"),
        ("plain.yml", "apple\nbanana\ncherry\ndate\n"),
        ("flow.yml", "title: Fruit\nwords: [apple, banana,\n  cherry, date]\n"),
        (
            "list.py",
            "import random\n\nwords = [\"apple\", u'banana',  # it's ripe\n  'cherry', 'date']\n",
        ),
        ("tuple.py", "WORDS: tuple[str, ...] = (\n    'apple', 'banana', 'cherry', 'date',\n)\n"),
        ("set.py", "words = {'apple', 'banana', 'cherry', 'date'}\nguessed = []\n"),
        ("split.py", "words = '''apple banana\ncherry date'''.split()\nprint(words[0])\n"),
        ("pasted.txt", "const fruit = ['apple', `banana`, 'cherry', 'date'];"),
        (
            "default.js",
            "/* 'plum' */\nexport default [\n  'apple', 'banana', // 'pear'\n  'cherry', 'date'\n];",
        ),
        (
            "typed.ts",
            "type Word = { text: string };\nexport const KEYS = ['a', 'b', 'c', 'd', 'e'];\n\
             export const WORDS: readonly string[] = Object.freeze(['apple', 'banana', 'cherry', 'date']);",
        ),
        ("array.json", r#"["apple", "banana", "cherry", "date"]"#),
        ("fenced.json", "```json\n// Fruit\n[\"apple\", \"banana\", \"cherry\", \"date\"]\n```\n"),
        ("quoted-pipes.txt", "\"No.\"|\"Word\"\n\"1\"|\"apple\"\n2|banana\n3|cherry\n4|date\n"),
        ("map.json", r#"{"a": ["apple", "banana"], "b": ["cherry", "date"]}"#),
        (
            "wrapped.json",
            r#"{"title": "x", "tags": ["y"], "data": {"words": ["apple", "banana", "cherry", "date"]}}"#,
        ),
        (
            "objects.json",
            r#"{"rows": [{"id": 1, "word": "apple"}, {"word": "banana"}, {"word": "cherry"}, {"word": "date"}]}"#,
        ),
        (
            "groups.json",
            r#"[{"name": "A", "words": ["apple", "banana"]}, {"name": "B", "words": ["cherry", "date"]}]"#,
        ),
        ("clues.json", r#"{"apple": "red", "banana": "long", "cherry": "small", "date": "sweet"}"#),
        ("rows.json", r#"[["apple", 4], ["banana", 3], ["cherry", 2], ["date", 1]]"#),
        (
            "lines.jsonl",
            "{\"word\": \"apple\"}\n{\"word\": \"banana\"}\n{\"word\": \"cherry\"}\n{\"word\": \"date\"}\n",
        ),
    ] {
        let import = import_words(name, content);
        assert_eq!(texts(&import), FRUIT, "{name}");
        assert!(import.report.skipped.is_empty(), "{name}: {:?}", import.report.skipped);
    }
}

#[test]
fn strays_are_skipped_and_reported_rather_than_taken_for_structure() {
    let import = import_words(
        "a.txt",
        "word\napple\nice cream\nAPPLE\nroute 66\nand/or\nyes,no\ncafé\nr2d2\nbm\n",
    );
    assert_eq!(texts(&import), ["WORD", "APPLE", "BM"]);
    let flaws = [
        (EntryError::ForeignLetters, 1),
        (EntryError::Spaces, 2),
        (EntryError::Digits, 1),
        (EntryError::Symbols, 2),
    ];
    assert_eq!(skipped(&import), flaws.map(|(error, count)| (SkipReason::Flaw(error), count)));
    assert_eq!((import.report.duplicates.count, import.report.shape), (1, FileShape::Lines));
    assert_eq!(texts(&import_words("a.txt", "apple\nbanana\nyes,no,maybe\n")), ["APPLE", "BANANA"]);
}

#[test]
fn commas_in_phrases_are_punctuation() {
    for name in ["a.txt", "a.csv"] {
        let import = import_phrases(
            name,
            "Hi jo, how are you?\nReady, set, go!\nIt’s 1,000 miles, no less\n",
        );
        assert_eq!(
            texts(&import),
            ["Hi jo, how are you?", "Ready, set, go!", "It's 1,000 miles, no less"]
        );
    }
    assert_eq!(texts(&import_phrases("a.txt", "Ready, set, go!")), ["Ready, set, go!"]);
    assert_eq!(texts(&import_phrases("a.txt", "Break a leg\nBREAK A LEG\n")), ["Break a leg"]);
}

#[test]
fn phrases_keep_what_only_looks_like_structure() {
    for content in [
        "Star Wars: A New Hope\nThe Lion King\nFinding Nemo\nToy Story",
        "Stop, drop, roll\nEat, pray, love\nVeni, vidi, vici",
        "lock, stock, and barrel\nhook, line, and sinker",
        "(I Can't Get No) Satisfaction\nDancing Queen (Live)\n#1 fan\nM*A*S*H",
        "2001: A Space Odyssey\n2010: The Year We Make Contact",
        "Apollo 13\nCatch 22\nRoute 66",
        "mother-in-law\nwell-known\nmerry-go-round",
    ] {
        assert_reads(&[ListKind::Phrases], "en", "a.txt", content, &content.replace('\n', "; "));
    }
    let sayings = "To be or not to be - Shakespeare\nI think and so I am - Descartes";
    let expected = "To be or not to be//Shakespeare; I think and so I am//Descartes";
    assert_reads(&[ListKind::Phrases], "en", "a.txt", sayings, expected);
}

#[test]
fn a_comma_list_may_be_wrapped_anywhere() {
    let all = "sea otter; heron; vole; water rat; newt; king crab";
    for content in [
        "sea otter, heron, vole, water rat, newt, king crab",
        "sea otter, heron, vole,\nwater rat, newt, king crab",
        "sea otter, heron, vole\nwater rat, newt, king crab.",
        "sea otter,heron,\nvole,water rat,\nnewt,king crab",
        "sea otter, heron,\nvole, water rat, newt,\nking crab",
        "sea otter, heron, vole,\n\nwater rat, newt, king crab,",
        "sea otter; heron; vole;\nwater rat; newt; king crab",
    ] {
        assert_reads(&[ListKind::Phrases], "en", "a.txt", content, all);
        assert_reads(&[ListKind::Words], "en", "a.txt", content, "heron; vole; newt");
    }
    let broken = "newt, heron, sea\notter, vole, eel,\nking crab, pike";
    assert_reads(
        &[ListKind::Phrases],
        "en",
        "a.txt",
        broken,
        "newt; heron; sea otter; vole; eel; king crab; pike",
    );
    let labelled = "Birds: owl, wren, jay\nPets: cat, dog, rat";
    assert_reads(
        &KINDS,
        "en",
        "a.txt",
        labelled,
        "owl/Birds; wren/Birds; jay/Birds; cat/Pets; dog/Pets; rat/Pets",
    );
}
