package dev.deskhand.security;

import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;

/** The kinds of caller, each with its rights and the name under which its stop is shown. */
enum Caller {
    AGENT("the API, with the agent's token", Caller.CALL, Caller.OPEN_PAGES),
    OPERATOR("the command line or the API", Caller.CALL, Caller.OPEN_PAGES, Caller.OPERATE),
    BROWSER("the control page", Caller.CALL, Caller.OPEN_PAGES, Caller.OPERATE),
    /** Every server on 127.0.0.1 is sent our cookie, so by itself it opens only the pages' empty frames. */
    COOKIE_ONLY("a browser", Caller.OPEN_PAGES);

    static final String OPEN_PAGES = "open pages";
    static final String CALL = "call";
    static final String OPERATE = "operate";

    @SuppressWarnings("ImmutableEnumChecker")
    final Authentication authentication;

    Caller(String name, String... rights) {
        authentication = UsernamePasswordAuthenticationToken.authenticated(
                name, null, AuthorityUtils.createAuthorityList(rights));
    }
}
