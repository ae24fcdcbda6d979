"""Support over several turns, kept on disk."""

from assistant.conversation.conversation import Conversation
from assistant.conversation.exchange import RepairPutOff
from assistant.conversation.record import NoSuchConversationError, Turn
from assistant.conversation.store import Conversations

__all__ = ["Conversation", "Conversations", "NoSuchConversationError", "RepairPutOff", "Turn"]
