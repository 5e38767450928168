import { SunMoon } from "lucide-react";
import { useEffect, useState } from "react";
import { setTimeZone } from "@/format/time";
import { Button } from "@/ui/button";
import { Popover } from "@/ui/popover";
import { Segmented } from "@/ui/segmented";

const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
const ZONES = [
  { value: "utc", label: "UTC" },
  { value: "local", label: "This device" },
];

/** A browser may block storage. A preference then lasts as long as the page. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | null {
  try {
    return act(localStorage);
  } catch {
    return null;
  }
}

function useStored(key: string, fallback: string) {
  const [value, setValue] = useState(() => withStorage((storage) => storage.getItem(key)) ?? fallback);
  function store(next: string) {
    withStorage((storage) => storage.setItem(key, next));
    setValue(next);
  }
  return [value, store] as const;
}

/** What belongs to this browser, and not to the address. */
export function usePreferences() {
  const [theme, setTheme] = useStored("theme", "system");
  const [clock, setClock] = useStored("clock", "utc");
  const zone = clock === "local" ? Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC";
  // During the render, since the screens below format their times in this same pass.
  setTimeZone(zone);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return { theme, setTheme, clock, setClock, zone };
}

export function PreferencesMenu({ theme, setTheme, clock, setClock, zone }: ReturnType<typeof usePreferences>) {
  const trigger = (
    <Button variant="ghost" size="sm" aria-label={`${zone}: time zone and theme`} className="-mr-2 -ml-2">
      <span className="max-w-16 truncate sm:max-w-40">{zone}</span>
      <SunMoon />
    </Button>
  );
  return (
    <Popover label="Time zone and theme" trigger={trigger} className="flex w-64 flex-col gap-1.5">
      <p className="font-medium">Theme</p>
      <Segmented label="Theme" value={theme} onChange={setTheme} options={THEMES} />
      <p className="mt-2 font-medium">Time zone</p>
      <Segmented label="Time zone" value={clock} onChange={setClock} options={ZONES} />
      <p className="text-muted text-xs">Days, as in fill rates and replays, are always UTC.</p>
    </Popover>
  );
}
