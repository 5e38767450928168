"""Sends a Scrapy spider's pages, and the items that it found on them, to Crawldeck.

Put this file beside scrapy.cfg, and add to settings.py:

    SPIDER_MIDDLEWARES = {"crawldeck_scrapy.CrawldeckMiddleware": 10}
    CRAWLDECK_URL = "http://127.0.0.1:3000"

The other settings are in docs/bring-your-own-crawler.md. Needs Scrapy 2.8 or newer. MIT licence.
"""

import asyncio
import atexit
import base64
import gzip
import hashlib
import http.client
import json
import logging
import math
import os
import random
import threading
import time
import uuid
import weakref
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timezone
from decimal import Decimal
from email.utils import parsedate_to_datetime
from enum import Enum
from pathlib import Path
from typing import Optional
from urllib.parse import parse_qsl, unquote, urlsplit

from itemadapter import ItemAdapter, is_item
from scrapy import signals
from scrapy.exceptions import CloseSpider, NotConfigured
from scrapy.http import HtmlResponse, Request
from twisted.internet.task import deferLater

logger = logging.getLogger("crawldeck")

MB = 2**20
MAX_PAGE_BYTES = 16 * MB
BATCH_CAPTURES, BATCH_BYTES, BATCH_SECONDS = 100, 4 * MB, 2
# For pages whose items are still in the pipelines, and again for batches that the disk would not take.
MEMORY_BYTES = 64 * MB
ANSWER_SECONDS = 120
NAMED_PAGES = 10
# A callback that hands on its whole `meta` hands on its own page's redirects. This key counts them.
INHERITED = "crawldeck_inherited_redirects"


