import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { EndpointButton } from "@/components/admin/endpoint-form";
import { FindLocalModels } from "@/components/admin/find-local-models";
import { ActionButton } from "@/components/form/action-button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Facts } from "@/components/ui/facts";
import { Page } from "@/components/ui/page";
import { getMe } from "@/lib/features/accounts/get-me";
import { type EndpointRow, listEndpoints } from "@/lib/features/endpoints/list-endpoints";

export const generateMetadata = titled("endpoints");

export default async function EndpointsPage(): Promise<ReactNode> {
  const [{ isOwner }, endpoints] = await Promise.all([load(getMe, {}), load(listEndpoints, {})]);
  const t = await getTranslations("endpoints");
  const buttons = (endpoint: EndpointRow): ReactNode => (
    <>
      <EndpointButton small label={t("edit")} endpoint={endpoint} />
      <ActionButton
        small
        variant="danger"
        route="DELETE /endpoints/{endpointId}"
        input={{ endpointId: endpoint.id }}
        confirm={t("confirmRemove", { name: endpoint.name })}
      >
        {t("remove")}
      </ActionButton>
    </>
  );
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={isOwner && <EndpointButton variant="primary" label={t("add")} endpoint={{}} />}
    >
      {endpoints.length === 0 && (
        <Empty title={t("emptyTitle")} text={t(isOwner ? "emptyText" : "askOwner")} />
      )}
      {endpoints.map((endpoint) => (
        <Card
          key={endpoint.id}
          title={endpoint.name}
          description={endpoint.baseUrl || t("insideApp")}
          actions={isOwner && buttons(endpoint)}
        >
          <Facts
            facts={[
              [t("model"), endpoint.model],
              [t("kind"), t(`kinds.${endpoint.kind}`)],
              [t("apiKey"), t(endpoint.hasKey ? "keyStored" : "none")],
              [t("concurrency"), endpoint.concurrency],
              [t("rate"), endpoint.requestsPerMinute ?? t("noLimit")],
              [t("tokensPerMinute"), endpoint.tokensPerMinute ?? t("noLimit")],
              [
                t("prices"),
                endpoint.inputPrice === null || endpoint.outputPrice === null
                  ? t("none")
                  : t("inAndOut", {
                      input: String(endpoint.inputPrice),
                      output: String(endpoint.outputPrice),
                    }),
              ],
            ]}
          />
        </Card>
      ))}
      {isOwner && (
        <Card title={t("localTitle")} description={t("localText")}>
          <FindLocalModels />
        </Card>
      )}
    </Page>
  );
}
