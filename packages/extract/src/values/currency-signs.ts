/** Ways to write a currency. Where a sign has several, the page's country decides among them. */
const SIGNS: Record<string, string> = {
  "€|euro|euros|евро|ευρώ": "EUR",
  "£|￡": "GBP",
  "$|＄": "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP",
  "US$|US $|U$S|USD$|$US|美元": "USD",
  "C$|CA$|C $|CA $|CAD$|CDN$|$CA|Can$": "CAD",
  "A$|AU$|AU $|AUD$|$AU": "AUD",
  "NZ$|NZ $": "NZD",
  "S$|SG$": "SGD",
  "HK$|HK $": "HKD",
  "NT$|NT $|NTD": "TWD",
  "MX$|Mex$": "MXN",
  R$: "BRL",
  RD$: "DOP",
  "¥|￥": "JPY CNY",
  "円|JP¥": "JPY",
  元: "CNY TWD",
  "RMB|CN¥": "CNY",
  "₩|￦|원": "KRW",
  "₽|руб|руб.|рублей|рубля|рубль|р.|р|p.|rub.|RUR": "RUB",
  "бел. руб.|бел.руб.": "BYN",
  "₴|грн|грн.": "UAH",
  "₸|тг|тг.|тенге|тнг": "KZT",
  "сум|so'm|soʻm": "UZS",
  сом: "KGS",
  "֏|драм": "AMD",
  "₾|ლარი": "GEL",
  "₼": "AZN",
  "лв|лв.": "BGN",
  "дин|дин.|din|din.|рсд": "RSD",
  "ден|ден.": "MKD",
  "zł|zl": "PLN",
  "Kč|Kc": "CZK",
  Ft: "HUF",
  lei: "RON MDL",
  kn: "HRK",
  KM: "BAM",
  "kr|kr.|:-": "SEK NOK DKK ISK",
  "Fr.|SFr.": "CHF",
  "₺|TL": "TRY",
  '₪|ש"ח|ש״ח|NIS': "ILS",
  "₹": "INR",
  "Rs|Rs.|₨": "INR PKR LKR NPR",
  "৳|Tk|Tk.": "BDT",
  "Rp|Rp.": "IDR",
  RM: "MYR",
  "₱": "PHP",
  "฿|บาท": "THB",
  "₫|đ|VNĐ": "VND",
  "₦": "NGN",
  KSh: "KES",
  "GH₵|₵": "GHS",
  R: "ZAR",
  "S/|S/.": "PEN",
  "₡": "CRC",
  "₲|Gs.": "PYG",
  "ر.س|ر.س.|SR": "SAR",
  "ريال|ریال|﷼": "SAR QAR OMR IRR",
  "د.إ|د.إ.|Dhs|Dhs.": "AED",
  "درهم|DH": "AED MAD",
  "ج.م|جنيه|E£": "EGP",
  "د.ك|KD": "KWD",
  "ر.ق|QR": "QAR",
  DT: "TND",
  "FCFA|CFA": "XOF XAF",
  تومان: "",
};

export const CURRENCIES_BY_SIGN: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(SIGNS).flatMap(([signs, codes]) =>
    signs.split("|").map((sign) => [sign.toLowerCase(), codes.split(" ").filter(Boolean)] as const),
  ),
);

/** Codes that shops print beside an amount. The full ISO list holds words such as ALL, TOP and CUP. */
const PRINTED_CODES = "BHD JOD DZD IQD LBP GTQ TZS UGX".split(" ").concat(...CURRENCIES_BY_SIGN.values());

/** As words these also mean other things ("5 km", "2 ft"), so they count only in their own capitals. */
const EXACT_CASE = new Set(["R", "KM", "Ft", "SR", "QR", "DT", "DH", "KD", "RM", "p.", "din"]);

export const SPELLINGS: ReadonlySet<string> = new Set(
  Object.keys(SIGNS)
    .flatMap((signs) => signs.split("|"))
    .concat(PRINTED_CODES, "Eur", "eur", "usd", "rub", "Php")
    .flatMap((sign) => {
      if (EXACT_CASE.has(sign)) return sign;
      return [sign, sign.toUpperCase(), sign.charAt(0).toUpperCase() + sign.slice(1)];
    }),
);
