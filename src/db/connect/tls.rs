//! libpq's `sslmode`, `sslrootcert`, `sslcert` and `sslkey`, in terms of rustls.

use std::{env, path::Path, sync::Arc};

use anyhow::{Context, bail, ensure};
use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    client::{verify_server_cert_signed_by_trust_anchor, verify_server_name},
    crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature},
    server::ParsedCertificate,
};
use rustls_pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Default)]
pub struct Options {
    mode: Option<String>,
    root_certificate: Option<String>,
    certificate: Option<String>,
    key: Option<String>,
}

impl Options {
    pub fn disabled() -> Self {
        Self { mode: Some("disable".into()), ..Self::default() }
    }

    pub fn from_environment() -> Self {
        Self {
            mode: env::var("PGSSLMODE").ok(),
            root_certificate: env::var("PGSSLROOTCERT").ok(),
            certificate: env::var("PGSSLCERT").ok(),
            key: env::var("PGSSLKEY").ok(),
        }
    }

    pub fn named(&mut self, parameter: &str) -> Option<&mut Option<String>> {
        match parameter {
            "sslmode" => Some(&mut self.mode),
            "sslrootcert" => Some(&mut self.root_certificate),
            "sslcert" => Some(&mut self.certificate),
            "sslkey" => Some(&mut self.key),
            _ => None,
        }
    }

    pub fn resolve(&self) -> anyhow::Result<(SslMode, MakeRustlsConnect)> {
        let system = self.root_certificate.as_deref() == Some("system");
        let mode = self.mode.as_deref().unwrap_or(if system { "verify-full" } else { "prefer" });
        ensure!(!system || mode == "verify-full", "sslrootcert=system needs sslmode=verify-full");
        let (negotiation, roots) = match mode {
            "disable" => (SslMode::Disable, None),
            "allow" | "prefer" => (SslMode::Prefer, None),
            "require" => (SslMode::Require, self.roots()?),
            "verify-ca" | "verify-full" => {
                let hint = "add sslrootcert=FILE, or sslrootcert=system for a public certificate authority";
                (SslMode::Require, Some(self.roots()?.with_context(|| format!("sslmode={mode}: {hint}"))?))
            }
            _ => bail!("sslmode must be disable, allow, prefer, require, verify-ca or verify-full"),
        };
        Ok((negotiation, MakeRustlsConnect::new(self.client(roots, mode == "verify-full")?)))
    }

    fn roots(&self) -> anyhow::Result<Option<Roots>> {
        let default = env::home_dir().map(|home| home.join(".postgresql/root.crt")).filter(|path| path.exists());
        let certificates = match (self.root_certificate.as_deref(), default) {
            (Some("system"), _) => rustls_native_certs::load_native_certs().certs,
            (Some(path), _) => read_certificates(Path::new(path))?,
            (None, Some(path)) => read_certificates(&path)?,
            (None, None) => return Ok(None),
        };
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(certificates.iter().cloned());
        ensure!(!store.is_empty(), "sslrootcert holds no usable certificate");
        Ok(Some(Roots { store, certificates }))
    }

    fn client(&self, roots: Option<Roots>, check_name: bool) -> anyhow::Result<ClientConfig> {
        #[allow(deprecated, reason = "the post-quantum provider would add a large C library to every build")]
        let provider = ring::default_provider();
        let verifier = Verifier { roots, check_name, algorithms: provider.signature_verification_algorithms };
        let builder = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut client = match (&self.certificate, &self.key) {
            (Some(certificate), Some(key)) => builder.with_client_auth_cert(
                read_certificates(Path::new(certificate))?,
                PrivateKeyDer::from_pem_file(key).with_context(|| format!("cannot read the key in {key}"))?,
            )?,
            (None, None) => builder.with_no_client_auth(),
            _ => bail!("sslcert and sslkey go together"),
        };
        // sslnegotiation=direct requires it.
        client.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(client)
    }
}

fn read_certificates(path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read the certificates in {}", path.display()))
}

#[derive(Debug)]
struct Roots {
    store: RootCertStore,
    certificates: Vec<CertificateDer<'static>>,
}

/// rustls checks both the issuer and the name; libpq's modes check neither, the issuer, or both.
#[derive(Debug)]
struct Verifier {
    roots: Option<Roots>,
    check_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let parsed = ParsedCertificate::try_from(certificate)?;
        // A self-signed server certificate may be its own sslrootcert, which is no chain to webpki.
        if !roots.certificates.contains(certificate) {
            verify_server_cert_signed_by_trust_anchor(&parsed, &roots.store, intermediates, now, self.algorithms.all)?;
        }
        if self.check_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
