/** The body of every failed API request. Its texts are ready to show. */
export type ApiError = { code: string; message: string; fields: { field: string; message: string }[] };
