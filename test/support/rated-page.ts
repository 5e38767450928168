/**
 * A page of the shop in `fixtures/watched-0.1.0.tar.gz`, where every third product has lost its brand.
 * Its MPN is out of reach without a rule.
 */
export function ratedPage(id, { hasBrand = id % 3 > 0, hasRating = true } = {}) {
  const product = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: `Lamp ${id}`,
    sku: `L-${id}`,
    brand: hasBrand ? `Brand ${id % 7}` : undefined,
    image: ["front", "side", "back"].map((view) => `/images/${id}-${view}.jpg`),
    aggregateRating: hasRating ? { ratingValue: 3 + (id % 20) / 10, reviewCount: 5 + id } : undefined,
    offers: { "@type": "Offer", price: `${10 + id}.50`, priceCurrency: "EUR", availability: "InStock" },
  };
  const crumbs = {
    "@context": "https://schema.org",
    "@type": "BreadcrumbList",
    itemListElement: ["Lighting", id % 2 ? "Desk" : "Floor"].map((name, at) => ({ position: at + 1, name })),
  };
  const scripts = [product, crumbs].map(
    (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`,
  );
  return `<!doctype html><html lang="en"><title>Lamp ${id}</title>${scripts.join("")}<h1>Lamp ${id}</h1><i data-part="M${id}X"></i>`;
}
