package io.clickcomb.flume;

import io.clickcomb.hadoop.Work;
import io.clickcomb.hadoop.Writers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Paths;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.flume.Context;
import org.apache.flume.EventDeliveryException;
import org.apache.flume.FlumeException;
import org.apache.flume.auth.FlumeAuthenticationUtil;
import org.apache.flume.conf.ConfigurationException;
import org.apache.flume.sink.hdfs.HDFSEventSink;
import org.apache.flume.thrift.Status;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Flume's HDFS sink for text, which at its start publishes the files that a crash left open. Their
 * events are gone from the channel, and no reader looks at a {@code .tmp} file.
 */
@SuppressWarnings("NullAway.Init") // Flume calls configure first.
public final class RecoveringHdfsSink extends HDFSEventSink {
  private static final Logger LOG = LoggerFactory.getLogger(RecoveringHdfsSink.class);
  private static final long RETRY_NANOS = TimeUnit.MINUTES.toNanos(1);

  /**
   * Unfinished files with our prefix but no run in their names, whose writer may still be alive.
   */
  private final Set<Path> unproven = new HashSet<>();

  private Context context;
  private String prefix;
  private Leftovers leftovers;
  private SinkRuns runs;
  private FlushSupport flushSupport;
  private long lastTry;
  private boolean warned;

  @Override
  public void configure(Context given) {
    context = given;
    prefix = context.getString("hdfs.filePrefix", "%");
    if (!prefix.matches("[\\w.-]+")) {
      throw new ConfigurationException(
          "RecoveringHdfsSink: give hdfs.filePrefix a plain name. The sink finds its own files by it.");
    }
    if (!"DataStream".equalsIgnoreCase(context.getString("hdfs.fileType"))
        || !"text".equalsIgnoreCase(context.getString("serializer", "text"))
        || context.getBoolean("hdfs.emptyInUseSuffix", false)) {
      throw new ConfigurationException(
          "RecoveringHdfsSink: it needs hdfs.fileType = DataStream, the text serializer and an in-use suffix. For other files use the type hdfs.");
    }
    if (context.getString("hdfs.path") == null) {
      throw new ConfigurationException("RecoveringHdfsSink: hdfs.path needs a value.");
    }
    flushSupport = new FlushSupport(context.getString("hdfs.path"));
    leftovers = new Leftovers(context);
    runs =
        new SinkRuns(
            Paths.get(context.getString("stateDir", defaultStateDirectory())),
            leftovers.glob(prefix).toString());
    // Put this run's random name into each file name, so that agents can share a prefix.
    Context named = new Context(context.getParameters());
    named.put("hdfs.filePrefix", prefix + "." + runs.current);
    named.put("serializer", LogLineSerializer.Builder.class.getName());
    flushSupport.configure(named);
    super.configure(named);
  }

  /** A service's user may have no home. */
  private static String defaultStateDirectory() {
    String home = System.getProperty("user.home");
    return new File(home).canWrite()
        ? home + "/.flume/clickcomb-sinks"
        : System.getProperty("java.io.tmpdir")
            + "/clickcomb-sinks-"
            + System.getProperty("user.name");
  }

  @Override
  public synchronized void start() {
    try {
      asUser(this::recover);
    } catch (Exception e) {
      // Flume tries again until the sink starts.
      throw new FlumeException(
          "cannot write and publish the files "
              + leftovers.glob(prefix + "*")
              + ": "
              + e.getMessage(),
          e);
    }
    super.start();
  }

  private void asUser(Work work) throws Exception {
    PrivilegedExceptionAction<Boolean> action =
        () -> {
          work.run();
          return true;
        };
    FlumeAuthenticationUtil.getAuthenticator(
            context.getString("hdfs.kerberosPrincipal"), context.getString("hdfs.kerberosKeytab"))
        .proxyAs(context.getString("hdfs.proxyUser"))
        .execute(action);
  }

  private void recover() throws IOException {
    flushSupport.prove();
    runs.begin(
        run -> {
          for (Path file : leftovers.find(prefix + "." + run)) {
            leftovers.publish(file);
          }
        });
    unproven.addAll(leftovers.find(prefix));
    publishUnproven();
  }

  /**
   * Publishes the files that have no run in their names, as the first release wrote them, once
   * nobody writes them.
   */
  private void publishUnproven() throws IOException {
    lastTry = System.nanoTime();
    for (Path file : new ArrayList<>(unproven)) {
      FileSystem fs = Leftovers.fileSystem(file);
      try {
        if (fs.exists(file) && isClosed(file)) {
          leftovers.publish(file);
        }
      } catch (IOException e) {
        // Its writer, or another agent, may have published it meanwhile.
        if (fs.exists(file)) {
          throw e;
        }
      }
      if (!fs.exists(file)) {
        unproven.remove(file);
      }
    }
  }

  @Override
  public Status process() throws EventDeliveryException {
    if (System.nanoTime() - lastTry > RETRY_NANOS && (!warned || !unproven.isEmpty())) {
      try {
        asUser(this::tryAgain);
      } catch (Exception e) {
        LOG.warn("Cannot publish an earlier agent's open files.", e);
      }
    }
    return super.process();
  }

  private void tryAgain() throws IOException {
    publishUnproven();
    if (!warned) {
      warned = true;
      unproven.forEach(RecoveringHdfsSink::warnOf);
      for (Path file : leftovers.find(prefix + ".r????????????")) {
        if (!file.getName().contains(runs.current) && isClosed(file)) {
          warnOf(file);
        }
      }
    }
  }

  private static boolean isClosed(Path file) throws IOException {
    return new Writers(Leftovers.fileSystem(file)).haveClosed(file).orElse(false);
  }

  private static void warnOf(Path file) {
    LOG.warn(
        "{} may be another agent's, so it stays unpublished. If its agent is gone for good, take the in-use suffix off its name.",
        file);
  }

  @Override
  public synchronized void stop() {
    super.stop();
    try {
      runs.close();
    } catch (IOException e) {
      LOG.warn("Cannot unlock the sink's state directory.", e);
    }
  }
}
