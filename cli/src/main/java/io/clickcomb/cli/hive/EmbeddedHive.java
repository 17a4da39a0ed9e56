package io.clickcomb.cli.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.reflect.Reflection;
import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.engine.ForklessFiles;
import io.clickcomb.cli.flow.Plan;
import io.clickcomb.cli.flow.Run;
import io.clickcomb.cli.workspace.Installation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.common.log.ProgressMonitor;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.llap.LlapDaemonInfo;
import org.apache.hadoop.hive.llap.io.api.LlapProxy;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.ddl.DDLSemanticAnalyzerFactory;
import org.apache.hadoop.hive.ql.ddl.DDLTask;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.SerDeUtils;

/** A real Hive in this JVM, on local Tez and Derby. Use it from the thread that made it. */
public final class EmbeddedHive extends HiveSession {
  private final Path jars;
  private final Path work;
  private final Warehouse warehouse;
  private final HiveConf conf;
  private final SessionState session;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  /** With less, a task's sort and its Parquet writers run out of memory. */
  private static final long MEGABYTES_FOR_A_TASK = 400;

  /** More have not been tested. */
  private static final int MOST_USUAL_TASKS = 4;

  private final int tasks;
  private final boolean lean;
  private volatile List<TezTask> running = List.of();
  private volatile boolean cancelled;

  /** How many tasks at once the cores and the heap allow. */
  static int usualTasks() {
    long byHeap = Math.max(1, heapMegabytes() / MEGABYTES_FOR_A_TASK);
    return (int)
        Math.min(byHeap, Math.min(MOST_USUAL_TASKS, Runtime.getRuntime().availableProcessors()));
  }

  private static long heapMegabytes() {
    return Runtime.getRuntime().maxMemory() >> 20;
  }

  public EmbeddedHive(Path work, Warehouse warehouse, Path jars, int tasks) throws IOException {
    this(work, warehouse, jars, tasks, false);
  }

  /** It can be leaner if only the pack's own scripts will run. */
  EmbeddedHive(Path work, Warehouse warehouse, Path jars, int tasks, boolean lean)
      throws IOException {
    this.lean = lean;
    this.tasks = tasks;
    new Thread(EmbeddedHive::findDdlClasses).start();
    // As a daemon, Hive gives each thread its own copy of the plan.
    LlapProxy.setDaemon(true);
    LlapDaemonInfo.initialize(
        "clickcomb", tasks, Runtime.getRuntime().maxMemory(), 0, false, false, "");
    this.jars = jars;
    this.work = work;
    this.warehouse = warehouse;
    Map<String, String> settings = settings();
    // A background thread builds a configuration of its own, and would open a second metastore.
    settings.forEach(System::setProperty);
    try {
      warehouse.makeMetastore();
      warehouse.followMove();
      ForklessFiles.install();
      // Otherwise a plain SELECT with a LIMIT fails until some job has run.
      HiveConf.setLoadHiveServer2Config(true);
      conf = new HiveConf();
      settings.forEach(conf::set);
      conf.set(SerDeUtils.LIST_SINK_OUTPUT_FORMATTER, PlainRows.class.getName());
      session = new SessionState(conf);
      if (lean) {
        tuneForOwnScripts();
      }
      session.out = new SessionStream(printed, true, UTF_8.name());
      session.err = new SessionStream(System.err);
      session.info = session.err;
      SessionState.start(session);
    } catch (SQLException | RuntimeException e) {
      throw new EngineFailure("the start of Hive", e);
    }
  }

  /** Each of these searches the jars when it is first used, which can overlap with the start. */
  private static void findDdlClasses() {
    Reflection.initialize(DDLSemanticAnalyzerFactory.class, DDLTask.class);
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
    settings.putAll(warehouse.settings());
    settings.put("tez.am.inline.task.execution.max-tasks", String.valueOf(tasks));
    settings.put("hive.exec.reducers.max", String.valueOf(tasks));
    // Tez splits a scan by the containers that fit the heap, whose size the collector moves a
    // little.
    settings.put("hive.tez.container.size", String.valueOf(heapMegabytes() * 9 / 10 / tasks));
    return settings;
  }

  private void tuneForOwnScripts() {
    // Planning by cost takes longer than it saves on these scripts.
    conf.setBoolVar(HiveConf.ConfVars.HIVE_CBO_ENABLED, false);
    // Joining the clients in memory spares a shuffle of every line.
    conf.setLong(
        "hive.auto.convert.join.noconditionaltask.size", (heapMegabytes() << 20) / 4 / tasks);
    // The model's files are packed tightly, so a few megabytes are work for several cores.
    conf.setLong("tez.grouping.min-size", 4 << 20);
    conf.setLong("hive.exec.reducers.bytes.per.reducer", 16 << 20);
    conf.setInt("tez.grouping.split-waves", 2);
    // A stage's outputs share this buffer. With a lazy one, each would clear 32 MB at once.
    conf.setInt("tez.runtime.io.sort.mb", 24);
    conf.setBoolean("tez.runtime.pipelined.sorter.lazy-allocate.memory", false);
    // Tez keeps the settings that it starts with, and copies them for each stage.
    LeanSettings.trim(conf);
  }

