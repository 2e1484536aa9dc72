package bridgeverify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/**
 * Writes a line of tab-separated fields for each test: the outcome, its name, the probes that ran, its stack as
 * file:line, and the message. A "started" line comes first, in case it never ends.
 */
public final class BridgeWatcher implements TestWatcher, BeforeEachCallback, AfterAllCallback {
    @Override
    public void beforeEach(ExtensionContext test) {
        write("started", test, "");
    }

    @Override
    public void afterAll(ExtensionContext fixture) {
        fixture.getExecutionException().ifPresent(failure -> testFailed(fixture, failure));
    }

    @Override
    public void testDisabled(ExtensionContext test, Optional<String> reason) {
        write("skipped", test, "");
    }

    @Override
    public void testAborted(ExtensionContext test, Throwable cause) {
        write("skipped", test, hits());
    }

    @Override
    public void testSuccessful(ExtensionContext test) {
        write("passed", test, hits());
    }

    @Override
    public void testFailed(ExtensionContext test, Throwable failure) {
        String stack = Arrays.stream(failure.getStackTrace())
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .collect(Collectors.joining("|"));
        String message = failure.getClass().getSimpleName() + ": " + failure.getMessage();
        write("failed", test, hits() + "\t" + stack + "\t" + message.replaceAll("\\R", " "));
    }

    private static String hits() {
        String hits = IntStream.range(0, BridgeProbe.COUNT)
                .filter(probe -> BridgeProbe.HITS.get(probe) != 0)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
        BridgeProbe.HITS.put(0, new byte[BridgeProbe.COUNT]);
        return hits;
    }

    private static synchronized void write(String outcome, ExtensionContext test, String rest) {
        String name = test.getRequiredTestClass().getName() + test.getTestMethod().map(method -> "." + method.getName()).orElse("");
        byte[] line = (outcome + "\t" + name + "\t" + rest + "\n").getBytes(StandardCharsets.UTF_8);
        try {
            Files.write(Path.of("results.tsv"), line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }
}
