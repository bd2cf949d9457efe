import type { SentAnswer } from "@/lib/domain/task";
import type { Action } from "../api/use-action";

/** What the queue gives the form for each kind of task. */
export type TaskProps<View> = {
  projectId: string;
  assignmentId: string;
  view: View;
  action: Action;
  submit: (answer: SentAnswer) => Promise<void>;
  skip: () => Promise<void>;
};
