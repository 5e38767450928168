"use client";

import { parseAsString, useQueryStates } from "nuqs";
import { parseAsField } from "@/features/fields/field-address";
import { ReplayListScreen } from "@/features/replays/replay-list-screen";
import { ReplayPageScreen } from "@/features/replays/replay-page-screen";
import { ReplayScreen } from "@/features/replays/replay-screen";
import { ShopChangeScreen } from "@/features/replays/shop-change-screen";

export default function ReplaysPage() {
  const [{ id, domain, url, at, field, alert }] = useQueryStates({
    id: parseAsString,
    domain: parseAsString,
    url: parseAsString,
    at: parseAsString,
    field: parseAsField,
    alert: parseAsString,
  });
  if (id && url && at) return <ReplayPageScreen id={id} url={url} at={at} field={field} />;
  if (id) return <ReplayScreen key={id} id={id} />;
  if (domain && url && at)
    return <ShopChangeScreen domain={domain} url={url} at={at} field={field ?? "price"} alertId={alert} />;
  return <ReplayListScreen />;
}
