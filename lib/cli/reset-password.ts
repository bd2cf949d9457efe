import type { Command } from "commander";

export function addResetPassword(program: Command): void {
  program
    .command("reset-password")
    .description("print a link that sets a new password")
    .argument("<email>", "the account's address")
    .option("--json", "print the link as JSON")
    .action(async (email: string, { json }: { json?: boolean }) => {
      const { runCommand } = await import("./database-commands");
      const link = await runCommand("recoverAccount", { email });
      const url = new URL(link.url, `http://127.0.0.1:${process.env.PORT ?? 3000}`).href;
      console.log(json ? JSON.stringify({ url }) : url);
    });
}
