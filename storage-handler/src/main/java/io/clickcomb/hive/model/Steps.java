package io.clickcomb.hive.model;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.text.Messages;
import io.clickcomb.hadoop.LogCopies;
import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.hadoop.SmallFiles;
import io.clickcomb.hive.rights.Rights;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TException;

/** The steps of the function model_step. Each returns a line for the user, which may be empty. */
public final class Steps {
  private final Connection connection;
  private final Catalog catalog;

  private Steps(Connection connection) throws HiveException, TException {
    this.connection = connection;
    catalog = new Catalog(connection);
  }

  /** The first argument names the step, and those that are left out are empty. */
  public static String take(Connection connection, String[] arguments)
      throws IOException, HiveException {
    try {
      Steps steps = new Steps(connection);
      String result = steps.take(arguments[0], arguments[1], arguments[2], arguments[3]);
      if (arguments[0].matches("stage|plan|commit")) {
        HiveSettings.fitTo(steps.catalog);
      }
      return result;
    } catch (TException e) {
      throw new IOException("the metastore failed: " + e.getMessage(), e);
    }
  }

  private String take(String step, String subject, String first, String last)
      throws IOException, TException, HiveException {
    switch (step) {
      case "recall":
        return new WritingRun(catalog).recall(list(subject));
      case "open":
        return new WritingRun(catalog).open(subject);
      case "stage":
        return new WritingRun(catalog).stage();
      case "key":
        return new WritingRun(catalog).checkKey();
      case "commit":
        return new WritingRun(catalog).commit(list(subject), first, last);
      case "close":
        return new WritingRun(catalog).close(subject);
      case "copies":
        return findCopies(subject);
      case "plan":
        return loadPlan();
      default:
        throw new IOException(Messages.quote(step) + " is no step.");
    }
  }

  private static List<String> list(String names) {
    return names.isEmpty() ? emptyList() : Stream.of(names.split(",\\s*")).collect(toList());
  }

  /** Sets the variables is_copied and log_files. The paths are separated by line breaks. */
  private String findCopies(String paths) throws IOException {
    List<Path> logs = new ArrayList<>();
    for (String name : paths.split("\n", -1)) {
      Path path = new Path(name);
      Rights.ofCaller().ifPresent(rights -> rights.toRead(path));
      FileSystem files = LogFiles.fileSystem(path, connection.conf());
      if (files.exists(path)) {
        LogFiles.list(files, path).forEach(file -> logs.add(file.getPath()));
      }
    }
    Set<String> copies = LogCopies.among(connection.conf(), logs);
    connection.set(
        "is_copied",
        copies.isEmpty()
            ? "false"
            : copies.stream().map(Steps::literal).collect(joining(", ", "file IN (", ")")));
    connection.set("log_files", String.valueOf(logs.size()));
    return "";
  }

  /** Octal escapes keep a file's name from ending the literal, or passing for a variable. */
  static String literal(String text) {
    return text.chars()
        .mapToObj(
            c ->
                c < ' ' || "'\\$".indexOf(c) >= 0
                    ? String.format("\\%03o", c)
                    : String.valueOf((char) c))
        .collect(joining("", "'", "'"));
  }

  /** Makes a variable of each row of the plan, since only a constant lets Hive skip days. */
  private String loadPlan() throws IOException, TException {
    Path directory =
        new Path(catalog.tableToChange(connection.get("new") + "plan").getSd().getLocation());
    FileSystem files = catalog.files(directory);
    int rows = 0;
    for (FileStatus file : LogFiles.list(files, directory)) {
      for (String row : SmallFiles.read(files, file.getPath()).split("\n", -1)) {
        String[] nameAndValue = row.split("\001", 2);
        if (nameAndValue.length == 2) {
          connection.set(nameAndValue[0], nameAndValue[1]);
          rows++;
        }
      }
      files.delete(file.getPath(), false);
    }
    // On Spark, an earlier fold of this call may have taken the rows.
    if (rows == 0 && connection.hive() != null) {
      throw new IOException("the plan is empty. Did the statement before this one fail?");
    }
    return "";
  }
}
