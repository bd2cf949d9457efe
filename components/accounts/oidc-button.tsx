"use client";

import type { ReactNode } from "react";
import type { OidcErrand } from "@/lib/domain/identity";
import { Form, FormActions, Submit } from "../form/form";
import { leaveForProvider } from "./leave-for-provider";

export function OidcButton({ errand, children }: { errand: OidcErrand; children: ReactNode }): ReactNode {
  return (
    <Form onSubmit={() => leaveForProvider(errand)}>
      <FormActions>
        <Submit variant="secondary" className="w-full">
          {children}
        </Submit>
      </FormActions>
    </Form>
  );
}
