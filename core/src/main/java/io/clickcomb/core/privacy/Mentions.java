package io.clickcomb.core.privacy;

import static java.util.stream.Collectors.joining;

import io.clickcomb.core.web.Addresses;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hides one visitor's address or id in a text. */
public final class Mentions {
  /** A shorter id, such as 42, also stands in texts that do not mean the visitor. */
  private static final int SHORTEST_ID = 6;

  /** Only so much of an id is looked for, since a visitor may choose both it and the text. */
  private static final int LONGEST_ID = 1024;

  // What looks like one address, or like several that have run together.
  private static final Pattern IPV4_RUN = Pattern.compile("(?<!\\d)\\d++(?:\\.\\d++){3,}+");
  private static final Pattern IPV6_RUN =
      Pattern.compile("(?:::)?\\p{XDigit}++(?:(?::{1,3}|\\.)\\p{XDigit}++)*+(?:::)?");

  private Mentions() {}

  public static String hide(String text, @Nullable String id) {
    if (id == null || id.length() < SHORTEST_ID) {
      return text;
    }
    String plainId = Marks.unescaped(id);
    byte[] address = Addresses.bytesOf(plainId);
    String lastNumber = address == null ? "" : String.valueOf(address[3] & 0xff);
    return Marks.replace(
        text,
        Hiding.HIDDEN,
        marks -> {
          if (address == null) {
            markWord(marks, plainId);
            return;
          }
          if (address.length == 4 && marks.plain.contains(lastNumber) && marks.mayHaveIpv4()) {
            markAddress(marks, address, IPV4_RUN, quad(address));
          }
          if (marks.mayHaveIpv6()) {
            markAddress(marks, address, IPV6_RUN, ipv6(address));
          }
        });
  }

  private static void markWord(Marks marks, String id) {
    String word = id.substring(0, Math.min(id.length(), LONGEST_ID));
    for (int at = -1; (at = marks.plain.indexOf(word, at + 1)) >= 0; ) {
      if (marks.mayStartAt(at)
          && (word.length() < id.length() || marks.isApart(at, at + word.length()))) {
        marks.add(at, at + word.length());
      }
    }
  }

  /** Finds it in any spelling, but not as a part of another valid address. */
  private static void markAddress(Marks marks, byte[] address, Pattern runs, String spellings) {
    Matcher found = Pattern.compile(spellings).matcher(marks.plain);
    for (Matcher run = runs.matcher(marks.plain); run.find(); ) {
      byte[] addressOfRun =
          found.region(run.start(), run.end()).find() ? Addresses.bytesOf(run.group()) : null;
      // The first letters of a word that has run into an IPv6 address may pass for its digits.
      if (addressOfRun == null
          || Arrays.equals(addressOfRun, address)
          || (addressOfRun.length > 4 && !marks.isApart(run.start(), run.end()))) {
        for (found.region(run.start(), run.end()); found.find(); ) {
          if (marks.mayStartAt(found.start())) {
            marks.add(found.start(), found.end());
          }
        }
      }
    }
  }

  /** The pattern of the last four bytes, with dots. */
  private static String quad(byte[] address) {
    return IntStream.range(address.length - 4, address.length)
        .mapToObj(i -> String.valueOf(address[i] & 0xff))
        .collect(joining("\\.0{0,2}"));
  }

  /** The pattern of each way to write it in IPv6, which has a place for IPv4's addresses. */
  private static String ipv6(byte[] address) {
    ByteBuffer wide = ByteBuffer.allocate(16).putShort(10, (short) -1);
    System.arraycopy(address, 0, wide.array(), 16 - address.length, address.length);
    List<String> groups = new ArrayList<>();
    for (int i = 0; i < 16; i += 2) {
      groups.add("0{0,3}" + Integer.toHexString(wide.getChar(i)));
    }
    List<String> withQuad = new ArrayList<>(groups.subList(0, 6));
    withQuad.add(quad(address));
    StringJoiner forms = new StringJoiner("|", "(?i)", "");
    for (List<String> parts : Arrays.asList(groups, withQuad)) {
      forms.add(String.join(":", parts));
      // Any stretch of zeros may be left out.
      for (int from = 0; from < parts.size(); from++) {
        String before = String.join(":", parts.subList(0, from));
        for (int to = from; to < parts.size() && parts.get(to).equals("0{0,3}0"); to++) {
          forms.add(before + "::" + String.join(":", parts.subList(to + 1, parts.size())));
        }
      }
    }
    return forms.toString();
  }
}
