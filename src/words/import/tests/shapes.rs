//! Each way in which people lay a list out.

use super::*;

/// The file as it was typed, and as Windows and careless hands would save it.
fn as_people_save_it(name: &str, content: &str) -> Vec<Vec<u8>> {
    let windows = content.replace('\n', "\r\n");
    let mut all = vec![
        content.into(),
        format!("\u{feff}{windows}\r\n\r\n").into(),
        utf16(&windows, u16::to_le_bytes),
        content.replace(' ', "\u{a0}").into(),
        format!("\n{}", content.replace('\n', " \n")).into(),
    ];
    if name.ends_with(".csv") && !content.contains([';', '"']) && !content.contains(", ") {
        let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
        all.push(content.replace(',', ";").into());
        all.push(content.replace(',', "\t").into());
        all.push(content.lines().map(quoted).collect::<String>().into());
        all.push(format!("{}\n", content.trim_end()).replace('\n', ",,\n").into());
    }
    all
}

/// `expected` is a [`summary`].
#[track_caller]
fn assert_reads(kinds: &[Kind], code: &str, name: &str, content: &str, expected: &str) {
    for &kind in kinds {
        for bytes in as_people_save_it(name, content) {
            let shown = String::from_utf8_lossy(&bytes);
            let import = read(&bytes, name, &options(kind, code))
                .unwrap_or_else(|error| panic!("{error:?} for {shown:?}"));
            assert_eq!(summary(&import), expected, "{kind} in {name}: {shown:?}");
        }
    }
}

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
        ("loose.json", "// Fruit\n['apple', \"banana\", /* ripe */ cherry, 'date',]"),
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
        ("capitals.csv", "Apple,Red\nbanana,long\ncherry,small\ndate,sweet\n"),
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
        let import = words(name, content);
        assert_eq!(texts(&import), FRUIT, "{name}");
        assert!(import.report.skipped.is_empty(), "{name}: {:?}", import.report.skipped);
    }
}

#[test]
fn strays_are_skipped_and_reported_rather_than_taken_for_structure() {
    let import =
        words("a.txt", "word\napple\nice cream\nAPPLE\nroute 66\nand/or\nyes,no\ncafé\nr2d2\nbm\n");
    assert_eq!(texts(&import), ["WORD", "APPLE", "BM"]);
    let flaws =
        [(Flaw::ForeignLetters, 1), (Flaw::Spaces, 2), (Flaw::Digits, 1), (Flaw::Symbols, 2)];
    assert_eq!(skipped(&import), flaws.map(|(flaw, count)| (Skip::Flaw(flaw), count)));
    assert_eq!((import.report.duplicates.count, import.report.shape), (1, FileShape::Lines));
    assert_eq!(texts(&words("a.txt", "apple\nbanana\nyes,no,maybe\n")), ["APPLE", "BANANA"]);
}

#[test]
fn commas_in_phrases_are_punctuation() {
    for name in ["a.txt", "a.csv"] {
        let import =
            phrases(name, "Hi jo, how are you?\nReady, set, go!\nIt’s 1,000 miles, no less\n");
        assert_eq!(
            texts(&import),
            ["Hi jo, how are you?", "Ready, set, go!", "It's 1,000 miles, no less"]
        );
    }
    assert_eq!(texts(&phrases("a.txt", "Ready, set, go!")), ["Ready, set, go!"]);
    assert_eq!(texts(&phrases("a.txt", "Break a leg\nBREAK A LEG\n")), ["Break a leg"]);
}

#[test]
fn a_term_is_parted_from_its_meaning_by_any_usual_mark_whatever_the_meaning_holds() {
    let meanings =
        ["swift, playful", "tall; grey, and patient", "small:brown,shy", "it digs - a lot"];
    for mark in
        [" - ", " – ", "—", " -- ", "- ", ": ", " : ", " = ", "=", " -> ", " => ", " → ", "\t"]
    {
        for (kinds, terms) in [
            (&KINDS[..], ["otter", "heron", "vole", "mole"]),
            (&[Kind::Phrases], ["sea otter", "night heron", "vole", "star-nosed mole"]),
        ] {
            let pairs = || terms.iter().zip(meanings);
            let content: String = pairs().map(|(term, it)| format!("{term}{mark}{it}\n")).collect();
            let expected: Vec<String> = pairs().map(|(term, it)| format!("{term}//{it}")).collect();
            assert_reads(kinds, "en", "a.txt", &content, &expected.join("; "));
        }
    }
}

