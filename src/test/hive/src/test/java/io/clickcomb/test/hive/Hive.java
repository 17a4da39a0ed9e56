package io.clickcomb.test.hive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.hive.EmbeddedHive;
import io.clickcomb.cli.hive.FewerSettings;
import io.clickcomb.cli.hive.Warehouse;
import io.clickcomb.cli.sample.SampleLog;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One real Hive for all tests, with the built jar loaded by ADD JAR. */
final class Hive {
  private static final int TASKS = 4;

  private static final Path WORK;
  private static final EmbeddedHive ENGINE;
  private static final ClassLoader WITH_PACK;

  static {
    try {
      WORK = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "hive");
      ENGINE =
          new EmbeddedHive(
              WORK,
              Warehouse.temporary(WORK.resolve("kept")),
              Clickcomb.HOME.resolve("dist/target"),
              TASKS);
      ENGINE.install(Clickcomb.HOME.resolve("scripts/hql/install.hql"));
      WITH_PACK = Thread.currentThread().getContextClassLoader();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Hive() {}

  /** The rows of the last statement. */
  static List<Map<String, Object>> query(String sql) {
    // JUnit puts its own loader back after each test.
    Thread.currentThread().setContextClassLoader(WITH_PACK);
    FewerSettings.inThisSession();
    return ENGINE.query(sql);
  }

  /** Each row as its values, separated by spaces. */
  static List<String> rows(String sql) {
    return text(query(sql));
  }

  static List<String> text(List<Map<String, Object>> rows) {
    return rows.stream()
        .map(row -> row.values().stream().map(String::valueOf).collect(joining(" ")))
        .toList();
  }

  /** Runs the query under other settings, each "name=value". */
  static List<String> rowsWith(String sql, String... settings) {
    List<String> former =
        Stream.of(settings).map(setting -> rows("SET " + setting.split("=", 2)[0]).get(0)).toList();
    Stream.of(settings).forEach(setting -> query("SET " + setting));
    try {
      return rows(sql);
    } finally {
      former.forEach(setting -> query("SET " + setting));
    }
  }

  /** Runs files of scripts/hql after the defaults, and returns the last rows. */
  static List<Map<String, Object>> scripts(Map<String, ?> parameters, String... names)
      throws IOException {
    script("defaults");
    script("model/rules");
    parameters.forEach((name, value) -> ENGINE.define(name, value.toString()));
    List<Map<String, Object>> rows = List.of();
    for (String name : names) {
      rows = script(name);
    }
    return rows;
  }

  static List<Map<String, Object>> script(String name) throws IOException {
    return query(Files.readString(Clickcomb.HOME.resolve("scripts/hql/" + name + ".hql")));
  }

  static long scratchFiles() {
    return Trees.filesBelow(WORK.resolve("scratch")).size();
  }

  static Path newDirectory() throws IOException {
    return Files.createTempDirectory(WORK, "data");
  }

  /** A new directory with one file. */
  static Path directoryOf(String text) throws IOException {
    return Files.writeString(newDirectory().resolve("data"), text).getParent();
  }

  /** A directory for raw_logs.hql that holds the files. */
  static Path days(List<Path> files) throws IOException {
    Path day = Files.createDirectory(newDirectory().resolve("day=all"));
    for (Path file : files) {
      Files.copy(file, day.resolve(file.getFileName()));
    }
    return day.getParent();
  }

  /** The columns are in parentheses, or empty. */
  static void logTable(String name, String columns, String properties, Path location) {
    query(
        """
        DROP TABLE IF EXISTS %1$s;
        CREATE EXTERNAL TABLE %1$s %2$s ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe'
        WITH SERDEPROPERTIES (%3$s)
        STORED AS INPUTFORMAT 'io.clickcomb.hive.serde.AccessLogInputFormat'
          OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
        LOCATION '%4$s'
        """
            .formatted(name, columns, properties, location));
  }

  static void csvTable(String name, String columns, String text) throws IOException {
    query(
        """
        DROP TABLE IF EXISTS %1$s;
        CREATE EXTERNAL TABLE %1$s (%2$s) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '%3$s'
        """
            .formatted(name, columns, directoryOf(text)));
  }

  /** The table logs, with every column, over a sample. */
  static void sampleLogs(int lines) throws IOException {
    SampleLog sample = new SampleLog(1, lines);
    logTable(
        "logs",
        "",
        "'format' = 'combined'",
        directoryOf(Stream.generate(sample::next).limit(lines).collect(joining("\n"))));
  }

  static void assertRefused(String sql, String... words) {
    assertThatThrownBy(() -> query(sql))
        .isInstanceOf(EngineFailure.class)
        .hasMessageContainingAll(words);
  }
}
