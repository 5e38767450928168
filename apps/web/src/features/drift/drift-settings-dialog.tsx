import { type DriftSettings, SENSITIVITIES } from "@crawldeck/model/drift-settings";
import { FIELDS } from "@crawldeck/model/product";
import { useMutation, useQuery } from "@tanstack/react-query";
import { SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { trpc } from "@/api/trpc";
import { FIELD_LABELS } from "@/format/field";
import { Button } from "@/ui/button";
import { Dialog, DialogFooter } from "@/ui/dialog";
import { Checkbox, FormField, Input, Select } from "@/ui/input";
import { Loaded } from "@/ui/states";

const SENSITIVITY_LABELS = {
  low: "Low: a loss on 15% of pages",
  normal: "Normal: a loss on 7% of pages",
  high: "High: a loss on 4% of pages",
};

/** `unit` is the size of the form's unit in the setting's own. */
const LIMITS = [
  { key: "glitchSeconds", label: "Ignore glitches up to (minutes)", unit: 60, max: 10_080 },
  { key: "fetchSuccessTarget", label: "Fetch success target (%)", unit: 0.01, max: 100 },
  { key: "breakerOpenSeconds", label: "Breaker open for (minutes)", unit: 60, max: 10_080 },
  { key: "queueStuckSeconds", label: "Queue stuck for (minutes)", unit: 60, max: 10_080 },
] as const;

const toSixDigits = (value: number) => Number(value.toPrecision(6));

function SettingsForm({ domain, settings, onSaved }: { domain: string; settings: DriftSettings; onSaved(): void }) {
  const save = useMutation(
    trpc.fillRates.changeSettings.mutationOptions({
      onSuccess() {
        toast.success("The alert settings are saved.");
        onSaved();
      },
    }),
  );
  function submit(form: FormData) {
    // A limit is shown rounded, so one that was left alone is not sent back.
    const edited = LIMITS.filter(({ key, unit }) => Number(form.get(key)) !== toSixDigits(settings[key] / unit));
    const change = {
      sensitivity: SENSITIVITIES.find((level) => level === form.get("sensitivity")),
      watchedFields: FIELDS.filter((field) => form.getAll("field").includes(field)),
      ...Object.fromEntries(edited.map(({ key, unit }) => [key, toSixDigits(Number(form.get(key)) * unit)])),
    };
    save.mutate({ domain, change });
  }
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      <FormField label="Sensitivity" hint="The smallest break that is looked for.">
        <Select name="sensitivity" defaultValue={settings.sensitivity}>
          {SENSITIVITIES.map((level) => (
            <option key={level} value={level}>
              {SENSITIVITY_LABELS[level]}
            </option>
          ))}
        </Select>
      </FormField>
      <fieldset>
        <legend className="mb-2 font-medium">Fields that raise alerts</legend>
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
          {FIELDS.map((field) => (
            <Checkbox
              key={field}
              name="field"
              value={field}
              label={FIELD_LABELS[field]}
              defaultChecked={settings.watchedFields.includes(field)}
            />
          ))}
        </div>
      </fieldset>
      <div className="grid gap-3 sm:grid-cols-2">
        {LIMITS.map(({ key, label, unit, max }) => (
          <FormField key={key} label={label}>
            <Input
              required
              type="number"
              name={key}
              min={0}
              max={max}
              step="any"
              defaultValue={toSixDigits(settings[key] / unit)}
            />
          </FormField>
        ))}
      </div>
      <DialogFooter>
        <Button type="submit" variant="primary" isBusy={save.isPending}>
          Save
        </Button>
      </DialogFooter>
    </form>
  );
}

export function DriftSettingsDialog({ domain }: { domain: string }) {
  const [isOpen, setOpen] = useState(false);
  const query = useQuery(trpc.fillRates.settings.queryOptions({ domain }));
  return (
    <Dialog
      title="Alert settings"
      description="They apply to this domain's pages from now on."
      open={isOpen}
      onOpenChange={setOpen}
      trigger={
        <Button size="sm">
          <SlidersHorizontal /> Alert settings
        </Button>
      }
    >
      <Loaded query={query}>
        {(settings) => <SettingsForm domain={domain} settings={settings} onSaved={() => setOpen(false)} />}
      </Loaded>
    </Dialog>
  );
}
