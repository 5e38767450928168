import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useEffect } from "react";
import { errorMessage, SHOWS_OWN_ERROR, trpc } from "@/api/trpc";
import { Logo } from "@/shell/navigation";
import { Button } from "@/ui/button";
import { FormField, Input } from "@/ui/input";
import { Notice } from "@/ui/notice";
import { FirstAdminNotice } from "./first-admin-notice";

function SignInForm() {
  const signIn = useMutation(trpc.account.signIn.mutationOptions({ ...SHOWS_OWN_ERROR, gcTime: 0 }));

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    signIn.mutate({ name: `${form.get("name")}`, password: `${form.get("password")}` });
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <FormField label="Name">
        <Input name="name" required autoFocus autoComplete="username" autoCapitalize="none" maxLength={64} />
      </FormField>
      <FormField label="Password">
        <Input name="password" type="password" required autoComplete="current-password" />
      </FormField>
      {signIn.error && <Notice tone="bad">{errorMessage(signIn.error)}</Notice>}
      <Button type="submit" variant="primary" isBusy={signIn.isPending}>
        Sign in
      </Button>
      <p className="text-muted text-xs">Forgot your password? An admin can set a new one.</p>
    </form>
  );
}

export function SignInScreen({ hasAccounts }: { hasAccounts: boolean }) {
  useEffect(() => {
    document.title = "Sign in · Crawldeck";
  }, []);
  return (
    <main className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-5 px-4 pt-8 pb-[15vh]">
      <Logo className="self-center" />
      <div className="flex flex-col gap-4 rounded-xl border bg-surface p-6 shadow-xs">
        <h1 className="font-semibold text-lg tracking-tight">Sign in</h1>
        {hasAccounts ? <SignInForm /> : <FirstAdminNotice />}
      </div>
    </main>
  );
}
