"use client";

export { DemoScreen as default } from "@/features/demo/demo-screen";
