package io.clickcomb.incremental.ledger;

import io.clickcomb.incremental.source.Source;
import io.clickcomb.incremental.source.TableSettings;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The inputs of a run without a metastore. Each is a directory, named by its full URI. */
public final class DirectoryTables implements Tables {
  private final Configuration conf;

  /** The configuration's {@code source.glob} and {@code source.rotating} hold for every input. */
  public DirectoryTables(Configuration conf) {
    this.conf = conf;
  }

  public String name(String directory) throws IOException {
    Path path = new Path(directory);
    return path.getFileSystem(conf).makeQualified(path).toString();
  }

  public Map<String, String> properties(String input) {
    Map<String, String> properties =
        new HashMap<>(conf.getValByRegex("^source\\.(glob|rotating)$"));
    properties.put("location", input);
    return properties;
  }

  @Override
  public Source<?> open(String input) throws IOException {
    return TableSettings.of(properties(input)).open(conf);
  }

  /** A run without a metastore declares no outputs, so there is no partition to find. */
  @Override
  public boolean hasRun(String output, long run) {
    return false;
  }

  @Override
  public SortedSet<Long> runs(String output) {
    return new TreeSet<>();
  }
}
