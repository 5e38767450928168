"use client";

import { useQueryState } from "nuqs";
import { AlertScreen } from "@/features/alerts/alert-screen";
import { AlertsScreen } from "@/features/alerts/alerts-screen";

export default function AlertsPage() {
  const [id] = useQueryState("id");
  return id ? <AlertScreen key={id} id={id} /> : <AlertsScreen />;
}
