package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.hive.SqlText;
import org.junit.jupiter.api.Test;

class ScriptTest {
  @Test
  void cutsOnlyAtSemicolonsThatEndAStatement() {
    assertThat(
            Script.split("s", "SELECT ';', \"--\", `a;b`, 'it\\'s;' /* ; */ ;;\n-- x;\nSELECT 2"))
        .containsExactly(
            new Script.Statement("SELECT ';', \"--\", `a;b`, 'it\\'s;'", "s, line 1"),
            new Script.Statement("SELECT 2", "s, line 3"));
  }

  @Test
  void usersTextStaysText() {
    String text = "a'b\"c\\d;${env:HOME}\n-- é";
    assertThat(Hive.rows("SELECT '" + SqlText.inLiteral(text) + "'")).containsExactly(text);
  }
}
