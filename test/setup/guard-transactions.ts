import { AsyncLocalStorage } from "node:async_hooks";
import { type Db, runtime } from "@/lib/server/runtime";

const inside = new AsyncLocalStorage<{ open: boolean }>();

/**
 * The embedded database has one connection, so a transaction that reaches for the outer client or the queue
 * waits for ever there. This makes the same mistake fail at once on a server.
 */
export function guardTransactions(): void {
  const current = runtime();
  const { prisma, queue } = current;
  function $transaction(work: (tx: Db) => Promise<unknown>, options: object): Promise<unknown> {
    const state = { open: true };
    // Work that it starts and does not wait for may use the outer client afterwards.
    const marked = (tx: Db) =>
      inside.run(state, async () => work(tx)).finally(() => Object.assign(state, { open: false }));
    return prisma.$transaction(marked, options);
  }
  const client = new Proxy(prisma, {
    get: (target, key) => (key === "$transaction" ? $transaction : Reflect.get(target, key)),
  });
  for (const [name, value] of Object.entries({ prisma: client, queue })) {
    Object.defineProperty(current, name, {
      get() {
        if (inside.getStore()?.open)
          throw new Error("Inside a transaction, use only the client that it gives you.");
        return value;
      },
    });
  }
}
