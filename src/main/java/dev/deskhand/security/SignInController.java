package dev.deskhand.security;

import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class SignInController {
    record Link(String link) {}

    record PageSecret(String secret) {}

    private final BrowserSessions sessions;

    SignInController(BrowserSessions sessions) {
        this.sessions = sessions;
    }

    @Operation(summary = "Make a one-time link that signs a browser in. Operator only.")
    @PostMapping("/api/v1/control/signin")
    Link newLink(@RequestHeader(HttpHeaders.HOST) String host) {
        return new Link(sessions.newLink("http://" + host));
    }

    @PostMapping("/signin")
    PageSecret redeem(
            @RequestHeader("Deskhand-Code") String code, HttpServletRequest request, HttpServletResponse response) {
        BrowserSessions.Session session = sessions.redeem(code);
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                ResponseCookie.from(BrowserSessions.cookieName(request), session.cookie())
                        .httpOnly(true)
                        .sameSite("Lax")
                        .path("/")
                        .maxAge(BrowserSessions.LIFETIME)
                        .build()
                        .toString());
        return new PageSecret(session.secret());
    }
}
