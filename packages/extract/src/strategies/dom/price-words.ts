const anyOf = (...patterns: string[]) => new RegExp(patterns.join("|"), "i");

const FORMER = String.raw`\b(was|rrp|msrp|srp|uvp|pvpr?|statt|vorher|antes|avant|before|previously|compare( at| to)?|originally|valued? at|retail|list|reg|adviesprijs|ennen|før|førpris|tavahind|m\.?r\.?p|prp|pvc|lpp|bisher|ehemals|anziché|invece di|au lieu de|zamiast|namesto)\b|(list|retail|old|original|previous|market|recommended|suggested|compare at) price|alter preis|ursprünglicher preis|ancien prix|prix (conseillé|public|initial)|precio (anterior|original)|preço (anterior|antigo)|prezzo (di listino|consigliato)|стар(ая|а) ц[еі]на|цена без скидки|(běžná|původní|bežná|stara) cena|ord\.? pris|(vejl\.? ?|veil\.? ?|rek\.? ?|oude |streich|listen)(pris|preis|prijs)|unverbindliche preisempfehlung|prix (barré|de référence)|precio de lista|preço (original|de tabela)|listino|(pôvodná|doporučená|odporúčaná|iepriekšējā) cena|cena (katalogowa|przed obniżką)|ovh\.? ?hinta|sena kaina|pre[tț] vechi|listaár|(eredeti|régi) ár|(piyasa|liste|eski) fiyat[ıi]?|αρχική τιμή|giá (thị trường|gốc|niêm yết)|原價|原价|定價|定価|市價|市场价|(小売|参考)価格|정가|소비자가`;
/** Labels that end just before a price that is no longer asked. */
export const FORMER_LABEL = anyOf(`(${FORMER})( price| was)?[ .:*]*$`, "^(de|van) ?:?$");

/** These name the price itself until a sale puts another beside it. */
export const REGULAR_LABEL = anyOf(
  "((regular|normal(e|er)?|ordinarie|regulärer) ?(price|pris|preis|prijs)|(precio|prix|preço|harga) (normal|regular|habitu[ae]l)|(redna|redovna|parastā) c(ij)?ena|cena regularna|normaalihinta|įprasta kaina|обычная цена|通常価格)[ :]*$",
);

export const CURRENT_LABEL = anyOf(
  `(price|now|sale|only|today|preis|jetzt|nur|prix|precio|ahora|preço|por|prezzo|prijs|pris|cena|cijena|hind|hinta|kaina|preț|pret|fiyat|ц[еі]на|стоимость|τιμή|価格|[價价]格?|판매가|السعر|(current|starting|opening|winning) bid|voor|fiyatı|ár|giá bán|harga)( is)?[ .:：*]*$`,
);

const DELIVERY =
  "shipping|delivery|postage|versand|lieferung|livraison|frais de port|env[ií]o|frete|portes|entrega|spedizione|verzend|bezorg|frakt|fragt|toimitus|dostaw|wysyłk|doprav|dostav|piegād|pristatym|szállít|livrare|kargo|доставк|самовывоз|送料|運費|运费|免運|배송";
const INSTALMENT = String.raw`instal?lments?|payments? of|interest[- ]free|financ|klarna|afterpay|affirm|sezzle|clearpay|monthly|monatlich|\braten?\b|mensualit|cuotas|parcelas?|sem juros|\braty\b|splátk|taksit|рассрочк|кредит|частями|分期`;
const MEMBERS = String.raw`member|\bclub|loyalty|subscri|auto-?(ship|replenish|deliver)|with (\w+ )?(card|code|coupon)|mitglied|\babo\b|abonn|adhérent|socios?\b|(по|с) (\S+ )?карт|кошельк|подписк|оптов|會員|会员|会員`;

const FREE = "free|gratis|grátis|gratuit|offert|kostenlos|darmow|zdarma|бесплатн";
/** "Free delivery" beside an amount is a promise, and not the amount's label. */
export const FREE_DELIVERY = anyOf(String.raw`(${FREE})\S* \S+\W*$`, String.raw`(${DELIVERY})\S* (${FREE})\S*\W*$`);

/** Words before an amount that make it something else than the price. */
export const OTHER_BEFORE = anyOf(
  DELIVERY,
  INSTALMENT,
  MEMBERS,
  String.raw`\bsav(e|ings?)\b[^.]{0,8}$|(discount|rabatt|desconto|descuento|sconto|réduction|korting|sleva|скидка)[ :]*$|sparen|ersparnis|économi|ahorr|economi[zs]|poupa|risparmi|bespaar|oszczędz|ušetří|эконом|выгода|знижка|du spar|säästä|sääst|prihran|ušted|ušetrí|megtakar|kazanc|sutaup|ietaup|спестява|κερδίζ|tiết kiệm|節省|立省|ポイント|적립`,
  String.raw`\b(over|above|under|below|up to|spend|worth|orders?|approx(imately|\.)?|estimated?|est\.|earn|deposit|fee|subtotal)[ .:]*$|unit price|grundpreis|price per (kg|l|100)|pfand|warranty|garantie|protection|(replacement|service|care) plan|insurance|gift (wrap|card)|voucher|coupon|cashback|бонус|к[еэ]шб[еэ]к|lowest price in|najniższa|niedrigster|éco-?part|\bemi\b|havale|[滿满]$`,
  String.raw`(^|\s)\+ ?$|^[-−] ?$|\d ?[x×] ?(de)?$`,
);

