package io.clickcomb.core.option;

import io.clickcomb.core.text.Messages;
import java.time.DateTimeException;
import java.time.ZoneId;

/** Reads the names of time zones, in any letter case. */
public final class Zones {
  private Zones() {}

  public static ZoneId parse(String text) {
    String given = text.trim();
    String name =
        ZoneId.getAvailableZoneIds().stream()
            .filter(given::equalsIgnoreCase)
            .findAny()
            .orElse(given);
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(
          Messages.quote(text)
              + " is not a time zone. Write a name such as UTC or Europe/Paris, or an offset such"
              + " as +02:00.");
    }
  }
}
