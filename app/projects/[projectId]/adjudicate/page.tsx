import type { ReactNode } from "react";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { TaskPage } from "../task-page";

export const generateMetadata = titled("adjudicate");

export default function AdjudicatePage(props: ProjectPageProps): ReactNode {
  return <TaskPage kind="adjudicate" {...props} />;
}
