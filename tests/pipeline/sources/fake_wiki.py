"""A MediaWiki API on loopback, which holds the pages that a test gives it."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, urlsplit

ADA = """
<div class="mw-parser-output">
<div role="note" class="hatnote">For the language, see Ada.</div>
<table class="infobox"><tr><td>Born in a table</td></tr></table>
<p><b>Ada Lovelace</b> (10 December 1815 – 27 November 1852) was an English
mathematician.<sup class="reference"><a href="#cite_note-1">[1]</a></sup></p>
<div class="mw-heading mw-heading2"><h2 id="Work">Work</h2>
<span class="mw-editsection">[<a>edit</a>]</span></div>
<p>She wrote notes on the <a href="/wiki/Engine">Analytical Engine</a> in 1843.</p>
<h2><span class="mw-headline">Legacy</span></h2><p>A language was named for her in 1980.</p>
<h2>Bronvermelding</h2><ol class="references"><li>A book.</li></ol>
<ul><li><a href="/wiki/Babbage" title="Babbage">Charles Babbage</a></li></ul>
</div>
"""
MEANINGS = """
<p><b>Ada</b> is the name of:</p>
<ul><li><a title="Ada (ship)">Ada (ship)</a>, a [/b] ketch</li>
<li><a title="Ada Lovelace">Ada Lovelace</a> (1815–1852), a mathematician</li>
<li><a class="new" title="Ada Unwritten (page does not exist)">Ada Unwritten</a></li></ul>
"""


class FakeWiki:
    def __init__(self):
        self.address = ""
        self.api_path = "/w/api.php"
        self.pages = {"Ada Lovelace": ADA, "Ada": MEANINGS}
        self.properties = {"Ada": {"disambiguation": ""}}
        self.redirects = {"Ada Byron": "Ada Lovelace"}
        self.recorded = {}
        """By action: an answer to give whatever is asked."""
        self.files = {}
        """By path: status, headers and body."""
        self.interruptions = []
        """Responses to give, one each, before any proper one."""
        self.requests = []

    def respond(self, path, params):
        if self.interruptions:
            return self.interruptions.pop(0)
        if path != self.api_path:
            return self.files.get(path, (404, {}, "<html>Not found</html>"))
        answer = self.recorded.get(params["action"]) or self._answer(params)
        return 200, {"Content-Type": "application/json"}, json.dumps(answer)

    def _answer(self, params):
        titles = list(self.pages)
        if params["action"] == "parse":
            return {"parse": {"text": self.pages[titles[int(params["oldid"]) - 100]]}}
        if kind := params.get("list"):
            start = params.get("pssearch") or params["srsearch"]
            return {"query": {kind: [{"title": t} for t in titles if t.startswith(start)]}}
        asked = params["titles"].replace("_", " ")
        title, _, section = self.redirects.get(asked, asked).partition("#")
        page = {"title": title, "missing": True}
        if title in self.pages:
            page = {
                "title": title,
                "lastrevid": 100 + titles.index(title),
                "fullurl": f"{self.address}/wiki/{quote(title.replace(' ', '_'))}",
                "pageprops": self.properties.get(title, {}),
            }
        query = {"pages": [page], "rightsinfo": {"text": "CC BY-SA 4.0"}}
        if section:
            query["redirects"] = [{"from": asked, "to": title, "tofragment": section}]
        return {"query": query}


@contextmanager
def serving():
    wiki = FakeWiki()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            wiki.requests.append((url.path, self.headers["User-Agent"]))
            status, headers, body = wiki.respond(url.path, dict(parse_qsl(url.query)))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        wiki.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield wiki
        server.shutdown()


@contextmanager
def default_wiki_of(workspace):
    with serving() as wiki:
        workspace.root.mkdir(exist_ok=True)
        workspace.settings_file.write_text(f'wiki = "{wiki.address}"\n')
        yield wiki
