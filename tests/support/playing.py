"""Use the Play page without a browser, as its script would."""

import html
import re


class Visitor:
    def __init__(self, client, query=""):
        self.client, self.query = client, query
        self._take(client.get(f"/play?{query}"))

    def _take(self, response):
        assert response.status_code == 200, response.text
        self.page = response.text
        fields = re.findall(r'name="(play[^"]*|shown)" value="(.*?)"', self.page)
        self.form = {html.unescape(name): html.unescape(value) for name, value in fields}
        return self

    def post(self, address="", **values):
        return self.client.post(f"/play{address}?{self.query}", data=self.form | values)

    def step(self, step, pace="at_once"):
        return self._take(self.post(step=step, pace=pace))

    def finish_game(self):
        """Make the first move on offer, until the game ends."""
        while 'data-step="again"' not in self.page:
            offered = re.findall(r'data-step="((?:move|hold) [1-9][^"]*)"', self.page)
            self.step(max(offered, key=lambda step: step.startswith("move")))
        return self
