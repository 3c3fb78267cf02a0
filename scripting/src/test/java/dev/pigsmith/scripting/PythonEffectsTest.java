package dev.pigsmith.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.scripting.internal.ScriptFile;
import dev.pigsmith.scripting.internal.ScriptFiles;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which Python 3 functions are known to have no effects, and so may be called ahead. */
class PythonEffectsTest {
  private static final String SOURCE =
      """
      import json, math, os, random, re, urllib.parse, urllib.request
      from dataclasses import dataclass, field
      from datetime import datetime
      from decimal import Decimal
      from typing import NamedTuple
      from pig_util import counter, outputSchema
      WORD, UNITS, SEEN, total = re.compile(r"\\w+"), ("m", "km"), [], 0
      remember, say = SEEN.append, print
      class Point(NamedTuple):
          x: int
          y: int = 0
      @dataclass
      class Trip:
          stops: list = field(default_factory=list)
      @dataclass
      class Numbered:
          n: int = field(default_factory=lambda: len(SEEN))
      @dataclass
      class Loud:
          def __post_init__(self): print(self)

      @outputSchema("s:chararray")
      def inert_text(s, n): return s.strip() + str(n) + UNITS[n]
      def inert_helper(s): return [inert_text(each, 0) for each in WORD.findall(s)]
      def inert_modules(s): return json.dumps(math.sqrt(len(re.sub("a", "", urllib.parse.quote(s), flags=re.I))))
      def inert_classes(s): return datetime.strptime(s, "%Y"), Decimal(s), Point(1), Trip()
      def inert_failure(s): raise ValueError(s)

      def opens(s): open(s, "w")
      def prints(s): print(s)
      def prints_by_another_name(s): say(s)
      def calls_one_that_prints(s): return [prints(each) for each in s]
      def counts(s): counter("n").add(1)
      def removes(s): os.remove(s)
      def draws(): return random.random()
      def fetches(s): return urllib.request.urlopen(s)
      def reaches_through_a_module(s): json.codecs.open(s, "w")
      def imports(s):
          import os
      def appends(s): SEEN.append(s)
      def appends_by_a_method(s): remember(s)
      def keeps_a_default(s, seen=[]): seen.append(s)
      def adds(n):
          global total
          total += n
      def reads_what_changes(): return total
      def sets_an_attribute(n): math.latest = n
      def makes_a_default(): return Numbered()
      def makes_a_noise(): return Loud()
      def may_never_end(n):
          while n != 1: n = n // 2
      def calls_one_that_may_never_end(n): return may_never_end(n)
      def exits(): raise SystemExit
      """;

  @Test
  void onlyWhatIsListedHasNone(@TempDir Path folder) {
    Path path = new Scripts(folder, Language.STREAMING_PYTHON).write("u.py", SOURCE);
    ScriptFile file =
        ScriptFiles.read(Language.STREAMING_PYTHON, path.toString(), new Properties());
    assertThat(file.functionNames())
        .contains("opens", "exits")
        .filteredOn(name -> file.function(name).hasNoEffects)
        .containsExactlyInAnyOrder(
            "inert_text", "inert_helper", "inert_modules", "inert_classes", "inert_failure");
  }
}
