package io.clickcomb.stores.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class JournalBlockTest {
  @Test
  void opensVersion1() throws IOException {
    List<Cells> rows =
        JournalBlock.decode(
            Files.readAllBytes(java.nio.file.Path.of("src/test/resources/journal-block-v1")));
    assertThat(rows)
        .map(
            row ->
                new String(row.key, UTF_8)
                    + " "
                    + row.micros
                    + " "
                    + new String(row.values.get("cf:brand"), UTF_8))
        .containsExactly("order-1 1715678142000000 Nokia");
  }

  @Test
  void opensVersion2() throws IOException {
    List<Cells> rows =
        JournalBlock.decode(
            Files.readAllBytes(java.nio.file.Path.of("src/test/resources/journal-block-v2")));
    assertThat(rows).map(Cells::isWithdrawn).containsExactly(true, false);
    assertThat(rows.get(1).values).containsOnlyKeys(Cells.name(new byte[] {'c', 'f', ':', -1}));
    assertThat(JournalBlock.encode(rows)[0]).isEqualTo((byte) 2);
    assertThat(JournalBlock.encode(rows.subList(1, 2))[0]).isEqualTo((byte) 1);
  }
}
