// For USING groovy, on Pig's own engine.

import org.apache.pig.builtin.OutputSchema

class Initials {
  @OutputSchema("initials:chararray")
  static String initials(String name) {
    name?.tokenize()?.collect { it[0].toUpperCase() }?.join()
  }
}
