package io.clickcomb.cli.hive;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.flow.Plan;
import io.clickcomb.cli.flow.Run;
import io.clickcomb.cli.flow.State;
import io.clickcomb.cli.flow.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hive.jdbc.HiveDriver;
import org.apache.hive.jdbc.HiveStatement;
import org.apache.hive.jdbc.logs.InPlaceUpdateStream;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;
import org.jspecify.annotations.Nullable;

/** A connection to a HiveServer2. */
final class JdbcHive extends HiveSession {
  private static final int LOGIN_SECONDS = 20;

  private static final String DASH = "clickcomb_dash";

  private static final Pattern MAY_RUN_JOBS =
      Pattern.compile(
          "(?is)(SELECT|WITH|FROM|INSERT|MERGE|UPDATE|DELETE\\s+FROM|CREATE\\b.*\\bTABLE\\b.*\\bSELECT)\\b|\\(");

  private final Connection connection;
  private final String packJar;
  private final boolean installed;
  private volatile @Nullable HiveStatement running;
  private volatile double progress;
  private volatile boolean cancelled;

  /** The stores' jars lie beside {@code packJar}, which is a path as the server sees it. */
  JdbcHive(JdbcAddress address, String packJar, boolean installed) throws IOException {
    this.installed = installed;
    this.packJar = packJar;
    AtomicBoolean usesKerberos = new AtomicBoolean();
    // We time the login ourselves, since the driver's timeout would also limit every later query.
    FutureTask<Connection> login =
        new FutureTask<>(
            () -> {
              usesKerberos.set(address.usesKerberos());
              if (usesKerberos.get()) {
                useTicket();
              }
              return new HiveDriver().connect(address.url(), address.credentials());
            });
    new Thread(login, "login").start();
    try {
      connection = login.get(LOGIN_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException | InterruptedException e) {
      throw new IOException(
          "cannot connect to " + address + ": no answer in " + LOGIN_SECONDS + " seconds.", e);
    } catch (ExecutionException e) {
      // No cause, since the driver's messages repeat the URL, and would reach the log.
      throw new IOException(
          address.withoutSecrets("cannot connect to " + address + ": " + EngineFailure.reason(e))
              + (usesKerberos.get()
                  ? "\nIf you have no Kerberos ticket, get one with kinit."
                  : ""));
    }
    query("SET hive.resultset.use.unique.column.names=false");
    // Otherwise a server may run incremental_begin in a task, where it cannot reach the connection.
    query("SET hive.fetch.task.conversion=more");
    define(DASH, "-");
  }

  /**
   * The driver finds a ticket only if Hadoop's settings ask for Kerberos, and the command has no
   * core-site.xml.
   */
  private static void useTicket() {
    Configuration login = new Configuration();
    login.set("hadoop.security.authentication", "kerberos");
    // This takes a user of another realm as they are.
    login.set("hadoop.security.auth_to_local.mechanism", "MIT");
    UserGroupInformation.setConfiguration(login);
  }

  @Override
  public void install(Path script) throws IOException {
    if (installed) {
      loadInstalledJar();
      return;
    }
    try {
      super.install(script);
    } catch (EngineFailure e) {
      throw new IOException(
          "the server could not load "
              + packJar
              + ": "
              + e.getMessage()
              + "\nPut clickcomb-hive.jar on HDFS, and name it with --jar. If you may not ADD JAR, use --installed.",
          e);
    }
  }

  /** The first use of a permanent function adds its jar, which also has the SerDe. */
  private void loadInstalledJar() throws IOException {
    try {
      query("SELECT is_page('/')");
    } catch (EngineFailure e) {
      throw new IOException(
          "this database lacks the pack's functions: "
              + e.getMessage()
              + "\nHave an administrator run install-permanent.hql in it, or name another with --database.",
          e);
    }
  }

  @Override
  String locate(String jar) {
    return jar.equals("clickcomb-hive.jar") ? packJar : packJar.replaceFirst("[^/]*$", jar);
  }

  @Override
  public void define(String name, String value) {
    execute(new Script.Statement("SET hivevar:" + name + "=" + value, "the variable " + name))
        .close();
  }

  @Override
  Result executeOnce(Script.Statement statement) {
    progress = 0;
    cancelled = false;
    Run.profiled()
        .filter(run -> MAY_RUN_JOBS.matcher(statement.sql()).lookingAt())
        .ifPresent(run -> beginStep(run, statement));
    if (cancelled) {
      throw new EngineFailure(statement.origin(), new IOException("cancelled"));
    }
    try {
      HiveStatement jdbc = (HiveStatement) connection.createStatement();
      jdbc.setInPlaceUpdateStream(new ProgressUpdates());
      running = jdbc;
      if (jdbc.execute(withDashesHidden(statement))) {
        return new JdbcResult(jdbc, statement.origin());
      }
      jdbc.close();
      return new PrintedResult("");
    } catch (SQLException e) {
      throw new EngineFailure(statement.origin(), e);
    } finally {
      running = null;
    }
  }

  private void beginStep(Run run, Script.Statement statement) {
    run.note(
        "A server tells only the plan, each step's time and, on Tez, each stage's state and number of tasks. The times of stages and tasks, and all rows and bytes, are missing.");
    try (java.sql.Statement explain = connection.createStatement();
        ResultSet lines = explain.executeQuery("EXPLAIN FORMATTED " + statement.sql())) {
      StringBuilder json = new StringBuilder();
      while (lines.next()) {
        json.append(lines.getString(1));
      }
      Plan plan = ExplainedPlan.read(json.toString());
      if (!plan.stages().isEmpty()) {
        run.beginStep(statement.origin(), plan);
      }
    } catch (SQLException | IOException e) {
      run.note("The server did not explain every step.");
      run.beginStep(statement.origin(), new Plan());
    }
  }

  /**
   * The server cuts a command at --, even inside a path. It fills in variables afterwards, so the
   * second dash is sent as a variable.
   */
  private static String withDashesHidden(Script.Statement statement) {
    return statement.isCommand()
        ? statement.sql().replaceAll("(?<=-)-", "\\${hivevar:" + DASH + "}")
        : statement.sql();
  }

  @Override
  public double progress() {
    return progress;
  }

  @Override
  public void cancel() {
    cancelled = true;
    HiveStatement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException expected) {
      // Nothing to cancel: the statement has just ended, or the server is gone.
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException expected) {
      // A server ends the session of a lost connection itself.
    }
  }

  private final class ProgressUpdates implements InPlaceUpdateStream {
    private final EventNotifier notifier = new EventNotifier();

    @Override
    public void update(@Nullable TProgressUpdateResp response) {
      progress = response == null ? 0 : response.getProgressedPercentage();
      if (response != null && response.getRows() != null) {
        Run.runningStep().ifPresent(step -> response.getRows().forEach(row -> tell(step, row)));
      }
    }

    /** A row begins with a vertex's name and a bar of dots, its mode, its state and its tasks. */
    private static void tell(Step step, List<String> row) {
      if (row.size() > 3 && row.get(3).matches("\\d{1,9}")) {
        String stage = row.get(0).replaceFirst("[ .]*$", "");
        step.hasTasks(stage, Integer.parseInt(row.get(3)));
        Stream.of(State.values())
            .filter(state -> state.name().equals(row.get(2)))
            .forEach(state -> step.stageIs(stage, state));
      }
    }

    @Override
    public EventNotifier getEventNotifier() {
      return notifier;
    }
  }
}
