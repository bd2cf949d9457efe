"use client";

import Image from "next/image";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";

export function Logo(): ReactNode {
  const t = useTranslations("common");
  return (
    <Link href="/" className="inline-flex items-center gap-2 font-semibold text-base tracking-tight">
      <Image src="/icon.svg" alt="" width={22} height={22} unoptimized />
      {t("product")}
    </Link>
  );
}
