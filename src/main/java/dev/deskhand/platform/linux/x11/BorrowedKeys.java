package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.ErrorCode;
import dev.deskhand.platform.linux.x11.Keymap.Binding;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spare keycodes, lent to characters that the layout lacks. The loan is noted on the root window, which lasts exactly
 * as long as the keymap does, so that a successor can undo it after a kill.
 */
final class BorrowedKeys {
    private final XServer x;
    private final Keymap keymap;
    private final List<Integer> spare;
    private final Map<Binding, Integer> keycodes = new HashMap<>();

    BorrowedKeys(XServer x, Keymap keymap) {
        this.x = x;
        this.keymap = keymap;
        spare = keymap.spareKeycodes();
    }

    static void recover(XServer x) {
        int[] pidAndKeycodes = x.property(x.root, Atom._DESKHAND_BORROWED_KEYS).numbers();
        if (pidAndKeycodes.length > 1 && !isAnotherLiveProcess(pidAndKeycodes[0])) {
            new Keymap(x)
                    .write(
                            Arrays.stream(pidAndKeycodes)
                                    .skip(1)
                                    .map(code -> code & 0xFF)
                                    .boxed()
                                    .toList(),
                            Map.of());
            forgetLoan(x);
        }
    }

    int capacity() {
        if (spare.isEmpty()) {
            throw ErrorCode.UNSUPPORTED.error(
                    "The layout lacks this character, and has no unused key to lend to it.",
                    "Reload the layout with setxkbmap, or type only characters that it has.");
        }
        return spare.size();
    }

    @Nullable
    Integer keycodeOf(Binding binding) {
        return keycodes.get(binding);
    }

    boolean inUse() {
        return !keycodes.isEmpty();
    }

    /** Replaces all bindings. The application must have read the keys sent under the earlier ones. */
    void bind(Collection<Binding> bindings) {
        if (!inUse()) {
            int[] pidAndKeycodes = Stream.concat(
                            Stream.of((int) ProcessHandle.current().pid()), spare.stream())
                    .mapToInt(Integer::intValue)
                    .toArray();
            x.setNumbers(x.root, x.atom(Atom._DESKHAND_BORROWED_KEYS), Atom.CARDINAL, pidAndKeycodes);
        }
        keycodes.clear();
        Map<Integer, Binding> byKeycode = new HashMap<>();
        for (Binding binding : bindings) {
            int keycode = spare.get(byKeycode.size());
            byKeycode.put(keycode, binding);
            keycodes.put(binding, keycode);
        }
        keymap.write(spare, byKeycode);
    }

    void giveBack() {
        if (inUse()) {
            keycodes.clear();
            // Read afresh, so that a layout that the person has switched to meanwhile is not overwritten.
            new Keymap(x).write(spare, Map.of());
            forgetLoan(x);
        }
    }

    private static boolean isAnotherLiveProcess(int pid) {
        return pid != ProcessHandle.current().pid() && Processes.executable(pid).endsWith("/java");
    }

    private static void forgetLoan(XServer x) {
        x.request(Op.DELETE_PROPERTY)
                .u32(x.root, x.atom(Atom._DESKHAND_BORROWED_KEYS))
                .send();
        x.sync();
    }
}
