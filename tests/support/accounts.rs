//! People who are signed in already, for tests that are not about signing in.

use revanche::keys::stored_id;
use uuid::Uuid;

use super::{Answer, Call, Database};

/// An account or a guest, in one browser.
#[derive(Clone, Debug)]
pub struct Person {
    /// The profile's id.
    pub id: Uuid,
    /// `name=value`, for a `Cookie` header.
    pub cookie: String,
    /// What entry points know the cookie by.
    pub session: Uuid,
}

impl Database {
    pub async fn account(&self, nickname: &str) -> Person {
        self.new_browser(self.value("select identity.create_account($1)", &[&nickname]).await).await
    }

    pub async fn account_with_role(&self, nickname: &str, role: &str) -> Person {
        let account = self.account(nickname).await;
        self.run(&format!("select identity.grant_role('{}', '{role}')", account.id)).await;
        account
    }

    pub async fn guest(&self) -> Person {
        self.new_browser(self.value("select identity.create_profile('guest', null)", &[]).await).await
    }

    /// Another session of a profile.
    pub async fn new_browser(&self, id: Uuid) -> Person {
        let value = Uuid::new_v4().to_string();
        let session = stored_id(&value);
        let open = "select p.kind = 'account' from identity.open_session($1, $2) opened, identity.profiles p
                    where opened and p.id = $1";
        let name = if self.value(open, &[&id, &session]).await { "revanche_session" } else { "revanche_guest" };
        Person { id, cookie: format!("{name}={value}"), session }
    }

    pub async fn disable(&self, person: &Person) {
        self.run(&format!("select identity.disable('{}')", person.id)).await;
    }
}

impl Call {
    pub fn by(self, person: &Person) -> Self {
        self.cookie(&person.cookie)
    }
}

impl Answer {
    /// The cookie of this name that the answer sets or clears.
    pub fn set_cookie(&self, name: &str) -> Option<cookie::Cookie<'static>> {
        let lines = self.headers.get_all("set-cookie").iter().map(|line| line.to_str().unwrap().to_owned());
        lines.map(|line| cookie::Cookie::parse(line).unwrap()).find(|cookie| cookie.name() == name)
    }
}
