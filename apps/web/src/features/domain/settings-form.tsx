import { useMutation } from "@tanstack/react-query";
import type { FormEvent, ReactNode } from "react";
import { toast } from "sonner";
import { errorMessage, type Inputs, SHOWS_OWN_ERROR, trpc } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";

interface SettingsFormProps {
  title: string;
  description: string;
  /** What to save, given the values of the form's named controls. */
  read(form: FormData): Inputs["domains"]["updateSettings"];
  onSaved?(): void;
  children: ReactNode;
}

/** One part of a domain's settings, saved by itself. What was typed stays when it is refused. */
export function SettingsForm({ title, description, read, onSaved, children }: SettingsFormProps) {
  const save = useMutation(trpc.domains.updateSettings.mutationOptions(SHOWS_OWN_ERROR));
  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    save.mutate(read(new FormData(event.currentTarget)), {
      onSuccess() {
        toast.success(`${title} saved.`);
        onSaved?.();
      },
    });
  }
  return (
    <Card title={title} description={description}>
      <form aria-label={title} onSubmit={onSubmit} className="flex flex-col gap-4">
        {children}
        {save.error && (
          <Notice tone="bad" title="Nothing was saved">
            {errorMessage(save.error)}
          </Notice>
        )}
        <Button type="submit" variant="primary" isBusy={save.isPending} className="self-start">
          Save
        </Button>
      </form>
    </Card>
  );
}
