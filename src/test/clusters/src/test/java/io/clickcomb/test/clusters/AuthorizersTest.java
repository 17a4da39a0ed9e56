package io.clickcomb.test.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pack's own checks under Ranger, and under authorizers that it cannot ask. doAs is off. */
@Tag("slow")
class AuthorizersTest {
  private static final String SECURITY = "org.apache.hadoop.hive.ql.security.";
  private static final String AS_LOGS =
      """
      ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe' WITH SERDEPROPERTIES ('format' = 'combined')
      STORED AS INPUTFORMAT 'io.clickcomb.hive.serde.AccessLogInputFormat'
      OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
      """;

  private static Hadoop hadoop;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path directory;

  /** None of the files is Ann's, since Ranger lets an owner do anything. */
  @BeforeAll
  static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path cluster) throws Exception {
    hadoop = new Hadoop(cluster, Engine.THIS_JDK);
    hadoop.put(
        "/shared",
        List.of(
            Files.writeString(cluster.resolve("bots.txt"), "monitor: AcmeWatch\n"),
            Files.writeString(cluster.resolve("hidden.txt"), "monitor: AcmeWatch\n"),
            Files.writeString(cluster.resolve("format"), "%h")));
    hadoop.shell("-chmod", "600", "/shared/hidden.txt");
    hadoop.shell("-mkdir", "/open");
    hadoop.shell("-chmod", "777", "/open");
  }

  @AfterAll
  static void stop() throws IOException {
    hadoop.close();
  }

  private HiveServer server(Engine engine, String authorizer) throws Exception {
    Map<String, Object> settings = new HashMap<>(HiveServer.LOCAL_MAPREDUCE);
    settings.put("hive.security.authorization.enabled", true);
    settings.put("hive.security.authorization.manager", authorizer);
    settings.put("hive.security.authenticator.manager", SECURITY + "SessionStateUserAuthenticator");
    return new HiveServer(engine, directory, hadoop, settings);
  }

  private static Clickcomb.Run asAnn(HiveServer hive, String sql) throws IOException {
    ProcessBuilder command = hive.command("sql", "--output=csv", "-e", sql);
    command.environment().put("CLICKCOMB_JDBC_USER", "ann");
    return Clickcomb.run(command);
  }

  @Test
  void rangerWantsJustTheRightThatIsNeeded() throws Exception {
    Engine engine = Engine.of("hive3", Engine.jdk(8));
    try (HiveServer hive =
        server(engine.behind(allowAnnAllTables(engine)), "io.clickcomb.engines.OfflineRanger")) {
      assertThat(
              asAnn(hive, "SELECT bot_kind('AcmeWatch', '/shared/bots.txt') AS kind")
                  .succeeded()
                  .out())
          .isEqualTo("kind\nmonitor\n");
      asAnn(hive, "SELECT bot_kind('AcmeWatch', '/shared/hidden.txt')")
          .failed(1, "ann may not read");

      asAnn(
              hive,
              "CREATE TABLE arriving (ip STRING) STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler';"
                  + "SELECT incremental_begin('/open/consumer', 'arriving')")
          .succeeded();
      asAnn(hive, "SELECT incremental_begin('/shared/consumer', 'arriving')")
          .failed(1, "ann may not write in");

      // A task cannot ask, so a partition may not name a file of its own.
      asAnn(
              hive,
              "CREATE TABLE days (ip STRING) PARTITIONED BY (day STRING) "
                  + AS_LOGS
                  + "; ALTER TABLE days ADD PARTITION (day = 'a')")
          .succeeded();
      hadoop.put("/user/hive/warehouse/days/day=a", List.of(Jobs.sample()));
      asAnn(
              hive,
              "ALTER TABLE days PARTITION (day = 'a') SET SERDEPROPERTIES ('format' = '@/shared/format'); SELECT ip FROM days LIMIT 1")
          .failed(1, "a task cannot check your right");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"DefaultHiveAuthorizationProvider", "StorageBasedAuthorizationProvider"})
  void whereThePackCannotAskItRefuses(String authorizer) throws Exception {
    try (HiveServer hive =
        server(Engine.of("hive40", Engine.THIS_JDK), SECURITY + "authorization." + authorizer)) {
      assertThat(
              asAnn(hive, "SELECT bot_kind('curl/8.5.0') IS NOT NULL AS is_bot").succeeded().out())
          .isEqualTo("is_bot\ntrue\n");
      for (String call :
          List.of(
              "bot_kind('a', '/shared/bots.txt')",
              "parse_access_log('a', '@/shared/format')",
              "checkpoint_begin('/open/checkpoint', '/shared')")) {
        asAnn(hive, "SELECT " + call).failed(1, "authorizer cannot tell whether you may");
      }
    }
  }

  /** Returns the directory of Ranger's settings. Its policies say nothing of files. */
  private Path allowAnnAllTables(Engine engine) throws IOException {
    Path conf = Files.createDirectory(directory.resolve("ranger"));
    Properties security = new Properties();
    security.put("ranger.plugin.hive.service.name", "test");
    // No admin server is there, so Ranger goes by the policies in its cache.
    security.put("ranger.plugin.hive.policy.rest.url", "http://127.0.0.1:" + Server.freePort());
    security.put("ranger.plugin.hive.policy.cache.dir", conf);
    SiteFile.write(conf.resolve("ranger-hive-security.xml"), security);
    Properties audit = new Properties();
    audit.put("xasecure.audit.is.enabled", false);
    SiteFile.write(conf.resolve("ranger-hive-audit.xml"), audit);

    List<String> resources = List.of("database table column", "database udf");
    List<Map<String, Object>> policies =
        resources.stream().map(names -> allowAnn(resources.indexOf(names) + 1, names)).toList();
    Files.writeString(
        conf.resolve("hiveServer2_test.json"),
        Json.of(
                Map.of(
                    "serviceName",
                    "test",
                    "policyVersion",
                    1,
                    "serviceDef",
                    hiveService(engine),
                    "policies",
                    policies))
            .toString());
    return conf;
  }

  private static Map<String, Object> allowAnn(int id, String names) {
    Map<String, Object> resources = new HashMap<>();
    Stream.of(names.split(" "))
        .forEach(name -> resources.put(name, Map.of("values", List.of("*"))));
    Map<String, Object> item =
        Map.of(
            "users", List.of("ann"), "accesses", List.of(Map.of("type", "all", "isAllowed", true)));
    return Map.of(
        "id",
        id,
        "name",
        names,
        "service",
        "test",
        "resources",
        resources,
        "policyItems",
        List.of(item));
  }

  private static JsonNode hiveService(Engine engine) throws IOException {
    String path =
        Stream.of(engine.classPath().split(":"))
            .filter(jar -> jar.contains("ranger-plugins-common"))
            .findFirst()
            .orElseThrow();
    try (JarFile jar = new JarFile(path)) {
      return Json.read(
          new String(
              jar.getInputStream(jar.getEntry("service-defs/ranger-servicedef-hive.json"))
                  .readAllBytes(),
              StandardCharsets.UTF_8));
    }
  }
}
