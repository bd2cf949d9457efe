// Writes lib/api/result-schemas.json: a JSON Schema of each route's result, from its use case's return type.
// With --check it writes nothing, and fails if that file is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { root } from "./steps.js";

/** @typedef {Record<string, unknown>} Schema */

const [source, target] = [join(root, "lib/features/routes.ts"), join(root, "lib/api/result-schemas.json")];
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config,
  ts.sys,
  root,
);
const program = ts.createProgram([source], { ...options, incremental: false });
const checker = program.getTypeChecker();

/** A longer list of strings, such as the keys of all messages, is no promise to keep. */
const mostChoices = 60;

/** @type {Map<ts.Type, string>} */
const names = new Map();
/** @type {Record<string, Schema>} */
const schemas = {};

const has = (/** @type {ts.Type} */ type, /** @type {number} */ flags) => (type.flags & flags) !== 0;
const membersOf = (/** @type {ts.Type} */ type) => (type.isUnion() ? type.types : [type]);

/**
 * @param {ts.Type[]} types
 * @returns {Schema}
 */
function oneOf(types) {
  const strings = types.flatMap((type) => (type.isStringLiteral() ? type.value : [])).sort();
  const isBoolean = types.filter((type) => has(type, ts.TypeFlags.BooleanLiteral)).length === 2;
  const others = types.filter(
    (type) => !type.isStringLiteral() && !(isBoolean && has(type, ts.TypeFlags.BooleanLiteral)),
  );
  const choices = [
    ...(strings.length === 0
      ? []
      : [{ type: "string", ...(strings.length <= mostChoices && { enum: strings }) }]),
    ...(isBoolean ? [{ type: "boolean" }] : []),
    ...others.map(schemaOf),
  ];
  const anyOf = [...new Set(choices.map((choice) => JSON.stringify(choice)))]
    .sort()
    .map((text) => JSON.parse(text));
  return anyOf.length === 1 ? anyOf[0] : { anyOf };
}

/**
 * @param {ts.Type} type
 * @returns {Schema}
 */
function objectOf(type) {
  /** @type {Record<string, Schema>} */
  const properties = {};
  const required = [];
  for (const property of checker.getPropertiesOfType(type).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const all = membersOf(checker.getTypeOfSymbol(property));
    const given = all.filter((member) => !has(member, ts.TypeFlags.Undefined | ts.TypeFlags.Never));
    if (given.length === 0) continue;
    const description = ts.displayPartsToString(property.getDocumentationComment(checker));
    const whole = checker.getTypeOfSymbol(property);
    properties[property.name] = {
      ...(given.length === all.length ? schemaOf(whole) : oneOf(given)),
      ...(description && { description }),
    };
    if (given.length === all.length && !has(whole, ts.TypeFlags.Unknown)) required.push(property.name);
  }
  const rest = type.getStringIndexType() ?? type.getNumberIndexType();
  return { type: "object", properties, required, ...(rest && { additionalProperties: schemaOf(rest) }) };
}

/**
 * @param {ts.Type} type
 * @returns {Schema}
 */
function shapeOf(type) {
  if (type.isUnion() || type.isStringLiteral())
    return oneOf(membersOf(type).filter((member) => !has(member, ts.TypeFlags.Undefined)));
  if (type.isNumberLiteral()) return { const: type.value };
  if (has(type, ts.TypeFlags.BooleanLiteral)) return { const: checker.typeToString(type) === "true" };
  if (has(type, ts.TypeFlags.StringLike)) return { type: "string" };
  if (has(type, ts.TypeFlags.Number)) return { type: "number" };
  if (has(type, ts.TypeFlags.Null)) return { type: "null" };
  if (has(type, ts.TypeFlags.Unknown | ts.TypeFlags.Any | ts.TypeFlags.Never)) return {};
  if (type.symbol?.name === "Date") return { type: "string", format: "date-time" };
  if (checker.isArrayType(type) || checker.isTupleType(type))
    return { type: "array", items: schemaOf(type.getNumberIndexType() ?? checker.getUnknownType()) };
  if (has(type, ts.TypeFlags.BigIntLike) || ["Map", "Set", "Uint8Array"].includes(type.symbol?.name))
    throw new Error(`A result holds a ${checker.typeToString(type)}, which JSON cannot carry.`);
  return objectOf(type);
}

/**
 * @param {ts.Type} type
 * @returns {Schema}
 */
function schemaOf(type) {
  if (["JsonObject", "JsonArray"].includes(type.symbol?.name)) return {};
  const alias = type.aliasTypeArguments ? undefined : type.aliasSymbol?.name;
  if (!alias) return shapeOf(type);
  if (!names.has(type)) {
    const taken = [...names.values()].filter((name) => name.replace(/\d+$/, "") === alias).length;
    const name = taken === 0 ? alias : `${alias}${taken + 1}`;
    names.set(type, name);
    schemas[name] = shapeOf(type);
  }
  return { $ref: `#/components/schemas/${names.get(type)}` };
}

const file = program.getSourceFile(source);
const table = file && checker.getSymbolAtLocation(file)?.exports?.get(ts.escapeLeadingUnderscores("routes"));
if (!table) throw new Error("The table of routes was not found.");

const results = checker.getPropertiesOfType(checker.getTypeOfSymbol(table)).map((route) => {
  const returned = checker.getTypeOfSymbol(route).getCallSignatures()[0]?.getReturnType();
  const result = returned && checker.getAwaitedType(returned);
  if (!result) throw new Error(`${route.name} has no result.`);
  if (result.getProperty("contentType") && result.getProperty("body")) return [route.name, "file"];
  // Nothing is sent as an empty object.
  const given = membersOf(result).filter((member) => !has(member, ts.TypeFlags.VoidLike | ts.TypeFlags.Null));
  return [
    route.name,
    given.length === membersOf(result).length
      ? schemaOf(result)
      : { anyOf: [...given.map(schemaOf), { type: "object", maxProperties: 0 }] },
  ];
});

const lines = (/** @type {unknown[][]} */ entries) =>
  entries
    .map(([name, schema]) => `${JSON.stringify(name)}: ${JSON.stringify(schema)}`)
    .sort()
    .join(",\n");
const text = `{"results": {\n${lines(results)}\n}, "schemas": {\n${lines(Object.entries(schemas))}\n}}\n`;

if (!process.argv.includes("--check")) writeFileSync(target, text);
else if (readFileSync(target, "utf8") !== text) {
  console.error(
    "A route's result has changed. If that breaks no caller, run: node scripts/result-schemas.js",
  );
  process.exitCode = 1;
}
