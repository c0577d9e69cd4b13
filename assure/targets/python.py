"""Asks a Python function, or a llama-index query or chat engine."""

import asyncio
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Awaitable, Mapping
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter, ValidationError

from assure.core.errors import AssureError, InputError, Problem
from assure.endpoints.failures import CallFailed
from assure.targets.protocol import Memory, RateLimiter, TargetReply, TargetRequest
from assure.targets.settings import PythonTargetSettings

_REPLY = TypeAdapter(TargetReply)


class PythonTarget:
    """Calls a function with the prompt, and with `document` and `history` if it has parameters of those names."""

    def __init__(self, settings: PythonTargetSettings, plan_path: Path, limiter: RateLimiter) -> None:
        self._limiter = limiter
        found = _load(settings.callable, plan_path)
        # `engine.chat` called alone would remember the run before.
        self._chat_engine = next(filter(_is_chat_engine, (found, getattr(found, "__self__", None))), None)
        self._function = getattr(found, "query", found)
        if self._chat_engine is None and not callable(self._function):
            cause = f"`{settings.callable}` is a {type(found).__name__}, which cannot be asked anything."
            raise InputError(Problem(plan_path, "target", cause, "Name a function, a query engine or a chat engine."))
        self._wanted = set() if self._chat_engine else set(inspect.signature(self._function).parameters)
        self.takes_document = "document" in self._wanted
        self.memory: Memory = "history" if self._chat_engine or "history" in self._wanted else "none"
        self._runner = asyncio.Runner()

    def ask(self, request: TargetRequest) -> TargetReply:
        self._limiter.wait()
        try:
            return _as_reply(self._chat(request) if self._chat_engine else self._call(request))
        except (AssureError, CallFailed):
            raise
        except Exception as error:
            raise CallFailed("garbled", f"The callable raised {type(error).__name__}: {error}") from None

    def _chat(self, request: TargetRequest) -> object:
        from llama_index.core.llms import ChatMessage

        engine: Any = self._chat_engine
        engine.reset()
        if not request.history:
            return engine.chat(request.prompt)
        history = [ChatMessage(role=role, content=content) for role, content in request.history]
        return engine.chat(request.prompt, chat_history=history)

    def _call(self, request: TargetRequest) -> object:
        offered = {"document": request.document, "history": [message._asdict() for message in request.history]}
        result = self._function(request.prompt, **{name: offered[name] for name in offered.keys() & self._wanted})
        # One event loop serves every call, since an async client is bound to the loop that first used it.
        return self._runner.run(_awaited(result)) if inspect.isawaitable(result) else result


async def _awaited(result: Awaitable[object]) -> object:
    return await result


def _is_chat_engine(found: object) -> bool:
    return hasattr(found, "chat") and hasattr(found, "reset")


def _as_reply(result: object) -> TargetReply:
    """Read what the callable returned: a string, a mapping, or a llama-index response, which may be a stream."""
    if isinstance(result, Mapping) and "text" in result:
        return _from_mapping(result)
    text = getattr(result, "response", result)
    if text is result and hasattr(result, "response_gen"):
        text = "".join(result.response_gen)
    if not isinstance(text, str):
        cause = f"The callable returned {type(text).__name__}, and not a string or a mapping with the key `text`."
        raise CallFailed("garbled", cause)
    return _with_chunks(TargetReply(text), getattr(result, "source_nodes", None))


def _with_chunks(reply: TargetReply, chunks: object) -> TargetReply:
    return reply.with_contexts(list(map(_as_chunk, chunks)) if isinstance(chunks, list | tuple) else chunks)


def _from_mapping(result: Mapping[str, Any]) -> TargetReply:
    try:
        return _with_chunks(_REPLY.validate_python({**result, "contexts": None, "tools": ()}), result.get("contexts"))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise CallFailed(
            "garbled", f"The callable returned a mapping with a wrong `{where}`: {first['msg']}."
        ) from None


def _as_chunk(found: Any) -> object:
    """Read a llama-index node or a LangChain document. Anything else is left as it is."""
    if hasattr(found, "get_content"):
        return {"text": found.get_content(), "metadata": found.metadata}
    return {"text": found.page_content, "metadata": found.metadata} if hasattr(found, "page_content") else found


def _load(name: str, plan_path: Path) -> Any:
    where, _, attribute = name.rpartition(":")
    try:
        return attrgetter(attribute)(_import(where, plan_path.parent.resolve()))
    except AssureError:
        raise
    except Exception as error:
        cause = f"`{name}` could not be loaded. {type(error).__name__}: {error}"
        fix = "Check the name, and that Python can import it. A file's path is relative to the plan."
        raise InputError(Problem(plan_path, "target", cause, fix)) from None


def _import(where: str, home: Path) -> ModuleType:
    file = home / where.replace("\\", "/")
    # As for a script, the modules beside it can be imported.
    folder = str(file.parent if where.endswith(".py") else home)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    if not where.endswith(".py"):
        return importlib.import_module(where)
    spec = importlib.util.spec_from_file_location(f"assure_target_{file.stem}", file)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