#[test]
fn terms_are_read_alike_as_words_and_as_phrases() {
    let cards = "otter//it swims in rivers; heron//it wades all day; vole//it digs near water";
    for (name, content) in [
        (
            "mixed.txt",
            "otter - it swims in rivers\nheron: it wades all day\nvole = it digs near water",
        ),
        (
            "bold.md",
            "# Animals\n\n1. **otter** (n.): it swims in rivers\n2. **heron:** it wades all day\n3. <i>vole</i>: it digs near water",
        ),
        (
            "bold-alone.md",
            "**otter** it swims in rivers\n**heron** it wades all day\n**vole** it digs near water",
        ),
        (
            "lined-up.txt",
            "otter    it swims in rivers\nheron    it wades all day\nvole     it digs near water",
        ),
        (
            "definitions.md",
            "otter\n: it swims in rivers\n\nheron\n: it wades all day\n\nvole\n: it digs near water",
        ),
        (
            "quizlet.txt",
            "otter##it swims in rivers\nheron##it wades all day\nvole##it digs near water",
        ),
        ("cards.csv", "otter,it swims in rivers\nheron,it wades all day\nvole,it digs near water"),
        (
            "reversed.csv",
            "it swims in rivers,otter\nit wades all day,heron\nit digs near water,vole",
        ),
        (
            "pasted.csv",
            "\"word,clue\"\n\"otter,it swims in rivers\"\n\"heron,it wades all day\"\n\"vole,it digs near water\"",
        ),
        (
            "titled.txt",
            "River animals\nWord - Meaning\notter - it swims in rivers\nheron - it wades all day\nvole - it digs near water",
        ),
        (
            "week.txt",
            "Week 3 - Words\n\notter - it swims in rivers\nheron - it wades all day\nvole - it digs near water",
        ),
        (
            "grammar.txt",
            "otter (n.) it swims in rivers\nheron (n.) it wades all day\nvole (n.) it digs near water",
        ),
        (
            "two-lines.txt",
            "otter\nit swims in rivers\n\nheron\nit wades all day\n\nvole\nit digs near water",
        ),
        (
            "fields.txt",
            "Word: otter\nHint: it swims in rivers\nWord: heron\nHint: it wades all day\n\nWord: vole\nHint: it digs near water",
        ),
        (
            "questions.txt",
            "Q: it swims in rivers\nA: otter\n\nQ: it wades all day\nA: heron\n\nQ: it digs near water\nA: vole",
        ),
        (
            "records.yml",
            "- word: otter\n  hint: it swims in rivers\n- word: heron\n  hint: >\n    it wades\n    all day\n- {word: vole, hint: it digs near water}",
        ),
        (
            "pasted.txt",
            "- word: otter\n  hint: it swims in rivers\n- word: heron\n  hint: it wades all day\n- word: vole\n  hint: it digs near water",
        ),
        (
            "pairs.yaml",
            "- otter: it swims in rivers\n- heron: it wades all day\n- vole: it digs near water",
        ),
        (
            "records.js",
            "const list = [{ word: 'otter', hint: 'it swims in rivers' },\n{ word: 'heron', hint: 'it wades all day', seen: false },\n{ word: 'vole', hint: 'it digs near water' }];",
        ),
        (
            "pairs.py",
            "CARDS = [('otter', 'it swims in rivers'), ('heron', 'it wades all day'), ('vole', 'it digs near water')]",
        ),
        (
            "keyed.json",
            r#"{"otter": {"hint": "it swims in rivers", "tags": ["a"]}, "heron": {"hint": "it wades all day"}, "vole": {"hint": "it digs near water"}}"#,
        ),
    ] {
        assert_reads(&KINDS, "en", name, content, cards);
    }
    let questions = "What swims?\totter\nWhat wades?\theron\nWho digs?\tvole";
    assert_reads(
        &KINDS,
        "en",
        "a.txt",
        questions,
        "otter//What swims?; heron//What wades?; vole//Who digs?",
    );
    let commas = "\"otter - swift, playful\"\nheron - tall\n\"vole - small, shy\"";
    assert_reads(
        &KINDS,
        "en",
        "a.csv",
        commas,
        "otter//swift, playful; heron//tall; vole//small, shy",
    );
    assert_reads(
        &KINDS,
        "en",
        "a.txt",
        "otter\nheron - tall\nvole - shy\nmole -",
        "otter; heron//tall; vole//shy; mole",
    );
}

