package io.clickcomb.test.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.cli.RepeatableMain;
import io.clickcomb.testing.Clickcomb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/**
 * Runs a command in the tests' JVM, where its engine is loaded and compiled once. Each engine has a
 * class loader with the launcher's class path. A test of signals, of the environment or of the
 * launcher needs a process, and calls {@link Clickcomb}.
 */
final class Command {
  private static final Path LIB = Clickcomb.HOME.resolve("dist/target");
  private static final Map<String, ClassLoader> LOADERS = new HashMap<>();

  static {
    // It looks for drivers once, and must find the tests' own before a command asks.
    DriverManager.getDrivers();
  }

  private Command() {}

  static synchronized Clickcomb.Run run(Object... arguments) throws IOException {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    // Pig keeps its Tez sessions, and their directories, until the process ends.
    if (List.of(words).contains("tez_local")) {
      return Clickcomb.run(arguments);
    }
    ClassLoader loader = loader(words[0].equals("pig") ? "pig" : "hive");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    FutureTask<Object> command =
        new FutureTask<>(
            () ->
                loader
                    .loadClass(RepeatableMain.class.getName())
                    .getMethod("run", String[].class, OutputStream.class, OutputStream.class)
                    .invoke(null, words, out, err));
    // Hive keeps a session's state in its thread.
    Thread thread = new Thread(command, "command");
    thread.setContextClassLoader(loader);
    Globals ofTests = Globals.current();
    try {
      Globals.ofLauncher().install();
      thread.start();
      int status = (Integer) command.get(10, TimeUnit.MINUTES);
      return new Clickcomb.Run(status, out.toString(UTF_8), err.toString(UTF_8));
    } catch (InterruptedException | ExecutionException | TimeoutException e) {
      throw new AssertionError(err.toString(UTF_8), e);
    } finally {
      ofTests.install();
    }
  }

  private static ClassLoader loader(String engine) throws IOException {
    if (!LOADERS.containsKey(engine)) {
      List<URL> classPath = new ArrayList<>();
      for (String entry :
          String.join(
                  ":",
                  "clickcomb-cli.jar",
                  "engines/" + engine + ".jar",
                  Files.readString(LIB.resolve("engines/" + engine + ".classpath")),
                  engine.equals("pig") ? "" : "clickcomb-hive.jar")
              .split(":", -1)) {
        classPath.add(LIB.resolve(entry).normalize().toUri().toURL());
      }
      classPath.add(RepeatableMain.class.getProtectionDomain().getCodeSource().getLocation());
      URLClassLoader loader =
          new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
      loader.setDefaultAssertionStatus(false);
      LOADERS.put(engine, loader);
    }
    return LOADERS.get(engine);
  }

  /** What a class loader does not keep apart. */
  private record Globals(
      Properties properties,
      Locale locale,
      TimeZone zone,
      InputStream in,
      PrintStream out,
      PrintStream err) {
    static Globals current() {
      return new Globals(
          System.getProperties(),
          Locale.getDefault(),
          TimeZone.getDefault(),
          System.in,
          System.out,
          System.err);
    }

    static Globals ofLauncher() {
      Properties properties = (Properties) System.getProperties().clone();
      // The tests' own Hive has put its settings here. Derby reads its own before a command starts.
      properties
          .keySet()
          .removeIf(
              name ->
                  !name.toString()
                      .matches(
                          "(java|jdk|sun|os|user|file|path|line|native|derby|clickcomb)\\..*"));
      properties.setProperty("clickcomb.lib", LIB.toString());
      return new Globals(
          properties,
          Locale.US,
          TimeZone.getTimeZone("UTC"),
          InputStream.nullInputStream(),
          System.out,
          System.err);
    }

    void install() {
      System.setProperties(properties);
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
  }
}
