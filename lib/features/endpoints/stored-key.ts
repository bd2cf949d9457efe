import { message } from "@/lib/messages/message";
import { decrypt } from "@/lib/server/encryption";
import { invalidField } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";

/** The key to use at `baseUrl`: the one given, or else the stored one, which never goes to a new host. */
export function keyFor(
  baseUrl: string,
  given: string | null | undefined,
  stored: Endpoint | null,
): string | null {
  if (baseUrl === "") return null;
  if (given !== undefined) return given;
  if (!stored?.encryptedKey) return null;
  if (URL.parse(baseUrl)?.origin !== URL.parse(stored.baseUrl)?.origin) {
    throw invalidField("apiKey", message("errors.keyNeededForNewUrl"));
  }
  const key = decrypt(stored.encryptedKey);
  if (key === null) throw invalidField("apiKey", message("errors.keyUnreadable", { name: stored.name }));
  return key;
}
