//! `revanche account`. It connects as the database's owner, because the server's role may do none of this.

use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::{Subcommand, ValueEnum};
use tokio_postgres::{Row, Transaction, error::SqlState, types::ToSql};
use url::Url;
use uuid::Uuid;

use super::owner::Owner;
use crate::{auth::random_credential, keys::stored_id};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    owner: Owner,
    /// The address at which people reach this service, for links [default: that of `revanche dev` or `serve`]
    #[arg(long, env = "REVANCHE_PUBLIC_URL", value_name = "URL", global = true)]
    public_url: Option<Url>,
}

#[derive(Subcommand)]
enum Action {
    /// Make an account, and print a one-time sign-in link
    Create {
        name: String,
        /// A role to grant it
        #[arg(long = "role", value_name = "ROLE")]
        roles: Vec<Role>,
    },
    /// Print a new one-time sign-in link, in place of an unused one
    Link { name: String },
    /// Give an account a role
    Grant { name: String, role: Role },
    /// Take a role from an account
    Revoke { name: String, role: Role },
    /// End an account's sessions at once, and refuse its sign-ins
    Disable { name: String },
    /// Let a disabled account sign in again
    Enable { name: String },
}

#[derive(Clone, Copy, ValueEnum)]
enum Role {
    Moderator,
    SeniorModerator,
    Admin,
}

pub async fn run(Args { action, owner, public_url }: Args) -> anyhow::Result<ExitCode> {
    let (mut client, dev_url) = owner.connect().await?;
    let site = public_url.or(dev_url).unwrap_or("http://127.0.0.1:8080".parse()?);
    let accounts = Accounts(client.transaction().await?);
    let outcome = accounts.apply(action, &site).await?;
    accounts.0.commit().await?;
    println!("{outcome}");
    Ok(ExitCode::SUCCESS)
}

struct Accounts<'a>(Transaction<'a>);

impl Accounts<'_> {
    /// Returns the line to print.
    async fn apply(&self, action: Action, site: &Url) -> anyhow::Result<String> {
        match action {
            Action::Create { name, roles } => {
                let account = self.call("identity.create_account($1)", &[&name]).await?.get(0);
                for role in roles {
                    self.change_role("grant_role", account, role).await?;
                }
                self.link(account, site).await
            }
            Action::Link { name } => self.link(self.find(&name).await?, site).await,
            Action::Grant { name, role } => {
                let roles = self.change_role("grant_role", self.find(&name).await?, role).await?;
                Ok(format!("Roles of {name}: {roles}"))
            }
            Action::Revoke { name, role } => {
                let roles = self.change_role("revoke_role", self.find(&name).await?, role).await?;
                Ok(format!("Roles of {name}: {roles}"))
            }
            Action::Disable { name } => {
                self.call("identity.disable($1)", &[&self.find(&name).await?]).await?;
                Ok(format!("{name} is disabled and signed out."))
            }
            Action::Enable { name } => {
                self.call("identity.enable($1)", &[&self.find(&name).await?]).await?;
                Ok(format!("{name} may sign in."))
            }
        }
    }

    async fn find(&self, name: &str) -> anyhow::Result<Uuid> {
        let account: Option<Uuid> = self.call("identity.account_named($1)", &[&name]).await?.get(0);
        account.with_context(|| format!("No account has the nickname {name}."))
    }

    async fn link(&self, account: Uuid, site: &Url) -> anyhow::Result<String> {
        let token = random_credential();
        self.call("identity.issue_link($1, $2)", &[&account, &stored_id(&token)]).await?;
        Ok(site.join(&format!("/auth/link?token={token}"))?.into())
    }

    /// Returns the roles that the account has afterwards.
    async fn change_role(&self, function: &str, account: Uuid, role: Role) -> anyhow::Result<String> {
        let role = role.to_possible_value().expect("no role is hidden");
        self.call(&format!("identity.{function}($1, $2::text::identity.role)"), &[&account, &role.get_name()]).await?;
        let roles: Vec<String> = self.call("identity.roles_of($1)::text[]", &[&account]).await?.get(0);
        Ok(if roles.is_empty() { "none".into() } else { roles.join(", ") })
    }

    /// The functions raise sentences that are meant for the operator.
    async fn call(&self, call: &str, arguments: &[&(dyn ToSql + Sync)]) -> anyhow::Result<Row> {
        let result = self.0.query_one(&format!("select {call}"), arguments).await;
        result.map_err(|error| match error.as_db_error() {
            Some(refusal) if *refusal.code() == SqlState::INSUFFICIENT_PRIVILEGE => {
                anyhow!("DATABASE_URL must name the database's owner, as for `revanche migrate`.")
            }
            Some(refusal) if *refusal.code() == SqlState::INVALID_SCHEMA_NAME => {
                anyhow!("Run `revanche migrate` first.")
            }
            Some(refusal) => anyhow!("{}", refusal.message()),
            None => error.into(),
        })
    }
}
