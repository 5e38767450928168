import type { Choices } from "./chance";
import type { Category, Range } from "./range";

function words(list: string): Choices<string> {
  const [first = "", ...rest] = list.split(", ");
  return [first, ...rest];
}

function category(slug: string, name: string, codes: "gtin" | "no gtin", ...kinds: Category["kinds"]): Category {
  return { slug, name, hasGtins: codes === "gtin", kinds };
}

// Three kinds, twenty models and seven finishes share no factor, so names repeat only after all 420 are used.
const HOMELY_MODELS = words(
  "Halden, Orsa, Tindra, Kelby, Marn, Elvik, Sorrel, Brisa, Norby, Alden, " +
    "Teasel, Corve, Ansa, Dunmore, Lysa, Farrow, Isker, Wyre, Osier, Pellam",
);
const TECHNICAL_MODELS = words(
  "Arc, Pulse, Vector, Drift, Summit, Ridge, Flux, Tern, Cairn, Ember, " +
    "Strata, Quill, Rove, Beacon, Delta, Fathom, Gale, Kestrel, Lattice, Meridian",
);

export const HOME: Range = {
  brands: ["Lumenholt", "Oakhollow", "Nordvale Studio", "Tessary", "Brindlewick"],
  models: HOMELY_MODELS,
  finishes: ["oak", "walnut", "chalk", "charcoal", "sage", "brass", "sand"],
  categories: [
    category("lighting", "Lighting", "gtin", ["desk lamp", 79], ["floor lamp", 169], ["pendant light", 129]),
    category("furniture", "Furniture", "no gtin", ["side table", 149], ["armchair", 549], ["bookcase", 319]),
    category("textiles", "Textiles", "no gtin", ["wool throw", 89], ["cushion", 35], ["runner rug", 139]),
    category("tableware", "Tableware", "gtin", ["serving bowl", 39], ["carafe", 32], ["dinner set", 119]),
    category("storage", "Storage", "gtin", ["wall shelf", 59], ["coat rack", 69], ["basket", 29]),
  ],
};

export const ELECTRONICS: Range = {
  brands: ["Auralith", "Kinetiq Labs", "Ohmward", "Pixelmoor", "Zenvolt"],
  models: TECHNICAL_MODELS,
  finishes: ["black", "silver", "graphite", "white", "navy", "slate", "copper"],
  categories: [
    category("audio", "Audio", "gtin", ["wireless headphones", 179], ["bookshelf speaker", 229], ["earbuds", 89]),
    category("computing", "Computing", "gtin", ["mechanical keyboard", 119], ["monitor", 329], ["laptop dock", 149]),
    category("cameras", "Cameras", "gtin", ["action camera", 259], ["webcam", 79], ["travel tripod", 99]),
    category("smart-home", "Smart home", "gtin", ["thermostat", 159], ["video doorbell", 129], ["smart plug", 24]),
    category(
      "accessories",
      "Accessories",
      "no gtin",
      ["charging cable", 15],
      ["power bank", 49],
      ["laptop sleeve", 35],
    ),
  ],
};

export const OUTDOOR: Range = {
  brands: ["Cragmoor", "Tarnwell", "Highfold", "Skerrit", "Bracken & Scree"],
  models: TECHNICAL_MODELS,
  finishes: ["moss", "rust", "slate", "ochre", "black", "teal", "stone"],
  categories: [
    category("camping", "Camping", "gtin", ["two-person tent", 269], ["sleeping bag", 149], ["gas stove", 55]),
    category("packs", "Packs", "gtin", ["daypack", 65], ["trekking pack", 159], ["dry bag", 19]),
    category("footwear", "Footwear", "no gtin", ["hiking boots", 145], ["trail shoes", 110], ["gaiters", 32]),
    category("jackets", "Jackets", "no gtin", ["rain shell", 179], ["down jacket", 219], ["fleece", 69]),
    category("climbing", "Climbing", "gtin", ["harness", 72], ["helmet", 64], ["chalk bag", 18]),
  ],
};

export const HARDWARE: Range = {
  brands: ["Torqline", "Anvilmark", "Gritwell", "Ferrant Tools", "Plumbridge"],
  models: TECHNICAL_MODELS,
  finishes: ["standard", "compact", "heavy duty", "trade", "workshop", "lightweight", "long reach"],
  categories: [
    category("power-tools", "Power tools", "gtin", ["cordless drill", 129], ["orbital sander", 79], ["jigsaw", 99]),
    category("hand-tools", "Hand tools", "gtin", ["claw hammer", 24], ["socket set", 69], ["pipe wrench", 34]),
    category("fixings", "Fixings", "no gtin", ["screw assortment", 19], ["wall anchor kit", 14], ["hinge pair", 12]),
    category("measuring", "Measuring", "gtin", ["laser level", 119], ["tape measure", 16], ["caliper", 39]),
    category("garden", "Garden", "no gtin", ["pruning shears", 28], ["hose reel", 59], ["spade", 42]),
  ],
};

export const APPAREL: Range = {
  brands: ["Wrenfield", "Selvedge Row", "Loomhaven", "Cotter & Flax", "Merrowby"],
  models: HOMELY_MODELS,
  finishes: ["regular fit", "slim fit", "relaxed fit", "cropped", "tall", "classic cut", "washed"],
  categories: [
    category("shirts", "Shirts", "gtin", ["oxford shirt", 68], ["linen shirt", 78], ["pocket tee", 32]),
    category("knitwear", "Knitwear", "no gtin", ["merino sweater", 118], ["cardigan", 128], ["roll neck", 98]),
    category("trousers", "Trousers", "gtin", ["chinos", 88], ["jeans", 108], ["cord trousers", 94]),
    category("outerwear", "Outerwear", "no gtin", ["chore jacket", 158], ["wool coat", 298], ["quilted vest", 112]),
    category("loungewear", "Loungewear", "gtin", ["hoodie", 84], ["joggers", 64], ["robe", 96]),
  ],
};

export const KITCHEN_RU: Range = {
  brands: ["Ладомир", "Чугунов двор", "Северяница", "Медовар", "Ярогонь"],
  models: words(
    "Заря, Онега, Ладога, Вьюга, Рябина, Тайга, Иволга, Кама, Радуга, Метель, " +
      "Ока, Селигер, Берёзка, Валдай, Зорька, Калина, Нева, Парус, Роса, Сказка",
  ),
  finishes: ["сталь", "графит", "медь", "олива", "слоновая кость", "вишня", "антрацит"],
  categories: [
    category("posuda", "Посуда", "gtin", ["Кастрюля", 3490], ["Сковорода", 2790], ["Сотейник", 3190]),
    category("tehnika", "Техника", "gtin", ["Чайник", 3990], ["Блендер", 5490], ["Тостер", 3290]),
    category("nozhi", "Ножи", "no gtin", ["Нож поварской", 2490], ["Набор ножей", 6990], ["Точилка", 990]),
    category("vypechka", "Выпечка", "no gtin", ["Форма для кекса", 890], ["Противень", 1290], ["Скалка", 590]),
    category("hranenie", "Хранение", "gtin", ["Хлебница", 1990], ["Термос", 2290], ["Банка для круп", 690]),
  ],
};
