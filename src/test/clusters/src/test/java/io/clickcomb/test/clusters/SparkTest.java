package io.clickcomb.test.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.FunctionCases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SparkTest {
  @TempDir Path directory;

  /** Runs install.hql, declares the table, and runs the scripts of the test resources. */
  private Clickcomb.Run spark(String zone, String... names) throws IOException {
    StringBuilder script = new StringBuilder();
    for (String name : names) {
      script.append(Files.readString(Jobs.RESOURCES.resolve(name + ".hql")));
    }
    return run(zone, script.toString());
  }

  private Clickcomb.Run run(String zone, String statements) throws IOException {
    return run(Engine.of("spark", Engine.jdk(8)), zone, statements);
  }

  private Clickcomb.Run run(Engine spark, String zone, String statements) throws IOException {
    String script = Files.readString(Jobs.SCRIPTS.resolve("hql/install.hql")) + statements;
    ProcessBuilder command =
        spark.command(
            directory,
            "-Duser.timezone=" + zone,
            "-Dspark.sql.session.timeZone=UTC",
            "io.clickcomb.engines.SparkSql");
    String text =
        script
            .replace("${hivevar:jar}", Engine.JARS.resolve("clickcomb-hive.jar").toString())
            .replace("${hivevar:logs}", Jobs.sample().getParent().toString())
            .replace(
                "${hivevar:sorted}",
                "(SELECT * FROM clicks DISTRIBUTE BY ip SORT BY ip, ts, bytes) ordered");
    command.command().addAll(List.of(text.replaceAll("(?m)^ *--.*", "").strip().split(";\\s*")));
    return Clickcomb.run(command);
  }

  @Test
  void theSerDeAndFunctionsAgreeWithHiveInAnyZone() throws IOException {
    assertThat(spark("America/St_Johns", "logs", "everywhere", "sorted").rows())
        .isEqualTo(Jobs.functionAnswers().subList(0, 8));
  }

  @ParameterizedTest
  @CsvSource({"3, false", "4, true"})
  void dailyGivesHivesRows(int version, boolean byId) throws IOException {
    Path logs = Jobs.twoDays(directory.resolve("logs"));
    Engine spark =
        version == 3
            ? Engine.of("spark", Engine.jdk(8))
            : Engine.of("spark4", Engine.THIS_JDK).behind(Engine.JARS.resolve("engines/spark.jar"));
    List<JsonNode> onHive =
        Clickcomb.run("sql", "--output=json", "-e", model(logs, byId, "")).rows();
    List<JsonNode> onSpark =
        run(spark, "America/St_Johns", model(logs, byId, script("model/spark"))).rows();
    assertThat(onSpark.stream().filter(row -> row.has("n")))
        .hasSize(7)
        .allMatch(table -> table.get("n").asInt() > 5)
        .isEqualTo(onHive.stream().filter(row -> row.has("n")).toList());
  }

  private static String script(String name) throws IOException {
    return Files.readString(Jobs.SCRIPTS.resolve("hql/" + name + ".hql"));
  }

  /** Builds the later day first, and gives each table's count and a sum of its rows' checksums. */
  private static String model(Path logs, boolean byId, String dialect) throws IOException {
    StringBuilder all = new StringBuilder(script("defaults") + script("model/rules") + dialect);
    all.append("SET hivevar:more_columns=, protocol STRING;\n");
    if (byId) {
      all.append(
          "SET hivevar:visitor_id=referrer; SET hivevar:visitor=${hivevar:visitor_by_id};\n");
    }
    for (String day : Jobs.TWO_DAYS) {
      all.append("SET hivevar:day=" + day + ";\n");
      all.append(script("daily").replace("${hivevar:logs}", logs.toString()));
    }
    Stream.of(
            "hits: day ts ip user_agent path client_id protocol",
            "clients: day ip requests beats bot bot_name bot_rule",
            "events: day visitor session_id epoch_ms method",
            "pageviews: visitor session_id epoch_ms host path query referrer status time_on_page_ms place",
            "visits: visitor id number start_ms end_ms pageviews entry_page exit_page channel source medium campaign device browser os",
            "sessions: id visitor number start_ms end_ms events entry_page exit_page",
            "requests: visitor epoch_ms path status bytes copies referrer_host browser")
        .map(table -> table.split(": ", -1))
        .forEach(
            table ->
                all.append(
                    "SELECT count(*) AS n, sum(crc32(concat_ws('|', %s))) AS sums FROM %s;\n"
                        .formatted(
                            table[1]
                                .replaceAll("(\\w+)", "coalesce(CAST($1 AS STRING),'-')")
                                .replace(") c", "), c"),
                            table[0])));
    return all.toString();
  }

  @Test
  void permanentFunctionsCanBeInstalledTwice() throws IOException {
    assertThat(
            run(
                    "UTC",
                    script("install-permanent").repeat(2)
                        + "SELECT default.mask_ip('192.0.2.7') AS ip")
                .succeeded()
                .out())
        .contains("192.0.2.0");
  }

  @Test
  void theWindowFunctionNamesItsTwin() throws IOException {
    Clickcomb.Run run = spark("UTC", "logs", "window");
    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains("On Spark, use sessionize");
  }

  @Test
  void theTablesOfCases() throws IOException {
    StringBuilder script = new StringBuilder("SET spark.sql.jsonGenerator.ignoreNullFields=false;");
    List<String> expected = new ArrayList<>();
    for (FunctionCases cases : FunctionCases.all()) {
      script.append(
          cases.sql("cases_" + cases.function() + cases.arity(), cases.writeArguments(directory)));
      expected.addAll(cases.expected());
    }
    assertThat(
            run("UTC", script.toString()).rows().stream()
                .filter(row -> row.has("n"))
                .map(row -> FunctionCases.spell(row.get("result"))))
        .isEqualTo(expected);
  }
}
