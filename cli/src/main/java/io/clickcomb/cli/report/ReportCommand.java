package io.clickcomb.cli.report;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.model.Database;
import io.clickcomb.cli.model.Databases;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.WrongUsage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    sortOptions = false,
    description =
        "Answers from the tables that analyze, daily.hql or update.hql has kept, with no logs.")
public final class ReportCommand implements Callable<Integer> {
  @Mixin Question question;

  @Option(
      names = "--site",
      paramLabel = "HOST",
      split = ",",
      description = "Your own hosts, in place of the kept ones, for this answer.")
  List<String> sites = new ArrayList<>();

  @Mixin HiveOptions hive;

  @Override
  public Integer call() throws IOException {
    question.check();
    sites.replaceAll(site -> WrongUsage.checked("--site", () -> ModelSettings.host(site)));
    hive.watch("report", this::answer);
    return 0;
  }

  private void answer() throws IOException {
    Database database = Databases.existing(hive, "report");
    ModelRun model = ModelRun.ofKept(database);
    if (database.state().isUnfinished()) {
      // In a warehouse we hold the lock, so no run is at work.
      if (hive.isServer()) {
        throw new Failure(
            "a run is writing the model, or was killed. Wait for it, or run it again.");
      }
      model.finish();
    }
    if (!sites.isEmpty()) {
      new ModelSettings(model.hive()).setText("own_hosts", String.join(",", sites));
    }
    question.hasOtherSite = !sites.isEmpty();
    new Answer(model, question).give(List.of());
  }
}
