# A spider as users write them. Each page's `data-kind` picks one of their habits.
from dataclasses import dataclass
from decimal import Decimal

import scrapy
from scrapy.exceptions import DropItem


class Lamp(scrapy.Item):
    title = scrapy.Field()
    cost = scrapy.Field()
    note = scrapy.Field()


@dataclass
class TypedLamp:
    title: str
    cost: Decimal


class Pipeline:
    def process_item(self, item, spider=None):
        if isinstance(item, dict) and item.pop("drop", False):
            raise DropItem("Unwanted")
        if isinstance(item, dict) and "cents" in item:
            return {"title": item["title"], "cost": f"{item['cents'] / 100:.2f}"}
        return item


class Lamps(scrapy.Spider):
    name = "lamps"
    selector = ".price"
    custom_settings = {
        "SPIDER_MIDDLEWARES": {"crawldeck_scrapy.CrawldeckMiddleware": 10},
        "CRAWLDECK_FIELDS": {"cost": "price", "note": None},
        "ITEM_PIPELINES": {Pipeline: 100},
        "ROBOTSTXT_OBEY": True,
        "TELNETCONSOLE_ENABLED": False,
    }

    def __init__(self, home, **arguments):
        super().__init__(start_urls=[home], **arguments)

    def parse(self, response):
        for href in response.css("a::attr(href)").getall():
            callback = {"/list": self.listing, "/async": self.later, "/throws": self.throws}.get(href.split("-")[0])
            yield response.follow(href, callback or self.product, meta=response.meta)

    def product(self, response):
        if not isinstance(response, scrapy.http.HtmlResponse):
            return
        title, cost = response.css("h1::text").get(), response.css(f"{self.selector}::text").get()
        kind = response.css("h1::attr(data-kind)").get()
        if kind == "item":
            yield Lamp(title=title, cost=cost, note="private")
        elif kind == "typed":
            yield TypedLamp(title, Decimal(cost))
        elif kind == "cents":
            yield {"title": title, "cents": int(Decimal(cost) * 100)}
        elif kind == "dropped":
            yield {"title": title, "cost": cost, "drop": True}
        elif kind == "related":
            yield {"title": "Bulb", "cost": "2.00", "url": "/p/bulb"}
            yield {"title": title, "cost": cost, "url": response.url}
        elif kind == "teaser":
            yield {"title": "Bulb", "cost": "2.00", "url": "/p/bulb"}
        elif kind == "fails":
            raise ValueError("A selector found nothing")
        elif kind != "nothing":
            yield {"title": title, "cost": cost}

    def listing(self, response):
        for tile in response.css("li"):
            yield {"title": tile.css("b::text").get(), "cost": tile.css("i::text").get()}
        yield from response.follow_all(css="a", callback=self.listing)

    async def later(self, response):
        for item in self.product(response):
            yield item

    def throws(self, response):
        return {"title": response.css("h2")[0]}
