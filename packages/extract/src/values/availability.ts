import type { Availability } from "@crawldeck/model/field-types";

/** The vocabulary of schema.org, OpenGraph and product feeds, with everything but letters removed. */
const TOKENS: readonly (readonly [Availability, RegExp])[] = [
  [
    "in_stock",
    /^(instock|instoreonly|onlineonly|limitedavailability|limitedstock|lowstock|available|availablefororder|madetoorder|true|yes)$/,
  ],
  ["out_of_stock", /^(outofstock|outstock|soldout|oos|nostock|notinstock|unavailable|notavailable|reserved|false|no)$/],
  ["preorder", /^(preorder|presale)$/],
  ["backorder", /^(backorder|backordered|onbackorder|availableonbackorder)$/],
  ["discontinued", /^discontinued$/],
];

/** Negations come first: "нет в наличии" holds "в наличии", and "unavailable" holds "available". */
const PHRASES: readonly (readonly [Availability, RegExp])[] = [
  [
    "discontinued",
    /discontinued|no longer (available|sold|produced)|снят[оа]? с (производства|продажи)|nicht mehr (verfügbar|lieferbar|erhältlich)|n'est plus (disponible|commercialisé)|descatalogado|fuori produzione|wycofany|販売終了/,
  ],
  [
    "backorder",
    /back-? ?order|под заказ|під замовлення|nachbestellt|sur commande|bajo pedido|sob encomenda|restnoterad/,
  ],
  [
    "preorder",
    /pre-? ?order|предзаказ|передзамовлення|vorbestell|pr[ée]-?commande|pre-?venta|pré-?venda|preordin|przedsprzedaż|předobjedn|förbeställ|ön sipariş|予約受付|预售|預購/,
  ],
  [
    "out_of_stock",
    new RegExp(
      [
        "out[ -]of[ -]stock|sold[ -]?out|(^|currently |temporarily |item |product |is |: )unavailable|not (currently )?(available|in stock)|no stock|(listing|auction|sale) (has )?ended",
        "нет в (наличии|продаже)|нет на складе|не в наличии|отсутствует|ожидается поступление|няма наличност|закончил(ся|ась|ось|ись)|распродан|раскупили|недоступен|нема(є)? в наявності|закінчився|изчерпан|не е наличен",
        "ausverkauft|vergriffen|nicht (a(uf|m) lager|zur verfügung|verfügbar|lieferbar|vorrätig)|uitverkocht|niet (op voorraad|leverbaar|beschikbaar)",
        "rupture|épuisé|indisponible|(non|pas) disponible|plus en stock|agotad[oa]|sin (stock|existencias)|no (está )?disponible|fuera de stock",
        "esgotad[oa]|indisponível|sem (estoque|stock)|fora de estoque|esaurit[oa]|terminato|non (è )?disponibile|stoc epuizat|indisponibil",
        "niedostępn|chwilowy brak|brak (w magazynie|towaru|na stanie)|wyprzedan|vyprodáno|vypredané|není (skladem|na skladě)|nije dostupn|nie je (na sklade|skladom)|nedostupn|rasprodan|nema na (zalihi|stanju)|ni na zalogi",
        "slutsåld|slut i lager|ej i lager|tillfälligt slut|utsolgt|udsolgt|ikke på lager|loppuunmyyty|(on|tilapäisesti) loppu|ei varastossa|ei saatavilla",
        "läbi müüdud|otsas|pole (hetkel )?(saadaval|laos)|ei ole (saadaval|laos)|nav pieejam|nav noliktavā|izpārdot|išparduota|nėra sandėlyje|neturime",
        "elfogyott|nincs (raktáron|készleten)|nem elérhető|tükendi|stokta yok|εξαντλ|μη διαθέσιμο|stok habis|hết hàng|สินค้าหมด",
        "在庫切れ|在庫なし|売り切れ|品切れ|完売|缺货|缺貨|售罄|售完|无货|품절|غير (متوفر|متاح)|نفد|نفذت|ناموجود|אזל",
      ].join("|"),
    ),
  ],
  [
    "in_stock",
    new RegExp(
      [
        "in[ -]stock|^available\\b|\\bavailable (now|online)|\\d+ available|only \\d+ left|low stock|ready to ship|ships (today|tomorrow)",
        "в наличии|на складе|в наявності|в наличност|auf lager|sofort (lieferbar|verfügbar|versand)|^lieferbar|vorrätig|op voorraad",
        "en stock|(^|: )disponible|en existencia|em (estoque|stock)|(^|: )disponível|(^|: )disponibile?( |$)|disponibilità immediata|[iî]n stoc",
        "^dostępny|produkt dostępny|w magazynie|na stanie|skladem|skladom|na sklade|na (zalihi|zalogi|stanju)|\\bi lager|på lager|varastossa",
        "^laos|noliktavā|sandėlyje|raktáron|készleten|stokta|διαθέσιμο|còn hàng|在庫あり|有货|有貨|现货|現貨|متوفر|במלאי",
      ].join("|"),
    ),
  ],
];

/** What turns a phrase for "in stock" into its opposite, before it ("no longer in stock") and after it ("in stock: 0"). */
const DENIAL_BEFORE =
  /(^|[\s(:])(not|no longer|nicht|niet|pas|nu (e|este|mai)|inte|ikke|ei|non|não|nie|není|nije|nema|nincs|nav|не|нет|няма|δεν|غير|0)( \p{L}+){0,2} ?$|[没沒]$/u;
const DENIAL_AFTER = /^:? ?\(?0(?![\d.,-])|^ (bulunm|kalmad)/;
const BARE_NO =
  /^(availability|available|in stock|stock|наличие|в наличии|наявність|dostępność) ?: ?(no|0|нет|ні|brak)$/;

/** A stock state from a phrase that a shop shows to its buyers. */
export function availabilityInPhrase(text: string): Availability | null {
  const phrase = text.toLowerCase().replaceAll("’", "'");
  if (BARE_NO.test(phrase)) return "out_of_stock";
  const [state = null, pattern] = PHRASES.find(([, each]) => each.test(phrase)) ?? [];
  const match = state === "in_stock" ? pattern?.exec(phrase) : null;
  if (!match) return state;
  const [before, after] = [phrase.slice(0, match.index), phrase.slice(match.index + match[0].length)];
  return DENIAL_BEFORE.test(before) || DENIAL_AFTER.test(after) ? "out_of_stock" : state;
}

/** A stock state from a vocabulary's token, such as `https://schema.org/InStock`, or from a phrase. */
export function parseAvailability(raw: string): Availability | null {
  const text = raw.slice(0, 200).trim();
  const token = (text.split(/[/:#]/).findLast(Boolean) ?? "").toLowerCase().replace(/[^a-z]/g, "");
  return TOKENS.find(([, pattern]) => pattern.test(token))?.[0] ?? availabilityInPhrase(text);
}
