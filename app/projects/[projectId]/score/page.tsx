import type { ReactNode } from "react";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { TaskPage } from "../task-page";

export const generateMetadata = titled("score");

export default function ScorePage(props: ProjectPageProps): ReactNode {
  return <TaskPage kind="anchor" {...props} />;
}
