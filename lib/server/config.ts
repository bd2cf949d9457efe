import { join, resolve } from "node:path";
import { message } from "@/lib/messages/message";
import { AppError } from "./errors";
import { type OidcConfig, readOidcConfig } from "./oidc-config";

export type Config = {
  /** The folder that holds package.json, the migrations and the builds. */
  root: string;
  dataDir: string;
  /** Null for the embedded database. */
  databaseUrl: string | null;
  secret: string | null;
  /** The origin at which people reach the app, where a proxy stands in front of it. */
  publicUrl: string | null;
  /** Each API request gets a line in the log. */
  logsRequests?: boolean;
  /** Null where nobody signs in through an OpenID Connect provider. */
  oidc: OidcConfig | null;
};

const minSecretCharacters = 32;

export function readConfig(env: Record<string, string | undefined> = process.env): Config {
  const root = env.IMPLICATA_ROOT ?? process.cwd();
  const { DATABASE_URL: databaseUrl, IMPLICATA_SECRET: secret, IMPLICATA_PUBLIC_URL: publicUrl } = env;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new AppError("invalid", message("errors.databaseUrl"));
  }
  if (secret && secret.length < minSecretCharacters) {
    throw new AppError("invalid", message("errors.secretShort", { limit: minSecretCharacters }));
  }
  if (publicUrl && !(/^https?:\/\/[^/]+\/?$/.test(publicUrl) && URL.canParse(publicUrl))) {
    throw new AppError("invalid", message("errors.publicUrl"));
  }
  return {
    root,
    dataDir: resolve(/*turbopackIgnore: true*/ env.IMPLICATA_DATA_DIR || join(root, ".implicata")),
    databaseUrl: databaseUrl || null,
    secret: secret || null,
    publicUrl: publicUrl ? new URL(publicUrl).origin : null,
    logsRequests: env.IMPLICATA_LOG === "requests" || undefined,
    oidc: readOidcConfig(env),
  };
}

export const migrationsOf = ({ root }: Config): string =>
  join(/*turbopackIgnore: true*/ root, "prisma", "migrations");
