import { hasRole, type Role } from "@crawldeck/model/role";
import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { useCaller } from "@/api/account";
import { client, type Outputs, trpc } from "@/api/trpc";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog, Dialog } from "@/ui/dialog";
import { FormField, Input, Select } from "@/ui/input";
import { Link } from "@/ui/link";
import { RelativeTime } from "@/ui/relative-time";
import { EmptyState, Loaded } from "@/ui/states";
import { AccessForm, ROLE_HINT, ROLE_LABELS, RoleSelect } from "./access-form";
import { FirstAdminNotice } from "./first-admin-notice";

type Token = Outputs["tokens"]["list"][number];

const ONLY_CAPTURES = "Only send pages";

function CreateToken() {
  const caller = useCaller();
  const [isOpen, setOpen] = useState(false);
  const [token, setToken] = useState<string | null>(null);

  async function create(field: (name: string) => string) {
    const reach = field("role") === "captures" ? ({ only: "captures" } as const) : { role: field("role") as Role };
    const input = { name: field("name"), ...reach, days: Number(field("days")) || null };
    setToken((await client.tokens.create.mutate(input)).token);
  }
  function toggle(isNowOpen: boolean) {
    setOpen(isNowOpen);
    setToken(null);
  }

  const trigger = (
    <Button variant="primary">
      <Plus /> Create a token
    </Button>
  );
  return (
    <Dialog
      title={token ? "Copy the token now" : "Create a token"}
      description={
        token ? "It is not stored, so it cannot be shown again." : "It acts in your name, and never above your role."
      }
      trigger={trigger}
      open={isOpen}
      onOpenChange={toggle}
    >
      {token ? (
        <>
          <FormField label="Token" hint="Send it in the header Authorization: Bearer TOKEN.">
            <Input
              readOnly
              autoFocus
              value={token}
              className="font-mono text-xs"
              onFocus={({ target }) => target.select()}
            />
          </FormField>
          <Button variant="primary" className="self-end" onClick={() => toggle(false)}>
            Done
          </Button>
        </>
      ) : (
        <AccessForm submitLabel="Create the token" onSubmit={create}>
          <FormField label="Name">
            <Input name="name" required maxLength={64} placeholder="Prometheus" autoComplete="off" />
          </FormField>
          <FormField label="Role" hint={`${ROLE_HINT} Your own crawler needs only to send pages.`}>
            <RoleSelect upTo={caller?.role}>
              {caller && hasRole(caller.role, "operator") && <option value="captures">{ONLY_CAPTURES}</option>}
            </RoleSelect>
          </FormField>
          <FormField label="Expires">
            <Select name="days">
              <option value="">Never</option>
              {[30, 90, 365].map((days) => (
                <option key={days} value={days}>
                  In {days} days
                </option>
              ))}
            </Select>
          </FormField>
        </AccessForm>
      )}
    </Dialog>
  );
}

function TokenRow({ id, name, owner, role, only, usedAt, expiresAt }: Token) {
  const revoke = useMutation(trpc.tokens.revoke.mutationOptions());
  const isExpired = expiresAt !== null && Date.parse(expiresAt) < Date.now();
  return (
    <li className="flex items-center gap-4 px-4 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="font-medium">
          {name} <Badge>{only ? ONLY_CAPTURES : ROLE_LABELS[role]}</Badge>{" "}
          {isExpired && <Badge tone="warn">Expired</Badge>}
        </p>
        <p className="text-muted text-xs">
          {owner} ·{" "}
          {usedAt ? (
            <>
              used <RelativeTime at={usedAt} />
            </>
          ) : (
            "never used"
          )}
          {expiresAt && !isExpired && (
            <>
              {" "}
              · expires <RelativeTime at={expiresAt} />
            </>
          )}
        </p>
      </div>
      <ConfirmDialog
        isDestructive
        needs="viewer"
        title={`Revoke ${name}?`}
        description="Whatever uses it is refused from now on."
        confirmLabel="Revoke the token"
        onConfirm={() => revoke.mutateAsync({ id })}
        trigger={
          <Button size="sm" aria-label={`Revoke ${name}`}>
            Revoke
          </Button>
        }
      />
    </li>
  );
}

export function TokenSettings() {
  const query = useQuery(trpc.tokens.list.queryOptions());
  if (useCaller()?.via === "open") return <FirstAdminNotice />;
  return (
    <Card
      isFlush
      title="API tokens"
      description={
        <>
          For scripts, the REST API, Prometheus and{" "}
          <Link look="inline" href="/add?tab=own">
            your own crawler
          </Link>
          . An admin sees everybody's.
        </>
      }
      actions={<CreateToken />}
    >
      <Loaded query={query}>
        {(tokens) =>
          tokens.length === 0 ? (
            <EmptyState icon={KeyRound} title="No token yet" />
          ) : (
            <ul className="divide-y">
              {tokens.map((token) => (
                <TokenRow key={token.id} {...token} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
