import { useMutation } from "@tanstack/react-query";
import { CircleUserRound, Eye, KeyRound, LogOut } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { useCaller } from "@/api/account";
import { client, trpc } from "@/api/trpc";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { FormField, Input } from "@/ui/input";
import { Popover } from "@/ui/popover";
import { AccessForm, NewPasswordField, ROLE_LABELS } from "./access-form";

export function AccountMenu() {
  const caller = useCaller();
  const [shown, show] = useState<"menu" | "password" | null>(null);
  const signOut = useMutation(trpc.account.signOut.mutationOptions());
  if (caller?.via !== "session") return null;
  const isViewer = caller.role === "viewer";

  async function changePassword(field: (name: string) => string) {
    await client.account.changePassword.mutate({ current: field("current"), password: field("password") });
    toast.success("Your password is changed.");
    show(null);
  }

  const trigger = (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`${caller.name}${isViewer ? ", view only" : ""}: account`}
      className="-mr-2 -ml-1"
    >
      <span className="max-w-32 truncate max-sm:hidden">{caller.name}</span>
      {isViewer && <Badge className="max-sm:hidden">View only</Badge>}
      {isViewer ? <Eye /> : <CircleUserRound />}
    </Button>
  );
  return (
    <>
      <Popover
        label="Account"
        trigger={trigger}
        open={shown === "menu"}
        onOpenChange={(isOpen) => show(isOpen ? "menu" : null)}
        className="flex w-64 flex-col gap-2"
      >
        <p className="flex items-center justify-between gap-2 font-medium">
          <span className="truncate">{caller.name}</span> <Badge>{ROLE_LABELS[caller.role]}</Badge>
        </p>
        {isViewer && (
          <p className="text-muted text-xs">
            Controls that change something are greyed out. An admin can make you an operator.
          </p>
        )}
        <Button onClick={() => show("password")}>
          <KeyRound /> Change password
        </Button>
        <Button needs="viewer" isBusy={signOut.isPending} onClick={() => signOut.mutate()}>
          <LogOut /> Sign out
        </Button>
      </Popover>
      <Dialog
        title="Change your password"
        description="Your other browsers are signed out. Your API tokens go on working."
        open={shown === "password"}
        onOpenChange={() => show(null)}
      >
        <AccessForm submitLabel="Change password" onSubmit={changePassword}>
          <FormField label="Current password">
            <Input name="current" type="password" required autoComplete="current-password" />
          </FormField>
          <NewPasswordField label="New password" />
        </AccessForm>
      </Dialog>
    </>
  );
}
