//! Nicknames and aliases. The test cluster has the C locale, which knows no letter beyond ASCII.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{self, Call, Node, Person, wordpairs::command};

fn rename(node: &Node, person: &Person, nickname: &str) -> Call {
    node.patch("/auth/me").by(person).json(json!({ "nickname": nickname }))
}

fn change_alias(node: &Node, person: &Person, alias: &str) -> Call {
    node.patch("/wordpairs/profile").by(person).json(command(json!({ "alias": alias })))
}

#[tokio::test]
async fn a_name_in_any_script_is_kept_as_text() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    let longest = "𠮷".repeat(32);
    let unchanged =
        ["李", "Ζωή", "हिन्दी", "می\u{200c}خواهم", "👩\u{200d}👩\u{200d}👧", "❤️", "<b>'\"\\;--", "=1+1", &longest];
    let tidied = [("  Ada \u{a0}\u{3000} L ", "Ada L"), ("Zoe\u{308}", "Zoë")];

    for (typed, stored) in unchanged.map(|name| (name, name)).into_iter().chain(tidied) {
        assert_eq!(rename(&node, &ada, typed).await.ok()["nickname"], stored);
        assert_eq!(change_alias(&node, &ada, typed).await.ok()["alias"], stored);
    }
}

#[tokio::test]
async fn a_name_that_is_too_long_shows_nothing_or_disturbs_its_surroundings_is_refused() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    let before = node.get("/wordpairs/profile").by(&ada).await.ok();
    let long = ["x".repeat(33), "\u{301}\u{316}".repeat(4000)];
    let blank = ["", "   ", "\u{200d}", "\u{200d}\u{fe0f}", "\u{3164}", "\u{2800}", "\u{301}", "\u{e0041}", "\u{feff}"];
    let disturbing = ["a\nb", "a\0b", "a\tb", "\u{1b}[2Ja", "a\u{85}b", "a\u{2028}b", "\u{202e}adA", "A\u{200b}da"];

    for name in long.iter().map(String::as_str).chain(blank).chain(disturbing) {
        assert_eq!(rename(&node, &ada, name).await.refusal(), (400, "invalid_request"), "{name:?}");
        assert_eq!(change_alias(&node, &ada, name).await.refusal(), (400, "VALIDATION_ERROR"), "{name:?}");
    }
    assert_eq!(node.get("/auth/me").by(&ada).await.ok()["nickname"], "Ada");
    assert_eq!(node.get("/wordpairs/profile").by(&ada).await.ok(), before);
}

#[tokio::test]
async fn a_nickname_is_taken_in_every_case_and_width_but_its_holder_may_respell_it() {
    let (database, node) = support::start().await;
    let (holder, other) = (database.account("Élan Ω").await, database.account("Bob").await);
    for same in ["élan ω", "E\u{301}LAN Ω", "Éｌａｎ Ω", "Él\u{200d}an  Ω"] {
        assert_eq!(rename(&node, &other, same).await.refusal(), (409, "nickname_taken"), "{same}");
    }
    assert_eq!(rename(&node, &holder, "ÉLAN Ω").await.ok()["nickname"], "ÉLAN Ω");
    assert_eq!(rename(&node, &other, "Elan Ω").await.ok()["nickname"], "Elan Ω");
}

#[tokio::test]
async fn of_many_who_want_one_nickname_at_once_one_gets_it() {
    let (database, node) = support::start().await;
    let names: Vec<_> = (0..8).map(|number| format!("Rival {number}")).collect();
    let rivals = join_all(names.iter().map(|name| database.account(name))).await;
    let answers = join_all(rivals.iter().map(|rival| rename(&node, rival, "Champion").into_future())).await;
    let with = |status| answers.iter().filter(|answer| answer.status == status).count();
    assert_eq!((with(200), with(409)), (1, 7));
}

#[tokio::test]
async fn only_an_account_has_a_nickname_to_change() {
    let (database, node) = support::start().await;
    assert_eq!(rename(&node, &database.guest().await, "Ada").await.refusal(), (401, "authentication_required"));
}
