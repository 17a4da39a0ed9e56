package io.clickcomb.cli.model;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Progress;
import io.clickcomb.cli.terminal.StepTable;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.Installation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs the steps of scripts/hql/model, as daily.hql and update.hql do, and times them. */
public final class ModelRun {
  private static final Pattern SOURCE = Pattern.compile("SOURCE (\\w+)\\.hql");

  private final HiveSession hive;
  private final Database database;
  private StepTable steps = new StepTable();

  public ModelRun(Database database) throws IOException {
    this.database = database;
    hive = database.hive();
    if (!database.isKept()) {
      run("temporary");
    }
  }

  /** For a command that reads no logs. The session gets the rules that the model remembers. */
  public static ModelRun ofKept(Database database) throws IOException {
    if (!database.state().exists()) {
      throw new Failure(
          database.tables().contains("requests")
              ? "the kept tables are from the plain steps or an earlier release, and lack the queries, referrers and agents that a model needs. Run clickcomb analyze on the logs again. Until then, clickcomb sql --database "
                  + database.name()
                  + " reads them."
              : "the database "
                  + database.name()
                  + " holds no analysis. Make one with clickcomb analyze and the same --warehouse or --database.");
    }
    ModelRun model = new ModelRun(database);
    model.recall("");
    return model;
  }

  public HiveSession hive() {
    return hive;
  }

  public Database database() {
    return database;
  }

  /** Returns the steps so far, and starts a new list. */
  public StepTable takeSteps() {
    StepTable taken = steps;
    steps = new StepTable();
    return taken;
  }

  /** Runs a script, and returns its last rows. */
  public List<Map<String, @Nullable Object>> run(String script) throws IOException {
    return hive.run(read(script), result -> {});
  }

  public List<Map<String, @Nullable Object>> step(String title, String script) throws IOException {
    List<Script.Statement> statements = read(script);
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    timed(title, () -> rows.addAll(hive.run(statements, result -> {})));
    return rows;
  }

  /** Does the work as one step. */
  @SuppressWarnings("try")
  public void timed(String title, Runnable work) {
    long start = System.nanoTime();
    try (Progress unused = new Progress(title, hive::progress)) {
      work.run();
      steps.add(title, start, null);
    }
  }

  private static List<Script.Statement> read(String script) throws IOException {
    List<Script.Statement> statements = new ArrayList<>();
    for (Script.Statement statement : Script.read(Installation.script("model/" + script))) {
      Matcher source = SOURCE.matcher(statement.sql());
      statements.addAll(source.matches() ? read(source.group(1)) : List.of(statement));
    }
    return statements;
  }

  public static String firstValue(List<Map<String, @Nullable Object>> rows) {
    return String.valueOf(rows.get(0).values().iterator().next());
  }

  /** Gives the session the kept values of the variables in this list, or of all if it is empty. */
  public void recall(String names) {
    hive.query("SELECT model_step('recall', '" + names + "')");
  }

  /** The session must hold the rules by now. The writer is empty for a run that reads no logs. */
  public void open(String writer) throws IOException {
    hive.define("writer", writer);
    hive.define("forget_rules", "true");
    run("open");
  }

  public void readLogs(String title) throws IOException {
    step(title, "read");
    if (new ModelSettings(hive).sites().isEmpty()) {
      step("Finding the site", "site");
    }
  }

  /** Builds what is stale, leaving out each step that would find nothing to do. */
  public void buildAndClose() throws IOException {
    if (hive.variable("first_day").compareTo(hive.variable("last_day")) <= 0) {
      step("Finding people and sessions", "build");
    }
    if (database.isKept() && hive.variable("first_day").equals("0")) {
      run("views");
    }
    hive.query("SET hive.cbo.enable=false");
    hive.define("last_expired", "");
    if (database.isKept() && !hive.variable("keep_days").isEmpty()) {
      step("Finding the days to drop", "expiry");
    }
    tell(firstValue(hive.query("SELECT model_step('close', '${hivevar:last_expired}')")));
  }

  /** Does what a killed run has left undone. */
  public void finish() throws IOException {
    open("");
    tell(firstValue(hive.query("SELECT model_step('commit', 'hits', 'z', '0')")));
    buildAndClose();
  }

  /** A step's result has a line for each note. */
  public static void tell(String notes) {
    notes.lines().filter(line -> !line.isEmpty()).forEach(Terminal::say);
  }
}