#[test]
fn a_meaning_is_kept_whole_and_a_term_loses_its_forms() {
    for (code, content, expected) in [
        ("en", "otter,swift, playful\nheron,tall", "otter//swift, playful; heron//tall"),
        ("en", "OTTER It swims\nHERON A tall bird", "OTTER//It swims; HERON//A tall bird"),
        (
            "en",
            "1. bank\t1. a shore  2. a firm\n2. owl\ta bird",
            "bank//1. a shore 2. a firm; owl//a bird",
        ),
        ("de", "Hund, -e – dog\nHaus, -es, ¨-er – house", "Hund//dog; Haus//house"),
        ("de", "Fenster, - – window\nHund, -e – dog", "Fenster//window; Hund//dog"),
        ("en", "1. Who hoots? owl\n2. Who swims? cod", "owl//Who hoots?; cod//Who swims?"),
        ("en", "Unit 3 Words: Birds\nowl - hoots\njay - calls", "owl//hoots; jay//calls"),
        ("en", "Science Words: Birds\nowl - hoots\njay - calls", "owl//hoots; jay//calls"),
        (
            "en",
            "Our words, week one,\nbig - large, huge\nwet - damp, moist\nold - aged, worn",
            "big//large, huge; wet//damp, moist; old//aged, worn",
        ),
        (
            "de",
            "Bank - bench\nHund - dog\nHaus - house\nBank - bank",
            "Bank//bench; Hund//dog; Haus//house",
        ),
        ("de", "Hund, der - dog\nKatze, die - cat", "Hund//dog; Katze//cat"),
    ] {
        assert_reads(&KINDS, code, "a.txt", content, expected);
    }
}

#[test]
fn a_translation_never_takes_the_place_of_a_term_that_cannot_be_played() {
    for mark in [" - ", ": ", "\t", ";", ","] {
        let content = format!("der Hund{mark}dog\ndie Katze{mark}cat\ndas Pferd{mark}horse\n");
        let import = read(content.as_bytes(), "a.txt", &options(Kind::Words, "de")).unwrap();
        assert_eq!(
            (summary(&import), skipped(&import)),
            (String::new(), vec![(Skip::Flaw(Flaw::Spaces), 3)])
        );
        let expected = "der Hund//dog; die Katze//cat; das Pferd//horse";
        assert_reads(&[Kind::Phrases], "de", "a.txt", &content, expected);
    }
    assert_reads(
        &[Kind::Phrases],
        "de",
        "a.txt",
        "dog - der Hund\ncat - die Katze",
        "der Hund//dog; die Katze//cat",
    );
    let idioms = "avoir le cafard : être triste\nposer un lapin : ne pas être là";
    let expected = "avoir le cafard//être triste; poser un lapin//ne pas être là";
    assert_reads(&[Kind::Phrases], "fr", "a.txt", idioms, expected);
    assert_reads(&KINDS, "ru", "a.txt", "dog - собака\ncat - кошка", "собака//dog; кошка//cat");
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
        assert_reads(&[Kind::Phrases], "en", "a.txt", content, &content.replace('\n', "; "));
    }
    let sayings = "To be or not to be - Shakespeare\nI think and so I am - Descartes";
    let expected = "To be or not to be//Shakespeare; I think and so I am//Descartes";
    assert_reads(&[Kind::Phrases], "en", "a.txt", sayings, expected);
}

