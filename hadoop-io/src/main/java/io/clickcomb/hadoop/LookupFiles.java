package io.clickcomb.hadoop;

import io.clickcomb.core.web.IpLocations;
import io.clickcomb.core.web.TrafficSources;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Loads a file that a function consults once for each JVM, and again when the file changes. */
public final class LookupFiles<T> {
  public static final LookupFiles<TrafficSources> TRAFFIC_RULES =
      new LookupFiles<>("rules file", LookupFiles::readRules);
  public static final LookupFiles<IpLocations> LOCATIONS =
      new LookupFiles<>("database", LookupFiles::readLocations);

  public static final LookupFiles<WordList> WORD_LISTS =
      new LookupFiles<>("rules file", LookupFiles::readWordList);

  /** Each byte of a word list may cost a row of the matcher's table. */
  private static final int LONGEST_WORD_LIST = 65_536;

  /** A server that runs for months must not keep every file that it was ever given. */
  private static final int KEPT = 4;

  /** A file in which a user extends the list of bots, devices or paths. */
  public static final class WordList {
    private final Path file;
    private final String text;

    private WordList(Path file, String text) {
      this.file = file;
      this.text = text;
    }

    /** Hands the text to the parser, and adds the file's name to its complaint. */
    public <R> R parse(Function<String, R> parser) {
      try {
        return parser.apply(text);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "cannot read the rules file " + file + ": " + e.getMessage());
      }
    }
  }

  private interface Loader<T> {
    T load(FileSystem fs, Path file) throws IOException;
  }

  private final String kind;
  private final Loader<T> loader;
  private final Map<String, T> byVersion = new LinkedHashMap<>(KEPT, 1, true);

  private LookupFiles(String kind, Loader<T> loader) {
    this.kind = kind;
    this.loader = loader;
  }

  /** Fails with an IllegalArgumentException that names the file. */
  public synchronized T load(Configuration conf, String path) {
    if (path.isEmpty()) {
      throw new IllegalArgumentException("the path of the " + kind + " is empty.");
    }
    try {
      Path file = new Path(path);
      FileSystem fs = LogFiles.fileSystem(file, conf);
      FileStatus status = fs.getFileStatus(file);
      if (status.isDirectory()) {
        throw new IOException("it is a directory");
      }
      String prefix = status.getPath() + "\n";
      String version = prefix + status.getLen() + " " + status.getModificationTime();
      T loaded = byVersion.get(version);
      if (loaded == null) {
        byVersion.keySet().removeIf(older -> older.startsWith(prefix));
        if (byVersion.size() == KEPT) {
          byVersion.remove(byVersion.keySet().iterator().next());
        }
        loaded = loader.load(fs, status.getPath());
        byVersion.put(version, loaded);
      }
      return loaded;
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read the " + kind + " " + path + ": " + e.getMessage());
    }
  }

  private static TrafficSources readRules(FileSystem fs, Path file) throws IOException {
    try (InputStream in = fs.open(file)) {
      return TrafficSources.withRules(file.toString(), in);
    }
  }

  private static WordList readWordList(FileSystem fs, Path file) throws IOException {
    SmallFiles.requireAtMost(LONGEST_WORD_LIST, fs.getFileStatus(file));
    return new WordList(file, SmallFiles.read(fs, file));
  }

  private static IpLocations readLocations(FileSystem fs, Path file) throws IOException {
    if (fs instanceof RawLocalFileSystem) {
      // The library copies a stream several times over, and a file only once.
      return IpLocations.read(((RawLocalFileSystem) fs).pathToFile(file));
    }
    try (InputStream in = fs.open(file)) {
      return IpLocations.read(file.toString(), in);
    }
  }
}
