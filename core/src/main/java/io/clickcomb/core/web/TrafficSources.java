package io.clickcomb.core.web;

import io.clickcomb.core.web.SourceRules.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says where a request came from, by its URL's tags and its referrer. Threads may share one. */
public final class TrafficSources {
  public static final List<String> FIELDS =
      Collections.unmodifiableList(
          Arrays.asList("channel", "source", "medium", "campaign", "term", "content"));

  /** Google's tags and Matomo's. The group that matches is the field that it fills. */
  private static final Pattern TAG =
      Pattern.compile(
          "(?:utm|mtm|pk|matomo)_(?:(source)|(medium)|(campaign|cpn)|(term|keyword|kwd)|(content))");

  /** Google Analytics 4 takes these mediums for paid. */
  private static final Pattern PAID_MEDIUM = Pattern.compile("(?is).*cp.*|ppc|retargeting|paid.*");

  /** As in facebook_ads. */
  private static final Pattern ADS = Pattern.compile("(?i)[-_. ]?(ads?|paid|cpc|ppc)$");

  private static final int CHANNEL = 0;
  private static final int SOURCE = 1;
  private static final int MEDIUM = 2;
  private static final Source DIRECT = new Source("direct", null);
  private static final Source INTERNAL = new Source("internal", null);
  private static final SourceRules BUILT_IN_RULES = readBuiltInRules();
  private static final TrafficSources BUILT_IN = new TrafficSources(BUILT_IN_RULES);

  private final SourceRules[] rulesInOrder;

  private TrafficSources(SourceRules... rulesInOrder) {
    this.rulesInOrder = rulesInOrder;
  }

  private static SourceRules readBuiltInRules() {
    String name = "traffic-sources.txt";
    try (InputStream in = Objects.requireNonNull(TrafficSources.class.getResourceAsStream(name))) {
      return new SourceRules(name, in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static TrafficSources builtIn() {
    return BUILT_IN;
  }

  /** A user's rules, which come before the built-in ones. The file's name is for errors. */
  public static TrafficSources withRules(String file, InputStream rules) throws IOException {
    return new TrafficSources(new SourceRules(file, rules), BUILT_IN_RULES);
  }

  /** Whether the built-in rules know a parameter of this name as a click id. */
  public static boolean isClickId(String name) {
    return BUILT_IN_RULES.ofClickId(name.toLowerCase(Locale.ROOT)) != null;
  }

  /** The values of {@link #FIELDS}. Own hosts are separated by commas or blanks. */
  public List<@Nullable String> describe(
      @Nullable String url, @Nullable String referrer, String ownHosts) {
    @Nullable String[] fields = new String[FIELDS.size()];
    String target = url == null ? "" : url;
    Source click = readTags(target, fields);
    Source origin = referrer == null ? DIRECT : ofReferrer(referrer.trim(), target, ownHosts);
    boolean paidClick = click != null && click.channel.equals("paid");
    // Some sites put a click id on every link, and on those of their sister sites too.
    if (click != null && (paidClick || origin.channel.equals("direct"))) {
      origin = click;
    }
    String utmSource = fields[SOURCE];
    if (utmSource != null) {
      origin = ofUtmSource(utmSource.toLowerCase(Locale.ROOT));
    }
    fields[CHANNEL] = paidClick ? "paid" : channel(origin, fields[MEDIUM]);
    fields[SOURCE] = origin.name;
    return Arrays.asList(fields);
  }

  /** Fills in the UTM tags, and returns the source of a click id, a paid one for choice. */
  private @Nullable Source readTags(String url, @Nullable String[] fields) {
    Source click = null;
    for (Parameters parameters = new Parameters(url); parameters.next(); ) {
      String name = parameters.name().toLowerCase(Locale.ROOT);
      int field = fieldOf(name);
      if (field > 0 && fields[field] == null) {
        String value = parameters.value().trim();
        fields[field] = value.isEmpty() ? null : value;
      } else if (click == null || !click.channel.equals("paid")) {
        Source found = first(SourceRules::ofClickId, name);
        click = found == null || parameters.value().isEmpty() ? click : found;
      }
    }
    return click;
  }

  /** 0 for a parameter that is no tag. */
  private static int fieldOf(String name) {
    Matcher tag = TAG.matcher(name);
    int field = tag.matches() ? tag.groupCount() : 0;
    while (field > 0 && tag.start(field) < 0) {
      field--;
    }
    return field;
  }

  private Source ofUtmSource(String value) {
    Source known = first(SourceRules::ofUtmSource, value);
    String advertiser = ADS.matcher(value).replaceFirst("");
    if (known == null && !advertiser.isEmpty()) {
      Source platform = first(SourceRules::ofUtmSource, advertiser);
      known = platform == null ? null : new Source("paid", platform.name);
    }
    // Whoever tags a link with a payment provider's name means it as a source.
    return named(INTERNAL.channel.equals(known == null ? "" : known.channel) ? null : known, value);
  }

  private String channel(Source origin, @Nullable String medium) {
    if (medium == null) {
      return origin.channel;
    }
    Source stated = first(SourceRules::ofUtmMedium, medium);
    if (stated == null && PAID_MEDIUM.matcher(medium).matches()) {
      return "paid";
    }
    if (stated == null) {
      stated = first(SourceRules::ofWordInMedium, medium);
    }
    if (stated == null) {
      return origin.name == null ? "referral" : origin.channel;
    }
    // On a social site, "organic" means only that the link was not paid for.
    return stated.channel.equals("search") && origin.channel.equals("social")
        ? "social"
        : stated.channel;
  }

  private Source ofReferrer(String referrer, String url, String ownHosts) {
    String host = Urls.host(referrer.startsWith("//") ? referrer.substring(2) : referrer);
    if (host == null) {
      return referrer.startsWith("/") ? INTERNAL : DIRECT;
    }
    if ((Urls.afterScheme(url) > 0 && Urls.covers(Urls.host(url), host))
        || Urls.isOwnHost(host, ownHosts)) {
      return INTERNAL;
    }
    if (host.indexOf('.') < 0 && Urls.afterScheme(referrer) == 0) {
      return DIRECT; // A word, such as "null".
    }
    Source source = named(first(SourceRules::ofHost, host), Urls.withoutWww(host));
    return source.channel.equals(INTERNAL.channel) ? INTERNAL : source;
  }

  private static Source named(@Nullable Source known, String otherwise) {
    if (known == null) {
      return new Source("referral", otherwise);
    }
    return known.name == null ? new Source(known.channel, otherwise) : known;
  }

  private @Nullable Source first(
      BiFunction<SourceRules, String, @Nullable Source> lookUp, String key) {
    for (SourceRules rules : rulesInOrder) {
      Source source = lookUp.apply(rules, key);
      if (source != null) {
        return source;
      }
    }
    return null;
  }
}
