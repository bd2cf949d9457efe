import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { modelsFolder, libraryVersion as version } from "./llama-library";

const builds: Record<string, string> = {
  "linux-x64": "linux-x64",
  "linux-arm64": "linux-arm64",
  "darwin-arm64": "mac-arm64-metal",
  "darwin-x64": "mac-x64",
  "win32-x64": "win-x64",
  "win32-arm64": "win-arm64",
};

/** No install script runs, so nothing is compiled, or fetched from outside the npm registry. */
export async function installLibrary(gpu: boolean): Promise<{ folder: string; version: string }> {
  const folder = modelsFolder();
  const build = gpu ? undefined : builds[`${process.platform}-${process.arch}`];
  const dependencies = { "node-llama-cpp": version, ...(build && { [`@node-llama-cpp/${build}`]: version }) };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  const flags = [
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    build ? "--omit=optional" : "--include=optional",
  ];
  const npm = spawn("npm", ["install", "--prefix", ".", ...flags], {
    cwd: folder,
    stdio: ["ignore", process.stderr, process.stderr],
    shell: process.platform === "win32",
  });
  const [code] = await once(npm, "close");
  if (code !== 0) throw new Error(`npm could not install node-llama-cpp in ${folder}. Its reason is above.`);
  return { folder, version };
}
