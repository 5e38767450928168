import type { Article } from "../catalogue/article";
import type { Currency } from "../shop-definition";

const ENGLISH = {
  home: "Home",
  cart: "Basket",
  search: "Search the shop",
  addToCart: "Add to cart",
  inStock: "In stock",
  soldOut: "Out of stock",
  price: "Price",
  brand: "Brand",
  sku: "SKU",
  gtin: "EAN",
  otherSizes: "Other sizes",
  related: "You may also like",
  featured: "New this season",
  previous: "Previous page",
  next: "Next page",
  notFound: "We could not find that page",
  emptyCart: "Your basket is empty",
  reviewsTitle: "What customers say",
  disclaimer: "This is a demonstration shop. Its brands, products and reviews are invented, and nothing is for sale.",
  describe: ({ name, brand, category }: Article) =>
    `${name} is part of the ${category.name.toLowerCase()} range by ${brand}. It is made for everyday use, checked before it leaves the warehouse, and packed in recycled card.`,
  reviews: [
    "It arrived a day early and was well packed. After a month of daily use it still looks new.",
    "Slightly smaller than I had pictured, so do read the details. The quality is better than I expected.",
    "This is the second one I have ordered. The first was a present, and I wanted my own.",
    "Does what it should without fuss. The instructions could be clearer, but support answered the same day.",
    "I compared several before choosing this, and would choose it again. The finish matches the photographs.",
  ],
  help: [
    {
      slug: "delivery",
      title: "Delivery",
      text: "Orders placed on a working day before noon leave the warehouse that afternoon. We send a tracking link as soon as the parcel is collected, and the carrier will offer you a choice of days. Bulky goods travel separately and are brought to the room you choose.",
    },
    {
      slug: "returns",
      title: "Returns",
      text: "If you change your mind, send it back within thirty days in its original packaging. We refund to the card you paid with once the parcel reaches us. Anything that arrives damaged is collected from your door and replaced.",
    },
    {
      slug: "guarantee",
      title: "Guarantee",
      text: "Everything we sell is guaranteed for two years against faults in materials and workmanship. Keep your order confirmation, as it is your proof of purchase. Where a part can be repaired or replaced, we would rather do that than throw the whole thing away.",
    },
    {
      slug: "about",
      title: "About us",
      text: "We began as a market stall and still choose every line ourselves. We work with a handful of makers, visit their workshops, and keep a product in the range for as long as it is made.",
    },
  ],
};

export type Wording = typeof ENGLISH;

const RUSSIAN: Wording = {
  home: "Главная",
  cart: "Корзина",
  search: "Поиск по каталогу",
  addToCart: "В корзину",
  inStock: "В наличии",
  soldOut: "Нет в наличии",
  price: "Цена",
  brand: "Производитель",
  sku: "Артикул",
  gtin: "Штрихкод",
  otherSizes: "Другие размеры",
  related: "Похожие товары",
  featured: "Новинки сезона",
  previous: "Предыдущая страница",
  next: "Следующая страница",
  notFound: "Такой страницы нет",
  emptyCart: "Ваша корзина пуста",
  reviewsTitle: "Отзывы покупателей",
  disclaimer: "Это демонстрационный магазин. Марки, товары и отзывы вымышлены, ничего не продаётся.",
  describe: ({ name, brand, category }) =>
    `${name} — товар марки «${brand}» из раздела «${category.name}». Подходит для ежедневного использования, легко моется и не впитывает запахи. Перед отправкой мы проверяем каждое изделие.`,
  reviews: [
    "Привезли на день раньше, упаковка целая. Пользуемся второй месяц, выглядит как в первый день.",
    "По фотографии казалось крупнее, так что читайте описание. Качество приятно удивило.",
    "Заказываю второй раз: сначала в подарок, теперь себе.",
    "Со своей задачей справляется. Инструкция скуповата, но в поддержке ответили в тот же день.",
    "Долго выбирали и не пожалели. Цвет точно такой, как на сайте.",
  ],
  help: [
    {
      slug: "dostavka",
      title: "Доставка",
      text: "Заказы, оформленные в рабочий день до полудня, уходят со склада в тот же день. Номер для отслеживания придёт, как только посылку заберёт курьер. Хрупкие товары мы упаковываем в двойную коробку.",
    },
    {
      slug: "vozvrat",
      title: "Возврат",
      text: "Если товар не подошёл, верните его в течение тридцати дней в заводской упаковке. Деньги поступят на карту, с которой вы платили. Повреждённое при перевозке мы заберём и заменим сами.",
    },
    {
      slug: "garantiya",
      title: "Гарантия",
      text: "На весь ассортимент действует гарантия два года. Сохраните письмо с подтверждением заказа: оно заменяет чек. Если деталь можно починить или заменить, мы сделаем это в своей мастерской.",
    },
    {
      slug: "o-nas",
      title: "О магазине",
      text: "Мы начинали с прилавка на рынке и до сих пор сами выбираем каждую вещь. Работаем с несколькими мастерскими и держим товар в каталоге, пока его выпускают.",
    },
  ],
};

export const WORDING = { en: ENGLISH, ru: RUSSIAN };

const SIGNS = { EUR: "€", GBP: "£", USD: "$" };

export function shownPrice(decimal: string, currency: Currency): string {
  const grouped = (separator: string) => decimal.replace(/\B(?=(\d{3})+\.)/g, separator);
  // windows-1251 has no rouble sign.
  return currency === "RUB" ? `${grouped("\u00a0").slice(0, -3)} руб.` : SIGNS[currency] + grouped(",");
}
