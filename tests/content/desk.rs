//! A service with a moderator, and what players, moderators and operators do with its content.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{self, Call, Database, Node, Person, wordpairs::command};
pub use crate::support::{text, wordpairs::column};

pub const HEADER: &str = "category,prompt,answer,alternatives,hint1,hint2,hint3\n";
pub const INVALID: (u16, &str) = (400, "VALIDATION_ERROR");
pub const FORBIDDEN: (u16, &str) = (403, "NOT_AUTHORIZED");
pub const CONFLICT: (u16, &str) = (409, "CONFLICT");

pub struct Desk {
    pub database: Database,
    pub node: Node,
    pub moderator: Person,
}

impl Desk {
    pub async fn open() -> Self {
        let (database, node) = support::start().await;
        Self::at(database, node).await
    }

    pub async fn at(database: Database, node: Node) -> Self {
        Self { moderator: database.account_with_role("Mona", "moderator").await, database, node }
    }

    /// `path` follows `/wordpairs`.
    pub fn get(&self, who: &Person, path: &str) -> Call {
        self.node.get(&format!("/wordpairs{path}")).by(who)
    }

    pub fn post(&self, who: &Person, path: &str, fields: Value) -> Call {
        self.node.post(&format!("/wordpairs{path}")).by(who).json(command(fields))
    }

    /// A page of one of the moderator's lists.
    pub async fn list(&self, list: &str) -> Value {
        self.get(&self.moderator, &format!("/moderation/{list}")).await.ok()
    }

    /// Every page of a list; `list` has a query.
    pub async fn list_all(&self, list: &str) -> Value {
        let mut page = self.list(list).await;
        let mut entries = Vec::new();
        loop {
            entries.append(page["entries"].as_array_mut().unwrap());
            match page["nextPage"].as_str() {
                Some(next) => page = self.list(&format!("{list}&page={next}")).await,
                None => return entries.into(),
            }
        }
    }

    pub async fn give_wins(&self, who: &Person, wins: i32) {
        let record = "insert into match.records (profile_id, matches, wins, listed) values ($1, $2, $2, false)
                      on conflict (profile_id) do update set matches = $2, wins = $2 returning 1";
        self.database.value::<i32>(record, &[&who.id, &wins]).await;
    }

    pub async fn give_solve(&self, who: &Person) {
        let solve = "insert into match.unhinted_rounds values ($1, gen_random_uuid(), core.now()) returning 1";
        self.database.value::<i32>(solve, &[&who.id]).await;
    }

    /// A guest with ten wins.
    pub async fn champion(&self) -> Person {
        let guest = self.database.guest().await;
        self.give_wins(&guest, 10).await;
        guest
    }

    /// A guest with one solve without a hint.
    pub async fn solver(&self) -> Person {
        let guest = self.database.guest().await;
        self.give_solve(&guest).await;
        guest
    }

    pub fn nominate(&self, who: &Person, word: &str) -> Call {
        self.post(who, "/nominations", json!({ "word": word }))
    }

    pub fn suggest(&self, who: &Person, category: &str) -> Call {
        self.post(who, "/suggestions", json!({ "category": category, "pairs": drafts(3) }))
    }

    /// A pending suggestion of a new champion's.
    pub async fn suggestion(&self, category: &str) -> (Person, Value) {
        let proposer = self.champion().await;
        let case = self.suggest(&proposer, category).await.ok()["case"].take();
        (proposer, case)
    }

    /// A step on a case as it was last seen. A curation files its pairs under the case's title.
    pub fn act(&self, who: &Person, case: &Value, action: &str) -> Call {
        let mut fields = decision(case);
        if action == "curate" {
            fields["category"] = case["title"].clone();
            fields["pairs"] = drafts(case["pairCount"].as_u64().unwrap() as usize);
        }
        self.post(who, &format!("/cases/{}/{action}", text(&case["id"])), fields)
    }

    /// The case after the moderator has taken these steps.
    pub async fn moderate(&self, mut case: Value, actions: &[&str]) -> Value {
        for action in actions {
            case = self.act(&self.moderator, &case, action).await.ok()["case"].take();
        }
        case
    }

    /// The moderator's step on one of the `pairs`, `categories` or `profiles`, as it was last seen.
    pub fn decide(&self, list: &str, target: &Value, action: &str) -> Call {
        self.post(&self.moderator, &format!("/moderation/{list}/{}/{action}", text(&target["id"])), decision(target))
    }

    pub fn edit(&self, pair: &Value, draft: Value) -> Call {
        let mut fields = decision(pair);
        fields["pair"] = draft;
        self.post(&self.moderator, &format!("/moderation/pairs/{}/edit", text(&pair["id"])), fields)
    }

    pub fn upload(&self, who: &Person, query: &str, file: impl Into<reqwest::Body>) -> Call {
        self.node.post(&format!("/wordpairs/moderation/import?{query}")).by(who).body("text/csv", file)
    }

    pub fn import(&self, file: impl Into<reqwest::Body>) -> Call {
        self.upload(&self.moderator, &format!("commandId={}", Uuid::new_v4()), file)
    }

    pub async fn playable_pairs(&self) -> i64 {
        self.database.value("select sum(playable_pairs) from content.playable_categories()", &[]).await
    }
}

pub fn decision(target: &Value) -> Value {
    json!({ "expectedVersion": target["version"], "reason": "For a good reason" })
}

pub fn draft(prompt: &str, answer: &str) -> Value {
    json!({ "prompt": prompt, "answer": answer, "alternatives": [], "hints": ["Vague", "Closer", "Telling"] })
}

pub fn drafts(count: usize) -> Value {
    [draft("Salt", "Pepper"), draft("Bread", "Butter"), draft("Fish", "Chips")][..count].into()
}

/// A file of `count` pairs in one category.
pub fn numbered_pairs(category: &str, count: usize) -> String {
    (0..count).fold(HEADER.into(), |file, n| file + &format!("{category},Prompt {n},Answer {n},,One,Two,Three\n"))
}

/// What a run of `revanche catalog` showed.
#[derive(Debug)]
pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

impl Database {
    pub async fn catalog(&self, arguments: &[&str]) -> Run {
        let mut command = support::revanche();
        let output = command.arg("catalog").args(arguments).env("DATABASE_URL", self.url()).output().await.unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { succeeded: output.status.success(), out, err }
    }

    /// Messages call the file `FILE`.
    pub async fn import_with(&self, options: &[&str], content: impl AsRef<[u8]>) -> Run {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, content).unwrap();
        let path = file.path().to_str().unwrap();
        let run = self.catalog(&[&["import", path], options].concat()).await;
        Run { err: run.err.replace(path, "FILE"), ..run }
    }

    /// The report of an import that must succeed.
    pub async fn import(&self, content: impl AsRef<[u8]>) -> String {
        let run = self.import_with(&[], content).await;
        assert!(run.succeeded, "{run:?}");
        run.out
    }

    /// The messages of an import that must fail.
    pub async fn refused_import(&self, content: impl AsRef<[u8]>) -> String {
        let run = self.import_with(&[], content).await;
        assert!(!run.succeeded, "{run:?}");
        run.err
    }

    pub async fn export(&self) -> String {
        let run = self.catalog(&["export"]).await;
        assert!(run.succeeded, "{run:?}");
        run.out
    }
}
