import type { Page } from "./page";
import { attribute, tagged } from "./tree";

/** Country domains that are sold to anyone. */
const GENERIC = /^(co|io|ai|me|tv|cc|eu|fm|to|ly|gg|ws|nu|su)$/;

/** The languages that name one country. */
const COUNTRY_BY_LANGUAGE = new Map(
  Object.entries({ sv: "SE", nb: "NO", nn: "NO", no: "NO", da: "DK", is: "IS", ja: "JP", ro: "RO", hi: "IN" }),
);

export interface PageLocale {
  /** As the page declares it, or English. */
  language: Intl.Locale;
  /** The country of its domain. */
  country: string | undefined;
}

export function localeOf(page: Page): PageLocale {
  return { language: new Intl.Locale(declaredLanguages(page)[0] ?? "en"), country: countryOfDomain(page) };
}

/** The countries that a page may be meant for, by its path, its domain and its language, likeliest first. */
export function countriesOf(page: Page): string[] {
  const declared = declaredLanguages(page);
  const [language = "", region] = (declared.find((tag) => tag?.includes("-")) ?? declared.find(Boolean) ?? "").split(
    "-",
  );
  const [, first, second] = /^\/([a-z]{2})(?:[-_]([a-z]{2}))?(?:\/|$)/i.exec(page.url?.pathname ?? "") ?? [];
  const countries = [
    second,
    // There it stands for Arabic.
    first === "ar" ? undefined : first,
    language === "es" && page.url?.hostname.endsWith(".co") ? "CO" : countryOfDomain(page),
    region,
    COUNTRY_BY_LANGUAGE.get(language),
  ];
  return countries.flatMap((country) => country?.toUpperCase() ?? []);
}

/** Such as "de" or "de-at": first the page's own, then those of its meta tags, which themes often leave as they came. */
function declaredLanguages(page: Page): (string | undefined)[] {
  const [html] = tagged(page, "html");
  const metas = ["og:locale", "language", "locale"].map((name) => page.metas.get(name)?.content);
  return [html && attribute(html, "lang"), ...metas].map((written) =>
    /^[a-z]{2,3}([-_][a-z]{2})?(?![a-z])/.exec(written?.toLowerCase() ?? "")?.[0].replace("_", "-"),
  );
}

function countryOfDomain({ url }: Page): string | undefined {
  const topLevel = /\.([a-z]{2})$/.exec(url?.hostname ?? "")?.[1];
  return topLevel && !GENERIC.test(topLevel) ? topLevel.replace("uk", "gb").toUpperCase() : undefined;
}

export function decimalMarkOf(locale: Intl.Locale): "." | "," {
  return (1.5).toLocaleString(locale.baseName).includes(",") ? "," : ".";
}

export function countryLocale(region: string): Intl.Locale {
  return new Intl.Locale(new Intl.Locale("und", { region }).maximize().language, { region });
}
