package dev.deskhand.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.StateFolder;
import dev.deskhand.core.Text;
import dev.deskhand.core.Version;
import dev.deskhand.guard.Approval;
import dev.deskhand.settings.Json;
import dev.deskhand.tool.Tool;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import tools.jackson.databind.JsonNode;

@Command(
        name = "deskhand",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description = "Eyes and hands on a real desktop for AI agents. Without a command, it serves.")
public final class Commands {
    private static final String CONTROL = Tool.API_ROOT + "/control";

    private final StateFolder state;
    private final PrintWriter out = new PrintWriter(System.out, true, Charset.defaultCharset());

    private Commands(StateFolder state) {
        this.state = state;
    }

    /** The service's own options, if {@code arguments} ask to serve. Deciding that loads no parser. */
    public static Optional<String[]> serveOptions(String[] arguments) {
        boolean named = arguments.length > 0 && arguments[0].equals("serve");
        String[] options = named ? Arrays.copyOfRange(arguments, 1, arguments.length) : arguments;
        boolean serves =
                Arrays.stream(options).allMatch(option -> option.matches("--(debug|[\\w-]+\\.[\\w.-]+(=.*)?)"));
        return serves ? Optional.of(options) : Optional.empty();
    }

    /** Returns the exit code: 0, 1 for a failure, 2 for bad usage. */
    public static int run(String[] arguments, StateFolder state) {
        CommandLine line = new CommandLine(new Commands(state))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        line.getCommandSpec().version("deskhand " + Version.current());
        line.setExecutionExceptionHandler((failure, command, parsed) -> {
            if (failure instanceof DeskhandException expected) {
                return complain(expected);
            }
            throw failure;
        });
        return line.execute(arguments);
    }

    public static int complain(DeskhandException failure) {
        System.err.println("deskhand: " + failure.detail() + " " + failure.hint());
        return 1;
    }

    @Command(
            description = "Serve on 127.0.0.1.",
            footer = {
                "Options, as --name=value:",
                "  --server.port=7437                 0 picks a free port",
                "  --deskhand.desktop=auto            private: always a desktop of its own",
                "  --deskhand.desktop_size=1920x1080  of the private desktop",
                "  --deskhand.mode=manual             and so on for every setting"
            })
    void serve() {
        // Here for its help alone: serveOptions takes every valid use of this command.
    }

    @Command(description = "Open the control page in a browser, signed in, and print its one-time link.")
    void open(@Option(names = "--print", description = "Only print the link.") boolean onlyPrint) {
        String link = Client.operator(state)
                .post(CONTROL + "/signin", Map.of())
                .path("link")
                .asString();
        out.println(link);
        if (!onlyPrint) {
            Browser.open(link, state);
        }
    }

    @Command(description = "List the approvals that wait, or answer one.")
    void approve(
            @Parameters(arity = "0..1", paramLabel = "ID") @Nullable String id,
            @Option(
                            names = "--scope",
                            paramLabel = "SCOPE",
                            defaultValue = "once",
                            description = "once (the default), session or always.")
                    Approval.Scope scope,
            @Option(names = "--deny", description = "Say no.") boolean deny) {
        Client service = Client.operator(state);
        if (id == null) {
            list(service.get(CONTROL + "/approvals").path("approvals"));
            return;
        }
        JsonNode answer = service.post(
                CONTROL + "/approvals/" + URLEncoder.encode(id, UTF_8),
                Map.of("decision", deny ? "deny" : "allow", "scope", Text.wireName(scope)));
        out.println((deny ? "Denied " : "Allowed ")
                + Text.line(answer.path("subject").asString()) + " (" + Text.wireName(scope) + ").");
    }

    @Command(description = "Stop all agents, until you resume.")
    void stop() {
        Client.operator(state).post(CONTROL + "/stop", Map.of());
        out.println("Stopped. `deskhand resume` lifts the stop.");
    }

    @Command(description = "Lift the stop.")
    void resume() {
        Client.operator(state).post(CONTROL + "/resume", Map.of());
        out.println("Resumed.");
    }

    private void list(JsonNode approvals) {
        for (JsonNode waiting : approvals) {
            Approval approval = Json.MAPPER.treeToValue(waiting, Approval.class);
            out.println(Text.line(approval.id() + "  " + approval.subject() + ": " + approval.summary()
                    + (approval.window() == null ? "" : " in " + Text.quote(approval.window()))
                    + "  (conversation " + Text.quote(approval.conversation()) + ")"));
        }
        out.println(
                approvals.isEmpty()
                        ? "No approval is waiting."
                        : "Answer with: deskhand approve ID [--scope session|always] [--deny]");
    }
}
