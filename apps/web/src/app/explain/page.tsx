"use client";

export { ExplainScreen as default } from "@/features/explain/explain-screen";