class CrawldeckMiddleware:
    """Pairs each page with its item as the pipelines left it. It must come before every other spider middleware."""

    @classmethod
    def from_crawler(cls, crawler):
        if crawler.settings.getbool("KEEP_ALIVE") or os.environ.get("SCRAPY_CHECK"):
            raise NotConfigured  # `scrapy shell` and `scrapy check` are no crawls.

        def setting(name, default=""):
            value = crawler.settings.get(name)
            return os.environ.get(name, default) if value is None else value

        try:
            outbox = Outbox(
                Endpoint(setting("CRAWLDECK_URL"), setting("CRAWLDECK_TOKEN")),
                Path(setting("CRAWLDECK_SPOOL_DIR") or os.path.expanduser("~/.cache/crawldeck-spool")),
                float(setting("CRAWLDECK_SPOOL_MB", 2048)) * MB,
            )
            wait_seconds = float(setting("CRAWLDECK_WAIT_SECONDS", 60))
            return cls(crawler, outbox, crawler.settings.getdict("CRAWLDECK_FIELDS"), wait_seconds)
        except ValueError as error:
            logger.error("Nothing will be sent to Crawldeck: %s", error)
            raise NotConfigured from None

    def __init__(self, crawler, outbox, renames, wait_seconds):
        self.crawler, self.outbox, self.renames, self.wait_seconds = crawler, outbox, renames, wait_seconds
        self.pages = {}
        self.held_bytes = 0
        self.seen = weakref.WeakSet()
        # Callbacks whose items do not say which page they describe, and that have yielded several products at once.
        self.listing_callbacks = set()
        self.supplied = 0
        crawler.signals.connect(self.spider_opened, signals.spider_opened)
        crawler.signals.connect(self.request_dropped, signals.request_dropped)
        crawler.signals.connect(self.item_scraped, signals.item_scraped)
        crawler.signals.connect(self.item_failed, signals.item_dropped)
        crawler.signals.connect(self.item_failed, signals.item_error)
        crawler.signals.connect(self.spider_closed, signals.spider_closed)

    # Older Scrapy passes `spider`, and newer Scrapy warns of a method that needs it.
    def process_spider_output(self, response, result, spider=None):
        page = self.page_of(response)
        try:
            for output in result:
                page.note(output)
                yield output
        finally:
            self.callback_ended(response)

    async def process_spider_output_async(self, response, result, spider=None):
        page = self.page_of(response)
        try:
            async for output in result:
                page.note(output)
                yield output
        finally:
            self.callback_ended(response)

    def process_spider_exception(self, response, exception, spider=None):
        self.page_of(response).was_cut_short |= isinstance(exception, CloseSpider)
        self.callback_ended(response)

    def spider_opened(self):
        self.outbox.start()

    def request_dropped(self, request):
        """When many products redirect to one page, the duplicate filter lets only the first of them reach the spider."""
        for redirect in redirects_to(request, now()):
            self.outbox.add(redirect)

    def item_scraped(self, item, response):
        self.item_ended(response, item, is_whole=True)

    def item_failed(self, item, response):
        self.item_ended(response, item, is_whole=False)

    async def spider_closed(self, reason):
        for response in list(self.pages):
            self.finish(response)
        for waited in self.outbox.draining(self.wait_seconds):
            if waited > 5 and (reason == "shutdown" or not self.crawler.crawling):  # Ctrl-C
                break
            await sleep(0.05)
        for name, count in self.outbox.close().items():
            self.crawler.stats.set_value(f"crawldeck/{name}", count)
        if self.outbox.added and not self.supplied:
            logger.warning("No page gave one item with a price, a name or a sku: see CRAWLDECK_FIELDS.")

    def page_of(self, response):
        if response in self.seen:
            return self.pages.get(response) or Page()
        self.seen.add(response)
        page = Page()
        if is_page(response):
            self.pages[response] = page
            self.held_bytes += len(response.body)
            while self.held_bytes > MEMORY_BYTES:
                self.finish(next(iter(self.pages)))
        return page

    def callback_ended(self, response):
        if response in self.pages:
            self.pages[response].has_ended = True
            self.finish_if_done(response)

    def item_ended(self, response, item, is_whole):
        if response in self.pages:
            self.pages[response].results.append((item, is_whole))
            self.finish_if_done(response)

    def finish_if_done(self, response):
        if self.pages[response].is_done():
            self.finish(response)

    def finish(self, response):
        page = self.pages.pop(response)
        self.held_bytes -= len(response.body)
        try:
            if "cached" in response.flags:
                return self.outbox.lose("it came from the HTTP cache, so its prices may be old", response.url)
            if len(response.body) > MAX_PAGE_BYTES:
                return self.outbox.lose("it is over 16 MB", response.url)
            *hops, capture = captures_of(response, page.fetched_at)
            product = self.product_of(response, page)
            if product is not None:
                capture["product"] = product
                self.supplied += bool(product)
            for each in (*hops, capture):
                self.outbox.add(each)
        except Exception as error:  # Nothing here is worth the user's crawl.
            self.outbox.lose(f"the adapter failed with {error!r}", response.url)

    def product_of(self, response, page):
        """The page's own item; {} where the spider found none; None to have Crawldeck read the page."""
        if page.was_cut_short or not page.is_done():
            return None
        results = page.results
        if not all(is_item(item) for item, _ in results):  # A last pipeline often forgets to return the item.
            results = [(item, all(is_whole for _, is_whole in results)) for item in page.yielded]
        items = [(self.fields_of(item), is_whole) for item, is_whole in results]
        priced = [each for each in items if prices_in(each[0])]
        products = priced or [each for each in items if each[0].keys() & {"name", "title", "sku"}]
        if not products:
            return {}
        own = [each for each in products if may_describe(each[0], response)]
        callback = (response.request.callback, response.meta.get("rule"))  # A CrawlSpider's rules share one callback.
        names = {str(fields.get("name") or fields.get("title")) for fields, _ in own}
        if len(names) > 1 and callback not in self.listing_callbacks:
            self.listing_callbacks.add(callback)
            logger.info("%s gave several products, so Crawldeck reads its callback's pages by itself.", response.url)
        # The last page of a listing may hold one item.
        if len(own) != 1 or callback in self.listing_callbacks:
            return None
        fields, is_whole = own[0]
        # A dropped item shows a lost price, but a price that it has may have missed the pipeline that mends it.
        return fields if is_whole or not any(prices_in(fields)) else None

    def fields_of(self, item):
        adapter = ItemAdapter(item)
        fields = {str(name): plain(adapter.get(name)) for name in (*adapter.field_names(), *adapter)}
        kept = {name: value for name, value in fields.items() if name not in self.renames}
        return {**kept, **{ours: fields[theirs] for theirs, ours in self.renames.items() if ours and theirs in fields}}


@dataclass
class Page:
    fetched_at: str = field(default_factory=lambda: now())
    yielded: list = field(default_factory=list)
    results: list = field(default_factory=list)
    has_ended: bool = False
    was_cut_short: bool = False

    def note(self, output):
        if is_item(output):
            self.yielded.append(output)
        elif isinstance(output, Request) and "redirect_urls" in output.meta:
            output.meta[INHERITED] = len(output.meta["redirect_urls"])

    def is_done(self):
        return self.has_ended and len(self.results) >= len(self.yielded)


