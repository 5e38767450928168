# python3 crawl.py SITEMAP CONCURRENCY: fetches what the sitemap lists, and prints a JSON line for each page.
import json
import os
import resource
import sys

from extruct.jsonld import JsonLdExtractor
from extruct.opengraph import OpenGraphExtractor
from extruct.w3cmicrodata import MicrodataExtractor
from scrapy.crawler import CrawlerProcess
from scrapy.spiders import SitemapSpider

sitemap, concurrency = sys.argv[1], int(sys.argv[2])
# extruct.extract() would parse each page a second time, and read three more syntaxes that hold no prices.
EXTRACTORS = {"jsonLd": JsonLdExtractor(), "microdata": MicrodataExtractor(), "openGraph": OpenGraphExtractor()}


class Products(SitemapSpider):
    name = "products"
    sitemap_urls = [sitemap]

    def parse(self, response):
        found = {"url": response.url}
        for syntax, extractor in EXTRACTORS.items():
            try:
                found[syntax] = len(list(extractor.extract_items(response.selector.root, base_url=response.url)))
            except ValueError:
                found[syntax] = None
        print(json.dumps(found))


process = CrawlerProcess(
    {
        "CONCURRENT_REQUESTS": concurrency,
        "CONCURRENT_REQUESTS_PER_DOMAIN": concurrency,
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }
)
process.crawl(Products)
process.start()

used = resource.getrusage(resource.RUSAGE_SELF)
# Not ru_maxrss, which starts at the size of the process that forked this one.
with open("/proc/self/status") as status:
    peak_kb = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
with open(os.environ["METER_FILE"], "w") as meter:
    json.dump({"cpuMs": (used.ru_utime + used.ru_stime) * 1000, "peakMb": peak_kb / 1024}, meter)
