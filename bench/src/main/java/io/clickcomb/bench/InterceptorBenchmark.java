package io.clickcomb.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.clickcomb.flume.EventTimeInterceptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.flume.Context;
import org.apache.flume.Event;
import org.apache.flume.event.EventBuilder;
import org.apache.flume.interceptor.Interceptor;
import org.apache.flume.interceptor.RegexExtractorInterceptor;
import org.apache.flume.interceptor.SearchAndReplaceInterceptor;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Sets the timestamp header of a new event. The JSON has 20 fields, and the time is the tenth. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class InterceptorBenchmark {
  private static final int EVENTS = 20_000;

  private final ObjectMapper mapper = new ObjectMapper();
  private final Interceptor logTime =
      build(new EventTimeInterceptor.Builder(), Map.of("format", "combined"));
  private final Interceptor jsonTime =
      build(new EventTimeInterceptor.Builder(), Map.of("field", "actionTime"));
  private final Interceptor logRegex =
      build(
          new RegexExtractorInterceptor.Builder(),
          Map.of(
              "regex",
              "^[^\\[]*+\\[([^\\]]++)",
              "serializers",
              "time",
              "serializers.time.name",
              "timestamp",
              "serializers.time.type",
              "org.apache.flume.interceptor.RegexExtractorInterceptorMillisSerializer",
              "serializers.time.pattern",
              "dd/MMM/yyyy:HH:mm:ss Z"));
  private final Interceptor dropPoint =
      build(
          new SearchAndReplaceInterceptor.Builder(),
          Map.of(
              "searchPattern", "\"actionTime\":(\\d++)\\.", "replaceString", "\"actionTime\":$1"));
  private final Interceptor jsonRegex =
      build(
          new RegexExtractorInterceptor.Builder(),
          Map.of(
              "regex",
              "\"actionTime\":(\\d++)",
              "serializers",
              "time",
              "serializers.time.name",
              "timestamp"));
  private byte[][] lines;
  private byte[][] objects;
  private int next;

  static void report() throws Exception {
    Jmh.run(InterceptorBenchmark.class)
        .compare("logClickcomb", "logRegexExtractor", 5)
        .compare("jsonClickcomb", "jsonReplaceAndExtract", 2)
        .compare("jsonClickcomb", "jsonReadTree", 2);
  }

  private static Interceptor build(Interceptor.Builder builder, Map<String, String> settings) {
    builder.configure(new Context(settings));
    return builder.build();
  }

  @Setup
  public void setUp() throws IOException {
    lines =
        Files.readAllLines(Inputs.log(EVENTS)).stream()
            .map(line -> line.getBytes(UTF_8))
            .toArray(byte[][]::new);
    objects = new byte[EVENTS][];
    Random random = new Random(1);
    for (int i = 0; i < EVENTS; i++) {
      Map<String, Object> fields = new LinkedHashMap<>();
      for (int field = 1; field <= 20; field++) {
        fields.put(
            field == 10 ? "actionTime" : "field" + field,
            field == 10
                ? BigDecimal.valueOf(1498525680023L + i, 3)
                : field % 3 == 0
                    ? (Object) random.nextInt(100_000)
                    : Long.toHexString(random.nextLong()));
      }
      objects[i] = mapper.writeValueAsBytes(fields);
    }
    for (List<Supplier<Event>> rivals :
        List.<List<Supplier<Event>>>of(
            List.of(this::logClickcomb, this::logRegexExtractor),
            List.of(this::jsonClickcomb, this::jsonReplaceAndExtract, this::jsonReadTree))) {
      if (rivals.stream()
              .map(
                  rival -> {
                    next = 0;
                    return rival.get().getHeaders();
                  })
              .distinct()
              .count()
          != 1) {
        throw new IllegalStateException("the contenders disagree");
      }
    }
  }

  private Event event(byte[][] bodies) {
    next = next + 1 == EVENTS ? 0 : next + 1;
    return EventBuilder.withBody(bodies[next]);
  }

  @Benchmark
  public Event logClickcomb() {
    return logTime.intercept(event(lines));
  }

  @Benchmark
  public Event logRegexExtractor() {
    return logRegex.intercept(event(lines));
  }

  @Benchmark
  public Event jsonClickcomb() {
    return jsonTime.intercept(event(objects));
  }

  @Benchmark
  public Event jsonReplaceAndExtract() {
    return jsonRegex.intercept(dropPoint.intercept(event(objects)));
  }

  @Benchmark
  public Event jsonReadTree() {
    Event event = event(objects);
    try {
      event
          .getHeaders()
          .put(
              "timestamp",
              Long.toString(
                  Math.round(
                      mapper.readTree(event.getBody()).get("actionTime").asDouble() * 1000)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return event;
  }
}
