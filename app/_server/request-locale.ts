import { cookies, headers } from "next/headers";
import { chooseLocale, type Locale, localeCookie } from "@/lib/messages/locale";

export async function requestLocale(): Promise<Locale> {
  return chooseLocale((await cookies()).get(localeCookie)?.value, (await headers()).get("accept-language"));
}
