const HOUR_MS = 3_600_000;

export const hoursAgo = (hours, seconds = 0) => new Date(Date.now() - hours * HOUR_MS + seconds * 1000).toISOString();
export const lampPrice = (n) => (20 + n * 3).toFixed(2);

/** A product page as another crawler would send it. `shown` is the page's own price. */
export function pushedLamp(domain, n, fetchedAt, { shown = lampPrice(n), ...more } = {}) {
  const offers = { price: shown, priceCurrency: "GBP", availability: "InStock" };
  const data = JSON.stringify({ "@type": "Product", name: `Lamp ${n}`, offers });
  const body = `<!doctype html><title>Lamp ${n}</title><script type="application/ld+json">${data}</script>
    <h1>Lamp ${n}</h1><p class="price">£${shown}</p><button>Add to cart</button>`;
  return { url: `https://${domain}/p/${n}`, fetchedAt, status: 200, contentType: "text/html", body, ...more };
}

/** Posts captures, or a body as it is. */
export async function push(url, sent, headers = {}) {
  const response = await fetch(`${url}/api/v1/captures`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: Array.isArray(sent) ? JSON.stringify({ captures: sent }) : sent,
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}
