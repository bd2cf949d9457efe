import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { runtime } from "./runtime";

/** A key of its own for each use of the instance's secret. */
export function derivedKey(
  purpose: "api keys" | "sessions" | "return links" | "prolific ids" | "provider trips",
): Buffer {
  return Buffer.from(hkdfSync("sha256", runtime().secret, "implicata", purpose, 32));
}

export function encrypt(plain: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", derivedKey("api keys"), nonce);
  const data = Buffer.concat([cipher.update(plain, "utf8"), cipher.final()]);
  return ["v1", ...[nonce, cipher.getAuthTag(), data].map((part) => part.toString("base64url"))].join(".");
}

/** Null where the text was encrypted under another secret, or was altered. */
export function decrypt(stored: string): string | null {
  const [, nonce, tag, data] = stored.split(".").map((part) => Buffer.from(part, "base64url"));
  if (!nonce || !tag || !data) return null;
  try {
    const decipher = createDecipheriv("aes-256-gcm", derivedKey("api keys"), nonce, { authTagLength: 16 });
    decipher.setAuthTag(tag);
    return Buffer.concat([decipher.update(data), decipher.final()]).toString("utf8");
  } catch {
    return null;
  }
}
