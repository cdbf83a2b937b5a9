package dev.deskhand.tool;

import java.util.Comparator;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Every tool, as the doors list them. */
@Component
public final class Catalog {
    public record Entry(String name, String description, String path, boolean readOnly, ObjectNode inputSchema) {}

    private final List<Tool<?, ?>> tools;

    Catalog(List<Tool<?, ?>> tools) {
        this.tools = tools.stream()
                .sorted(Comparator.<Tool<?, ?>, Boolean>comparing(tool -> !tool.isReadOnly())
                        .thenComparing(Tool::name))
                .toList();
    }

    public List<Tool<?, ?>> tools() {
        return tools;
    }

    public List<Entry> entries() {
        return tools.stream()
                .map(tool -> new Entry(
                        tool.name(), tool.description(), tool.path(), tool.isReadOnly(), Schemas.of(tool.inputType())))
                .toList();
    }
}
