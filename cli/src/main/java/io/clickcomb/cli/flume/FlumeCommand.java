package io.clickcomb.cli.flume;

import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.cli.workspace.Workspace;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "flume",
    sortOptions = false,
    description =
        "Runs a Flume agent with the plugins installed, and prints ready when it has started.")
public final class FlumeCommand implements Callable<Integer> {
  private static final Pattern WITHOUT_DEFAULT = Pattern.compile("\\$\\{sys:(\\w+)}");

  @Parameters(paramLabel = "FILE", description = "The agent's configuration.")
  Path file = Path.of("");

  @Option(
      names = {"-n", "--agent"},
      paramLabel = "NAME",
      description = "Needed where the file has several agents.")
  @Nullable String agent;

  @Option(
      names = {"-p", "--param"},
      paramLabel = "NAME=VALUE",
      description = "Set a parameter of the file.")
  Map<String, String> parameters = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Properties settings = new Properties();
    settings.load(new StringReader(TextFiles.read(file)));
    parameters.forEach(System::setProperty);
    String name = chooseAgent(settings);
    settings.keySet().removeIf(key -> !key.toString().startsWith(name + "."));
    for (MatchResult use :
        WITHOUT_DEFAULT.matcher(settings.values().toString()).results().toList()) {
      if (System.getProperty(use.group(1)) == null) {
        throw new Failure(file + " needs a parameter. Add -p " + use.group(1) + "=VALUE.");
      }
    }
    new EmbeddedFlume(name, settings).start();
    Terminal.printIfRead("ready\n");
    Workspace.serve();
    return 0;
  }

  private String chooseAgent(Properties settings) {
    List<String> agents =
        settings.stringPropertyNames().stream()
            .filter(key -> key.matches("[^.]+\\.channels"))
            .map(key -> key.substring(0, key.indexOf('.')))
            .sorted()
            .toList();
    if (agent == null ? agents.size() == 1 : agents.contains(agent)) {
      return agent == null ? agents.get(0) : agent;
    }
    throw new Failure(
        agents.isEmpty()
            ? file + " has no agent: no line sets NAME.channels."
            : (agent == null ? "" : "there is no agent " + Messages.quote(agent) + ". ")
                + "Give --agent one of those in "
                + file
                + ": "
                + Messages.list(agents)
                + ".");
  }
}
