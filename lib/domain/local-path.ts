/** Next does not tell a page its own address, so the web server passes it on in this header. */
export const pathHeader = "x-implicata-path";

/** A page of this site with its query, or else "/", so that a link cannot send someone elsewhere. */
export function localPath(asked: unknown): string {
  const [, path, query] = (typeof asked === "string" && /^((?:\/[\w-]+)+)(?:\?([^#]*))?$/.exec(asked)) || [];
  if (!path) return "/";
  const kept = new URLSearchParams(query);
  // Next adds this when it fetches a page for a link.
  kept.delete("_rsc");
  return kept.size > 0 ? `${path}?${kept}` : path;
}
