package dev.pigsmith.optimizer.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyIndexTest {
  /** The kinds have keys whose hashes are equal, such as the int 0, the long 0 and null. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void itNumbersKeysAsAMapWould(int kinds) {
    Random random = new Random(kinds);
    KeyIndex index = new KeyIndex();
    Map<Object, Integer> numbers = new HashMap<>();
    for (int row = 0; row < 20_000; row++) {
      int n = random.nextInt(3000) - 100;
      Object key =
          switch (row < 1000 ? 0 : random.nextInt(kinds)) {
            case 0 -> Integer.valueOf(n);
            case 1 -> Long.valueOf(n);
            case 2 -> (random.nextBoolean() ? "Aa" : "BB") + n;
            case 3 -> Arrays.asList(n % 50, n % 7 == 0 ? null : "k");
            default -> null;
          };
      assertThat(index.find(key)).isEqualTo(numbers.getOrDefault(key, KeyIndex.ABSENT));
      numbers.computeIfAbsent(key, index::add);
    }
    assertThat(index.size()).isEqualTo(numbers.size());
    numbers.forEach((key, number) -> assertThat(index.key(number)).isEqualTo(key));
  }

  @Test
  void theSearchAmongKeysOfOneHashIsBounded() {
    KeyIndex index = new KeyIndex();
    for (int bits = 0; bits < 1024; bits++) {
      String key = Integer.toBinaryString(1024 + bits).replace("0", "Aa").replace("1", "BB");
      if (index.find(key) == KeyIndex.ABSENT) {
        index.add(key);
      }
    }
    assertThat(index.size()).isBetween(100, 200);
  }
}