async def sleep(seconds):
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        from twisted.internet import reactor  # Importing it any earlier would choose the user's reactor.

        return await deferLater(reactor, seconds)
    await asyncio.sleep(seconds)


def is_page(response):
    # `scrapy parse` and `fetch` keep the items to themselves, which would pass for a broken parser.
    owner = str(getattr(response.request.callback, "__module__", ""))
    if owner.startswith("scrapy.commands") or response.meta.keys() >= {"_callback", "_depth"}:
        return False
    url = urlsplit(response.url)
    is_wanted = url.scheme in ("http", "https") and url.path != "/robots.txt" and response.request.method == "GET"
    return is_wanted and (isinstance(response, HtmlResponse) or response.status in (404, 410))


def redirects_to(request, fetched_at):
    urls = [*request.meta.get("redirect_urls", ()), request.url]
    hops = list(zip(urls, urls[1:], request.meta.get("redirect_reasons", ())))
    for url, location, status in hops[request.meta.get(INHERITED, 0) :]:
        # A chain that comes back to its start, as for a cookie, says nothing about that page.
        if isinstance(status, int) and urls.count(url) == 1:
            yield {"url": url, "fetchedAt": fetched_at, "status": status, "location": location, "body": ""}


def now():
    return datetime.now(timezone.utc).isoformat(timespec="milliseconds")


def captures_of(response, fetched_at):
    """The redirects that led to the response, and then the response."""
    yield from redirects_to(response.request, fetched_at)
    capture = {"url": response.url, "fetchedAt": fetched_at, "status": response.status}
    for key, header in (("contentType", "Content-Type"), ("location", "Location")):
        if response.headers.get(header):
            capture[key] = response.headers[header].decode("latin-1")
    # The bytes as they were served, so that a replay decodes them afresh. Text packs better than base64.
    if getattr(response, "encoding", None) == "utf-8":
        with suppress(UnicodeDecodeError):
            capture["body"] = response.body.decode("utf-8")
    if "body" not in capture:
        capture["bodyBase64"] = base64.b64encode(response.body).decode("ascii")
    yield capture


def prices_in(fields):
    return [value for name, value in fields.items() if name.lower().endswith("price")]


def may_describe(fields, response):
    """False for an item whose `url` is another page's, as on a listing."""
    named = fields.get("url") or fields.get("product_url") or fields.get("link")
    named = named[0] if isinstance(named, list) else named
    if not isinstance(named, str):
        return True

    def is_same(url):
        one, other = urlsplit(response.urljoin(named)), urlsplit(response.urljoin(url))
        has_path = unquote(one.path).rstrip("/") == unquote(other.path).rstrip("/")
        return has_path and set(parse_qsl(one.query)) <= set(parse_qsl(other.query))

    if any(map(is_same, (response.url, *response.meta.get("redirect_urls", ())[response.meta.get(INHERITED, 0) :]))):
        return True
    return isinstance(response, HtmlResponse) and any(
        map(is_same, response.css("link[rel=canonical]::attr(href)").getall())
    )


def plain(value):
    """As JSON can hold it."""
    if isinstance(value, Enum):
        return plain(value.value)
    if isinstance(value, (float, Decimal)) and not math.isfinite(value):
        return None
    if isinstance(value, int) and abs(value) >= 2**53:
        return str(value)  # A long code would be rounded.
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Decimal):
        # As text, 1.299 could be read as a thousand and more.
        return float(value)
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if isinstance(value, (list, tuple, set, frozenset)):
        return [plain(each) for each in value]
    if is_item(value):
        return {str(name): plain(each) for name, each in ItemAdapter(value).items()}
    return str(value)


class Endpoint:
    """POST /api/v1/captures. http.client follows no redirect and uses no proxy, so the token goes nowhere else."""

    def __init__(self, url, token):
        self.url, token = urlsplit(str(url).strip()), str(token).strip()
        if self.url.scheme not in ("http", "https") or not self.url.hostname or self.url.username is not None:
            raise ValueError("set CRAWLDECK_URL to an address such as http://127.0.0.1:3000, with no password in it.")
        if not (token.isascii() and token.isprintable()):
            raise ValueError("CRAWLDECK_TOKEN holds a character that no token has.")
        self.port = self.url.port
        self.name = f"{self.url.scheme}://{self.url.netloc}{self.url.path.rstrip('/')}"
        self.headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def post(self, data):
        """The status, the answer if it is a JSON object, and the seconds that Retry-After asks for."""
        connect = http.client.HTTPSConnection if self.url.scheme == "https" else http.client.HTTPConnection
        connection = connect(self.url.hostname, self.port or connect.default_port, timeout=10)
        try:
            connection.connect()
            connection.sock.settimeout(ANSWER_SECONDS)
            # A server may answer 413 or 429, and hang up, before it has read the body.
            with suppress(ConnectionError):
                connection.request("POST", f"{self.url.path.rstrip('/')}/api/v1/captures", data, self.headers)
            response = connection.getresponse()
            answer = None
            with suppress(ValueError):
                answer = json.loads(response.read(8 * MB))
            return (
                response.status,
                answer if isinstance(answer, dict) else {},
                seconds_of(response.getheader("Retry-After", "")),
            )
        finally:
            connection.close()


