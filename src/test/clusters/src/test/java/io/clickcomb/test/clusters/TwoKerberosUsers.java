package io.clickcomb.test.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Two users of a HiveServer2 4.0 with Kerberos, a secured HDFS and SQL-standard authorization. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TwoKerberosUsers {
  private static final String HANDLER =
      "STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'";

  private final boolean doAs;
  private Path directory;
  private Hadoop hadoop;
  private SecuredHive hive;
  private String annsLogs;
  private Server zooKeeper;
  private final int zooKeeperPort = Server.freePort();

  TwoKerberosUsers(boolean doAs) {
    this.doAs = doAs;
  }

  @BeforeAll
  void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path temporary) throws Exception {
    directory = temporary;
    hadoop = new Hadoop(directory, Engine.THIS_JDK, "kerberos");
    Map<String, Object> settings = new HashMap<>(HiveServer.LOCAL_MAPREDUCE);
    settings.put("hive.security.authorization.tables.on.storagehandlers", false);
    Engine engine = Engine.of("hive40", Engine.THIS_JDK);
    Path zooKeeperSettings =
        Files.writeString(
            directory.resolve("zoo.cfg"),
            "dataDir=zookeeper\nclientPortAddress=127.0.0.1\nadmin.enableServer=false\nclientPort="
                + zooKeeperPort);
    zooKeeper =
        Server.start(
            engine.command(
                directory, "org.apache.zookeeper.server.ZooKeeperServerMain", zooKeeperSettings));
    settings.put("hive.server2.support.dynamic.service.discovery", true);
    settings.put("hive.zookeeper.quorum", "127.0.0.1:" + zooKeeperPort);
    settings.put("hive.zookeeper.kerberos.enabled", false);
    hive = new SecuredHive(engine, directory, hadoop, doAs, settings);
    annsLogs = hive.give("ann", "logs", KnownData.site().files());
    hive.as("ann")
        .run(
            "stream",
            Jobs.SCRIPTS.resolve("hql/stream/totals.hql"),
            "--trigger=once",
            "-dinput=" + annsLogs)
        .succeeded();
  }

  @AfterAll
  @SuppressWarnings("try")
  void stop() throws IOException {
    try (Hadoop files = hadoop;
        Server registry = zooKeeper;
        SecuredHive server = hive) {
      // Each is null if it did not start.
    }
  }

  private void annsWorkIsWhole() throws IOException {
    assertThat(hive.sql("ann", "SELECT sum(requests) AS n FROM path_totals").succeeded().out())
        .isEqualTo("n\n28200\n");
    assertThat(hadoop.shell("-ls", annsLogs)).contains("Found 2 items");
  }

  @Test
  void bothRunTheMainJob() throws IOException {
    Jobs.checkAnalysis(hive.as("ann"), annsLogs, directory.resolve("site.html"));

    String bobsLogs = hive.give("bob", "logs", KnownData.site().files());
    Json.assertHas(
        hive.as("bob")
            .run(
                "analyze",
                "--incremental",
                "--json",
                KnownData.BY_ADDRESS,
                KnownData.DISTINCT,
                bobsLogs)
            .json(),
        Jobs.siteFigures());
  }

  @Test
  void aConsumerAndItsTablesAreTheirOwners() throws IOException {
    hive.sql("bob", "SELECT incremental_reset('totals')").failed(1, "belongs to ann");
    hive.sql("bob", "SELECT incremental_begin('peek', 'ann.totals_logs')")
        .failed(1, "bob may not read totals_logs");

    hive.sql("ann", "GRANT SELECT ON totals_logs TO USER bob").succeeded();
    hive.sql("bob", "SELECT incremental_begin('peek', 'ann.totals_logs', 'ann.totals_runs')")
        .failed(1, "bob may not overwrite totals_runs");
    hive.sql("bob", "SELECT incremental_begin('peek', 'ann.totals_logs', '', 'clean=delete')")
        .failed(1, "bob may not overwrite totals_logs");
    hive.sql("bob", "SELECT incremental_begin('/user/ann/planted', 'ann.totals_logs')")
        .failed(1, "bob may not write in");
    hive.sql("ann", "REVOKE SELECT ON totals_logs FROM USER bob").succeeded();

    annsWorkIsWhole();
  }

  @Test
  void aLedgerFromBeforeTheChecksGoesToWhoMayRunIt() throws IOException {
    hadoop.shell("-rm", "/user/hive/warehouse/{ann.db/_clickcomb,_clickcomb}/totals/owner");

    hive.sql("bob", "SELECT incremental_reset('totals')").failed(1, "bob may not");
    hive.sql("ann", "SELECT incremental_abort('totals')").succeeded();
    annsWorkIsWhole();
  }

  @Test
  void noFunctionOrPropertyOpensAnothersFiles() throws IOException {
    String hidden =
        hive.give("ann", "hidden", List.of(Files.writeString(directory.resolve("_begun"), "%h")));
    String file = hidden + "/_begun";
    for (String statement :
        List.of(
            "SELECT checkpoint_begin('%s', '/user/bob')".formatted(hidden),
            "SELECT parse_access_log('a', '@%s')".formatted(file),
            "CREATE TABLE plain (line STRING) STORED AS INPUTFORMAT 'io.clickcomb.hive.serde.AccessLogInputFormat' OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat' TBLPROPERTIES ('format' = '@%s'); INSERT INTO plain VALUES ('a'); SELECT * FROM plain"
                .formatted(file),
            "SELECT bot_kind('a', '%s')".formatted(file),
            "CREATE TABLE peek (ip STRING) ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe' WITH SERDEPROPERTIES ('format' = '@%s')"
                .formatted(file))) {
      Clickcomb.Run run = hive.sql("bob", statement);
      assertThat(run.err()).as(statement).containsPattern("bob may not|Permission denied");
      assertThat(run.status()).isEqualTo(1);
    }
    assertThat(
            hive.sql("ann", "SELECT parse_access_log('192.0.2.1', '@%s').ip".formatted(file))
                .succeeded()
                .out())
        .contains("192.0.2.1");

    Clickcomb.Run moved =
        hive.sql(
            "bob",
            "CREATE EXTERNAL TABLE moved (ip STRING) %s TBLPROPERTIES ('Location' = '%s', 'location' = '%2$s'); SELECT ip FROM moved"
                .formatted(HANDLER, annsLogs));
    assertThat(moved.err()).containsPattern("property named location|Permission denied");
    assertThat(moved.status()).isEqualTo(1);
  }

  @Test
  void aStoresTableTakesTheRightToAddAJar() throws IOException {
    String load = hive.offerStore("kafka", "bob");
    String kafka =
        " TBLPROPERTIES ('format' = 'combined', " + Stores.kafka(Server.freePort()) + ");";
    for (String statements :
        List.of(
            "CREATE EXTERNAL TABLE direct (ip STRING) " + HANDLER + kafka,
            "CREATE EXTERNAL TABLE later (ip STRING) "
                + HANDLER
                + "; ALTER TABLE later SET"
                + kafka,
            "CREATE TEMPORARY EXTERNAL TABLE brief (ip STRING) "
                + HANDLER
                + "; ALTER TABLE brief SET"
                + kafka
                + "SELECT * FROM brief")) {
      assertThat(hive.sql("bob", load + statements).err())
          .as(statements)
          .contains("bob may not declare a table in kafka");
    }
  }

  @Test
  @SuppressWarnings("try")
  void aGranteeWritesAndReadsAStore() throws Exception {
    int port = Server.freePort();
    try (Server cassandra = Server.start("sandbox", "cassandra", "--port", port).ready()) {
      String load = hive.offerStore("cassandra", "ann");
      hive.asAdmin(
              "ADD JAR hdfs:///lib/ann/clickcomb-cassandra.jar;"
                  + Stores.create("default.hits", Stores.cassandra(port))
                  + "GRANT ALL ON default.hits TO USER ann")
          .succeeded();
      if (doAs) {
        hadoop.shell("-chown", "ann", "/user/hive/warehouse/hits");
      }

      assertThat(
              hive.sql(
                      "ann",
                      load
                          + "INSERT INTO default.hits VALUES ('a', 'written'); SELECT max(value) FROM default.hits")
                  .succeeded()
                  .out())
          .contains("written");
    }
  }

  @Test
  void aDiscoveryUrlUsesTheTicket() throws IOException {
    Object[] whoAmI = {
      "sql",
      "--installed",
      "--database=bob",
      "--output=csv",
      "-e",
      "SELECT current_user() AS me",
      "--jdbc",
      "jdbc:hive2://127.0.0.1:"
          + zooKeeperPort
          + "/;serviceDiscoveryMode=zooKeeper;zooKeeperNamespace=hiveserver2"
    };

    assertThat(Clickcomb.run(hadoop.as("bob", Clickcomb.command(whoAmI))).succeeded().out())
        .isEqualTo("me\nbob\n");
    Clickcomb.run(hadoop.as("nobody", Clickcomb.command(whoAmI))).failed(1, "kinit");
  }

  @Test
  void aCommandSaysHowToLogIn() throws IOException {
    Clickcomb.run(
            hadoop.as("nobody", Clickcomb.command("sql", "--jdbc", hive.url(), "-e", "SELECT 1")))
        .failed(1, "kinit");
    Clickcomb.run(
            hadoop.as("bob", Clickcomb.command("sql", "--jdbc", hive.url(), "-e", "SELECT 1")))
        .failed(1, "--installed");
  }
}
