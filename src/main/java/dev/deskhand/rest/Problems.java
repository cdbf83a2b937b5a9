package dev.deskhand.rest;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Text;
import dev.deskhand.settings.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import tools.jackson.databind.node.ObjectNode;

/** Answers every failure as an RFC 9457 problem. */
@RestControllerAdvice
final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    /** Some codes add members, such as {@code approval_id}. */
    record Problem(String title, int status, ErrorCode code, String detail, String hint) {}

    @ExceptionHandler
    void handle(Exception failure, HttpServletRequest request, HttpServletResponse response) throws IOException {
        // The only streams here are the client's, and it has gone.
        if (failure instanceof IOException || response.isCommitted()) {
            return;
        }
        if (failure instanceof ErrorResponse spring) {
            spring.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        DeskhandException error = explain(failure, request);
        int status = error.code().httpStatus();
        ObjectNode body = Json.MAPPER.valueToTree(new Problem(
                HttpStatus.valueOf(status).getReasonPhrase(), status, error.code(), error.detail(), error.hint()));
        error.extras().forEach((name, value) -> body.set(name, Json.MAPPER.valueToTree(value)));
        response.setStatus(status);
        Bodies.write(response, MediaType.APPLICATION_PROBLEM_JSON_VALUE, Json.MAPPER.writeValueAsBytes(body));
    }

    private static DeskhandException explain(Exception failure, HttpServletRequest request) {
        if (failure instanceof DeskhandException expected) {
            return expected;
        }
        String route = Text.quote(request.getRequestURI());
        if (failure instanceof ErrorResponse spring && spring.getStatusCode().is4xxClientError()) {
            String hint = "GET /api/v1/openapi.json lists the routes.";
            return switch (spring.getStatusCode().value()) {
                case 404 -> ErrorCode.NOT_FOUND.error("There is no route " + route + ".", hint);
                case 405 ->
                    ErrorCode.METHOD_NOT_ALLOWED.error(route + " does not take " + request.getMethod() + ".", hint);
                default ->
                    ErrorCode.INVALID_ARGUMENT.error(
                            Text.line(String.valueOf(spring.getBody().getDetail())), hint);
            };
        }
        LOG.error("{} failed", route, failure);
        return ErrorCode.INTERNAL.error(
                "Deskhand failed with " + failure.getClass().getSimpleName() + ".",
                "Look before you go on; the service's log has the cause.");
    }
}
