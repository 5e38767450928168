import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useRefusal } from "@/api/account";
import { type Outputs, trpc } from "@/api/trpc";
import { Switch } from "@/ui/switch";

export type DemoShop = NonNullable<Outputs["demo"]["status"]>["shops"][number];

const SWITCHES = [
  ["outage", "Outage"],
  ["throttle", "429s"],
  ["block", "Block page"],
  ["redesign", "Redesign"],
  ["maintenance", "Maintenance"],
  ["tenfold", "Prices × 10"],
] as const;

function DemoSwitch({ shop, name, label }: { shop: DemoShop; name: keyof DemoShop["switches"]; label: string }) {
  const stored = shop.switches[name];
  // It moves at once, and moves back if the shop refuses.
  const [isOn, setOn] = useState(stored);
  useEffect(() => setOn(stored), [stored]);
  const flip = useMutation(trpc.demo.setSwitches.mutationOptions({ onError: () => setOn(stored) }));
  function onChange(next: boolean) {
    setOn(next);
    flip.mutate({ shopId: shop.id, switches: { [name]: next } });
  }
  const refusal = useRefusal("operator");
  return (
    <Switch disabled={refusal !== undefined} title={refusal} label={label} checked={isOn} onCheckedChange={onChange} />
  );
}

export function DemoSwitches({ shop }: { shop: DemoShop }) {
  return (
    <fieldset aria-label={`Switches of ${shop.title}`} className="grid grid-cols-2 gap-x-5 gap-y-1.5 sm:grid-cols-3">
      {SWITCHES.map(([name, label]) => (
        <DemoSwitch key={name} shop={shop} name={name} label={label} />
      ))}
    </fieldset>
  );
}
