import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { closeServer } from "./loopback";

export type Claims = { sub: string; name: string; email: string };

export type OidcProvider = {
  /** The app's settings for this provider. */
  env: Record<string, string>;
  /** Stands for logging in at the address that the app sent someone to. Returns the address that leads back. */
  logIn: (address: string, claims: Claims, changesToToken?: object) => string;
  close: () => Promise<void>;
};

type Grant = { asked: URLSearchParams; claims: Claims; changesToToken?: object };

const [clientId, clientSecret] = ["implicata", "client-secret"];
const encoded = (part: object): string => Buffer.from(JSON.stringify(part)).toString("base64url");

/** It insists on PKCE and the client's secret, and keeps names out of the ID token, as the standard allows. */
export async function startOidcProvider(): Promise<OidcProvider> {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const grants = new Map<string, Grant>();
  const people = new Map<string, Claims>();

  async function exchange(request: IncomingMessage): Promise<object | undefined> {
    const form = new URLSearchParams(await text(request));
    const code = form.get("code") ?? "";
    const grant = grants.get(code);
    grants.delete(code);
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    if (request.headers.authorization !== `Basic ${btoa(`${clientId}:${clientSecret}`)}`) return undefined;
    if (grant?.asked.get("code_challenge") !== challenge) return undefined;

    const { asked, claims, changesToToken } = grant;
    const iat = Math.floor(Date.now() / 1000);
    const token = {
      iss: issuer,
      aud: clientId,
      sub: claims.sub,
      nonce: asked.get("nonce"),
      iat,
      exp: iat + 300,
    };
    const signed = `${encoded({ alg: "RS256" })}.${encoded({ ...token, ...changesToToken })}`;
    people.set(`Bearer ${code}`, claims);
    const signature = sign("sha256", Buffer.from(signed), privateKey).toString("base64url");
    return { token_type: "Bearer", access_token: code, id_token: `${signed}.${signature}` };
  }

  const answers: Record<string, (request: IncomingMessage) => unknown> = {
    "/.well-known/openid-configuration": () => ({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      userinfo_endpoint: `${issuer}/userinfo`,
      jwks_uri: `${issuer}/keys`,
    }),
    "/keys": () => ({ keys: [publicKey.export({ format: "jwk" })] }),
    "/token": exchange,
    "/userinfo": ({ headers }) => people.get(headers.authorization ?? ""),
  };
  const server = createServer(async (request, response) => {
    const answer = await answers[request.url ?? ""]?.(request);
    response.writeHead(answer ? 200 : 400, { "content-type": "application/json" });
    response.end(JSON.stringify(answer ?? { error: "invalid_grant" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    env: {
      IMPLICATA_OIDC_ISSUER: issuer,
      IMPLICATA_OIDC_CLIENT_ID: clientId,
      IMPLICATA_OIDC_CLIENT_SECRET: clientSecret,
      IMPLICATA_OIDC_NAME: "Campus ID",
    },
    logIn(address, claims, changesToToken) {
      if (!address.startsWith(`${issuer}/authorize?`))
        throw new Error(`Not the provider's address: ${address}`);
      const [asked, code] = [new URL(address).searchParams, randomUUID()];
      grants.set(code, { asked, claims, changesToToken });
      return `${asked.get("redirect_uri")}?${new URLSearchParams({ code, state: asked.get("state") ?? "" })}`;
    },
    close: () => closeServer(server),
  };
}
