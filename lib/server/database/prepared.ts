// SQL that starts with `/* prepared */` is parsed and planned once for each connection. That is for the queries of
// an annotator's every request, which take longer to plan than to run. Their text must come from a small, fixed set.

const mark = "/* prepared */";
const names = new Map<string, string>();

/** An empty name leaves a statement unprepared. */
export function statementName({ sql }: { sql: string }): string {
  if (!sql.startsWith(mark)) return "";
  const name = names.get(sql) ?? `implicata_${names.size}`;
  names.set(sql, name);
  return name;
}
