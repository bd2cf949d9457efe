/** Prisma's codes for a lost connection, Postgres's classes for one and for a shutdown, and Node's own. */
const codes = /^(P1001|P1002|P1017|P2024|08...|57P0[123]|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)$/;
const kinds = ["ConnectionClosed", "DatabaseNotReachable", "SocketTimeout"];
/** pg gives these no code. */
const words =
  /Connection terminated|connection error and is not queryable|timeout exceeded when trying to connect/;

/** Whether the database went away, which is no fault of the work that met it. Prisma wraps a driver's error several deep. */
export function isOutage(error: unknown, depth = 5): boolean {
  if (typeof error !== "object" || error === null || depth === 0) return false;
  const { code, originalCode, kind, message, cause, meta, driverAdapterError } = error as Record<
    string,
    unknown
  >;
  if (codes.test(String(code)) || codes.test(String(originalCode)) || kinds.includes(String(kind)))
    return true;
  return (
    words.test(String(message)) ||
    [cause, meta, driverAdapterError].some((inner) => isOutage(inner, depth - 1))
  );
}
