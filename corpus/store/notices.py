"""Tell the asker why a search was less than whole."""

from __future__ import annotations

from corpus.errors import GraphmedicError
from corpus.language import Phrase
from corpus.store.embedder import EmbedderUnavailableError
from corpus.store.server_index import ServerAwayError

_NOTICES: dict[type, Phrase] = {
    EmbedderUnavailableError: Phrase(
        "Searched by keyword only. {error}",
        "嵌入模型尚不可用，本次只用了关键词检索。请联网运行 `graphmedic setup`，或将 "
        "HF_ENDPOINT 设为镜像站，或将 GRAPHMEDIC_EMBEDDER 设为本地模型目录。",
    ),
    ServerAwayError: Phrase(
        "Searched this machine's last copy of the knowledge base by keyword. {error}",
        "Chroma 服务器没有响应，本次只用关键词检索了本机保存的副本。请用 `chroma run` 启动它，"
        "或检查 GRAPHMEDIC_CHROMA_URL。",
    ),
}
_STORE = Phrase(
    "Searched by keyword only. {error}",
    "知识库无法正常读写，本次只用了关键词检索。请检查磁盘空间和 GRAPHMEDIC_HOME。详情：{error}",
)


def describe(error: GraphmedicError) -> Phrase:
    return _NOTICES.get(type(error), _STORE).format(error=error)
