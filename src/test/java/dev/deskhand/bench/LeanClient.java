package dev.deskhand.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.testing.Service;
import dev.deskhand.testing.Unchecked;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Instant;
import java.util.stream.Collectors;

/** HTTP/1.1 on a kept connection, in a few lines, so that the figures are the service's and not a client library's. */
final class LeanClient {
    private final URI url;
    private final String headers;
    private Socket socket;
    private InputStream in;
    private Instant lastUsed = Instant.EPOCH;

    LeanClient(Service service) {
        url = URI.create(service.url());
        headers = "Host: " + url.getAuthority() + "\r\n"
                + service.agent().headers().entrySet().stream()
                        .map(header -> header.getKey() + ": " + header.getValue() + "\r\n")
                        .collect(Collectors.joining());
    }

    byte[] post(String route, String json) {
        return Unchecked.get(() -> {
            connect();
            String head = "POST /api/v1" + route + " HTTP/1.1\r\n" + headers + "Content-Length: "
                    + json.getBytes(UTF_8).length;
            socket.getOutputStream().write((head + "\r\n\r\n" + json).getBytes(UTF_8));
            int length = 0;
            for (String line = line(); !line.isEmpty(); line = line()) {
                length = line.startsWith("Content-Length: ") ? Integer.parseInt(line.substring(16)) : length;
            }
            byte[] body = new byte[length];
            new DataInputStream(in).readFully(body);
            return body;
        });
    }

    /** Anew after a pause, in which the server may have hung up. */
    private void connect() throws IOException {
        if (lastUsed.plusSeconds(10).isBefore(Instant.now())) {
            socket = new Socket(InetAddress.getLoopbackAddress(), url.getPort());
            socket.setTcpNoDelay(true);
            in = new BufferedInputStream(socket.getInputStream());
        }
        lastUsed = Instant.now();
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next; (next = in.read()) != '\n' && next != -1; ) {
            line.append((char) next);
        }
        return line.toString().strip();
    }
}
