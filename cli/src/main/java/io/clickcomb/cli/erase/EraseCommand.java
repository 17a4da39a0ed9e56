package io.clickcomb.cli.erase;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.model.AnonymizingKey;
import io.clickcomb.cli.model.Database;
import io.clickcomb.cli.model.Databases;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.model.UnlabelledTables;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.FileUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
    name = "erase",
    sortOptions = false,
    modelTransformer = EraseCommand.WithoutProfile.class,
    description =
        "Removes one visitor from the kept tables and their files. It never touches your logs.")
public final class EraseCommand implements Callable<Integer> {
  /** A profile would keep the visitor's name. */
  static final class WithoutProfile implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec erase) {
      return erase.remove(erase.findOption("--profile"));
    }
  }

  private static final List<String> OWN_TABLES =
      List.of(
          "raw_logs hits bad_lines clients tallies session_parts pageviews events visits visit_counts requests sessions"
              .split(" "));

  @Option(
      names = "--visitor",
      paramLabel = "ID",
      required = true,
      description = "An address, or a value of the tables' column visitor.")
  String visitor = "";

  @Mixin AnonymizingKey key;
  @Mixin HiveOptions hive;

  @Override
  public Integer call() throws IOException {
    if (visitor.isBlank()) {
      throw new WrongUsage("--visitor is empty.");
    }
    hive.watch("erase", this::erase);
    return 0;
  }

  private void erase() throws IOException {
    Database database = Databases.existing(hive, "erase");
    ModelRun model = ModelRun.ofKept(database);
    ModelSettings settings = new ModelSettings(model.hive());
    // With ip+agent, a line has the two halves apart.
    String[] idAndAgent = visitor.strip().split(" ", 2);
    settings.setText("erased", idAndAgent[0]);
    settings.setText("stored", visitor.strip());
    settings.setText("pseudonym", visitor.strip());
    if (settings.isAnonymized()) {
      key.nameIn(settings, hive);
    }
    model.open("");
    if (settings.isAnonymized()) {
      model.hive().query("SELECT model_step('key')");
      idAndAgent[0] = AnonymizingKey.pseudonym(model.hive(), idAndAgent[0]);
      settings.setText("pseudonym", String.join(" ", idAndAgent));
    }
    model.step("Erasing", "erase");
    model.buildAndClose();
    long requests = Long.parseLong(settings.get("erased_requests"));
    if (database.state().writer().equals("analyze")
        && new UnlabelledTables(database).contains("raw_logs")) {
      database.dropRawLogs();
    }
    // Links lead to the logs, and may be copies of a pipe.
    for (String links : hive.isServer() ? List.<String>of() : List.of("analyze", "analyze.new")) {
      FileUtil.fullyDelete(hive.links(links).toFile());
    }
    Terminal.printIfRead(
        "Erased " + Units.count(requests) + (requests == 1 ? " request.\n" : " requests.\n"));
    if (requests == 0) {
      Terminal.say(
          "no kept visitor has this name. Spell it as the log does, in the same letter case.");
    }
    List<String> others =
        database.tables().stream()
            .filter(
                table ->
                    !OWN_TABLES.contains(table) && !table.matches("(staged|new)_[0-9a-f]{12}_.*"))
            .sorted()
            .toList();
    if (!others.isEmpty()) {
      Terminal.say(
          "analyze did not make these tables, so they are unchanged: "
              + Messages.list(others)
              + ".");
    }
  }
}
