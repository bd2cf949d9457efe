"use client";

import { createContext, type ReactNode } from "react";

/** The text of the project's newest guidelines, for the side panel of every task. */
export const ProjectGuidelines = createContext("");

export function WithGuidelines({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return <ProjectGuidelines value={text}>{children}</ProjectGuidelines>;
}
