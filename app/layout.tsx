import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Messages } from "@/components/shell/messages";
import { defaultLocale } from "@/lib/messages/catalogue";

export const metadata: Metadata = {
  title: { default: "Implicata", template: "%s · Implicata" },
  icons: "/icon.svg",
  robots: { index: false },
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={defaultLocale}>
      <body>
        <Messages locale={defaultLocale}>{children}</Messages>
      </body>
    </html>
  );
}
