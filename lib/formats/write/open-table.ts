import type { ExportFormat } from "@/lib/domain/export-formats";
import type { TableColumn, TableWriter } from "./table-writer";

export async function openTable(
  path: string,
  format: ExportFormat,
  columns: TableColumn[],
): Promise<TableWriter> {
  if (format === "parquet") return (await import("./parquet")).openParquet(path, columns);
  if (format === "xlsx") return (await import("./workbook")).openWorkbook(path, columns);
  const { openCsv, openJsonLines } = await import("./text");
  return (format === "csv" ? openCsv : openJsonLines)(path, columns);
}
