package io.clickcomb.cli.analyze;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.logs.FormatOptions;
import io.clickcomb.cli.logs.InputCheck;
import io.clickcomb.cli.logs.LogInputs;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.cli.workspace.Workspace;
import io.clickcomb.core.privacy.Hiding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.FileUtil;

/** Files of this machine, for the embedded Hive. */
record LocalLogs(Path checked, Path keptLinks, boolean keepsLinks) implements LogSource {
  /**
   * Fails before Hive starts if the files are of no use. The new links are made beside the old
   * ones, so that a kept table still works after such a failure.
   */
  static LocalLogs check(
      List<Path> paths, HiveOptions hive, FormatOptions format, boolean anonymizes)
      throws IOException {
    Path links = hive.links("analyze");
    boolean keepsLinks = hive.hasWarehouseOrServer() && !anonymizes;
    Path checked =
        keepsLinks ? links.resolveSibling("analyze.new") : Workspace.directory().resolve("links");
    List<LogInputs.Input> inputs = LogInputs.link(paths, checked);
    Workspace.onClose(() -> FileUtil.fullyDelete(checked.toFile()));
    new InputCheck(format, anonymizes ? Hiding::addresses : UnaryOperator.identity()).run(inputs);
    return new LocalLogs(checked, links, keepsLinks);
  }

  @Override
  public void declare(ModelRun model) throws IOException {
    if (!keepsLinks && model.database().tables().contains("raw_logs")) {
      model.database().dropRawLogs();
    }
    FileUtil.fullyDelete(keptLinks.toFile());
    String links = (keepsLinks ? Files.move(checked, keptLinks) : checked).toString();
    model.hive().define("logs", SqlText.inLiteral(links));
    if (keepsLinks) {
      model.hive().runScript(Installation.script("raw_files"));
    }
    model.run("temporary_logs");
    LogSource.findCopies(model, List.of(links));
  }
}