  @Override
  public void scanInJobs() {
    // Not 0: a SELECT without FROM reads a table of one byte, and must stay in the session.
    conf.setLongVar(HiveConf.ConfVars.HIVE_FETCH_TASK_CONVERSION_THRESHOLD, 16);
  }

  @Override
  public String variable(String name) {
    return session.getHiveVariables().getOrDefault(name, "");
  }

  @Override
  String locate(String jar) throws IOException {
    return Installation.copyJar(jars.resolve(jar), work).toString();
  }

  @Override
  public void define(String name, String value) {
    session.getHiveVariables().put(name, value);
  }

  @Override
  Result executeOnce(Script.Statement statement) {
    session.updateProgressMonitor(null);
    printed.reset();
    cancelled = false;
    String[] words = statement.sql().split("\\s+", -1);
    CommandProcessor processor = null;
    try {
      if (lean && !statement.isCommand()) {
        // Loading a class can bring the defaults back, so this is done each time.
        LeanSettings.trim(conf);
      }
      processor = CommandProcessorFactory.get(words, conf);
      if (processor instanceof IDriver driver) {
        // Compile first: the result needs the plan, which the driver discards when it has run.
        driver.compileAndRespond(statement.sql());
        DriverResult result = new DriverResult(driver, statement.origin());
        if (result.jobs().isEmpty()) {
          driver.run();
        } else {
          Run.profiled()
              .ifPresent(run -> run.beginStep(statement.origin(), plan(driver, result, run)));
          runJobs(driver, result.jobs());
        }
        return result;
      }
      runCommand(processor, words[0], statement.sql().substring(words[0].length()).strip());
      return new PrintedResult(printed.toString(UTF_8));
    } catch (CommandProcessorException
        | SQLException
        | IOException
        | RuntimeException
        | StackOverflowError
        | LinkageError e) {
      if (processor instanceof IDriver driver) {
        driver.close();
        driver.destroy();
      }
      throw new EngineFailure(statement.origin(), e);
    }
  }

  /** A plan that cannot be drawn must not stop its job. */
  private static Plan plan(IDriver driver, DriverResult result, Run run) {
    try {
      return CompiledPlan.of(driver, result.jobs());
    } catch (Exception e) {
      run.note("Hive did not explain a step: " + EngineFailure.reason(e));
      return new Plan();
    }
  }

  private void runJobs(IDriver driver, List<TezTask> jobs)
      throws CommandProcessorException, IOException {
    running = jobs;
    try {
      if (cancelled) {
        cancel();
      }
      driver.run();
    } finally {
      running = List.of();
      deleteShuffleFiles();
    }
  }

  @Override
  public void cancel() {
    cancelled = true;
    List<TezTask> jobs = running;
    // Local Tez kills a job by waiting for its tasks to end. Hive ends one that is interrupted.
    CompletableFuture<Void> killed =
        CompletableFuture.runAsync(() -> jobs.forEach(TezTask::shutdown));
    while (!killed.isDone()) {
      Thread.getAllStackTraces().keySet().stream()
          .filter(thread -> thread.getName().equals("TezChild") && running.equals(jobs))
          .forEach(Thread::interrupt);
      LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
    }
  }

  /** Commands such as dfs and SET print why they fail, and throw only a number. */
  private void runCommand(CommandProcessor processor, String name, String arguments)
      throws CommandProcessorException, IOException {
    PrintStream log = System.err;
    SessionStream sessionLog = session.err;
    ByteArrayOutputStream complaints = new ByteArrayOutputStream();
    session.err = new SessionStream(complaints, true, UTF_8.name());
    System.setErr(session.err);
    try {
      processor.run(arguments);
    } catch (CommandProcessorException e) {
      Throwable root = e;
      while (root.getCause() != null) {
        root = root.getCause();
      }
      if (root.getMessage() != null || !(root instanceof CommandProcessorException)) {
        throw e;
      }
      throw new IOException(
          complaints
              .toString(UTF_8)
              .lines()
              .filter(line -> !line.isBlank())
              .findFirst()
              .orElse(name + " failed with status " + e.getResponseCode()));
    } finally {
      System.setErr(log);
      session.err = sessionLog;
      complaints.writeTo(log);
    }
  }

  /**
   * Local Tez keeps a job's shuffle files until the session ends, so a stream would fill the disk.
   */
  private void deleteShuffleFiles() throws IOException {
    FileSystem disk = FileSystem.getLocal(conf);
    String pattern = work + "/scratch/*/_tez_session_dir/*/.tez/*/localmode-local-dir/output/*";
    for (FileStatus output : disk.globStatus(new org.apache.hadoop.fs.Path(pattern))) {
      disk.delete(output.getPath(), true);
    }
  }

  @Override
  public double progress() {
    ProgressMonitor monitor = session.getProgressMonitor();
    return monitor == null ? 0 : monitor.progressedPercentage();
  }

  @Override
  public void close() {
    warehouse.closeMetastore();
  }
}
