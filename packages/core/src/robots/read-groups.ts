export interface Rule {
  allows: boolean;
  pattern: string;
}

interface Group {
  agents: Set<string>;
  rules: Rule[];
  /** Seconds by agent. A Crawl-delay does not end a group's list of agents, so it binds only those named above it. */
  delays: Map<string, number>;
}

const RECORD = /^[ \t]*([a-z-]+(?: agent)?)(?:[ \t]*:|[ \t])([^#]*)/i;
const USER_AGENT = /^user[- ]?agent$/;
// A misspelt Disallow is still a wish to be left alone.
const DISALLOW = /^diss?all?ow$/;

export function readGroups(text: string): { groups: Group[]; sitemaps: string[] } {
  const groups: Group[] = [];
  const sitemaps: string[] = [];
  let group: Group | undefined;
  let isListingAgents = false;
  let awaitingDelay: string[] = [];

  for (const line of text.replace(/^\uFEFF/, "").split(/[\r\n]+/)) {
    const record = RECORD.exec(line);
    const key = record?.[1]?.toLowerCase() ?? "";
    const value = record?.[2]?.trim() ?? "";
    if (USER_AGENT.test(key)) {
      if (!group || !isListingAgents) {
        group = { agents: new Set(), rules: [], delays: new Map() };
        groups.push(group);
        awaitingDelay = [];
      }
      // A product token has only letters, "_" and "-", so a version after it is cut off.
      const agent = /^(?:\*(?=\s|$)|[a-z_-]*)/i.exec(value)?.[0].toLowerCase() ?? "";
      group.agents.add(agent);
      awaitingDelay.push(agent);
      isListingAgents = true;
    } else if (key === "allow" || DISALLOW.test(key)) {
      isListingAgents = false;
      if (value !== "") group?.rules.push({ allows: key === "allow", pattern: value });
    } else if (key === "crawl-delay") {
      const seconds = Number(/^\d{0,9}(?:[.,]\d+)?(?=\s|s|$)/.exec(value)?.[0].replace(",", ".") || Number.NaN);
      if (!Number.isNaN(seconds)) for (const agent of awaitingDelay.splice(0)) group?.delays.set(agent, seconds);
    } else if (key === "sitemap" && value !== "") {
      sitemaps.push(value);
    }
  }
  return { groups, sitemaps };
}
