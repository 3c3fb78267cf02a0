package com.example;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;

@Doc(
    value = "The last stop of a route.",
    examples = "Destination('Harbour > Mill Lane') => Mill Lane")
public final class Destination extends EvalFunc {
  public String eval(String route) {
    return route.substring(route.lastIndexOf('>') + 1).trim();
  }
}
