package dev.pigsmith.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.stream.Stream;

/** One event of a check, as the guarded process writes it on a line for the one that started it. */
record Finding(Kind kind, String function, String text) {
  enum Kind {
    /** Its text is the number of the function among all. */
    BEGUN,
    ANSWERED,
    FAULT,
    UNCHECKED,
    /** No call was answered, so a later round may try the function with more samples. */
    UNANSWERED,
    /** Its text is samples that the function has made. */
    MADE,
    /** The process is done with all the functions. */
    FINISHED,
    /** The jars or the scripts cannot be read. */
    REFUSED
  }

  String toLine() {
    return Stream.of(kind.name(), function, text)
        .map(part -> URLEncoder.encode(part, UTF_8))
        .collect(joining(" ", "", "\n"));
  }

  static Finding ofLine(String line) {
    String[] parts = line.split(" ", -1);
    return new Finding(
        Kind.valueOf(parts[0]),
        URLDecoder.decode(parts[1], UTF_8),
        URLDecoder.decode(parts[2], UTF_8));
  }
}
