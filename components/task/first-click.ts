import type { MouseEventHandler } from "react";

/** The next task can arrive between the halves of a double click, and the second must not act on it. */
export function firstClick(act: () => void): MouseEventHandler {
  return (event) => {
    if (event.detail <= 1) act();
  };
}
