package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.PseudoTerminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sql command with no script: at a terminal, and at the end of a pipe. */
class PromptTest {
  @TempDir Path directory;

  @Test
  void aSessionOutlivesErrorsAndCancelledQueries() throws Exception {
    Path logs = Hive.directoryOf(Command.run("sample", "--lines=123").out());
    try (PseudoTerminal terminal =
        new PseudoTerminal(Clickcomb.command("sql", "--logs", logs), directory)) {
      terminal.answers("SELECT count(user_ag\t) * 1001\rFROM logs;\r", "123123");
      terminal.answers("SELECT nothing FROM logs;\r", "Invalid table alias or column reference");
      terminal.answers("SELECT upper(bot_ki\t('Googlebot/2.1'));\r", "SEARCH");
      terminal.answers(PseudoTerminal.UP + "\r", "SEARCH");
      terminal.answers("CREATE TABLE zebras AS SELECT 6 * 7 AS stripes;\r", "Statement 1/1");
      terminal.answers("SELECT stripes * 101 FROM zeb\t;\r", "4242");

      terminal
          .type("SELECT reflect('java.lang.Thread', 'sleep', 30000 * count(*)) FROM logs;\r")
          .shows("(0:00:03)")
          .answers(PseudoTerminal.CTRL_C, "cancelled");
      terminal.answers("SELECT count(*) * 2 * 1001, 'my password' FROM logs;\r", "246246");
      assertThat(terminal.leave()).isZero();
    }
    assertThat(directory.resolve("clickcomb/history"))
        .content()
        .contains("SELECT nothing FROM logs;")
        .doesNotContain("password");
  }

  @Test
  void aPipedScriptWritesParquetWithItsColumnsNames() throws IOException {
    Path script =
        Files.writeString(
            directory.resolve("piped.hql"),
            "\uFEFFCREATE TEMPORARY MACRO twice(n INT) 2 * n;\r\n"
                + "SELECT 'é' AS page, twice(2) AS hits, map('a', array(1.5D, NULL)) AS nested,"
                + " TIMESTAMP '2024-05-14 09:15:42.123' AS at_time, CAST(NULL AS BIGINT) AS none_yet;\r\n");
    Path file = Hive.newDirectory().resolve("result.parquet");
    Clickcomb.run(
            Clickcomb.command("sql", "--output=parquet", "--out", file)
                .redirectInput(script.toFile()))
        .succeeded();

    // Hive finds Parquet's columns by their names, so another order shows that they are there.
    assertThat(
            Hive.rows(
                """
                CREATE TEMPORARY EXTERNAL TABLE piped (
                  none_yet BIGINT, at_time TIMESTAMP, nested MAP<STRING, ARRAY<DOUBLE>>, hits INT, page STRING)
                STORED AS PARQUET LOCATION '%s';
                SELECT page, hits, nested['a'][0], size(nested['a']), CAST(at_time AS STRING), none_yet IS NULL FROM piped
                """
                    .formatted(file.getParent())))
        .containsExactly("é 4 1.5 2 2024-05-14 09:15:42.123 true");
  }

  @Test
  void aFileThatIsNoResultIsNotReplaced() throws IOException {
    Path mine = Files.writeString(directory.resolve("mine.parquet"), "mine");
    Command.run("sql", "--output=parquet", "--out", mine, "-e", "SELECT 1")
        .failed(1, "mine.parquet");
    assertThat(mine).hasContent("mine");
  }
}
