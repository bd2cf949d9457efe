import type { Command } from "commander";
import { readConfig } from "@/lib/server/config";

export function addResetPassword(program: Command): void {
  program
    .command("reset-password")
    .description("print a link that sets a new password; with the embedded database, stop the app first")
    .argument("<email>", "the account's address")
    .option("--json", "print the link as JSON")
    .action(async (email: string, { json }: { json?: boolean }) => {
      const { openRuntime } = await import("@/lib/server/open-runtime");
      const { recoverAccount } = await import("@/lib/features/accounts/recover-account");
      const closeRuntime = await openRuntime(readConfig());
      try {
        const link = await recoverAccount("system", { email });
        const url = new URL(link.url, `http://127.0.0.1:${process.env.PORT ?? 3000}`).href;
        console.log(json ? JSON.stringify({ url }) : url);
      } finally {
        await closeRuntime();
      }
    });
}
