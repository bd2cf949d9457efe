export const roles = ["annotator", "linguist", "admin"] as const;
export type Role = (typeof roles)[number];

/** What each role may do within a project. */
const holders = {
  "project:view": ["annotator", "linguist", "admin"],
  "project:manage": ["admin"],
  "pairs:write": ["annotator", "admin"],
  "rounds:play": ["annotator", "admin"],
  "rubrics:write": ["linguist", "admin"],
  "gold:write": ["linguist", "admin"],
  "tasks:validate": ["annotator"],
  "tasks:verify": ["annotator"],
  "tasks:adjudicate": ["linguist"],
  // A researcher who works alone scores their own anchors. Those scores are marked as not blind.
  "tasks:anchor": ["linguist", "admin"],
} as const satisfies Record<string, readonly Role[]>;

export type ProjectPermission = keyof typeof holders;

export function isProjectPermission(permission: string): permission is ProjectPermission {
  return permission in holders;
}

export function can(held: readonly Role[], permission: ProjectPermission): boolean {
  return holders[permission].some((role) => held.includes(role));
}
