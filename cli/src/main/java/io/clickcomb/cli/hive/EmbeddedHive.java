package io.clickcomb.cli.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.common.log.ProgressMonitor;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.jspecify.annotations.Nullable;

/** A real Hive in this JVM, on local Tez and Derby. Use it from the thread that made it. */
public final class EmbeddedHive {
  private static final Pattern MISSING_JAR =
      Pattern.compile("needs (clickcomb-(hbase|cassandra|kafka)\\.jar)");

  private final Set<String> storeJars = new HashSet<>();
  private Path home = Path.of("");
  private final Path work;
  private final Warehouse warehouse;
  private final HiveConf conf;
  private final SessionState session;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  public EmbeddedHive(Path work, Warehouse warehouse) throws IOException {
    this.work = work;
    this.warehouse = warehouse;
    Map<String, String> settings = settings();
    // A background thread builds a configuration of its own, and would open a second metastore.
    settings.forEach(System::setProperty);
    try {
      warehouse.followMove();
      conf = new HiveConf();
      settings.forEach(conf::set);
      conf.set(SerDeUtils.LIST_SINK_OUTPUT_FORMATTER, PlainRows.class.getName());
      session = new SessionState(conf);
      session.out = new SessionStream(printed, true, UTF_8.name());
      session.err = new SessionStream(System.err);
      session.info = session.err;
      SessionState.start(session);
    } catch (SQLException | RuntimeException e) {
      throw new EngineFailure("the start of Hive", e);
    }
  }

  private Map<String, String> settings() throws IOException {
    Properties template = new Properties();
    try (InputStream in = EmbeddedHive.class.getResourceAsStream("hive.properties")) {
      template.load(in);
    }
    Map<String, String> settings = new HashMap<>();
    Pattern place = Pattern.compile("WORK|WAREHOUSE");
    for (String name : template.stringPropertyNames()) {
      settings.put(
          name,
          place
              .matcher(template.getProperty(name))
              .replaceAll(
                  match ->
                      Matcher.quoteReplacement(
                          (match.group().equals("WORK") ? work : warehouse.directory())
                              .toString())));
    }
    return settings;
  }

  /** Loads the pack that was built in the checkout {@code home}, as a user would. */
  public void install(Path home) throws IOException {
    this.home = home;
    define("jar", copyOf("clickcomb-hive.jar"));
    runScript(home.resolve("scripts/hql/install.hql"));
  }

  /** ADD JAR cannot take a path with a space, and Tez deletes a jar's namesake in work itself. */
  private String copyOf(String jar) throws IOException {
    return Files.copy(
            home.resolve("dist/target").resolve(jar),
            Files.createDirectories(work.resolve("pack")).resolve(jar))
        .toUri()
        .toString();
  }

  /** A store's jar is large, and slows every query, so it is added when a statement asks for it. */
  public Result execute(Script.Statement statement) {
    try {
      return executeOnce(statement);
    } catch (EngineFailure e) {
      Matcher jar = MISSING_JAR.matcher(String.valueOf(e.getMessage()));
      if (!jar.find() || !storeJars.add(jar.group(1))) {
        throw e;
      }
      try {
        query("ADD JAR " + copyOf(jar.group(1)));
      } catch (IOException unreadable) {
        throw new UncheckedIOException(unreadable);
      }
      return execute(statement);
    }
  }

  public void define(String name, String value) {
    session.getHiveVariables().put(name, value);
  }

  /** Returns the rows of the script's last statement. */
  public List<Map<String, @Nullable Object>> runScript(Path file) throws IOException {
    return run(Script.split(file.getFileName().toString(), Files.readString(file)));
  }

  /** Returns the rows of the last statement. */
  public List<Map<String, @Nullable Object>> query(String sql) {
    return run(Script.split("the query", sql));
  }

  private List<Map<String, @Nullable Object>> run(List<Script.Statement> statements) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Script.Statement statement : statements) {
      rows.clear();
      try (Result result = execute(statement)) {
        for (List<@Nullable Object> row = result.next(); row != null; row = result.next()) {
          rows.add(result.named(row));
        }
      }
    }
    return rows;
  }

  private Result executeOnce(Script.Statement statement) {
    session.updateProgressMonitor(null);
    printed.reset();
    String[] words = statement.sql().split("\\s+", -1);
    CommandProcessor processor = null;
    try {
      processor = CommandProcessorFactory.get(words, conf);
      if (processor instanceof IDriver driver) {
        // Only the plan tells whether rows will come, and running drops it.
        driver.compileAndRespond(statement.sql());
        Result result = new Result(driver, statement.origin());
        driver.run();
        return result;
      }
      processor.run(statement.sql().substring(words[0].length()).strip());
      return new Result(printed.toString(UTF_8));
    } catch (CommandProcessorException | SQLException | RuntimeException e) {
      if (processor instanceof IDriver driver) {
        driver.close();
        driver.destroy();
      }
      throw new EngineFailure(statement.origin(), e);
    }
  }

  /** How much of the running statement's tasks are done, from 0 to 1. Any thread may ask. */
  public double progress() {
    ProgressMonitor monitor = session.getProgressMonitor();
    return monitor == null ? 0 : monitor.progressedPercentage();
  }

  public void close() {
    warehouse.close();
  }
}
