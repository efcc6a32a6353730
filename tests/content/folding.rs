//! Which guesses count as the answer.

use crate::{
    desk::HEADER,
    support::{Database, shared_cluster},
};

const ALIKE: &[(&str, &str)] = &[
    ("Dr. Wily", "dr wily"),
    ("Beyoncé", "BEYONCE"),
    ("Beyonce", "beyonce\u{301}"),
    ("I’m Free", "im free"),
    ("“Yes, Sir: no!?”", "\"yes sir no\""),
    ("¿Qué?", "que"),
    ("Spider-Man", " spider \u{a0}\t man "),
    ("Jay–Z", "jay - z"),
    ("Łódź", "LODZ"),
    ("Việt Nam", "viet nam"),
    ("Straße", "STRASSE"),
    ("İstanbul", "istanbul"),
    ("Irmak", "ırmak"),
    ("Москва", "МОСКВА"),
    ("ΟΔΟΣ", "οδος"),
    ("ﬁve ５", "Five 5"),
    ("ガンダム。", "ｶﾞﾝﾀﾞﾑ"),
    ("서울", "\u{1109}\u{1165}\u{110b}\u{116e}\u{11af}"),
    ("🎲", "🎲!"),
];

const UNLIKE: &[(&str, &str)] = &[
    ("C#", "C"),
    ("C++", "C"),
    ("Spider-Man", "spiderman"),
    ("The Joker", "Joker"),
    ("R&B", "RB"),
    ("a;b", "ab"),
    ("мой", "мои"),
    ("ガス", "カス"),
    ("कम", "काम"),
    ("Robin", "Robins"),
    ("Robin", "?!"),
    ("Robin", ""),
];

#[tokio::test]
async fn matching_forgives_what_the_rules_list_and_no_more_in_a_database_of_any_locale() {
    for locale in ["locale 'C'", "locale 'C' locale_provider icu icu_locale 'tr-TR'"] {
        let options = format!("template0 encoding 'UTF8' {locale}");
        let database = Database::create(shared_cluster(), &options).await.migrate().await;
        let cases: Vec<_> =
            ALIKE.iter().map(|case| (case, true)).chain(UNLIKE.iter().map(|case| (case, false))).collect();
        let rows = cases.iter().enumerate().map(|(n, ((answer, _), _))| format!("Test,{n},\"{answer}\",,x,y,z\n"));
        database.import(HEADER.to_owned() + &rows.collect::<String>()).await;

        let accepts =
            "select content.accepts((content.pair_version(id, 1)).accepted, $2) from content.pairs where key = $1";
        let client = database.connect().await;
        for (n, ((answer, guess), expected)) in cases.into_iter().enumerate() {
            let accepted: bool = client.query_one(accepts, &[&n.to_string(), guess]).await.unwrap().get(0);
            assert_eq!(accepted, expected, "{guess:?} for {answer:?} under {locale}");
        }
    }
}

#[tokio::test]
async fn an_alternative_counts_as_the_answer() {
    let database = Database::new().await;
    let accepts = "select content.accepts(accepted, $1) from content.pair_versions where prompt = 'Harry Potter'";
    assert!(database.value::<bool>(accepts, &[&"tom riddle"]).await);
    assert!(!database.value::<bool>(accepts, &[&"tom"]).await);
}
