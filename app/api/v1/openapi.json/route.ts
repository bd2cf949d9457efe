import { openapiDocument } from "../openapi-document";

export function GET(): Response {
  return Response.json(openapiDocument());
}
