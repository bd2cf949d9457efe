import Link from "next/link";
import type { ReactNode } from "react";

type Props = { projectId: string; pairId: string; excerpt: string; language: string };

export function PairLink({ projectId, pairId, excerpt, language }: Props): ReactNode {
  return (
    <Link
      href={`/projects/${projectId}/pairs/${pairId}`}
      prefetch={false}
      lang={language}
      className="line-clamp-2 [overflow-wrap:anywhere] hover:text-accent hover:underline"
    >
      {excerpt}
    </Link>
  );
}
