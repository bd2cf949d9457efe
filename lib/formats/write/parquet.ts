import { fileWriter, ParquetWriter } from "hyparquet-writer";
import { snappyCompressor } from "hysnappy";
import type { Cell, ColumnType, TableColumn, TableWriter } from "./table-writer";

type SchemaElement = ParquetWriter["schema"][number];

const text = { type: "BYTE_ARRAY", converted_type: "UTF8" } as const;
const types = {
  text,
  integer: { type: "INT32" },
  number: { type: "DOUBLE" },
  boolean: { type: "BOOLEAN" },
} as const;

function elementsOf(name: string, type: ColumnType): SchemaElement[] {
  if (type !== "list") return [{ name, repetition_type: "OPTIONAL", ...types[type] }];
  return [
    { name, repetition_type: "OPTIONAL", converted_type: "LIST", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    { name: "element", repetition_type: "OPTIONAL", ...text },
  ];
}

/** Buffer takes short texts from a pool, where the writer's own encoder would allocate for each. */
function encoded(cell: Cell): unknown {
  return typeof cell === "string" ? Buffer.from(cell) : Array.isArray(cell) ? cell.map(encoded) : cell;
}

/** The schema is stated, so that a column has one type in every file even where it is all null. */
export async function openParquet(path: string, columns: TableColumn[]): Promise<TableWriter> {
  const schema = [
    { name: "root", num_children: columns.length },
    ...columns.flatMap(({ name, type }) => elementsOf(name, type)),
  ];
  const writer = new ParquetWriter({
    writer: fileWriter(path),
    schema,
    statistics: false,
    compressors: { SNAPPY: snappyCompressor() },
  });
  return {
    async write(rows: Cell[][]) {
      if (rows.length === 0) return;
      // Looking for a dictionary in columns of sentences would take longer than writing them.
      const columnData = columns.map(({ name }, at) => ({
        name,
        data: rows.map((row) => encoded(row[at] ?? null)),
        offsetIndex: false,
        encoding: "PLAIN" as const,
      }));
      await writer.write({ columnData, rowGroupSize: rows.length });
    },
    close: async () => writer.finish(),
  };
}
