package dev.deskhand.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Lru;
import dev.deskhand.core.Secrets;
import jakarta.servlet.http.HttpServletRequest;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Signs browsers in. A session is a cookie and a secret that the page keeps in storage of its own origin. Both are
 * derived from the operator's token, so an open control page keeps its Stop button across a restart.
 */
@Component
public final class BrowserSessions {
    static final Duration LIFETIME = Duration.ofDays(30);
    static final String SECRET_HEADER = "Deskhand-Page-Secret";
    private static final Duration CODE_LIFETIME = Duration.ofMinutes(15);
    private static final int MAX_OPEN_CODES = 20;
    private static final Pattern COOKIE = Pattern.compile("((\\d{1,12})-[0-9a-f]{16})\\.([0-9a-f]{64})");

    record Session(String cookie, String secret) {}

    private final Tokens tokens;
    private final Clock clock;
    private final Map<String, Instant> codeExpiries = new Lru<>(MAX_OPEN_CODES);

    BrowserSessions(Tokens tokens, Clock clock) {
        this.tokens = tokens;
        this.clock = clock;
    }

    /** The code is in the fragment, which reaches no log and which a link preview does not spend. */
    public synchronized String newLink(String serviceUrl) {
        String code = Secrets.hex(16);
        codeExpiries.put(code, clock.instant().plus(CODE_LIFETIME));
        return serviceUrl + "/signin#" + code;
    }

    synchronized Session redeem(String code) {
        Instant expiry = codeExpiries.remove(code);
        if (expiry == null || expiry.isBefore(clock.instant())) {
            throw ErrorCode.UNAUTHORIZED.error(
                    "This sign-in link has been used or has expired.", "Run `deskhand open` for a new one.");
        }
        String id = clock.instant().plus(LIFETIME).getEpochSecond() + "-" + Secrets.hex(8);
        return new Session(id + "." + sign("cookie " + id), sign("page " + id));
    }

    Optional<Caller> identify(String cookie, @Nullable String secret) {
        Matcher parts = COOKIE.matcher(cookie);
        if (!parts.matches()
                || Long.parseLong(parts.group(2)) < clock.instant().getEpochSecond()
                || !Secrets.match(sign("cookie " + parts.group(1)), parts.group(3))) {
            return Optional.empty();
        }
        boolean paired = secret != null && Secrets.match(sign("page " + parts.group(1)), secret);
        return Optional.of(paired ? Caller.BROWSER : Caller.COOKIE_ONLY);
    }

    /** With the port, since two services on one host would otherwise overwrite each other's cookie. */
    static String cookieName(HttpServletRequest request) {
        return "deskhand_" + request.getServerPort();
    }

    private String sign(String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(tokens.operator().getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
