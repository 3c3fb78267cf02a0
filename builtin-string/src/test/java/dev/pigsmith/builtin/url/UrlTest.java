package dev.pigsmith.builtin.url;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.Udf;
import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.TupleFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlTest {

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      - => (,,,-,[],)
      HTTP://a.example => (http,a.example,,,[],)
      //cdn.example:80?x => (,cdn.example,80,,[x#],)
      http://u:p@w@h.example:x/a@b => (http,h.example,,/a@b,[],)
      http://h:99999999999/ => (http,h,,/,[],)
      /go?to=http://b.example/?c=1&& => (,,,/go,[to#http://b.example/?c=1],)
      /a b/%zz?%=%4#x#y => (,,,/a b/%zz,[%#%4],x#y)
      mailto:bo@a.example => (mailto,,,bo@a.example,[],)
      file:///tmp => (file,,,/tmp,[],)
      """)
  void whatLogsHoldIsRead(String url, String parts) throws IOException {
    assertThat(TupleFormat.format((Tuple) Udf.of(PARSE_URL.class).call(url))).isEqualTo(parts);
  }
}
