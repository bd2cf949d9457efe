import type { ReactNode } from "react";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { TaskPage } from "../task-page";

export const generateMetadata = titled("verify");

export default function VerifyPage(props: ProjectPageProps): ReactNode {
  return <TaskPage kind="verify" {...props} />;
}
