import { Check } from "lucide-react";
import { useState } from "react";
import { DomainName } from "@/features/domains/domain-name";
import { plural } from "@/format/number";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/input";
import { href, Link } from "@/ui/link";
import { useHeldRows } from "@/ui/use-held-rows";
import { useAcknowledge } from "./acknowledge";
import { type Alert, alertTitle } from "./alert-badges";
import { AlertRow } from "./alert-row";
import { NoteInput } from "./note-input";

const isWaiting = ({ resolvedAt, acknowledgedAt }: Alert) => !resolvedAt && !acknowledgedAt;

/** Alerts under their domains, with acknowledgement in bulk. */
export function AlertGroups({ alerts }: { alerts: Alert[] }) {
  const [ticked, setTicked] = useState<string[]>([]);
  const [note, setNote] = useState("");
  const acknowledge = useAcknowledge();
  const { rows: arranged, holder } = useHeldRows(alerts, { rowKey: ({ id }) => id });
  const waiting = alerts.filter(isWaiting).map(({ id }) => id);
  const ids = ticked.filter((id) => waiting.includes(id));
  const hasOpen = alerts.some(({ resolvedAt }) => !resolvedAt);

  function clear() {
    setTicked([]);
    setNote("");
  }

  return (
    <div className="flex flex-col gap-3" {...holder}>
      {hasOpen && (
        <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-2 pl-4.25">
          <Checkbox
            label={ids.length > 0 ? `${ids.length} selected` : "Select all"}
            disabled={waiting.length === 0}
            checked={ids.length > 0 && ids.length === waiting.length}
            onChange={(event) => setTicked(event.target.checked ? waiting : [])}
          />
          {ids.length > 0 && (
            <>
              <NoteInput value={note} onChange={setNote} />
              <Button
                variant="primary"
                isBusy={acknowledge.isPending}
                onClick={() => acknowledge.mutate({ ids, note }, { onSuccess: clear })}
              >
                <Check /> Acknowledge {plural(ids.length, "alert")}
              </Button>
            </>
          )}
        </div>
      )}
      {[...new Set(arranged.map(({ domain }) => domain))].map((domain) => (
        <Card
          key={domain}
          isFlush
          title={
            domain ? (
              <Link look="row" className="font-semibold" href={href("/domains", { domain })}>
                <DomainName domain={domain} />
              </Link>
            ) : (
              "This installation"
            )
          }
        >
          <ul className="divide-y">
            {arranged
              .filter((alert) => alert.domain === domain)
              .map((alert) => (
                <AlertRow key={alert.id} alert={alert}>
                  {hasOpen && (
                    <Checkbox
                      className="gap-0 self-start"
                      label={<span className="sr-only">Select {alertTitle(alert)}</span>}
                      disabled={!isWaiting(alert)}
                      checked={ids.includes(alert.id)}
                      onChange={(event) =>
                        setTicked(event.target.checked ? [...ids, alert.id] : ids.filter((id) => id !== alert.id))
                      }
                    />
                  )}
                </AlertRow>
              ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}
