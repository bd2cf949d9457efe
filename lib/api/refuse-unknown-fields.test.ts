import { expect, test } from "vitest";
import { refuseUnknownFields } from "./refuse-unknown-fields";
import { routeTable } from "./route-table";

test("every route takes each of its own fields, and refuses any other", () => {
  for (const route of routeTable) {
    const name = `${route.method} ${route.path}`;
    const { shape } = route.call.input.in ?? route.call.input;
    expect(shape, name).toBeDefined();
    expect(() => refuseUnknownFields(route, shape), name).not.toThrow();
    expect(() => refuseUnknownFields(route, { toString: 1 }), name).toThrow("no such field");
  }
});

test("a route's project is in its path, so that a token is judged before the body is read", () => {
  const inProject = routeTable.filter(({ call }) => call.permission.includes(":"));
  expect(inProject.length).toBeGreaterThan(100);
  expect(inProject.filter(({ path }) => !path.includes("{projectId}"))).toEqual([]);
});
