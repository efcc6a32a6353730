//! The OpenID Connect provider: the authorization code flow with PKCE, on endpoints found by discovery.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use openidconnect::core::{
    CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreIdToken, CoreProviderMetadata,
};
use openidconnect::{
    AuthType, AuthorizationCode, ClientId, ClientSecret, EndpointMaybeSet, EndpointNotSet, EndpointSet, IssuerUrl,
    PkceCodeChallenge, RedirectUrl, RequestTokenError, TokenResponse, reqwest,
};
use url::{Host, Url};

use super::Attempt;
use crate::settings::Settings;

const TIMEOUT: Duration = Duration::from_secs(10);

type Client =
    CoreClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointMaybeSet, EndpointMaybeSet>;

#[derive(clap::Args, Clone)]
pub struct ProviderSettings {
    /// The OpenID Connect provider, exactly as its discovery document names itself
    #[arg(long, env = "REVANCHE_OIDC_ISSUER", value_name = "URL", value_parser = issuer, requires = "oidc_client_id")]
    oidc_issuer: Option<IssuerUrl>,
    /// The client that is registered there, with the redirect URI <public URL>/auth/callback
    #[arg(long, env = "REVANCHE_OIDC_CLIENT_ID", value_name = "ID", requires = "oidc_issuer")]
    oidc_client_id: Option<String>,
    /// Its secret, unless it is a public client
    #[arg(long, env = "REVANCHE_OIDC_CLIENT_SECRET", value_name = "SECRET", hide_env_values = true)]
    #[arg(value_parser = |secret: &str| anyhow::Ok(ClientSecret::new(secret.to_owned())), requires = "oidc_issuer")]
    oidc_client_secret: Option<ClientSecret>,
}

fn issuer(text: &str) -> anyhow::Result<IssuerUrl> {
    let issuer = IssuerUrl::new(text.to_owned())?;
    let on_loopback = match issuer.url().host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    let scheme = issuer.url().scheme();
    ensure!(scheme == "https" || (scheme == "http" && on_loopback), "an issuer needs https, except on loopback");
    Ok(issuer)
}

/// Who signed in, as the provider's verified ID token says.
pub struct Subject {
    pub issuer: String,
    pub subject: String,
}

pub enum Failure {
    /// The provider could not be reached, or does not speak the protocol.
    Unreachable(anyhow::Error),
    /// The provider refused the code, or its token did not pass.
    Refused(anyhow::Error),
}

pub struct Provider {
    issuer: IssuerUrl,
    client_id: ClientId,
    client_secret: Option<ClientSecret>,
    callback: RedirectUrl,
    http: reqwest::Client,
}

impl Provider {
    /// Contacts nobody, so a node starts and serves its games while the provider is down.
    pub fn new(settings: &Settings) -> anyhow::Result<Option<Self>> {
        let ProviderSettings { oidc_issuer: Some(issuer), oidc_client_id: Some(client_id), oidc_client_secret } =
            settings.provider.clone()
        else {
            return Ok(None);
        };
        let public_url = settings.public_url.as_ref().context("REVANCHE_OIDC_ISSUER needs REVANCHE_PUBLIC_URL")?;
        // Following a redirect would send the code and the client's secret somewhere else.
        let mut http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(TIMEOUT);
        for certificate in rustls_native_certs::load_native_certs().certs {
            http = http.add_root_certificate(reqwest::Certificate::from_der(&certificate)?);
        }
        Ok(Some(Self {
            issuer,
            client_id: ClientId::new(client_id),
            client_secret: oidc_client_secret,
            callback: RedirectUrl::from_url(public_url.join("/auth/callback")?),
            http: http.build()?,
        }))
    }

    /// The provider's page for this attempt.
    pub async fn authorization_url(&self, attempt: &Attempt) -> Result<Url, Failure> {
        let (state, nonce) = (attempt.state(), attempt.nonce());
        let (url, ..) = self
            .discover()
            .await?
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || state, || nonce)
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&attempt.verifier()))
            .url();
        Ok(url)
    }

    /// Trades the code for an ID token, and checks its signature, issuer, audience, nonce and expiry.
    pub async fn identify(&self, attempt: &Attempt, code: String) -> Result<Subject, Failure> {
        let client = self.discover().await?;
        let exchange = client.exchange_code(AuthorizationCode::new(code));
        let exchange = exchange.map_err(|error| Failure::Unreachable(error.into()))?;
        match exchange.set_pkce_verifier(attempt.verifier()).request_async(&self.http).await {
            Ok(tokens) => self.verify(&client, tokens.id_token(), attempt).map_err(Failure::Refused),
            // Only the kind of error is kept: its description may quote the code.
            Err(RequestTokenError::ServerResponse(refusal)) => Err(Failure::Refused(anyhow!("{}", refusal.error()))),
            Err(error) => Err(Failure::Unreachable(error.into())),
        }
    }

    fn verify(&self, client: &Client, token: Option<&CoreIdToken>, attempt: &Attempt) -> anyhow::Result<Subject> {
        let verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
        let claims = token.context("the provider sent no ID token")?.claims(&verifier, &attempt.nonce())?;
        // Some providers name further audiences. Such a token must say that it was issued to this client.
        let is_ours = claims.authorized_party().map_or(claims.audiences().len() == 1, |party| *party == self.client_id);
        ensure!(is_ours, "the ID token was not issued to this client");
        Ok(Subject { issuer: claims.issuer().to_string(), subject: claims.subject().to_string() })
    }

    /// Nothing is cached. A browser signs in once a month, and so a rotated or withdrawn key counts at once.
    async fn discover(&self) -> Result<Client, Failure> {
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &self.http).await;
        let metadata = metadata.map_err(|error| Failure::Unreachable(error.into()))?;
        let takes_basic = metadata
            .token_endpoint_auth_methods_supported()
            .is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        Ok(CoreClient::from_provider_metadata(metadata, self.client_id.clone(), self.client_secret.clone())
            .set_redirect_uri(self.callback.clone())
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody }))
    }
}
