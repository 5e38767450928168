"use client";

export { InspectorScreen as default } from "@/features/inspector/inspector-screen";
