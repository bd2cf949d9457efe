// Imports run one way: app | api | cli | worker → features → server | models | figures | formats → domain → stats.
// The message catalogue stands beside stats, below everything else.

/** @type {(name: string, from: string, allowed: string[]) => object} */
const layer = (name, from, allowed) => ({
  name,
  severity: "error",
  from: { path: from, pathNot: "\\.test\\.ts$" },
  to: {
    path: "^(app|components|lib|e2e|scripts)/",
    pathNot: [from, ...allowed.map((folder) => `^${folder}/`)],
  },
});

const pure = ["lib/domain", "lib/stats", "lib/messages"];
const services = ["lib/server", "lib/models", "lib/formats", "lib/figures", ...pure];

module.exports = {
  forbidden: [
    layer("stats-imports-nothing", "^lib/stats/", []),
    layer("messages-import-nothing", "^lib/messages/", []),
    layer("domain-is-pure", "^lib/domain/", pure),
    layer("formats-import-domain", "^lib/formats/", pure),
    layer("figures-import-formats", "^lib/figures/", ["lib/formats", ...pure]),
    layer("models-import-domain", "^lib/models/", pure),
    layer("server-imports-domain", "^lib/server/", pure),
    layer("features-import-services", "^lib/features/", services),
    layer("worker-is-a-door", "^lib/worker/", ["lib/features", ...services]),
    layer("api-is-a-door", "^lib/api/", ["lib/features", ...services]),
    layer("cli-is-a-door", "^lib/cli/", ["lib/api", "lib/worker", "lib/features", ...services]),
    layer("app-is-a-door", "^app/", ["components", "lib/api", "lib/features", ...services]),
    layer("components-know-no-routes", "^components/", ["lib/features", ...services]),
    {
      name: "components-take-only-types-from-the-server",
      severity: "error",
      from: { path: "^components/" },
      to: { path: "^lib/(features|server|models)/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "a-browser-loads-one-language",
      severity: "error",
      from: {
        path: "^(components|lib/(domain|figures|formats))/",
        pathNot: "\\.test\\.ts$|^lib/figures/words",
      },
      to: { path: "^lib/(messages/(catalogue|render)|figures/words)", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "pages-reach-the-database-through-use-cases",
      severity: "error",
      from: { path: "^app/", pathNot: "^app/api/health/" },
      to: { path: "^lib/server/runtime" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "imports-resolve", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|^lib/server/generated/" },
    exclude: { path: "^lib/server/generated/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
