import { createHmac } from "node:crypto";
import { Prisma } from "@/lib/server/generated/client";
import { runtime } from "@/lib/server/runtime";
import { pseudonymPattern } from "./pseudonym";

export function pseudonymKey(projectId: string): string {
  return createHmac("sha256", runtime().secret).update(`pseudonyms ${projectId}`).digest("hex").slice(0, 32);
}

/** Each takes an SQL expression. `account` is a user's id, and `outsider` a name that came in a file. */
export type People = {
  named: boolean;
  account: (id: string) => Prisma.Sql;
  outsider: (name: string) => Prisma.Sql;
};

export function personSql(projectId: string, named: boolean): People {
  const key = pseudonymKey(projectId);
  const hidden = (text: string): Prisma.Sql =>
    Prisma.sql`'person-' || left(encode(sha256(convert_to(${key} || ${Prisma.raw(text)}, 'UTF8')), 'hex'), 10)`;
  return {
    named,
    account(id) {
      const pseudonym = hidden(`(${id})::text`);
      // Two people of one name must stay two.
      return named
        ? Prisma.sql`(SELECT who."name" FROM "User" who WHERE who."id" = (${Prisma.raw(id)})::uuid) || ' (' || ${pseudonym} || ')'`
        : pseudonym;
    },
    outsider(name) {
      const given = Prisma.raw(`(${name})`);
      return named
        ? given
        : Prisma.sql`CASE WHEN ${given} ~ ${pseudonymPattern} THEN ${given} ELSE ${hidden(`(${name})`)} END`;
    },
  };
}
