"use client";

import { ExplainScreen } from "@/features/explain/explain-screen";

export default function ExplainPage() {
  return <ExplainScreen />;
}
