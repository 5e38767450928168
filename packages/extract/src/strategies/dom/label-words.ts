import type { Field } from "@crawldeck/model/fields";

const NUMBER_WORD = `(?:number|num|no|nr|n[°º]|code|id|ref(?:erence)?|sku|#)`;

/** Each label with the field that it announces and how surely. The first that fits is taken. */
const WORDS: readonly (readonly [Field, number, string])[] = [
  [
    "gtin",
    0.8,
    `(?:code |código |codice |kod )?(?:ean|gtin|upc|isbn|jan)(?:[- ]?1[0-4]|[- ]?code|コード)?|bar ?code|штрих-?код|código de barras|code-barres?`,
  ],
  [
    "mpn",
    0.75,
    String.raw`mpn|(?:manufacturer(?:'?s)?|mf[rg]\.?)(?: part| model| item)? ?${NUMBER_WORD}|hersteller-?(?:artikel)?(?:nummer|nr)|(?:код|артикул) производителя|réf(?:érence|\.)? fabricant|kod producenta`,
  ],
  [
    "sku",
    0.86,
    [
      String.raw`(?:product |item )?sku(?: ?${NUMBER_WORD})?|asin|(?:item|product|article|art\.?|stock|catalog(?:ue)?|cat\.?|style|web|internet|order|ad|listing|lot) ?${NUMBER_WORD}`,
      String.raw`(?:best|prod|kat|obj)\.?[ -]{0,2}(?:nr|br|č|číslo|št)|(?:artikel|produkt|anzeigen?)[ -]?(?:id|nr)|číslo (?:produktu|zboží|výrobku|artiklu)|cod\. ?(?:art|prod)|n\.?[°º] (?:de |do )?art(?:ículo|igo)?|ürün no|κωδ\.(?: προϊόντος)?|номер объявления`,
      String.raw`art(?:ikel|ikkel)?[.\- ]{0,2}(?:nummer|nr|code)|(?:bestell|produkt|product|vare|varu|tuote)-?(?:nummer|nr|code|kod|koodi|numero)`,
      `r[ée]f(?:[ée]rence|er[eê]ncia|erenz|erentie)?(?: (?:du |de |do )?(?:produit|producto|produto|article))?|riferimento|(?:code|num[ée]ro|n[°º]) (?:de l'|d'|du )?(?:article|produit|objet)`,
      String.raw`c[óo]d(?:igo|ice)?\.? (?:del? |do )?(?:producto|produto|prodotto|art[ií]culo|articolo|artigo|produs)|n[úu]mero de art[ií]culo|numero (?:articolo|oggetto)`,
      "артикул(?: товара)?|арт|код (?:товара|товару|продукта|на продукта)|номер товара|каталожен номер|κωδικός(?: προϊόντος)?",
      "k[oó]d (?:produktu|towaru|zboží|tovaru)|(?:nr|numer) (?:katalogowy|artykułu|produktu)|indeks|(?:katalogové|objednací) číslo|cikkszám|termékkód|[šs]ifra(?: (?:artikla|proizvoda|izdelka))?|kataloški broj|(?:ürün|stok) kodu|toote ?kood|(?:produkta|preces) kods|artikuls|(?:prekės|produkto) kodas",
      '商品(?:番号|コード|編號|编号|貨號|货号)|品番|貨號|货号|상품 ?(?:코드|번호)|mã (?:sản phẩm|sp|hàng)|kode produk|รหัสสินค้า|(?:رمز|رقم|كود) المنتج|کد (?:محصول|کالا)|מק["״]ט',
    ].join("|"),
  ],
  ["sku", 0.62, "code|c[óo]d(?:igo|ice)?|k[oó]d|kods|kodas|kood|код|item|style|article|artikel|symbol|id"],
  ["mpn", 0.5, `(?:item )?(?:model|part) ?${NUMBER_WORD}|model[lo]?|modèle|модель|p/n|型番|型號|型号`],
  [
    "brand",
    0.7,
    "brand(?: name)?|marke|marque|marca|merk|marka|značka|márka|varumärke|mærke|merke|kaubamärk|zīmols|blagovna znamka|tuotemerkki|prekės ženklas|бренд|торговая марка|марка|ブランド|品牌|브랜드|thương hiệu",
  ],
  [
    "brand",
    0.55,
    "manufacturer|hersteller|fabricant|fabricante|produttore|producent|výrobc[ea]|proizvajalec|producător|üretici|tillverkare|valmistaja|fabrikant|κατασκευαστής|gyártó|tootja|ražotājs|gamintojas|proizvođač|производитель|виробник|メーカー",
  ],
  ["seller", 0.55, "sold by|seller|verkäufer|verkauf durch|vendu par|vendido por|venduto da|продавец"],
  ["condition", 0.55, "(?:item )?condition|(?:artikel)?zustand|état|состояние"],
];

const ANY = WORDS.map(([, , words]) => `(${words})`).join("|");

const LABEL = new RegExp(String.raw`^[(\[]?(?:${ANY})(?![a-zà-žа-я'’])\.? ?(?:[-–] )?([:：#№=]*) ?#?`, "i");

export interface Label {
  field: Field;
  confidence: number;
  hasColon: boolean;
  rest: string;
}

export function labelIn(text: string): Label | null {
  const match = LABEL.exec(text);
  const words = match && WORDS.find((_, at) => match[at + 1] !== undefined);
  if (!match || !words) return null;
  return {
    field: words[0],
    confidence: words[1],
    hasColon: /[:：#№=]/.test(match[0]),
    rest: text.slice(match[0].length).trim(),
  };
}
