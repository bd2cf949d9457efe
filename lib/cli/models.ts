import type { Command } from "commander";

export function addModels(program: Command): void {
  program
    .command("models")
    .description("run open-weight models with no server")
    .command("install")
    .description("install node-llama-cpp, which runs GGUF models inside Implicata")
    .option("--gpu", "add its CUDA and Vulkan builds, which are much larger")
    .option("--json", "print the folder and the version as JSON")
    .action(async ({ gpu = false, json }: { gpu?: boolean; json?: boolean }) => {
      const { installLibrary } = await import("@/lib/models/in-process/install-library");
      const installed = await installLibrary(gpu);
      console.log(
        json ? JSON.stringify(installed) : `node-llama-cpp ${installed.version} is in ${installed.folder}`,
      );
    });
}
