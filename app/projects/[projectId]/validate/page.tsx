import type { ReactNode } from "react";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { TaskPage } from "../task-page";

export const generateMetadata = titled("validate");

export default function ValidatePage(props: ProjectPageProps): ReactNode {
  return <TaskPage kind="validate" {...props} />;
}
