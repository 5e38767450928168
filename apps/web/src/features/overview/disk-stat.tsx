import { useQuery } from "@tanstack/react-query";
import { trpc } from "@/api/trpc";
import { formatBytes, NO_DATA, plural } from "@/format/number";
import { Stat } from "@/ui/stat";

const STORAGE = { label: "Disk left", href: "/settings?tab=retention" };
const WARN_DAYS = 14;

export function DiskStat() {
  const disk = useQuery(trpc.disk.queryOptions()).data;
  if (disk === null) return <Stat {...STORAGE} label="Archive" value="In a bucket" detail="No disk to fill" />;
  if (!disk) return <Stat {...STORAGE} value={NO_DATA} />;
  const { freeBytes, dailyBytes, daysLeft, levelsOff } = disk;
  if (daysLeft === null) return <Stat {...STORAGE} value={formatBytes(freeBytes)} detail="Nothing archived lately" />;
  if (levelsOff)
    return <Stat {...STORAGE} value={formatBytes(freeBytes)} detail={`Enough at ${formatBytes(dailyBytes)} a day`} />;
  return (
    <Stat
      {...STORAGE}
      value={plural(daysLeft, "day")}
      tone={daysLeft < WARN_DAYS ? "bad" : "warn"}
      detail={`${formatBytes(freeBytes)} at ${formatBytes(dailyBytes)} a day`}
    />
  );
}
