"""Traces a scripted LlamaIndex and LangChain chatbot with OpenInference, and saves the spans in each usual form."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
from google.protobuf.json_format import MessageToDict
from langchain_core.documents import Document
from langchain_core.language_models import SimpleChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever as LangChainRetriever
from langchain_core.runnables import RunnablePassthrough
from llama_index.core.llms import CompletionResponse, CustomLLM, LLMMetadata
from llama_index.core.llms.callbacks import llm_completion_callback
from llama_index.core.query_engine import RetrieverQueryEngine
from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, TextNode
from openinference.instrumentation import TracerProvider
from openinference.instrumentation.langchain import LangChainInstrumentor
from openinference.instrumentation.llama_index import LlamaIndexInstrumentor
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from phoenix.client import Client
from script import CASES, case_for, reply_to

memory, provider = InMemorySpanExporter(), TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(memory))
LlamaIndexInstrumentor().instrument(tracer_provider=provider)
LangChainInstrumentor().instrument(tracer_provider=provider)
SOURCE = {"file_name": "report.pdf", "page_label": "4"}


def traced(ask, runs):
    memory.clear()
    for case, run in runs:
        with suppress(RuntimeError):
            ask(case["question"], run)
    return memory.get_finished_spans()


class Retriever(BaseRetriever):
    def _retrieve(self, query_bundle):
        chunks = case_for(query_bundle.query_str)["chunks"]
        return [NodeWithScore(node=TextNode(text=text, metadata=SOURCE), score=1) for text in chunks]


class Model(CustomLLM):
    run: int

    @property
    def metadata(self):
        return LLMMetadata(model_name="scripted")

    @llm_completion_callback()
    def complete(self, prompt, formatted=False, **kwargs):
        return CompletionResponse(text=reply_to(prompt, self.run))

    def stream_complete(self, prompt, formatted=False, **kwargs):
        yield self.complete(prompt)


def ask_llama_index(question, run):
    RetrieverQueryEngine.from_args(Retriever(), llm=Model(run=run)).query(question)


class Documents(LangChainRetriever):
    def _get_relevant_documents(self, query, run_manager):
        return [Document(text, metadata={"source": "report.pdf", "page": 3}) for text in case_for(query)["chunks"]]


class Chat(SimpleChatModel):
    run: int
    _llm_type = "scripted"

    def _call(self, messages, stop=None, run_manager=None, **kwargs):
        return reply_to(messages[-1].content, self.run)


def ask_langchain(question, run):
    prompt = ChatPromptTemplate.from_template("{context}\n\nQuestion: {question}")
    inputs = {"context": Documents(), "question": RunnablePassthrough()}
    (inputs | prompt | Chat(run=run) | StrOutputParser()).invoke(question)


def ask_with_reranker(question, run):
    def documents(key, texts):
        return {f"{key}.{number}.document.content": text for number, text in enumerate(texts)}

    tracer, chunks = provider.get_tracer("chatbot"), case_for(question)["chunks"]
    found = [*(f"Filler {number}." for number in range(10)), *chunks]
    with tracer.start_as_current_span("POST /ask"), tracer.start_as_current_span("ask") as chain:
        chain.set_attributes({"openinference.span.kind": "CHAIN", "input.value": question})
        with tracer.start_as_current_span("retrieve", openinference_span_kind="retriever") as span:
            span.set_attributes(documents("retrieval.documents", found))
        with tracer.start_as_current_span("rerank", openinference_span_kind="reranker") as span:
            span.set_attributes(documents("reranker.output_documents", chunks))
        chain.set_output(reply_to(question, run))


def otlp_json(spans):
    return json.dumps(MessageToDict(encode_spans(spans)))


Path("llama_index.json").write_text(otlp_json(traced(ask_llama_index, [(CASES[0], 0)])))
spans = traced(ask_with_reranker, [(CASES[0], 0), (CASES[0], 1), (CASES[3], 0), (CASES[3], 1)])
Path("reranker.jsonl").write_text(f"{otlp_json(spans[:6])}\n{otlp_json(spans[6:])}\n")
chained = traced(ask_langchain, [(CASES[0], 0), (CASES[3], 1)])
with Path("langchain_console.txt").open("w") as file:
    ConsoleSpanExporter(out=file).export(chained)

address = "http://127.0.0.1:16006"
settings = {"PHOENIX_HOST": "127.0.0.1", "PHOENIX_PORT": "16006", "PHOENIX_GRPC_PORT": "14317"}
server = subprocess.Popen(
    [Path(sys.executable).with_name("phoenix"), "serve"],
    env=os.environ | settings | {"PHOENIX_WORKING_DIR": str(Path("work").resolve())},
)
try:
    for _ in range(120):
        time.sleep(1)
        with suppress(httpx.ConnectError):
            httpx.get(f"{address}/healthz")
            break
    body = encode_spans(spans).SerializeToString()
    httpx.post(f"{address}/v1/traces", content=body, headers={"content-type": "application/x-protobuf"})
    time.sleep(5)
    client = Client(base_url=address)
    table = client.spans.get_spans_dataframe(project_name="default")
    table.to_csv("phoenix.csv")
    table.to_json("phoenix.jsonl", orient="records", lines=True)
    Path("phoenix.json").write_text(json.dumps(client.spans.get_spans(project_identifier="default")))
finally:
    server.terminate()
