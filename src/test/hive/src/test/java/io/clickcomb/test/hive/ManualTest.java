package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.MmdbFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of the function reference and of DESCRIBE FUNCTION run as written. */
class ManualTest {
  private static List<String> found(String pattern, String file) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(Clickcomb.HOME.resolve(file)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<String> functions() throws IOException {
    return found("FUNCTION (\\w+) AS", "scripts/hql/install.hql");
  }

  /** The others need or change files, and have tests of their own. */
  private static boolean isPure(String function) {
    return !function.matches("(incremental|checkpoint)_.*|model_step|unpack_block");
  }

  /** No database ships, so the examples get a small one. */
  private static List<String> rows(String example) throws IOException {
    Path database =
        new MmdbFile(4)
            .add("192.0.2.0/24", Map.of("country_code", "FR"))
            .write(Hive.newDirectory().resolve("city.mmdb"));
    return Hive.rows(example.replace("/geo/city.mmdb", database.toString()));
  }

  @Test
  void examplesPrintWhatTheySay() throws IOException {
    List<String> examples = found("(?s)```sql\n(.*?)```", "docs/functions.md");
    assertThat(String.join("", examples))
        .contains(functions().stream().filter(ManualTest::isPure).map(name -> name + "(").toList());
    for (String example : examples) {
      assertThat(rows(example))
          .as(example)
          .isEqualTo(
              example
                  .lines()
                  .filter(line -> line.startsWith("-- "))
                  .map(line -> line.substring(3))
                  .toList());
    }
  }

  @Test
  void eachFunctionDescribesAWorkingExample() throws IOException {
    Hive.sampleLogs(300);
    for (String function : functions()) {
      List<String> description = Hive.rows("DESCRIBE FUNCTION EXTENDED " + function);
      assertThat(description).contains("Example:");
      if (isPure(function)) {
        assertThat(rows(description.get(description.indexOf("Example:") + 1)))
            .as(function)
            .isNotEmpty();
      }
    }
  }

  @Test
  void permanentFunctionsServeViewsAndCanBeInstalledAgain() throws IOException {
    Hive.query("CREATE DATABASE pack; USE pack");
    try {
      Hive.script("install-permanent");
      Hive.query("CREATE VIEW masked AS SELECT pack.mask_ip('192.0.2.7') AS ip");
      Hive.script("install-permanent");
    } finally {
      Hive.query("USE default");
    }
    assertThat(Hive.rows("SELECT * FROM pack.masked")).containsExactly("192.0.2.0");
    assertThat(Hive.rows("SHOW FUNCTIONS LIKE 'pack.%'")).hasSameSizeAs(functions());
  }

  @Test
  void installingSparesAnotherPacksFunction() throws IOException {
    Hive.query(
        "CREATE DATABASE taken; USE taken; CREATE FUNCTION funnel AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper'");
    try {
      Hive.assertRefused(
          Files.readString(Clickcomb.HOME.resolve("scripts/hql/install-permanent.hql")),
          "not clickcomb's",
          "funnel");
    } finally {
      Hive.query("USE default");
    }
    assertThat(Hive.rows("SELECT taken.funnel('a')")).containsExactly("A");
  }
}
