import { expect, test } from "vitest";
import { localPath } from "./local-path";

test("a page keeps its query, without Next's own part", () => {
  expect(localPath("/projects/a-1/pairs?status=open&_rsc=x1&page=2")).toBe(
    "/projects/a-1/pairs?status=open&page=2",
  );
  expect(localPath("/account?_rsc=x1")).toBe("/account");
});

test.for([
  ["//example.org"],
  ["/\\example.org"],
  ["https://example.org/a"],
  ["/a/../b"],
  ["/\t/a"],
  [""],
  [null],
  [["/a"]],
])("%j leads home", ([asked]) => expect(localPath(asked)).toBe("/"));
