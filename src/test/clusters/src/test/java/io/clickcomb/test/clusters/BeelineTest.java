package io.clickcomb.test.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * daily.hql and update.hql in Beeline, as the manual runs them, on HiveServer2 3.1.3, with Tez on
 * YARN and with local MapReduce.
 */
@Tag("slow")
class BeelineTest {
  /** As on CDP and HDP 3. The last makes the server create its tables of transactions. */
  private static final Map<String, Object> TRANSACTIONAL =
      Map.of(
          "hive.txn.manager", "org.apache.hadoop.hive.ql.lockmgr.DbTxnManager",
          "hive.support.concurrency", true,
          "hive.create.as.insert.only", true,
          "hive.strict.managed.tables", true,
          "hive.in.test", true);

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path directory;

  private HiveServer hive;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void bothScriptsGiveTheSitesFiguresUnderTransactionalDefaults(boolean onTez) throws Exception {
    Engine engine = Engine.of("hive3", Engine.jdk(8));
    Map<String, Object> settings =
        new HashMap<>(onTez ? HiveServer.tezOnYarn(engine, "") : HiveServer.LOCAL_MAPREDUCE);
    settings.putAll(TRANSACTIONAL);
    try (Hadoop hadoop =
            onTez
                ? new Hadoop(directory, Engine.jdk(8), "yarn")
                : new Hadoop(directory, Engine.THIS_JDK);
        HiveServer server = new HiveServer(engine, directory, hadoop, settings)) {
      hive = server;
      assertThat(
              hive.run(
                      "sql",
                      "-e",
                      "CREATE DATABASE daily; CREATE DATABASE `update`; CREATE TABLE usual (a INT); SHOW TBLPROPERTIES usual")
                  .succeeded()
                  .out())
          .contains("insert_only");
      for (int i = 0; i < KnownData.site().files().size(); i++) {
        String day = "2013-11-09";
        hadoop.put("/weblogs/day=" + day, List.of(KnownData.site().files().get(i)));
        // The second run must remember these.
        String rules = i == 0 ? "SET hivevar:visitor=ip;\nSET hivevar:drop_duplicates=true;\n" : "";
        beeline("daily", day, rules);
        beeline("update", day, rules);
      }
      Json.assertHas(hive.run("report", "--json", "--database=daily").json(), Jobs.siteFigures());
      Path panel =
          Files.writeString(directory.resolve("own.hql"), "SELECT count(*) AS n FROM requests");
      JsonNode figures =
          hive.run(
                  "report",
                  "--panels",
                  "--database=update",
                  "--where=channel = 'search'",
                  "--panel",
                  panel)
              .json();
      Json.assertHas(figures, Jobs.siteFigures());
      assertThat(figures.at("/panels/own/0/n")).isEqualTo(figures.get("requests"));
      assertThat(figures.at("/panels/channels/0/sessions"))
          .isEqualTo(figures.at("/people/sessions"));
      assertThat(figures.at("/panels/channels/0/entry_pages/0/sessions").asInt()).isPositive();
      assertThat(hadoop.shell("-ls", "-R", "/"))
          .doesNotContain("base_0", "delta_0", ".Trash", "_staged/");
    }
  }

  private void beeline(String script, String day, String rules) throws IOException {
    String text =
        """
        !run %1$s/install.hql
        !run %1$s/defaults.hql
        !run %1$s/model/rules.hql
        USE `%2$s`;
        SET hivevar:logs=/weblogs;
        %3$s!run %1$s/%2$s.hql
        """
            .formatted(Jobs.SCRIPTS.resolve("hql"), script, rules);
    hive.beeline(text, "--hivevar", "day=" + day).succeeded();
  }
}
