package io.clickcomb.hive.rights;

import io.clickcomb.core.log.LogSettings;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Guards a format that is given as {@code @FILE}. Not part of the public interface. */
public final class FormatRights {
  private FormatRights() {}

  public static void check(@Nullable String format) {
    Rights.ofCaller().ifPresent(rights -> fileOf(format).ifPresent(rights::toRead));
  }

  /** Hive may first read a partition's own format in a task, where nobody can be asked. */
  public static void checkPartition(
      Configuration job, @Nullable String ofTable, @Nullable String ofPartition) {
    Optional<Path> file = fileOf(ofPartition);
    if (Rights.tasksRunAsServer(job) && file.isPresent() && !file.equals(fileOf(ofTable))) {
      throw new IllegalArgumentException(
          "the format is in "
              + file.get()
              + ", and a task cannot check your right to read that. Give the format's text.");
    }
  }

  private static Optional<Path> fileOf(@Nullable String format) {
    return Optional.ofNullable(format).flatMap(LogSettings::fileOfFormat).map(Path::new);
  }
}
