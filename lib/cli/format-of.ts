import { type ExportFormat, exportFormats } from "@/lib/domain/export-formats";

/** By a path's extension, where it has one of ours. */
export function formatOf(path: string | undefined): ExportFormat | undefined {
  return exportFormats.find((format) => path?.toLowerCase().endsWith(`.${format}`));
}
