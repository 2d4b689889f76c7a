//! Tests the import of multiple-choice quizzes.

use super::*;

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
    assert_eq!(import_error(json("1", "2")), ImportError::MultipleChoice, "from 0 or from 1?");
    assert_eq!(
        import_error(format!("Question,A,B,C,Seconds\n{}", rows("20", "20"))),
        ImportError::MultipleChoice
    );
    assert_eq!(import_error(rows("", "")), ImportError::MultipleChoice);
    let typed_out = "1. Which hoots?\na) owl\nb) jay\n\n2. Which swims?\nA. elk\nB. cod\nAnswer: B";
    assert_eq!(import_error(typed_out), ImportError::MultipleChoice);

    let several =
        import_words("a.csv", format!("Question,A,B,C,Correct\n{}", rows("2", "\"1,3\"")));
    assert_eq!(
        (texts(&several), skipped(&several)),
        (vec!["OWL".into()], vec![(SkipReason::NoRightAnswer, 1)])
    );
}
