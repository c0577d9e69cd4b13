"""A small llama-index RAG chatbot over the example's three reports. Both its models run on this machine.

Each component is handed its model: left to its defaults, llama-index would call a hosted one.
"""

from functools import cache
from pathlib import Path

from llama_index.core import VectorStoreIndex
from llama_index.core.chat_engine import ContextChatEngine
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.llms import ChatMessage, ChatResponse, CompletionResponse, CustomLLM, LLMMetadata
from llama_index.core.schema import TextNode
from transformers import AutoModelForCausalLM, AutoTokenizer

from assure.documents.reading import read_passages
from assure.models.loader import Models
from assure.models.weights import find_weights, placement

DOCUMENTS = Path(__file__).resolve().parents[2] / "groundtruth" / "disclosures" / "documents"
CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
INSTRUCTIONS = "Answer in one or two sentences, from these passages of the report alone.\n\n{context_str}"
MOST_TOKENS = 60
MODELS = Models()


def ask(prompt: str, document: str, history: list[dict[str, str]]) -> str:
    """Each call builds a new engine, which knows only the history that it is given."""
    engine = ContextChatEngine.from_defaults(
        index_of(document).as_retriever(similarity_top_k=3),
        chat_history=[ChatMessage(**message) for message in history],
        context_template=INSTRUCTIONS,
        llm=LocalChatModel(),
    )
    return engine.chat(prompt).response


@cache
def index_of(document: str) -> VectorStoreIndex:
    """Titles are left out: they resemble every question, and answer none."""
    passages = read_passages(DOCUMENTS / f"{document}.pdf", document, DOCUMENTS)
    nodes = [TextNode(text=passage.text) for passage in passages if passage.row or len(passage.text.split()) > 8]
    return VectorStoreIndex(nodes, embed_model=LocalEmbedding())


class LocalEmbedding(BaseEmbedding):
    def _get_text_embeddings(self, texts: list[str]) -> list[list[float]]:
        return MODELS.embedder.embed(texts).tolist()

    def _get_text_embedding(self, text: str) -> list[float]:
        return self._get_text_embeddings([text])[0]

    def _get_query_embedding(self, query: str) -> list[float]:
        return self._get_text_embedding(query)

    async def _aget_query_embedding(self, query: str) -> list[float]:
        return self._get_text_embedding(query)


class LocalChatModel(CustomLLM):
    @property
    def metadata(self) -> LLMMetadata:
        return LLMMetadata(model_name=CHAT_MODEL, context_window=8192, num_output=MOST_TOKENS, is_chat_model=True)

    def chat(self, messages: list[ChatMessage], **options: object) -> ChatResponse:
        tokenizer, model = load_chat_model()
        turns = [{"role": message.role.value, "content": message.content} for message in messages]
        prompt = tokenizer.apply_chat_template(turns, add_generation_prompt=True, return_tensors="pt").to(model.device)
        # It samples, as chatbots do, so that its runs can differ.
        tokens = model.generate(**prompt, max_new_tokens=MOST_TOKENS, do_sample=True, temperature=0.3)
        text = tokenizer.decode(tokens[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True)
        return ChatResponse(message=ChatMessage(role="assistant", content=text))

    def complete(self, prompt: str, formatted: bool = False, **options: object) -> CompletionResponse:
        return CompletionResponse(text=self.chat([ChatMessage(content=prompt)]).message.content)

    def stream_complete(self, prompt: str, formatted: bool = False, **options: object):
        yield self.complete(prompt)


@cache
def load_chat_model():
    folder, (device, dtype) = find_weights(CHAT_MODEL, Path(__file__).parent).folder, placement()
    return AutoTokenizer.from_pretrained(folder), AutoModelForCausalLM.from_pretrained(folder, dtype=dtype).to(device)
