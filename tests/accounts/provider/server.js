// An OpenID Connect provider on loopback: `node server.js REDIRECT_URI`. It prints its issuer, and stops when its
// standard input closes. Whoever comes is signed in as the `subject` that they ask for; a subject named after one of
// the faults below gets an ID token with that fault.
import { once } from "node:events";
import { createServer } from "node:http";
import { decodeJwt, exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import Provider from "oidc-provider";

const newKey = async () => (await generateKeyPair("RS256", { extractable: true })).privateKey;
const [key, strangersKey] = await Promise.all([newKey(), newKey()]);
const sign = (claims, signingKey = key) =>
  new SignJWT(claims).setProtectedHeader({ alg: "RS256", kid: "test" }).sign(signingKey);

const faults = {
  // The control: signing again is not itself what makes the others fail.
  "signed-again": (claims) => sign(claims),
  "shared-audience": (claims) => sign({ ...claims, aud: [claims.aud, "a-project"], azp: claims.aud }),
  "wrong-signature": (claims) => sign(claims, strangersKey),
  "no-signature": (claims) => new UnsecuredJWT(claims).encode(),
  "wrong-issuer": (claims) => sign({ ...claims, iss: "https://elsewhere.example" }),
  "wrong-audience": (claims) => sign({ ...claims, aud: "another-client" }),
  "wrong-party": (claims) => sign({ ...claims, aud: [claims.aud, "another-client"], azp: "another-client" }),
  "no-party": (claims) => sign({ ...claims, aud: [claims.aud, "another-client"] }),
  "wrong-nonce": (claims) => sign({ ...claims, nonce: "another-nonce" }),
  "no-nonce": (claims) => sign({ ...claims, nonce: undefined }),
  expired: (claims) => sign({ ...claims, iat: claims.iat - 7200, exp: claims.iat - 3600 }),
  "no-token": () => undefined,
};

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://127.0.0.1:${server.address().port}`;

const redirect_uris = [process.argv[2]];
const provider = new Provider(issuer, {
  clients: [
    { client_id: "confidential", client_secret: "the-client-secret", redirect_uris },
    { client_id: "public", token_endpoint_auth_method: "none", redirect_uris },
  ],
  jwks: { keys: [{ ...(await exportJWK(key)), kid: "test" }] },
  cookies: { keys: ["a key for tests"] },
  pkce: { required: () => true },
  features: { devInteractions: { enabled: false } },
  claims: { openid: ["sub", "name", "email"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: "Real Name", email: "real@mail.example" }) }),
  ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
});

async function answer(ctx) {
  const accountId = ctx.query.subject;
  if (accountId === "cancels") return { error: "access_denied" };
  const { params } = await provider.interactionDetails(ctx.req, ctx.res);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope("openid");
  return { login: { accountId }, consent: { grantId: await grant.save() } };
}

provider.use(async (ctx, next) => {
  if (ctx.path.startsWith("/interaction/")) {
    return ctx.redirect(await provider.interactionResult(ctx.req, ctx.res, await answer(ctx)));
  }
  await next();
  if (ctx.path === "/token" && ctx.body.id_token) {
    const claims = decodeJwt(ctx.body.id_token);
    if (claims.sub in faults) ctx.body.id_token = await faults[claims.sub](claims);
  }
});

server.on("request", provider.callback());
process.stdin.on("end", () => process.exit()).resume();
console.log(issuer);
