import type { ReactNode } from "react";
import { SeatPage } from "@/components/arena/seat-page";
import { getMe } from "@/lib/features/accounts/get-me";
import { getSeat } from "@/lib/features/arena/seats";
import { load } from "../../../../_server/load";
import { type ProjectPageProps, titled } from "../../../../_server/page-props";

export const generateMetadata = titled("play");

export default async function TablePage({ params }: ProjectPageProps<"gameId">): Promise<ReactNode> {
  const { projectId, gameId } = await params;
  const [first, me] = await Promise.all([load(getSeat, { projectId, gameId }), load(getMe, {})]);
  return <SeatPage {...{ projectId, gameId, first }} userId={me.id} />;
}
