import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Messages } from "@/components/shell/messages";
import { languageTags } from "@/lib/messages/locale";
import { requestLocale } from "./_server/request-locale";

export const metadata: Metadata = {
  title: { default: "Implicata", template: "%s · Implicata" },
  icons: "/icon.svg",
  robots: { index: false },
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await requestLocale();
  return (
    <html lang={languageTags[locale]}>
      <body>
        <Messages locale={locale}>{children}</Messages>
      </body>
    </html>
  );
}
