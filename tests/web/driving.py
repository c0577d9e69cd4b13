"""Starting the app, and using it as a person or as its page does."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from threading import Thread

import uvicorn
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from assure.review.session import LiveResults
from assure.web.guard import Guard
from assure.web.server import build_app
from assure.web.workspace import Workspace


@contextmanager
def started(*arguments):
    """Runs the real command, and gives its link."""
    command = [sys.executable, "-m", "assure", *arguments, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.strip() for line in server.stdout if line.startswith("http://127.0.0.1:"))
        finally:
            server.kill()


@contextmanager
def serving(workspace):
    """Serves from this process, which is seconds quicker."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        guard = Guard(listener.getsockname()[1])
        server = uvicorn.Server(uvicorn.Config(build_app(workspace, guard), log_level="critical"))
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield guard.link
        finally:
            server.should_exit = True
            thread.join()
            workspace.jobs.cancel()


def reviewing(folder, reviewer="Reviewer 1"):
    return Workspace.for_review(LiveResults(folder), reviewer)


class Client:
    """Calls the routes under /api."""

    def __init__(self, workspace):
        self.workspace, self.guard = workspace, Guard(port=8765)
        self.http = TestClient(build_app(workspace, self.guard), base_url="http://127.0.0.1:8765")

    def send(self, method, path, body=None, **query):
        content = {"content": body} if isinstance(body, bytes) else {"json": body}
        return self.http.request(method, f"/api/{path}", params={"token": self.guard.token, **query}, **content)

    def ask(self, method, path, body=None, **query):
        response = self.send(method, path, body, **query)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path, **query):
        return self.ask("GET", path, **query)

    def refusal(self, method, path, body=None, **query):
        response = self.send(method, path, body, **query)
        assert response.status_code == 409, response.text
        return response.text

    def add(self, role, name, content, **query):
        content = content.encode() if isinstance(content, str) else content
        return self.ask("PUT", f"audit/files/{role}", content, name=name, **query)


def settled(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def press(page, *keys):
    """Presses each key once the page has dealt with the last, as a person who reads does."""
    for key in keys:
        settled(page)
        page.keyboard.press(key)
    settled(page)


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def go_to(page, step):
    page.get_by_role("navigation", name="Steps").get_by_role("link", name=step, exact=True).click()
    expect(page.locator("header [aria-current]")).to_have_text(step)
    settled(page)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def work_as(page, name):
    page.get_by_label("Working as").fill(name)
    page.get_by_label("Working as").blur()
