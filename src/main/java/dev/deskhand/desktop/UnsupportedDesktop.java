package dev.deskhand.desktop;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;

/** Stands where no desktop can be driven, so that the service still runs and every tool says why it cannot work. */
public record UnsupportedDesktop(String name, String reason, String remedy) implements Desktop {
    @Override
    public Screen screen() {
        throw refusal();
    }

    @Override
    public Windows windows() {
        throw refusal();
    }

    @Override
    public Pointer pointer() {
        throw refusal();
    }

    @Override
    public Keyboard keyboard() {
        throw refusal();
    }

    @Override
    public Elements elements() {
        throw refusal();
    }

    @Override
    public Clipboard clipboard() {
        throw refusal();
    }

    @Override
    public Apps apps() {
        throw refusal();
    }

    @Override
    public Probe probe(Capability capability) {
        return Probe.failed(refusal());
    }

    @Override
    public void close() {}

    private DeskhandException refusal() {
        return ErrorCode.UNSUPPORTED.error(reason, remedy);
    }
}
