package io.clickcomb.cli.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.cli.terminal.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where the scripts and jars are, in a checkout or a release. The launcher passes both places as
 * properties.
 */
public final class Installation {
  private Installation() {}

  public static Path script(String name) {
    return scripts().resolve(name + ".hql");
  }

  public static Path scripts() {
    return Path.of(System.getProperty("clickcomb.home"), "scripts", "hql");
  }

  /** The directory of the jars that users install. */
  public static Path jars() {
    return Path.of(System.getProperty("clickcomb.lib"));
  }

  /**
   * Copies a jar into an engine's directory, since neither Hive nor Pig can load one whose path has
   * a space.
   */
  public static URI copyJar(Path jar, Path work) throws IOException {
    Path directory = Files.createDirectories(work.resolve("pack"));
    return Files.copy(jar, directory.resolve(jar.getFileName())).toUri();
  }

  /** The file of JVM options for a sandbox's server. */
  public static Path serverOptions(String server) {
    return jars().resolve("engines").resolve(server + ".options");
  }

  /** Asks the launcher, since in a checkout it builds a sandbox's server on first use. */
  public static String serverClassPath(String server) throws IOException, InterruptedException {
    Path launcher = Path.of(System.getProperty("clickcomb.home"), "clickcomb");
    Process process =
        new ProcessBuilder("bash", launcher.toString(), "server-classpath", server)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String classPath = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new Failure("cannot start " + server + " without its libraries.");
    }
    return classPath;
  }
}
