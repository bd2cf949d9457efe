import { AsyncLocalStorage } from "node:async_hooks";
import type { Pool, PoolClient } from "pg";

export type Loan = { client?: PoolClient };

/** Runs `work`, and notes in `loan` the connection that it takes from the pool, for as long as it has it. */
export type Lending = <T>(loan: Loan, work: () => Promise<T>) => Promise<T>;

/** Prisma does not say which connection a transaction has. It asks for one without a callback, which the pool's own queries never do. */
export function watchLending(pool: Pool): Lending {
  const asking = new AsyncLocalStorage<Loan>();
  const loans = new WeakMap<PoolClient, Loan>();
  const connect = pool.connect.bind(pool);
  async function lend(): Promise<PoolClient> {
    const loan = asking.getStore();
    const client = await connect();
    if (loan && !("client" in loan)) loans.set(client, Object.assign(loan, { client }));
    return client;
  }
  pool.connect = ((callback?: Parameters<Pool["connect"]>[0]) =>
    callback ? connect(callback) : lend()) as Pool["connect"];
  pool.on("release", (_, client) => {
    Object.assign(loans.get(client) ?? {}, { client: undefined });
    loans.delete(client);
  });
  return (loan, work) => asking.run(loan, work);
}
