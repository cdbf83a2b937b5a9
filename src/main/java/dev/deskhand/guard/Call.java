package dev.deskhand.guard;

import dev.deskhand.core.Conversation;
import dev.deskhand.core.Deadline;
import dev.deskhand.settings.Values;

/** One call of a tool, with the settings as they stood when it began. */
public record Call(String tool, Access access, Conversation conversation, Values settings, Deadline deadline) {}