def seconds_of(retry_after):
    with suppress(TypeError, ValueError):
        seconds = (
            int(retry_after) if retry_after.isdigit() else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
        return min(max(seconds, 0), 300)
    return 0


@dataclass
class Batch:
    """A gzipped request body: in a file, or in memory where the disk would not take it."""

    count: int
    size: int
    path: Optional[Path] = None
    data: Optional[bytes] = None


class Outbox:
    """Batches go to disk, and a thread posts them in order. What one run leaves there, the next one sends."""

    def __init__(self, endpoint, spool_dir, spool_bytes):
        self.endpoint, self.spool_bytes = endpoint, spool_bytes
        self.folder = spool_dir / hashlib.sha256(endpoint.name.encode()).hexdigest()[:16]
        self.changed = threading.Condition()
        self.open, self.open_bytes = [], 0
        self.batches = deque()
        self.added = self.sent = self.warnings = 0
        self.lost = Counter()
        self.trouble = None
        self.is_turned_away = self.is_closed = False

    def start(self):
        with suppress(OSError):
            for path in sorted(self.folder.glob("*.json.gz")):
                with suppress(OSError, ValueError):
                    self.batches.append(Batch(int(path.name.split(".")[0].split("-")[-1]), path.stat().st_size, path))
        if self.batches:
            logger.info(
                "Sending Crawldeck %d pages that an earlier run left.", sum(each.count for each in self.batches)
            )
        atexit.register(self.close)  # After a Ctrl-C, Scrapy may not let `spider_closed` finish.
        threading.Thread(target=self.run, name="crawldeck", daemon=True).start()

    def add(self, capture):
        encoded = json.dumps(capture).encode()
        with self.changed:
            self.added += 1
            self.open.append(encoded)
            self.open_bytes += len(encoded)
            if len(self.open) >= BATCH_CAPTURES or self.open_bytes >= BATCH_BYTES:
                self.seal()

    def lose(self, reason, what, count=1):
        with self.changed:
            if reason not in self.lost and len(self.lost) >= NAMED_PAGES:
                reason = "of other causes"
            if self.lost[reason] < NAMED_PAGES:
                logger.warning("Crawldeck did not get %s: %s", what, reason)
            self.lost[reason] += count

    def draining(self, seconds):
        """Yields the time waited, until all is sent, `seconds` pass with nothing sent, or five times that in all."""
        with self.changed:
            self.seal()
        if self.trouble and not self.is_turned_away:
            logger.info("Waiting up to %g s for Crawldeck to come back.", seconds)
        started = moved = time.monotonic()
        left = len(self.batches)
        while (
            self.batches and not self.is_turned_away and time.monotonic() < min(moved + seconds, started + 5 * seconds)
        ):
            yield time.monotonic() - started
            if len(self.batches) < left:
                left, moved = len(self.batches), time.monotonic()

    def close(self):
        atexit.unregister(self.close)
        with self.changed:
            self.seal()
            self.is_closed = True
            self.changed.notify_all()
            for batch in self.batches:
                if not batch.path:
                    self.lose(
                        f"Crawldeck was away, and {self.folder} cannot be written", f"{batch.count} pages", batch.count
                    )
            waiting = sum(batch.count for batch in self.batches if batch.path)
            logger.info("Sent %d pages to Crawldeck at %s.", self.sent, self.endpoint.name)
            if waiting:
                cause = self.trouble or "it did not take them in time"
                logger.warning(
                    "%d pages were not sent to Crawldeck (%s). The next run sends them from %s.",
                    waiting,
                    cause,
                    self.folder,
                )
            for reason, count in self.lost.items():
                logger.warning("%d pages did not reach Crawldeck, and are not kept: %s", count, reason)
            return {"sent": self.sent, "waiting": waiting, "lost": sum(self.lost.values())}

    def seal(self):
        captures, self.open, self.open_bytes = self.open, [], 0
        if not captures:
            return
        data = packed(captures)
        batch = Batch(len(captures), len(data))
        if sum(each.size for each in self.batches) + batch.size > self.spool_bytes:
            return self.lose("the spool is full (CRAWLDECK_SPOOL_MB)", f"{batch.count} pages", batch.count)
        path = self.folder / f"{time.time_ns() // 1000}-{uuid.uuid4().hex[:8]}-{batch.count}.json.gz"
        partial = path.with_suffix(".partial")
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            partial.write_bytes(data)
            partial.rename(path)
            batch.path = path
        except OSError as error:
            with suppress(OSError):
                partial.unlink()
            if sum(each.size for each in self.batches if each.data) + batch.size > MEMORY_BYTES:
                return self.lose(
                    f"{self.folder} cannot be written: {error.strerror}", f"{batch.count} pages", batch.count
                )
            batch.data = data
        self.batches.append(batch)
        self.changed.notify_all()

    def run(self):
        failures = 0
        while True:
            with self.changed:
                while not (self.batches or self.is_closed):
                    if not self.changed.wait(BATCH_SECONDS):
                        self.seal()
                if self.is_closed:
                    return
                batch = self.batches[0]
            try:
                self.deliver_batch(batch)
            except Exception as error:
                failures += 1
                self.pause(
                    error if isinstance(error, Refusal) else Refusal(f"{type(error).__name__}: {error}"), failures
                )
                continue
            failures = 0
            if batch.path:
                with suppress(OSError):
                    batch.path.unlink()
            with self.changed:
                if self.trouble:
                    logger.info("Crawldeck takes pages again.")
                self.batches.popleft()
                self.trouble, self.is_turned_away = None, False

    def pause(self, refusal, failures):
        with self.changed:
            if not self.trouble:
                logger.warning("Crawldeck takes no pages now (%s). The crawl goes on, and they are kept.", refusal)
            self.trouble = str(refusal)
            self.is_turned_away = refusal.status in (301, 302, 303, 307, 308, 401, 403)
            if refusal.status == 500 and failures % 5 == 0:  # One batch that Crawldeck fails on must not stop the rest.
                self.batches.rotate(-1)
            self.seal()
            backoff = min(5, 2 ** min(failures, 5) / 4) * random.uniform(0.5, 1)
            self.changed.wait_for(lambda: self.is_closed, refusal.retry_after + backoff)

    def deliver_batch(self, batch):
        try:
            data = batch.data or batch.path.read_bytes()
        except FileNotFoundError:  # A spider that started meanwhile has sent it.
            return
        taken, rejected = self.deliver(data, batch.count)
        with self.changed:
            self.sent += taken
            for reason, what, count in rejected:
                self.lose(reason, what, count)

    def deliver(self, data, count):
        """How many captures Crawldeck took, and what it never will. Raises where a later try may do better."""
        status, answer, retry_after = self.endpoint.post(data)
        if status == 413 and count > 1:  # A proxy in front may have a lower limit than Crawldeck's.
            captures = [json.dumps(each).encode() for each in json.loads(gzip.decompress(data))["captures"]]
            one, other = (
                self.deliver(packed(half), len(half)) for half in (captures[: count // 2], captures[count // 2 :])
            )
            return one[0] + other[0], one[1] + other[1]
        rejected = [(str(each.get("error")), each.get("url"), 1) for each in answer.get("rejected", ())]
        # A login page in front of Crawldeck answers 200 too.
        if 200 <= status < 300 and "accepted" in answer:
            for warning in answer.get("warnings", ())[: max(0, NAMED_PAGES - self.warnings)]:
                self.warnings += 1
                logger.warning(
                    "Crawldeck left out %s of %s: %s",
                    warning["field"] or "the product",
                    warning["url"],
                    warning["reason"],
                )
            return count - len(rejected), rejected
        cause = (
            f"HTTP {status}: {answer['error']}"
            if "error" in answer
            else f"HTTP {status}, which is not Crawldeck's answer"
        )
        if status == 413 or (status in (400, 415) and "error" in answer):
            return 0, rejected or [(cause, f"{count} pages", count)]
        raise Refusal(cause, status, retry_after)


class Refusal(Exception):
    def __init__(self, cause, status=None, retry_after=0):
        super().__init__(cause)
        self.status, self.retry_after = status, retry_after


def packed(captures):
    return gzip.compress(b'{"captures":[' + b",".join(captures) + b"]}", compresslevel=1)