#[test]
fn a_header_that_names_languages_lets_the_lists_language_pick_the_column() {
    for header in [
        "English,Spanish",
        "inglés,español",
        "Englisch,Spanisch",
        "Английский,Испанский",
        "İngilizce,İspanyolca",
        "EN,ES",
        "en-US,es-MX",
        "word_en,word_es",
        "English word,Spanish word",
        "En inglés,En español",
        "Po angielsku,Po hiszpańsku",
        "На английском,По-испански",
        "Word in English,Word in Spanish",
        "Word,Spanish translation",
        "Palabra en inglés,Traducción",
    ] {
        let content = format!("{header}\nkey,llave\nchair,silla");
        assert_reads(&KINDS, "es", "a.csv", &content, "llave//key; silla//chair");
        assert_reads(&KINDS, "en", "a.csv", &content, "key//llave; chair//silla");
    }
    assert_reads(
        &KINDS,
        "pl",
        "a.csv",
        "id,Word,Polski\n1,key,klucz\n2,cat,kot",
        "klucz//key; kot//cat",
    );
    assert_reads(
        &KINDS,
        "en",
        "a.csv",
        "English,Inglés\nFrench,Francés",
        "English//Inglés; French//Francés",
    );
    for (content, expected) in [
        ("Nomen,Übersetzung\nHund,dog\nHaus,house", "Hund//dog; Haus//house"),
        ("Singular,Plural,Englisch\nHund,Hunde,dog\nHaus,Häuser,house", "Hund//dog; Haus//house"),
        ("Artikel,Nomen,Übersetzung\nder,Hund,dog\ndas,Haus,house", "Hund//dog; Haus//house"),
        ("English,German,door,Tür\nEnglish,German,oil,Öl", "Tür/English/door; Öl/English/oil"),
    ] {
        assert_reads(&KINDS, "de", "a.csv", content, expected);
    }
    assert_reads(&KINDS, "es", "a.json", r#"{"en": ["key"], "es": ["llave"]}"#, "llave");
}

#[test]
fn categories_come_from_columns_headings_and_keys() {
    let grouped = "owl/Birds; wren/Birds; cod/Fish; eel/Fish";
    for (name, content) in [
        ("colons.txt", "Birds:\nowl\nwren\nFish:\ncod\neel"),
        ("blocks.txt", "Birds\nowl\nwren\n\nFish\ncod\neel"),
        ("sections.txt", "[Birds]\nowl\nwren\n== Fish ==\ncod\neel"),
        ("labels.txt", "Category: Birds\nowl\nwren\nCategory: Fish\ncod\neel"),
        ("hashes.md", "# Animals\n## Birds\n- owl\n# crow\n- wren\n## Fish\n- cod\n- eel"),
        ("numbers.txt", "Birds\n1. owl\n2. wren\nFish\n1. cod\n2. eel"),
        ("nested.md", "- Birds\n  - owl\n  - wren\n- Fish:\n  - cod\n  - eel"),
        ("fields.txt", "Topic: Birds\nWord: owl\nWord: wren\nTopic: Fish\nWord: cod\nWord: eel"),
        ("runs.txt", "Birds:\nowl, wren,\nFish:\ncod, eel"),
        ("column.csv", "Birds,owl\nBirds,wren\nFish,cod\nFish,eel"),
        ("loose.txt", "Birds, owl\nBirds, wren\nFish, cod\nFish, eel"),
        ("terms.txt", "Birds: owl\nBirds: wren\nFish: cod\nFish: eel"),
        ("merged.csv", "Topic,Word\nBirds,owl\n,wren\nFish,cod\n,eel"),
        ("map.yml", "Birds:\n  - owl\n  - wren\nFish: [cod, eel]"),
        ("dict.py", "words = {'Birds': 'owl wren'.split(), 'Fish': ['cod', 'eel']}"),
        ("two.js", "const Birds = ['owl', 'wren'];\nconst Fish = ['cod', 'eel'];"),
    ] {
        assert_reads(&KINDS, "en", name, content, grouped);
    }
    for (content, expected) in [
        ("Birds,Pets\nowl,cat\nwren,dog", "owl/Birds; cat/Pets; wren/Birds; dog/Pets"),
        ("Birds,Pets,Notes\nowl,cat,done\njay,dog,", "owl/Birds; cat/Pets; jay/Birds; dog/Pets"),
        ("Sky,Sea,Land\nowl,cod,elk\nwren,,fox", "owl/Sky; cod/Sea; elk/Land; wren/Sky; fox/Land"),
        (
            "Sky,Sea,Land\nOwl,Cod,Elk\nJay,Eel,Fox",
            "Owl/Sky; Cod/Sea; Elk/Land; Jay/Sky; Eel/Sea; Fox/Land",
        ),
        ("Week 1,Week 2\nowl,cod\nwren,eel", "owl/Week 1; cod/Week 2; wren/Week 1; eel/Week 2"),
        ("Short words,Long words\nowl,albatross", "owl/Short words; albatross/Long words"),
        ("Word,Clue\nSky,\nowl,hoots\nSEA,\nCod,swims", "owl/Sky/hoots; Cod/SEA/swims"),
        (
            "Sky,\nowl,hoots\njay,calls\nSea,\ncod,swims",
            "owl/Sky/hoots; jay/Sky/calls; cod/Sea/swims",
        ),
        ("Word,Clue\nowl,hoots\nPeru,\ncod,swims", "owl//hoots; Peru; cod//swims"),
        ("Hint,Topic,Answer\nIt hoots,Birds,owl", "owl/Birds/It hoots"),
    ] {
        assert_reads(&KINDS, "en", "a.csv", content, expected);
    }
}

#[test]
fn headings_in_phrases_are_no_secrets() {
    for (first, second) in [
        ("Things:", "Places:"),
        ("THINGS", "PLACES"),
        ("Things", "Places"),
        ("**Things**", "**Places**"),
        ("Things\n------", "Places\n------"),
        ("--- Things ---", "--- Places ---"),
    ] {
        let content =
            format!("{first}\nA red kite\nAn old map\n\n{second}\nThe far side\nMy attic");
        let things = headings_name(first);
        let places = headings_name(second);
        let expected = format!(
            "A red kite/{things}; An old map/{things}; The far side/{places}; My attic/{places}"
        );
        assert_reads(&[Kind::Phrases], "en", "a.txt", &content, &expected);
    }
    for (content, expected) in [
        (
            "Movies\nRed Sky\nOld Map\n\nFood & Drink\nHot Tea\n\nAt Home\nMy Attic",
            "Red Sky/Movies; Old Map/Movies; Hot Tea/Food & Drink; My Attic/At Home",
        ),
        (
            "GAME NIGHT - MAY\n\nTHING\nA red kite\n\nPLACE\nMy attic",
            "A red kite/THING; My attic/PLACE",
        ),
        ("Indoors\nMY ATTIC\n\nOut There\nA KITE", "MY ATTIC/Indoors; A KITE/Out There"),
        ("Our Films\n---\nRed Sky\nUp, Up and Away", "Red Sky; Up, Up and Away"),
        ("Red Sky\n---\nOld Map\n---\nHot Tea", "Red Sky; Old Map; Hot Tea"),
        ("# Charades\nAdd some of your own here!\n## Things\n- A kite", "A kite"),
        ("Title: Up\nPhrase: Oh no\nTitle: Big", "Up/Title; Oh no/Phrase; Big/Title"),
        ("RED KITE (Thing)\nMY ATTIC (Place)", "RED KITE/Thing; MY ATTIC/Place"),
    ] {
        assert_reads(&[Kind::Phrases], "en", "a.txt", content, expected);
    }
    let wheel = "Phrase,\"Ready, set, go\"\nThing,A piece of cake\nPlace,New York\n";
    let expected = "Ready, set, go/Phrase; A piece of cake/Thing; New York/Place";
    assert_reads(&[Kind::Phrases], "en", "a.csv", wheel, expected);
    let columns = "Phrase,Thing\nEasy does it,A red kite\nAfter you,An old map";
    let expected = "Easy does it/Phrase; A red kite/Thing; After you/Phrase; An old map/Thing";
    assert_reads(&[Kind::Phrases], "en", "a.csv", columns, expected);
}

fn headings_name(heading: &str) -> String {
    heading.chars().filter(char::is_ascii_alphabetic).collect()
}

#[test]
fn a_category_that_is_named_like_a_header_hides_no_other() {
    for name in ["Phrase", "Long words", "Answers", "Words", "Title", "Authors"] {
        let content = format!(r#"{{"Birds": ["owl"], "{name}": ["cat"], "Fish": ["cod"]}}"#);
        assert_reads(&KINDS, "en", "a.json", &content, &format!("owl/Birds; cat/{name}; cod/Fish"));
    }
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
        assert_reads(&[Kind::Phrases], "en", "a.txt", content, all);
        assert_reads(&[Kind::Words], "en", "a.txt", content, "heron; vole; newt");
    }
    let broken = "newt, heron, sea\notter, vole, eel,\nking crab, pike";
    assert_reads(
        &[Kind::Phrases],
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

#[test]
fn a_quiz_gives_its_right_answers_or_is_refused_as_multiple_choice() {
    let answers = "owl//Which bird hoots?; cod//Which one swims?";
    let rows = |first, second| {
        format!("Which bird hoots?,jay,owl,wren,{first}\nWhich one swims?,elk,fox,cod,{second}")
    };
    for content in [
        format!("Question,Option 1,Option 2,Option 3,Correct\n{}", rows("2", "3")),
        format!("Question,A,B,C,Answer\n{}", rows("b", "C")),
        format!("Frage,Antwort 1,Antwort 2,Antwort 3,Richtige Antwort\n{}", rows("owl", "cod")),
        format!(
            "Quiz template\nQuestion - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 \
             characters,Answer 3 (optional),Correct answer(s) - choose at least one\n{}",
            rows("2", "3")
        ),
        format!("Soru,A şıkkı,B şıkkı,C şıkkı,Doğru cevap\n{}", rows("B", "C")),
        format!("Питання,Варіант 1,Варіант 2,Варіант 3,Правильна відповідь\n{}", rows("2", "3")),
        format!("Fråga,Svar A,Svar B,Svar C,Rätt svar\n{}", rows("B", "C")),
        format!("Question,C,A,B,Correct\n{}", rows("1.0", "2.0")),
        rows("2", "3"),
        "Question,Correct Answer,Incorrect 1,Incorrect 2\nWhich bird hoots?,owl,jay,wren\nWhich one swims?,cod,elk,fox".into(),
    ] {
        assert_reads(&KINDS, "en", "a.csv", &content, answers);
    }
    let json = |first: &str, second: &str| {
        format!(
            r#"[{{"question": "Which bird hoots?", "answers": ["owl", "jay", "wren"], "correct": {first}}},
                {{"question": "Which one swims?", "answers": ["elk", "cod", "fox"], "correct": {second}}}]"#
        )
    };
    assert_reads(&KINDS, "en", "a.json", &json("0", "1"), answers);
    assert_reads(&KINDS, "en", "a.json", &json("\"owl\"", "\"cod\""), answers);
    assert_eq!(failure(json("1", "2")), ImportError::MultipleChoice, "from 0 or from 1?");
    assert_eq!(
        failure(format!("Question,A,B,C,Seconds\n{}", rows("20", "20"))),
        ImportError::MultipleChoice
    );
    assert_eq!(failure(rows("", "")), ImportError::MultipleChoice);
    let typed_out = "1. Which hoots?\na) owl\nb) jay\n\n2. Which swims?\nA. elk\nB. cod\nAnswer: B";
    assert_eq!(failure(typed_out), ImportError::MultipleChoice);

    let several = words("a.csv", format!("Question,A,B,C,Correct\n{}", rows("2", "\"1,3\"")));
    assert_eq!(
        (texts(&several), skipped(&several)),
        (vec!["OWL".into()], vec![(Skip::NoRightAnswer, 1)])
    );
}
