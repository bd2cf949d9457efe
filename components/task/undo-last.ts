import { createContext } from "react";

/** Takes back the answer before the task on screen. Null where there is none. */
export const UndoLast = createContext<(() => void) | null>(null);
