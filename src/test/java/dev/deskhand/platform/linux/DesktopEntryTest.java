package dev.deskhand.platform.linux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.desktop.Apps;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DesktopEntryTest {
    @Test
    void anyArgumentsQuotedAsTheSpecificationSaysReadBack() {
        Random random = new Random(3);
        String alphabet = "ab \"'`$\\%;é";
        for (int i = 0; i < 1000; i++) {
            List<String> words = Stream.generate(() -> "w"
                            + random.ints(random.nextInt(6), 0, alphabet.length())
                                    .mapToObj(at -> alphabet.substring(at, at + 1))
                                    .collect(Collectors.joining()))
                    .limit(1 + random.nextInt(4))
                    .toList();
            String exec = words.stream()
                    .map(word -> '"' + word.replaceAll("[\"`$\\\\]", "\\\\$0").replace("%", "%%") + '"')
                    .collect(Collectors.joining(" "));

            assertThat(entry(exec.replace("\\", "\\\\")).command(List.of()))
                    .as(exec)
                    .isEqualTo(words);
        }
    }

    @Test
    void documentsTakeThePlaceOfTheirCodeAndNeverEnterAScript() {
        assertThat(entry("edit %i %U --new").command(List.of("a b", "c"))).containsExactly("edit", "a b", "c", "--new");
        assertThat(entry("sh -c \"edit %f\"").command(List.of("; reboot")))
                .containsExactly("sh", "-c", "edit ", "; reboot");
    }

    @Test
    void readsOnlyTheMainGroup() {
        DesktopEntry entry = DesktopEntry.parse(
                "org.pad",
                "\uFEFF[Desktop Entry]\r\nType = Application\r\nName[de]=Block\r\nName=Pad\r\nExec=/opt/Pad\r\n[Desktop Action x]\r\nTerminal=true\r\n");

        assertThat(entry.isApplication()).isTrue();
        assertThat(entry.describe()).isEqualTo(new Apps.Installed("org.pad", "Pad", "pad"));
    }

    private static DesktopEntry entry(String exec) {
        return DesktopEntry.parse("app", "[Desktop Entry]\nExec=" + exec);
    }
}
