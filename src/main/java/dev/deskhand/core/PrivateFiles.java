package dev.deskhand.core;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Files and folders that only their owner can read, and that are never seen half written. */
public final class PrivateFiles {
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    private static final Set<StandardOpenOption> NEW_FILE =
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    private static final FileAttribute<?>[] FILE_MODE = mode("rw-------");
    private static final FileAttribute<?>[] FOLDER_MODE = mode("rwx------");

    private PrivateFiles() {}

    public static Path createFolder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, FOLDER_MODE);
    }

    /** Takes other users' rights from a folder that may have been made by someone else's defaults. */
    public static void restrict(Path folder) throws IOException {
        if (POSIX) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Writes a file that must not exist yet, and leaves none behind if that fails. */
    public static void create(Path file, byte[] content) throws IOException {
        write(file, content, false);
    }

    /** After a crash at any moment, the file holds either its old content or the new. */
    public static void replace(Path file, byte[] content) throws IOException {
        // People keep settings in a repository and link to them; the link must survive.
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = target.resolveSibling("." + target.getFileName() + ".draft");
        Files.deleteIfExists(draft);
        write(draft, content, true);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void write(Path file, byte[] content, boolean durable) throws IOException {
        FileChannel channel = FileChannel.open(file, NEW_FILE, FILE_MODE);
        try (channel) {
            ByteBuffer buffer = ByteBuffer.wrap(content);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
            if (durable) {
                channel.force(true);
            }
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    private static FileAttribute<?>[] mode(String permissions) {
        return POSIX
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
