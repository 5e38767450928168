import { audited } from "@crawldeck/db/audit/record";
import type { Db } from "@crawldeck/db/connect";
import { alertIdSchema } from "@crawldeck/model/alert";
import { NotFoundError } from "@crawldeck/model/input-error";
import { REPAIR_STATES } from "@crawldeck/model/repair";
import { describeRepair } from "@crawldeck/pipeline/repair/describe-repair";
import { fixFor, requireDataAlert, startRepair, undoRepair } from "@crawldeck/pipeline/repair/start-repair";
import * as z from "zod";
import { defineRoute } from "./define-route";
import { timeSchema } from "./observation-schema";

const text = z.string().nullable();
const counts = { broken: z.int(), recovered: z.int() };

const repairSchema = z
  .object({
    alertId: z.string(),
    state: z.enum(REPAIR_STATES),
    summary: text,
    reason: text.describe("Why there is no fix"),
    fix: z
      .object({
        ...counts,
        healthy: z.int().describe("Healthy pages that it was tried on, and does not change"),
        isSample: z.boolean(),
        hasMoved: z.boolean().describe("Most prices have moved, as in a sale"),
        weakness: text.describe("Null when the proof is strong enough for an automatic repair"),
        additions: z.array(
          z.object({ field: z.string(), rules: z.array(z.record(z.string(), z.unknown())), isFirst: z.boolean() }),
        ),
        fields: z.array(z.object({ field: z.string(), ...counts })),
        examples: z.array(z.object({ url: z.string(), name: text, known: text, stored: text, fixed: text })),
        unmended: z
          .array(z.object({ day: z.string(), visits: z.int(), of: z.int() }))
          .optional()
          .describe("For each day, the visits that the repair left without a price"),
      })
      .nullable(),
    searchedAt: timeSchema,
    author: text,
    rulesVersion: z.int().nullable(),
    replay: z
      .object({
        id: z.string(),
        from: z.string(),
        total: z.int(),
        pages: z.int(),
        differing: z.int(),
        unreadable: z.int(),
        written: z.int().nullable(),
      })
      .nullable(),
    refetched: z.int(),
    finishedAt: timeSchema.nullable(),
    error: text.describe("Why the last step failed. It is tried again"),
  })
  .meta({ id: "Repair" });

const ofAlert = {
  params: z.object({ id: alertIdSchema }),
  response: repairSchema,
  refusals: { 404: "There is no such alert" },
};

async function readRepair(db: Db, id: string) {
  await requireDataAlert(db, id);
  const repair = await describeRepair(db, id);
  if (!repair) throw new NotFoundError(`No search for the fix of alert ${id} has ended yet.`);
  return repair;
}

async function change(db: Db, by: string, action: string, id: string, work: (tx: Db) => Promise<boolean>) {
  await audited<boolean>(db, (isChanged) => (isChanged ? { by, action, target: `alert ${id}` } : []), work);
  return readRepair(db, id);
}

export const REPAIR_ROUTES = [
  defineRoute(
    {
      ...ofAlert,
      id: "getRepair",
      method: "get",
      path: "/alerts/{id}/repair",
      role: "viewer",
      summary: "Show an alert's fix, and how far its repair has come",
      refusals: { 404: "There is no such alert, or no search has ended yet" },
    },
    ({ db }, { params }) => readRepair(db, params.id),
  ),
  defineRoute(
    {
      ...ofAlert,
      id: "repairAlert",
      method: "post",
      path: "/alerts/{id}/repair",
      role: "operator",
      summary:
        "Publish an alert's fix, searching if no job has, and have a worker backfill. Asked twice, it happens once",
    },
    async (context, { params: { id } }) => {
      const by = context.actor.name;
      const searched = await fixFor(context, id);
      return change(context.db, by, "alerts.repair", id, (tx) => startRepair(tx, { id, by }, searched));
    },
  ),
  defineRoute(
    {
      ...ofAlert,
      id: "undoRepair",
      method: "post",
      path: "/alerts/{id}/repair/undo",
      role: "operator",
      summary: "Take back a repair's rules and its backfill",
    },
    ({ db, actor: { name: by } }, { params: { id } }) =>
      change(db, by, "alerts.undoRepair", id, (tx) => undoRepair(tx, { id, by })),
  ),
];
