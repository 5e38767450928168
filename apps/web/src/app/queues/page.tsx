"use client";

export { QueuesScreen as default } from "@/features/queues/queues-screen";
