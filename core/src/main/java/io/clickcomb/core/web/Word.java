package io.clickcomb.core.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An entry of a rules file, whose lines read {@code label: text, ^start, end$, "whole word"}. */
final class Word<T> {
  final T meaning;
  final String text;
  private final boolean atStart;
  private final boolean atEnd;
  private final boolean wholeWord;

  private Word(T meaning, String entry) {
    this.meaning = meaning;
    wholeWord = entry.length() > 1 && entry.startsWith("\"") && entry.endsWith("\"");
    atStart = entry.startsWith("^");
    atEnd = entry.endsWith("$");
    text =
        entry.substring(
            wholeWord || atStart ? 1 : 0, entry.length() - (wholeWord || atEnd ? 1 : 0));
  }

  /** Whether the text, found just before {@code end}, stands where the entry wants it. */
  boolean fits(String subject, int end) {
    int start = end - text.length();
    if (wholeWord) {
      return !joins(subject, start - 1, start) && !joins(subject, end, end - 1);
    }
    return (!atStart || start == 0) && (!atEnd || end == subject.length());
  }

  private static boolean joins(String subject, int outside, int inside) {
    return outside >= 0
        && outside < subject.length()
        && Character.isLetter(subject.charAt(outside))
        && Character.isLetter(subject.charAt(inside));
  }

  /** Each constant under its name in lower case. */
  static <E extends Enum<E>> Map<String, E> labels(E[] constants) {
    Map<String, E> labels = new LinkedHashMap<>();
    for (E constant : constants) {
      labels.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return labels;
  }

  static <T> List<Word<T>> bundled(String resource, Map<String, T> labels) {
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(Word.class.getResourceAsStream(resource), UTF_8))) {
      return read(lines, labels);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> List<Word<T>> parse(String rules, Map<String, T> labels) {
    return read(new BufferedReader(new StringReader(rules)), labels);
  }

  private static <T> List<Word<T>> read(BufferedReader lines, Map<String, T> labels) {
    List<Word<T>> words = new ArrayList<>();
    int number = 0;
    for (String written : lines.lines().toArray(String[]::new)) {
      number++;
      String line = written.replace("\uFEFF", "").trim();
      if (line.indexOf('\0') >= 0 || written.indexOf('\uFFFD') >= 0) {
        throw new IllegalArgumentException(
            "line " + number + " is not UTF-8 text. Save the file as UTF-8.");
      }
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      int colon = line.indexOf(':');
      T meaning =
          colon < 0 ? null : labels.get(line.substring(0, colon).trim().toLowerCase(Locale.ROOT));
      if (meaning == null) {
        throw new IllegalArgumentException(
            "line " + number + " must start with one of " + labels.keySet() + " and a colon.");
      }
      for (String entry : line.substring(colon + 1).split(",", -1)) {
        Word<T> word = new Word<>(meaning, entry.trim());
        if (word.text.isEmpty() || word.text.chars().anyMatch(c -> c > '~')) {
          throw new IllegalArgumentException(
              "line "
                  + number
                  + " has the entry '"
                  + entry.trim()
                  + "'. An entry is one or more ASCII characters.");
        }
        words.add(word);
      }
    }
    return words;
  }
}
