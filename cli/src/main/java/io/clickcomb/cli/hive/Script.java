package io.clickcomb.cli.hive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Cuts a HiveQL script into statements, and drops its comments. */
public final class Script {
  /** The origin is the script's name and the line where the statement starts. */
  public record Statement(String sql, String origin) {}

  private final String name;
  private final String text;
  private final List<Statement> statements = new ArrayList<>();
  private final StringBuilder sql = new StringBuilder();
  private int line = 1;
  private int firstLine;

  private Script(String name, String text) {
    this.name = name;
    this.text = text;
  }

  /** One of our own scripts. */
  public static List<Statement> read(Path file) throws IOException {
    return split(file.getFileName().toString(), Files.readString(file));
  }

  public static List<Statement> split(String name, String text) {
    Script script = new Script(name, text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n"));
    for (int at = 0; at < script.text.length(); ) {
      at = script.readToken(at);
    }
    script.endStatement();
    return script.statements;
  }

  private int readToken(int at) {
    char c = text.charAt(at);
    int end = at + 1;
    boolean comment =
        text.startsWith("--", at)
            || (text.startsWith("/*", at) && !text.startsWith("/*+", at) && startsWord(at));
    if (comment) {
      end = c == '-' ? indexOrEnd("\n", at) : Math.min(text.length(), indexOrEnd("*/", at + 2) + 2);
    } else if (c == '\'' || c == '"' || c == '`') {
      end = afterQuoted(at);
    }
    String token = text.substring(at, end);
    if (c == ';') {
      endStatement();
    } else if (!sql.isEmpty()) {
      sql.append(comment ? " " : token);
    } else if (!comment && !Character.isWhitespace(c)) {
      firstLine = line;
      sql.append(token);
    }
    line += (int) token.chars().filter(each -> each == '\n').count();
    return end;
  }

  /** A path in a command, as in {@code dfs -ls /logs/*}, starts no comment. */
  private boolean startsWord(int at) {
    return at == 0
        || !Character.isLetterOrDigit(text.charAt(at - 1))
        || text.indexOf("*/", at + 2) >= 0;
  }

  private int indexOrEnd(String wanted, int from) {
    int index = text.indexOf(wanted, from);
    return index < 0 ? text.length() : index;
  }

  private int afterQuoted(int open) {
    char quote = text.charAt(open);
    int at = open + 1;
    while (at < text.length() && text.charAt(at) != quote) {
      at += text.charAt(at) == '\\' && quote != '`' ? 2 : 1;
    }
    return Math.min(text.length(), at + 1);
  }

  private void endStatement() {
    if (!sql.isEmpty()) {
      statements.add(new Statement(sql.toString().strip(), name + ", line " + firstLine));
      sql.setLength(0);
    }
  }
}
