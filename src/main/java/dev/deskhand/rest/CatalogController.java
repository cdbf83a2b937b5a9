package dev.deskhand.rest;

import dev.deskhand.tool.Catalog;
import dev.deskhand.tool.Tool;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(Tool.API_ROOT)
final class CatalogController {
    record Tools(List<Catalog.Entry> tools) {}

    private final Catalog catalog;
    private final ObjectProvider<OpenApiDocument> openApi;

    CatalogController(Catalog catalog, ObjectProvider<OpenApiDocument> openApi) {
        this.catalog = catalog;
        this.openApi = openApi;
    }

    @Operation(summary = "The catalog of tools.")
    @GetMapping("/tools")
    Tools tools() {
        return new Tools(catalog.entries());
    }

    @Operation(summary = "This document.")
    @GetMapping("/openapi.json")
    void openApi(HttpServletResponse response) throws IOException {
        Bodies.write(
                response, MediaType.APPLICATION_JSON_VALUE, openApi.getObject().toJson());
    }
}
