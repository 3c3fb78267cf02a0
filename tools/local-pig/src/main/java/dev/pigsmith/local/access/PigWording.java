package dev.pigsmith.local.access;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The messages of Pig's that hold a fact which its exceptions do not. One that another version
 * words differently is not recognized, and is then shown as it is.
 */
public enum PigWording {
  /** The file, if any, and the line. */
  PLACE("\\s*(?:at expanding macro .*\\s*)*<(?:file (.*?), )?line (\\d+), column \\d+>\\s*"),
  /** The line, from Grunt's parser. */
  PLACE_OF_TOKEN(".* at line (\\d+), column \\d+"),
  /** The name. */
  UNKNOWN_FUNCTION("Could not resolve (\\S+) using imports"),
  /** The name. */
  UNDEFINED_PARAMETER("Undefined parameter : (\\w+)"),
  /** Its first word. */
  UNKNOWN_STATEMENT("Encountered \" \\S+ \"(.*?) \"\" at line"),
  /** What comes before Grunt's list of every token that it knows. */
  UNEXPECTED_TOKEN("(?s)(Encountered .*?)\\s*Was expecting"),
  /** The character. */
  UNEXPECTED_CHARACTER("Unexpected character '(.)'$"),
  /** The class, and its arguments with a comma and a space between them. */
  FAILED_CONSTRUCTOR("(?s)could not instantiate '(.*?)' with arguments '(?:\\[(.*)]|null)'$"),
  /** The value and the type. */
  FAILED_CAST("(?s)Problem with formatting\\. Could not convert (.*) to (\\w+)\\.$"),
  /** The codes of the bytes. */
  DISCARDED_BYTES("Unable to interpret value \\[(-?\\d{1,3}(?:, -?\\d{1,3}){0,200}+)]"),
  /** What comes before the exception's words. */
  DISCARDED_VALUE("(Unable to interpret value .*), caught \\w+ <"),
  /** The comment. */
  FAILED_ASSERTION("(?s)Assertion violated: (.*)"),
  /** The class. */
  FAILED_FUNCTION("Caught error from UDF: ([\\w.$]+)"),
  FAILED_OPERATOR("Exception while executing"),
  /** The line and the column. */
  FAILED_EXPRESSION_AT("Exception while executing for \\[[^\\[]*\\[line=(\\d+),offset=(\\d+)]"),
  /** The line. */
  FAILED_STATEMENT_AT("Exception while executing (?:(?!]: ).)*? at \\[\\w*\\[(\\d+),\\d+]"),
  MISSING_INPUT("(?s)Input (path does not exist|Pattern .* matches 0)"),
  /** All that a local job says of its failure. */
  FAILED_JOB("Job failed!$"),
  /** The log's file. */
  DETAILS_IN_LOG("\\s*Details (?:also )?at logfile: (.*)");

  private final String regex;

  PigWording(String regex) {
    this.regex = regex;
  }

  /** The match at the start of the message, whose groups are what each constant says. */
  public Optional<MatchResult> in(String message) {
    Matcher found = Pattern.compile(regex).matcher(message);
    return found.lookingAt() ? Optional.of(found.toMatchResult()) : Optional.empty();
  }

  public boolean starts(String message) {
    return in(message).isPresent();
  }
}
