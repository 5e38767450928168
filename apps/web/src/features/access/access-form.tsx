import { MIN_PASSWORD_LENGTH } from "@crawldeck/model/password-length";
import { hasRole, ROLES, type Role } from "@crawldeck/model/role";
import { type ComponentProps, type FormEvent, type ReactNode, useState } from "react";
import { errorMessage, refreshQueries } from "@/api/trpc";
import { Button } from "@/ui/button";
import { DialogFooter } from "@/ui/dialog";
import { FormField, Input, Select } from "@/ui/input";
import { Notice } from "@/ui/notice";

export const ROLE_LABELS: Record<Role, string> = { viewer: "Viewer", operator: "Operator", admin: "Admin" };

export const ROLE_HINT = "A viewer reads, an operator also changes, and an admin also manages access.";

interface AccessFormProps {
  submitLabel: string;
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children: ReactNode;
}

/** A dialog's form, which shows its own failure. It bypasses the query cache, so that no password stays in it. */
export function AccessForm({ submitLabel, onSubmit, children }: AccessFormProps) {
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setState({ isBusy: true });
    onSubmit((name) => `${form.get(name)}`).then(
      () => refreshQueries("mutation"),
      (error) => setState({ isBusy: false, error }),
    );
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {children}
      {state.error && <Notice tone="bad">{errorMessage(state.error)}</Notice>}
      <DialogFooter>
        <Button type="submit" variant="primary" needs="viewer" isBusy={state.isBusy}>
          {submitLabel}
        </Button>
      </DialogFooter>
    </form>
  );
}

export function NewPasswordField({ label }: { label: string }) {
  return (
    <FormField label={label} hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}>
      <Input name="password" type="password" required minLength={MIN_PASSWORD_LENGTH} autoComplete="new-password" />
    </FormField>
  );
}

export function RoleSelect({ upTo = "admin", children, ...select }: ComponentProps<"select"> & { upTo?: Role }) {
  return (
    <Select name="role" {...select}>
      {ROLES.filter((role) => hasRole(upTo, role)).map((role) => (
        <option key={role} value={role}>
          {ROLE_LABELS[role]}
        </option>
      ))}
      {children}
    </Select>
  );
}
