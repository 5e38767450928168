import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { client } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ApplyConfig } from "./apply-config";

async function download() {
  const href = URL.createObjectURL(new Blob([await client.config.export.query()], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: "crawldeck.yaml" }).click();
  URL.revokeObjectURL(href);
}

export function ConfigSettings() {
  const { mutate, isPending } = useMutation({ mutationFn: download });
  return (
    <>
      <Card
        title="Download"
        description="Domains, rules and notification channels as YAML. Secrets stay on the server."
      >
        <Button isBusy={isPending} onClick={() => mutate()}>
          <Download /> Download crawldeck.yaml
        </Button>
      </Card>
      <ApplyConfig />
    </>
  );
}
