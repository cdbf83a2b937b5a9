package dev.deskhand;

import dev.deskhand.cli.Commands;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.StateFolder;
import java.util.Optional;

/** The entry point: serves, or runs one command against the running service. */
public final class Deskhand {
    private Deskhand() {}

    public static void main(String[] arguments) {
        StateFolder state = StateFolder.locate();
        Optional<String[]> options = Commands.serveOptions(arguments);
        if (options.isEmpty()) {
            System.exit(Commands.run(arguments, state));
        }
        try {
            new Server(state).start(options.orElseThrow());
        } catch (DeskhandException e) {
            System.exit(Commands.complain(e));
        }
    }
}
