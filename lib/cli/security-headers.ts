import { randomBytes } from "node:crypto";

/**
 * Only scripts that carry this response's nonce run, and pages talk to nothing but this origin. Inline styles
 * stay allowed, since charts and dialogs write their own. Next's development server needs `eval`.
 */
export function securityHeaders({ dev, https }: { dev: boolean; https: boolean }): Record<string, string> {
  const policy = [
    "default-src 'self'",
    `script-src 'nonce-${randomBytes(16).toString("base64")}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    "content-security-policy": policy.join("; "),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    // Invitation and reset links carry their secret in the address.
    "referrer-policy": "same-origin",
    ...(https && { "strict-transport-security": "max-age=15552000" }),
  };
}
