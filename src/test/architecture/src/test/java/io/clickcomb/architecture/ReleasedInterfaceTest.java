package io.clickcomb.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.clickcomb.testing.Clickcomb;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual of a release has shown stays. */
class ReleasedInterfaceTest {
  private static final Path RELEASED = Path.of("src/test/resources");
  private static final Path NAMES = RELEASED.resolve("released-names.txt");
  private static final Path BUILT = Clickcomb.HOME.resolve("dist/target");

  @Test
  void eachListedNameIsOffered() throws IOException {
    List<String> listed = Files.readAllLines(NAMES);
    Set<String> offered = PublicNames.all();
    assertThat(listed)
        .filteredOn(line -> !line.matches("(#|word ).*") && !offered.contains(line))
        .isEmpty();
  }

  /**
   * A name could leave the product and the list in one commit, so this reads a release's own list.
   */
  @ParameterizedTest
  @ValueSource(strings = {"643e734"})
  void whatAReleasesManualShowedIsOfferedOrInTheChangelog(String release) throws IOException {
    Clickcomb.Run list = git("show", release + ":src/test/architecture/" + NAMES);
    assumeTrue(list.status() == 0, "the checkout has the release in its history");
    String manual =
        git("grep", "-h", "", release, "--", "README.md", "docs/*.md", ":!docs/architecture.md")
            .succeeded()
            .out();
    // The rows that tell users what to do, if they use a name.
    String upgradeSteps =
        Files.readString(Clickcomb.HOME.resolve("CHANGELOG.md"))
            .lines()
            .filter(line -> line.startsWith("| "))
            .map(row -> row.split(" \\| ", -1)[0] + " ")
            .collect(Collectors.joining("\n"));
    Set<String> kept = new HashSet<>(PublicNames.all());
    kept.addAll(Files.readAllLines(NAMES));

    assertThat(list.out().lines().filter(line -> !line.startsWith("#") && !kept.contains(line)))
        // The manual has the panels' names as keys of the JSON, not as scripts.
        .filteredOn(line -> !line.startsWith("script hql/panels/"))
        .filteredOn(line -> shows(manual, line) && !shows(upgradeSteps, line))
        .isEmpty();
  }

  /**
   * Whether one line of the text has the name as code. For a script's parameter, it must have both.
   */
  private static boolean shows(String text, String entry) {
    List<Pattern> words =
        Stream.of(entry.replaceAll("^(word|flag) \\S+ |^\\w+ | AS .*", "").split(" "))
            .map(name -> name.replaceAll("\\.(hql|pig|conf|macro)$", "").replaceAll(".*[./]", ""))
            .map(name -> Pattern.compile("[`./]" + Pattern.quote(name) + "[`(.= ]"))
            .toList();
    return text.lines()
        .anyMatch(line -> words.stream().allMatch(word -> word.matcher(line).find()));
  }

  private static Clickcomb.Run git(String... arguments) throws IOException {
    ProcessBuilder git = new ProcessBuilder("git").directory(Clickcomb.HOME.toFile());
    git.command().addAll(List.of(arguments));
    return Clickcomb.run(git);
  }

  /** Users compile against no other classes. */
  @Test
  void theFlumeClientStaysBinaryAndSourceCompatible() {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    List<JApiClass> classes =
        new JarArchiveComparator(options)
            .compare(
                new JApiCmpArchive(RELEASED.resolve("released-classes.jar").toFile(), "0"),
                new JApiCmpArchive(BUILT.resolve("clickcomb-flume-client.jar").toFile(), "0"));
    assertThat(classes).anyMatch(type -> type.getOldClass().isPresent());
    assertThat(
            classes.stream()
                .filter(type -> !type.isBinaryCompatible() || !type.isSourceCompatible()))
        .extracting(JApiClass::getFullyQualifiedName)
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "clickcomb-hive.jar",
        "clickcomb-pig.jar",
        "clickcomb-flume-client.jar",
        "plugins.d/clickcomb/lib/clickcomb-flume.jar",
        "clickcomb-hbase.jar",
        "clickcomb-cassandra.jar",
        "clickcomb-kafka.jar"
      })
  void whatShipsToAClusterSaysItsVersionAndRunsOnJava8(String path) throws IOException {
    try (JarFile jar = new JarFile(BUILT.resolve(path).toFile())) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Implementation-Version"))
          .isNotNull()
          .satisfies(
              version ->
                  assertThat(Clickcomb.HOME.resolve("CHANGELOG.md"))
                      .content()
                      .contains("\n## " + version + "\n"));
      for (JarEntry entry :
          jar.stream().filter(each -> each.getName().endsWith(".class")).toList()) {
        int classFileVersion = jar.getInputStream(entry).readNBytes(8)[7];
        assertThat(classFileVersion).as("%s in %s", entry, path).isLessThanOrEqualTo(52);
      }
    }
  }
}
