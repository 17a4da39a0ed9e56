package io.clickcomb.architecture;

import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names that this build offers, in the form of released-names.txt. Few of them are promised.
 */
final class PublicNames {
  private PublicNames() {}

  private static final Set<String> names = new TreeSet<>();

  static Set<String> all() throws IOException {
    if (names.isEmpty()) {
      find();
    }
    return names;
  }

  private static void find() throws IOException {
    new ClassFileImporter()
        .importPackages("io.clickcomb.hive", "io.clickcomb.pig", "io.clickcomb.flume").stream()
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
            .forEach(type -> names.add("class " + type.getName()));
    found("FUNCTION (\\w+ AS \\S+);", read("scripts/hql/install.hql"))
        .forEach(name -> names.add("function " + name));
    for (String script : List.of("traffic", "session_stats")) {
      found("(?m)AS `?(\\w+)`?,?$", read("scripts/hql/" + script + ".hql"))
          .forEach(key -> names.add("figure " + key));
    }
    for (String command : found("(?m)^  ([a-z]+)  ", help()).toList()) {
      found("(?m)(?:^ {2,6}|, )(--?[a-z][a-z-]*)", help(command))
          .forEach(flag -> names.add("flag " + command + " " + flag));
    }
    Path scripts = Clickcomb.HOME.resolve("scripts");
    try (Stream<Path> files = Files.walk(scripts)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = "script " + scripts.relativize(file);
        names.add(name);
        found("\\$(?:\\{hivevar:|\\{sys:)?([a-z]\\w*)", Files.readString(file))
            .forEach(parameter -> names.add(name + " " + parameter));
      }
    }
  }

  /** Not through the launcher, which would first spend a minute on its archive of classes. */
  private static String help(String... command) throws IOException {
    String classPath =
        String.join(
            ":",
            "dist/target/clickcomb-cli.jar",
            "dist/target/engines/hive.jar",
            read("dist/target/engines/hive.classpath").trim());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder process =
        new ProcessBuilder(
            java, "-XX:TieredStopAtLevel=1", "-cp", classPath, "io.clickcomb.cli.Main");
    process.command().addAll(List.of(command));
    process.command().add("--help");
    return Clickcomb.run(process.directory(Clickcomb.HOME.toFile())).succeeded().out();
  }

  private static String read(String file) throws IOException {
    return Files.readString(Clickcomb.HOME.resolve(file));
  }

  private static Stream<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
  }
}