/** Words after an amount that do the same. */
export const OTHER_AFTER = anyOf(
  String.raw`^[ *(]*(/|per|pro|par|por|al|a|za|за|в|im|je) ?(\d+ ?)?(mo|mth|months?|monat|mtl|mois|m[eê]s|mese|maand|mån|mies|měs|kuu|мес[а-я]*|we?e?k|year|yr|day|kg|кг|g|гр?|l|л|lit(er|re)|ml|мл|oz|fl|lb|count|serving|wash)(?![a-zа-я])`,
  String.raw`^ ?(for |d[ei] )?(${DELIVERY})\S*( (costs?|fees?|charges?|to \D+))?\W*$`,
  String.raw`^ ?(off\b|discount|rabatt|de (descuento|desconto|réduction)|cheaper|saved?$|savings?|gespart|credit|gift|voucher|coupon|cashback|or more|and (up|over)|minimum|mtl|monthly|deposit|pfand|[x×] ?\d|бонус|за отзыв|(for )?members|with (\w+ )?(card|code|coupon|subscription|auto)|(с|по) (\S+ )?(карт|кошельк))`,
);

/** Loose goods have no other price than that of a kilogram. */
export const BY_WEIGHT = /^ ?(\/|per|за) ?(1 ?)?(kg|кг|lb)\.?$/i;

/** Other ways to buy, which some shops offer alone. */
export const OTHER_WAY =
  /\b(used|refurbished|open box( outlet)?|gebraucht|wholesale|trade)( price)?( from| ab)?[ :]*$/i;

/** The way to buy that needs no card and no subscription, whatever its wrapper is called. */
export const ORDINARY_LABEL =
  /one[- ]time|non-?member|without (\w+ )?card|einmal|achat (unique|ponctuel)|без (\S+ )?карт/i;

const TAX = String.raw`(of )?(\d+ ?% )?(vat|tax(es)?|gst|btw|mwst|ust|moms|mva|alv|iva|tva|dph|ddv|pdv|pvn|pvm|km|áfa|kdv|ндс|пдв|ддс|φπα)(?![a-z])`;

export const BEFORE_TAX = anyOf(
  String.raw`(\b(e(x|ks)(c|cl|cluding|kl|klusive|clusief)?|without|before|plus|zzgl|ohne|hors|s[ie][nm]|senza|br?ez|be|ilma|utan|uden|fără)\.?|без|χωρίς|\+) ?${TAX}`,
  String.raw`\bnett?o\b|\bht\b|iva (escl|no incl)|kdv hariç|\bhtva\b|alv 0|税抜|税別|本体価格`,
);

export const WITH_TAX = anyOf(
  String.raw`(\b(in[ck](l|luding|lusive|lusief)?|with|co[nm]|cu|su|ar|[sz])\.?|с|з) ?${TAX}`,
  String.raw`\bbrutto\b|\bttc\b|iva incl|kdv dahil|税込`,
);

export const FORMER_NAME =
  /\b(old|was|strike\w*|struck|crossed|compare|comparison|previous|prev|former|rrp|msrp|uvp|before(?! tax|:)|original|orig|linethrough|slashed|barre|antes|tachado)\b|oldprice|priceold|wasprice|listprice|line through|(list|retail|market|non sale) price|price (list|retail|standard)( \||$)/;
export const REGULAR_NAME = /\b(regular|standard|normal|base|full)\b/;
export const CURRENT_NAME =
  /\b(current|final|sales?|special|now|actual|our|main|new|selling|reduced|discounted|offer|promo)\b|(our|sale|final|new)price|pricenew/;
export const OTHER_NAME =
  /shipping|delivery|\bship\b|freight|courier|postage|\bsav(e|ed|ings?)\b|economy|instal?lment|financ|monthly|klarna|affirm|afterpay|credit|leasing|parcel|\bunit price|price (per )?unit|per (unit|kg)|grundpreis|\bppu\b|member|loyalty|\bclub|wallet|subscri|bonus|cashback|\bpoints|warranty|insurance|coupon|voucher|subtotal|(?<!to )\b(cart|basket) (total|price|amount|sum)|\beco ?(tax|part)|deposit|estimate|history|\btrend\b|\bfilter|addon|add on\b|\btier|discount (amount|value)/;
